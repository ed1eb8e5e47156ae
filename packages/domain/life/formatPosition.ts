import type { Position } from './shapes.ts';

/** About a tenth of a metre. */
const DECIMALS = 6;

export const roundDegrees = (degrees: number): number => Number(degrees.toFixed(DECIMALS)) || 0;

/** As maps take it, and as `readPosition` reads it back. */
export const formatPosition = ({ latitude, longitude }: Position): string =>
  `${roundDegrees(latitude)}, ${roundDegrees(longitude)}`;
