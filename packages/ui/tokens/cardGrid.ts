import { bareList } from './mixins.ts';
import { media, space } from './tokens.ts';

/** A list of cards in one to three columns. Set `--columns` for more. */
export const cardGrid = `${bareList}display:grid;grid-template-columns:repeat(var(--columns,1),minmax(0,1fr));gap:${space[5]};${media.sm}{--columns:2;}${media.lg}{--columns:3;}`;
