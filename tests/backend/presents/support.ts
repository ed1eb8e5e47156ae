import { dayInMexico } from '@arbolitos/domain/dates.ts';
import type { StartDonationRequest } from '@arbolitos/domain/donations/api.ts';
import type { Present, PresentOrder } from '@arbolitos/domain/presents/records.ts';
import { uniqueEmail, type TestBackend } from '../../support/backend.ts';
import { formOf, type Gift, type World } from '../donations/support.ts';

export { expect, test } from '../desk/support.ts';

export const PRICE = 3_500;

export const inDays = (days: number): string => dayInMexico(new Date(Date.now() + days * 86_400_000));

/** Ten trees for a new recipient, to go at once. */
export function orderOf(changes: Partial<PresentOrder> = {}): Pick<StartDonationRequest, 'pledge'> & {
  present: PresentOrder;
} {
  return {
    pledge: { kind: 'tree', treeCount: 10 },
    present: { recipientName: 'Lupita', recipientEmail: uniqueEmail(), message: 'Felicidades', ...changes },
  };
}

export const presentOf = async (world: World, gift: Gift): Promise<Present> =>
  (await world.receipt(gift)).present!;

export async function buy(
  world: World,
  changes?: Partial<PresentOrder>,
  form?: Partial<StartDonationRequest>,
): Promise<Gift & { code: string; recipient: string }> {
  const order = orderOf(changes);
  const gift = await world.donate({ ...order, ...form });
  return { ...gift, code: (await presentOf(world, gift)).code!, recipient: order.present.recipientEmail };
}

export const spending = (giftCode: string, treeCount: number): StartDonationRequest =>
  formOf({ method: 'gift', giftCode, pledge: { kind: 'tree', treeCount } });

export async function balanceOf({ sql }: TestBackend, code: string): Promise<number> {
  return (await sql<{ balance: number }>('select balance from gift_codes where code = $1', [code]))[0]!
    .balance;
}

/** As if the morning of its day had come. */
export async function reachTheDay({ sql }: TestBackend, recipient: string): Promise<void> {
  await sql('update presents set send_at = now() where recipient_email = $1', [recipient]);
  await sql(`update outbox set next_attempt_at = now() where kind = 'present' and recipient = $1`, [
    recipient,
  ]);
}

export const brokenInvariants = ({ sql }: TestBackend): Promise<unknown[]> =>
  sql('select * from private.broken_invariants()');
