import type { PayoutsDesk } from '../port/payouts.ts';

export function fakePayouts(): PayoutsDesk {
  return {};
}
