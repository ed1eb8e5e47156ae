import { stripeControls } from '@arbolitos/local/payments/controls.ts';
import { readFile } from 'node:fs/promises';
import { test, TREE_ID, type Donor } from '../support/Donor.ts';
import { expect } from '../support/journey.ts';
import { enter, press } from '../support/keyboard.ts';

const WAYS = {
  trees: { give: (donor: Donor) => donor.trees(3), total: '$105.00 MXN', trees: 3 },
  'named trees': {
    give: (donor: Donor) => donor.namedTrees('Chela', 'Pinito'),
    total: '$130.00 MXN',
    trees: 2,
  },
  'a single amount': { give: (donor: Donor) => donor.once('$150.00'), total: '$150.00 MXN', trees: 4 },
  'a monthly amount': {
    give: (donor: Donor) => donor.monthly('$35 MXN'),
    total: '$35.00 MXN mensualmente',
    trees: 1,
  },
};

// Trees by card and monthly by card have longer journeys below.
const PAIRS: [keyof typeof WAYS, 'card' | 'OXXO' | 'SPEI' | 'PayPal' | 'gift code'][] = [
  ['trees', 'PayPal'],
  ['trees', 'gift code'],
  ['named trees', 'card'],
  ['named trees', 'OXXO'],
  ['named trees', 'PayPal'],
  ['named trees', 'gift code'],
  ['a single amount', 'card'],
  ['a single amount', 'SPEI'],
  ['a single amount', 'PayPal'],
  ['a single amount', 'gift code'],
  ['a monthly amount', 'PayPal'],
];

for (const [way, method] of PAIRS) {
  test(`gives ${way} by ${method}`, async ({ page, visit, donor, checkout, apiUrl, mailTo }) => {
    const { give, total, trees } = WAYS[way];
    await visit('/donar');
    await give(donor);
    await expect(page.getByText(total, { exact: true })).toBeVisible();

    if (method === 'card') await donor.payAtStripe();
    else if (method === 'gift code') await donor.payWithCode();
    else if (method === 'PayPal') await (way === 'trees' ? donor.payInPayPalWindow() : donor.payAtPayPal());
    else {
      if (method === 'SPEI') await donor.payAtStripe('Pagar por transferencia SPEI');
      else await donor.takeOxxoVoucher().then(() => donor.goBackFromVoucher());
      await donor.seesState('Pago en espera');
      await expect(donor.link(/^Ver (mi ficha|los datos)/)).toBeVisible();
      await expect(donor.link(TREE_ID)).toHaveCount(0);
      await stripeControls(apiUrl).settle(checkout());
    }

    await donor.seesState('Pago confirmado');
    await expect(
      page.getByText(way === 'a monthly amount' ? '¡Suscripción exitosa!' : '¡Donación exitosa!'),
    ).toBeVisible();
    await expect(page.getByText(total, { exact: true })).toBeVisible();
    await expect(donor.link(TREE_ID)).toHaveCount(trees);
    await mailTo(donor.email, { text: await donor.link(TREE_ID).first().innerText() });
  });
}

