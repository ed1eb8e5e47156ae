import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect, uniqueEmail } from '../support/journey.ts';
import { choose, enter, press } from '../support/keyboard.ts';

test('a present is bought after a cancelled payment, sent early to a mended address, and planted', async ({
  page,
  visit,
  donor,
  mailTo,
}) => {
  const recipient = uniqueEmail();
  const day = dayInMexico(new Date(Date.now() + 10 * 86_400_000));
  await visit('/donar');
  await press(donor.link(/Regálale árboles/));
  await enter(donor.field('Nombre de quien lo recibe'), 'Lupita');
  await enter(donor.field('Tus palabras (opcional)'), 'Que crezcan contigo');
  await enter(page.getByRole('spinbutton'), '3');
  await enter(donor.field('Correo de quien lo recibe'), uniqueEmail());
  await choose(donor.radio('Otro día'));
  await donor.field('Día del envío').fill(day);
  await enter(donor.field('Tu correo'), donor.email);
  await press(donor.button('Continuar'));
  await enter(donor.field('Nombre'), 'Ana');
  await enter(donor.field('Apellido'), 'Ruiz');
  await donor.reload();
  await expect(page.getByRole('figure')).toContainText('Que crezcan contigo');

  await donor.finishWith(/^Tarjeta/);
  await expect(page.getByText('Regalo: código para plantar 3 arbolitos')).toBeVisible();
  // As on another device, where only the link knows the present.
  const back = await page.getByRole('link', { name: 'Cancelar y volver al sitio' }).getAttribute('href');
  await visit('/');
  await page.evaluate(() => sessionStorage.clear());
  await page.goto(back!);
  await expect(page.getByText(/El pago no se completó/)).toBeVisible();
  await expect(page.getByRole('figure')).toContainText(/Lupita.*Que crezcan contigo.*3 arbolitos/);
  await donor.payAtStripe();

  await donor.seesState('Pago confirmado');
  await expect(page.getByText(/la mañana del/)).toBeVisible();
  await expect(donor.button('Descargar mi certificado')).toHaveCount(0);
  await press(page.locator('summary', { hasText: 'enviarlo ya' }));
  await expect(donor.field('Día del envío')).toHaveValue(day);
  await enter(donor.field('Correo de quien lo recibe'), recipient);
  await choose(donor.radio('Ahora'));
  await press(donor.button('Enviar ahora'));
  await expect(page.getByText(`Va en camino a ${recipient}`)).toBeVisible();
  await visit('/regalar');
  await expect(donor.field('Nombre de quien lo recibe')).toHaveValue('');

  const [mail] = await mailTo(recipient);
  await visit(/\/donar#code=\S+/.exec(mail!.text)![0]);
  await donor.goOn(donor.card('Planta un arbolito'), 'Dona');
  await press(donor.button('Finalizar'));
  await expect(donor.link(TREE_ID)).toHaveCount(3);
});
