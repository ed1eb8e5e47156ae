// Money moves in a database from before the ledger, which then gets today's migrations.
import { sqlFilesIn } from '@arbolitos/local/database/migrate.ts';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { addStaff } from '@arbolitos/server/desk/staff.ts';
import { expect, test } from '@playwright/test';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf, temporaryFolder } from '../../support/backend.ts';
import { ROOT } from '../../support/processes.ts';
import { giftOf, signedInDesk } from '../desk/support.ts';

const MIGRATIONS = join(ROOT, 'supabase/migrations');
const LEDGER = '20261231500000';

/** A gift of $105 on 10 January, of which `net` is left, and the webhooks that came about it. */
async function giveOnline({ sql }: Backend, name: string, net: number, events: [string, string][] = []) {
  const [gift] = await sql<{ id: string }>(
    `insert into donations (kind, method, amount, tree_price, first_name, checkout_status)
     values ('tree', 'stripe', 10500, 3500, $1, 'complete') returning id`,
    [name],
  );
  const paid = {
    id: `pi_${name}`,
    channel: 'card',
    currency: 'MXN',
    gross: 10_500,
    paidAt: '2025-01-10T18:00Z',
  };
  await sql('select private.record_payment(donations, $2) from donations where id = $1', [
    gift!.id,
    { ...paid, net },
  ]);
  for (const [type, day] of events) {
    await sql(`insert into provider_events values ('stripe', gen_random_uuid(), $1, $2, $3)`, [
      type,
      gift!.id,
      `${day}T18:00Z`,
    ]);
  }
}

test('payments and refunds from before the ledger enter it, and it says where a day is not known', async () => {
  const folder = temporaryFolder();
  const migrationsDir = join(folder, 'migrations');
  for (const name of sqlFilesIn(MIGRATIONS).filter((file) => file < LEDGER))
    cpSync(join(MIGRATIONS, name), join(migrationsDir, name));
  const options = { port: 0, dataDir: join(folder, 'data'), samples: false, timers: false };

  const released = await startBackend({ ...options, migrationsDir });
  const credentials = await addStaff(clientOf(released.apiUrl, released.secretKey), 'staff@example.org');
  const { donations, giftCodes } = await signedInDesk(released.apiUrl, credentials);
  // Today's desk cannot read that database's answers, but the change is made by then.
  const done = (call: Promise<unknown>) => call.catch(({ code }) => expect(code).toBe('unreadable_answer'));
  const [repaid, voided] = [giftOf({ firstName: 'repaid' }), giftOf({ firstName: 'voided' })];
  await done(donations.record(repaid));
  await done(donations.record(voided));
  await done(donations.cancel(voided.key));
  const [payment] = await released.sql<{ id: string }>('select id from payments where donation_id = $1', [
    repaid.key,
  ]);
  await done(donations.setRepayment!(payment!.id, { amount: 1_050, repaidOn: '2025-03-01' }));
  await done(
    giftCodes.issue({
      ...{ key: crypto.randomUUID(), label: 'Equipo', count: 1, amount: 7_000, expiresOn: null },
      buyer: giftOf({ firstName: 'codes' }),
    }),
  );
  await released.sql(`
    with spent as (update gift_codes set balance = 3500)
    insert into donations (kind, method, amount, tree_price, checkout_status) values ('tree', 'gift', 3500, 3500, 'complete')`);
  await released.sql(
    `select private.record_payment(donations, $1, code) from donations, gift_codes where method = 'gift'`,
    [{ id: 'code', channel: 'gift', currency: 'MXN', gross: 3_500, net: 3_500, paidAt: '2025-02-01T18:00Z' }],
  );
  await giveOnline(released, 'whole', 10_500);
  await giveOnline(released, 'once', 7_000, [['charge.refunded', '2025-02-03']]);
  await giveOnline(released, 'lost', 0, [['charge.dispute.closed', '2025-02-04']]);
  await giveOnline(released, 'untold', 7_000);
  await giveOnline(released, 'twice', 3_500, [
    ['charge.refunded', '2025-02-03'],
    ['charge.refunded', '2025-03-03'],
  ]);
  await released.sql(`
    update donations set email = first_name || '@example.org',
      subscription_status = case first_name when 'whole' then 'past_due' else 'cancelled' end
    where first_name in ('whole', 'once', 'untold')`);
  await released.sql(`
    insert into outbox (kind, recipient, language, payload, status, created_at)
    select told.kind, email, 'es', jsonb_build_object('confirmationId', confirmation_id), 'sent', day::timestamptz
    from donations join (values
      ('whole', 'renewal-failed', '2025-01-05'), ('whole', 'renewal-failed', '2025-02-10'),
      ('whole', 'renewal-failed', '2025-03-10'), ('once', 'renewal-failed', '2025-02-10'),
      ('once', 'monthly-cancelled', '2025-02-20')
    ) told (first_name, kind, day) using (first_name)`);
  await released.stop();

  const backend = await startBackend(options);
  try {
    const { books } = await signedInDesk(backend.apiUrl, credentials);
    const lines = (await books.movements()).items.map(
      ({ donor, kind, day, isDayKnown, gross, fee }) =>
        `${donor?.split(' ')[0]} ${kind} ${day}${isDayKnown ? '' : '?'} ${gross} ${fee}`,
    );
    expect(lines.sort()).toEqual([
      'codes payment 2025-01-10 7000 0',
      'lost lost_dispute 2025-02-04 -10500 null',
      'lost payment 2025-01-10 10500 null',
      'once payment 2025-01-10 10500 null',
      'once refund 2025-02-03 -3500 null',
      'repaid payment 2025-01-10 10500 0',
      'repaid repayment 2025-03-01 -1050 0',
      'twice payment 2025-01-10 10500 null',
      'twice refund 2025-01-10? -7000 null',
      'untold payment 2025-01-10 10500 null',
      'untold refund 2025-01-10? -3500 null',
      'whole payment 2025-01-10 10500 null',
    ]);
    expect(await books.statement('2025-01')).toMatchObject({
      total: { gross: 59_500, fee: 0, unknownFees: 7 },
      guessedDays: 2,
      lateChanges: { count: 0 },
    });
    expect(await books.statement('2025-02')).toMatchObject({
      treesOwed: { opening: 15, given: 1, planted: 0, voided: 4, closing: 12 },
      unspentCodes: { opening: 7_000, issued: 0, spent: 3_500, ended: 0, closing: 3_500 },
    });
    // A monthly gift that had stopped is dated by the mail that told its donor.
    expect(
      await backend.sql(`select first_name as name, subscription_stopped_at::date::text as day from donations
        where subscription_status is not null order by 1`),
    ).toEqual([
      { name: 'once', day: '2025-02-20' },
      { name: 'untold', day: null },
      { name: 'whole', day: '2025-02-10' },
    ]);
    expect(await backend.sql('select * from private.broken_invariants()')).toEqual([]);
  } finally {
    await backend.stop();
    rmSync(folder, { recursive: true });
  }
});
