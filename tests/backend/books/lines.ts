import type { ProviderName } from '@arbolitos/domain/donations/kinds.ts';
import type { Gift, World } from '../donations/support.ts';

const OF_GIFT = `payment_id in (
  select payments.id from payments join donations on donations.id = donation_id where receipt_token = $1)`;

/** A gift's lines as "day kind gross fee". A guessed day has a "?", and the present day is "today". */
export async function linesOf(
  { backend }: World,
  { receiptToken }: Gift,
  { voided = false } = {},
): Promise<string[]> {
  const rows = await backend.sql<{ line: string }>(
    `select format('%s%s %s %s %s', case when day = private.day_of(now()) then 'today' else day::text end,
       case when not is_day_known then '?' end, kind, gross, coalesce(fee::text, 'unknown')) as line
     from movements where ${OF_GIFT} and (voided_at is not null) = $2 order by day, gross desc, fee`,
    [receiptToken, voided],
  );
  return rows.map(({ line }) => line);
}

/** The provider's controls, with its clock at noon of that day in Mexico City. */
export async function on<Name extends ProviderName>(
  world: World,
  name: Name,
  day: string,
): Promise<World[Name]> {
  await world[name].setClock(`${day}T18:00:00Z`);
  return world[name];
}

/** Leaves a gift as the ledger's migration does: no fees or IDs, and what went back guessed on the payment's day. */
export async function asBeforeTheLedger({ backend }: World, { receiptToken }: Gift): Promise<void> {
  for (const statement of [
    `delete from movements where ${OF_GIFT} and kind not in ('payment', 'repayment')`,
    `update movements set fee = null, balance_transaction_id = null, recorded_at = null where ${OF_GIFT} and kind = 'payment'`,
    `insert into movements (payment_id, kind, happened_at, is_day_known, currency, gross, recorded_at)
     select id, 'refund', paid_at, false, currency, net + repaid_by_hand - gross, null
     from (select id as payment_id, * from payments) payment where ${OF_GIFT} and net + repaid_by_hand < gross`,
  ]) {
    await backend.sql(statement, [receiptToken]);
  }
}

/** As if the wait for this gift's next rereading were over. */
export async function rereadNow({ backend }: World, { receiptToken }: Gift): Promise<unknown> {
  await backend.sql(
    'update private.rereadings set due_at = now() where donation_id = (select id from donations where receipt_token = $1)',
    [receiptToken],
  );
  return backend.runJob('reconcile-donations');
}
