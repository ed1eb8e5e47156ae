import { randomUUID } from 'node:crypto';
import { expect, giftOf, test } from '../backend/desk/support.ts';
import { buy, spending } from '../backend/presents/support.ts';
import { uniqueEmail } from '../support/backend.ts';
import { behindLock, untilWaiting } from './behindLock.ts';

test('a sale that is cancelled while its codes are being mailed waits its turn, and no e-mail leaves', async ({
  desk,
  backend,
}) => {
  const { id } = await desk.giftCodes.issue({
    ...{ key: randomUUID(), label: 'Fin de año', count: 3, amount: 3500, expiresOn: null },
    buyer: giftOf(),
  });
  const email = uniqueEmail();
  // The mailing notes its request after it has locked the batch, and before it locks the codes.
  const answers = await behindLock(backend, { table: 'private.desk_requests', count: 2 }, async () => {
    const mailing = desk.giftCodes.mail!({
      ...{ key: randomUUID(), batchId: id, language: 'es', message: '' },
      recipients: [{ email, name: 'Ana Ruiz' }],
    });
    await untilWaiting(backend, 1);
    return Promise.all([mailing, desk.donations.cancel(id)]);
  });
  expect(answers).toMatchObject([1, { isCancelled: true }]);
  expect(await backend.mailTo(email)).toEqual([]);
});

test('a present’s buyer is corrected while a gift that its code paid for is cancelled', async ({
  desk,
  world,
  backend,
}) => {
  const present = await buy(world);
  const use = await world.start(spending(present.code, 2));
  const [sale] = (await desk.donations.list({ search: present.form.donor.email })).items;
  const [gift] = (await desk.donations.list({ search: use.form.donor.email })).items;
  const details = { email: uniqueEmail(), firstName: 'Anita', lastName: 'Ruiz', dedication: null };
  // A new address is written there after the plantings' lock is taken, and before the present's e-mail is.
  const answers = await behindLock(backend, { table: 'private.news_readers', count: 2 }, async () => {
    const correction = desk.donations.correct(sale!.id, details);
    await untilWaiting(backend, 1);
    return Promise.all([correction, desk.donations.cancel(gift!.id)]);
  });
  expect(answers).toMatchObject([details, { isCancelled: true }]);
  expect(await backend.mailTo(present.recipient)).toMatchObject([
    { subject: 'Anita Ruiz te regala 10 arbolitos' },
  ]);
});
