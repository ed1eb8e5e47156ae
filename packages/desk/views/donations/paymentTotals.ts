import type { DeskPayment } from '../../port/donations.ts';

export const isThroughProvider = ({ channel }: DeskPayment): boolean =>
  !['offline', 'gift'].includes(channel);

/** The fees of those in pesos. Null while one of them is unknown. */
export function feesOf(payments: DeskPayment[]): number | null {
  const fees = payments.filter(({ currency }) => currency === 'MXN').map(({ fee }) => fee);
  return fees.every((fee) => typeof fee === 'number') ? fees.reduce((sum, fee) => sum + fee, 0) : null;
}
