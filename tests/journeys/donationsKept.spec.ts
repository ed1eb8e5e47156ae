import { stripeControls } from '@arbolitos/local/payments/controls.ts';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect } from '../support/journey.ts';
import { choose, enter, press } from '../support/keyboard.ts';

const NOT_COMPLETED = /El pago no se completó/;

test('what was typed survives going back, a reload, a cancelled and a declined payment, and another language', async ({
  page,
  visit,
  donor,
}) => {
  await visit('/donar?kind=photo&trees=5');
  await donor.namedTrees('Chela', 'Pinito');
  await page.goBack();
  await expect(donor.field('Nombre del arbolito 2')).toHaveValue('Pinito');
  await expect(donor.radio('Arbolito con foto')).toBeInViewport();
  await page.goForward();
  await expect(donor.button('Finalizar')).toBeVisible();
  await donor.reload();
  await expect(page.getByText('$130.00 MXN')).toBeVisible();
  await expect(donor.field('Apellido')).toHaveValue('Ñúñez');

  await donor.finishWith(/^Tarjeta/);
  await press(page.getByRole('link', { name: 'Cancelar y volver al sitio' }));
  await expect(page.getByText(NOT_COMPLETED)).toBeInViewport();
  await donor.payAtPayPal('Simular un cobro denegado');
  await donor.seesState('Pago rechazado');
  await press(donor.link('Intentar de nuevo'));
  await expect(donor.field('Apellido')).toHaveValue('Ñúñez');

  await press(page.getByRole('contentinfo').getByRole('link', { name: 'EN', exact: true }));
  await expect(donor.field('Last name')).toHaveValue('Ñúñez');
  await press(donor.button('Back'));
  await expect(donor.field('Name of tree 1')).toHaveValue('Chela');
});

test('a reload at the instant that a step is drawn returns to that step', async ({ page, visit, donor }) => {
  await visit('/donar');
  await donor.trees(1);
  await page.goBack();
  await expect(donor.radio('Arbolito con foto')).toBeVisible();
  // A reload can overtake whatever the page has left for later, so nothing is stored from then on.
  await page.evaluate(() =>
    new MutationObserver(() => {
      if (document.querySelector('[name=lastName]')) Storage.prototype.setItem = () => undefined;
    }).observe(document.body, { childList: true, subtree: true }),
  );
  await page.goForward();
  await expect(donor.button('Finalizar')).toBeVisible();
  await donor.reload();
  await expect(donor.field('Apellido')).toHaveValue('Ñúñez');
});

test('with storage blocked, an expired voucher starts again with the tree names', async ({
  page,
  visit,
  donor,
  checkout,
  apiUrl,
  mailTo,
}) => {
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await visit('/donar');
  await donor.namedTrees('Chela', 'Pinito');
  await donor.takeOxxoVoucher();
  const [mail] = await mailTo(donor.email);
  await visit(/\S+\/gracias#t=\w+/.exec(mail?.text ?? '')?.[0] ?? '');
  await donor.seesState('Pago en espera');
  await stripeControls(apiUrl).lapse(checkout());
  await press(donor.link('Empezar de nuevo'));
  await expect(page.getByText(NOT_COMPLETED)).toBeVisible();
  await donor.payWithCode();
  await expect(page.getByRole('listitem').filter({ hasText: 'Pinito' }).getByRole('link')).toHaveText(
    TREE_ID,
  );
});

test('a lost answer is sent again as the same gift, and the next gift starts empty', async ({
  page,
  visit,
  donor,
  service,
  problems,
}) => {
  problems.expect(/ERR_FAILED/);
  await page.route('**/donations/start', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await visit('/donar');
  await donor.trees(1);
  await donor.payWithCode();
  await expect(page.getByRole('alert')).toContainText('No pudimos conectar');
  await page.keyboard.press('Enter');
  await donor.seesState('Pago confirmado');
  const { data } = await service.from('donations').select('amount').eq('email', donor.email);
  expect(data).toEqual([{ amount: 3_500 }]);

  await visit('/donar');
  await expect(donor.field('Correo electrónico')).toHaveValue('');
});

test('PayPal’s script loads only when chosen, and closing its window loses nothing', async ({
  page,
  visit,
  donor,
}) => {
  await visit('/donar');
  await donor.trees(2);
  await choose(donor.radio(/^Tarjeta/));
  await expect(page.locator('script[src*="paypal"]')).toHaveCount(0);
  await donor.payInPayPalWindow('Cancelar y volver al sitio');
  await expect(page.locator('script[src*="paypal"]')).toHaveAttribute(
    'src',
    /currency=MXN.*disable-funding=venmo/,
  );
  await expect(page.getByText(NOT_COMPLETED)).toBeVisible();
  await expect(donor.button('Finalizar')).toBeDisabled();
  await enter(donor.field('Nombre'), 'Ana');
  await donor.payInPayPalWindow();
  await expect(page.getByRole('heading', { name: 'Recibimos tu donación, Ana' })).toBeVisible();
});
