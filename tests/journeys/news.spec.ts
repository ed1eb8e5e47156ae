import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { randomUUID } from 'node:crypto';
import { DETAILS, giftOf, signedInDesk, treesOf, wanted } from '../backend/desk/support.ts';
import { test } from '../support/atDesk.ts';
import { expect, PHONE } from '../support/journey.ts';

test.use({ viewport: PHONE });

test('the office sends news, and its last link stops them, with a way back', async ({
  page,
  context,
  staff,
  apiUrl,
  mailTo,
  visit,
  problems,
}) => {
  const office = await signedInDesk(apiUrl, staff.credentials);
  // So old that its trees are the first in the queue.
  const gift = giftOf({ receivedOn: '2000-01-10', projectSlug: 'patamban' });
  const [tree] = await treesOf(office, await office.donations.record(gift));
  const planting = await office.plantings.notify((await office.plantings.record(wanted(3), DETAILS)).id);
  const entry = { key: randomUUID(), batchId: planting.id, treeId: tree!.id, on: dayInMexico(new Date()) };
  await office.field.send(
    { ...entry, kind: 'visit', life: 1, condition: 'alive', heightCm: 45, position: null },
    [],
  );

  await staff.open('?view=news');
  await staff.press('Enviar las noticias');
  await page.getByRole('button', { name: /^Sí, / }).click();
  const [mail] = await mailTo(gift.email!, { text: `${tree!.id} · 45 cm` });
  const stopped = async (): Promise<number> => (await office.news.audience()).stopped;
  const before = await stopped();

  await visit(/\/sin-noticias#t=\w+/.exec(mail!.text!)![0]);
  await staff.sees('Ya no te mandaremos noticias');
  expect(await stopped()).toBe(before + 1);

  problems.expect(/net::ERR_/);
  await context.setOffline(true);
  await staff.press('Sí las quiero');
  await staff.sees('No pudimos guardar tu decisión');
  await context.setOffline(false);
  await staff.press('Reintentar');
  await staff.sees('Volverás a recibir noticias');
  expect(await stopped()).toBe(before);
});
