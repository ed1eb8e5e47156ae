import type { SurvivalTotal, TreeFigures } from '@arbolitos/domain/life/shapes.ts';

export function counted(covered: number, surviving: number, on = '2025-03-08'): SurvivalTotal {
  return { on, covered, surviving, lookedAt: Math.round(covered / 10), alive: Math.round(surviving / 10) };
}

export function figuresOf(planted: number, waiting = 0, survival: SurvivalTotal | null = null): TreeFigures {
  const rest = { withoutDonor: 0, replacements: 0, awaitingReplacement: 0 };
  return { given: planted + waiting, waiting, planted, survival, ...rest };
}

export const totalFigures: TreeFigures = {
  ...figuresOf(9610, 1240, counted(6200, 5084)),
  given: 10_500,
  withoutDonor: 350,
  replacements: 42,
  awaitingReplacement: 7,
};
