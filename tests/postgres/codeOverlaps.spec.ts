import { randomUUID } from 'node:crypto';
import { expect, giftOf, test } from '../backend/desk/support.ts';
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
