import type { Survival, SurvivalTotal } from './shapes.ts';

/** A whole number. It is 100 only when none died, and 0 only when none lives. */
export function survivalPercent(survival: Survival | SurvivalTotal): number {
  const share = 'rate' in survival ? survival.rate : survival.surviving / Math.max(1, survival.covered);
  const least = share > 0 ? 1 : 0;
  const most = share < 1 || survival.alive < survival.lookedAt ? 99 : 100;
  return Math.min(most, Math.max(least, Math.round(share * 100)));
}
