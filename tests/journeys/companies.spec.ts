import { randomUUID } from 'node:crypto';
import { signedInDesk } from '../backend/desk/support.ts';
import { test } from '../support/atDesk.ts';
import { expect, PHONE } from '../support/journey.ts';

test.use({ viewport: PHONE });

test('an employee plants with a mailed code, and joins the updates only by pressing the button', async ({
  page,
  staff,
  donor,
  apiUrl,
  mailTo,
  visit,
}) => {
  const office = await signedInDesk(apiUrl, staff.credentials);
  const order = {
    key: randomUUID(),
    label: 'Fin de año',
    count: 1,
    amount: 10_500,
    expiresOn: null,
    buyer: null,
  };
  await office.giftCodes.issue(order);
  const recipients = [{ email: donor.email, name: null }];
  await office.giftCodes.mail!({
    key: randomUUID(),
    batchId: order.key,
    recipients,
    language: 'es',
    message: '',
  });

  const [letter] = await mailTo(donor.email, { text: '#code=' });
  await visit(/\/donar#code=\S+/.exec(letter!.text!)![0]);
  await staff.sees('Ya pusimos tu código');
  expect(page.url()).not.toContain('code=');
  await donor.goOn(donor.card('Planta un arbolito'), 'Dona');
  await page.getByRole('checkbox', { name: /novedades/, checked: false }).check();
  await staff.press('Finalizar');
  await donor.seesState('Pago confirmado');
  expect((await office.giftCodes.batch!(order.key)).balance).toBe(0);

  const [request] = await mailTo(donor.email, { text: '/novedades#t=' });
  const listed = async (): Promise<number> =>
    (await office.consents.list({ search: donor.email })).items.length;
  await visit(/\/novedades#t=\w+/.exec(request!.text!)![0]);
  await staff.sees('No quedas en la lista hasta');
  expect(await listed()).toBe(0);
  await staff.press('Sí, quiero recibirlas');
  await staff.sees('Estás en la lista');
  expect(await listed()).toBe(1);
});