test('999 dedicated trees: certificate, gift page, look-up and leaderboard, until refunded', async ({
  page,
  visit,
  donor,
  checkout,
  apiUrl,
  mailTo,
}) => {
  const publicName = `Familia ${donor.email.split('@')[0]?.slice(-20)}`;
  await visit('/donar?project=patamban');
  await donor.trees(1000);
  await enter(donor.field('Dedicar a'), 'Graciela <b>Ruiz</b>');
  await press(
    page.getByRole('checkbox', { name: 'Quiero aparecer entre los más grandes donadores' }),
    'Space',
  );
  await enter(donor.field('Nombre público'), publicName);
  await donor.payAtStripe();
  await donor.seesState('Pago confirmado');

  const [mail] = await mailTo(donor.email, { text: await page.getByText(/^PAY-\w{6}-\d+$/).innerText() });
  const receipt = /\S+\/gracias#t=\w+/.exec(mail?.text ?? '')?.[0] ?? '';
  expect(page.url()).toContain(new URL(receipt).hash);
  const downloading = page.waitForEvent('download');
  await press(donor.button('Descargar mi certificado'));
  const certificate = await downloading;
  expect(certificate.suggestedFilename()).toBe('certificado-de-donacion.pdf');
  expect((await readFile(await certificate.path())).subarray(0, 5).toString()).toBe('%PDF-');

  const treeId = await donor.link(TREE_ID).first().innerText();
  const shared = decodeURIComponent((await donor.link(/WhatsApp/).getAttribute('href')) ?? '');
  await press(donor.link('Ver la página del regalo'));
  await expect(page.getByRole('heading', { name: '999 arbolitos', exact: true })).toBeVisible();
  expect(shared).toContain(page.url());
  await expect(page.getByRole('main')).toContainText('Graciela <b>Ruiz</b>');
  // MXN as a whole word, since a tree's ID can hold those letters.
  await expect(page.getByRole('main')).not.toContainText(/\$|\bMXN\b|María|@/);
  await press(donor.button('Ver más arbolitos'));
  await expect(donor.link(TREE_ID).nth(60)).toBeFocused();

  await visit('/mis-arbolitos');
  await enter(
    page.getByPlaceholder('Ingresa el ID de tu arbolito'),
    treeId.toLowerCase().replaceAll('-', ' '),
  );
  await page.keyboard.press('Enter');
  await expect(page.getByRole('article')).toContainText('Patamban');
  await expect(page).toHaveURL(new RegExp(`\\?id=${treeId}$`));
  await expect(page.getByRole('row', { name: publicName })).toContainText('999');

  await stripeControls(apiUrl).refund(checkout());
  await donor.reload();
  await expect(page.getByText('No encontramos un arbolito con ese ID.')).toBeVisible();
  await expect(page.getByRole('table')).not.toContainText(publicName);
  await visit(receipt);
  await donor.seesState('Reembolsada');
});

test('a monthly donor who lost their ID gets a link, changes card and cancels in two clicks', async ({
  page,
  visit,
  donor,
  checkout,
  apiUrl,
  mailTo,
}) => {
  await visit('/donar?kind=monthly&amount=350');
  await expect(donor.card('Donación única o recurrente')).toBeFocused();
  await expect(donor.radio('$350 MXN')).toBeChecked();
  await donor.goOn(donor.card('Donación única o recurrente'), 'Suscribirme ahora');
  await donor.payAtStripe();
  await donor.seesState('Pago confirmado');
  await stripeControls(apiUrl).renew(checkout());

  await visit('/mis-arbolitos');
  await press(page.locator('summary', { hasText: 'Perdí mi ID' }));
  await enter(donor.field('Correo electrónico'), donor.email);
  await page.keyboard.press('Enter');
  const [mail] = await mailTo(donor.email, { text: '/mis-donaciones' });
  await visit(/\S+\/mis-donaciones#t=\w+/.exec(mail?.text ?? '')?.[0] ?? '');
  await expect(page.getByText('Todos los pagos (2)')).toBeVisible();

  await press(donor.button('Cambiar tarjeta'));
  await press(page.getByRole('link', { name: 'Volver al sitio' }));
  await press(donor.button('Cancelar donación mensual'));
  await press(donor.button('Sí, cancelar'));
  await expect(page.getByText(/está cancelada/)).toBeFocused();
  await donor.reload();
  await expect(page.getByText(/está cancelada/)).toBeVisible();
});

test('a receipt leads to a request for its tax receipt', async ({ page, visit, donor, service }) => {
  await visit('/donar');
  await donor.trees(1);
  await donor.payAtStripe();
  await press(donor.link('Solicitar factura'));
  await expect(donor.field('Correo con el que donaste')).toHaveValue(donor.email);
  await enter(donor.field('RFC'), 'numj-800101-ab1');
  await enter(donor.field('Nombre o razón social'), donor.email);
  await enter(donor.field('Código postal fiscal'), '06700');
  await press(donor.field('Régimen fiscal'), 'ArrowDown');
  await press(donor.button('Solicitar factura'));
  await expect(page.getByRole('heading', { name: 'Recibimos tu solicitud' })).toBeVisible();
  const { data } = await service
    .from('tax_receipts')
    .select('rfc, regime, cfdi_use')
    .eq('legal_name', donor.email);
  expect(data).toEqual([{ rfc: 'NUMJ800101AB1', regime: '605', cfdi_use: 'D04' }]);
});
