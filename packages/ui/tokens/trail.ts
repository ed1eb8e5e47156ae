import { bareList, equalColumns } from './mixins.ts';
import { media } from './tokens.ts';

/**
 * A list of steps, down a phone and across a wide screen.
 * Each step's `::before` is its number, and its `::after` the line to the next.
 */
export const trail = `
  ${bareList}
  display: grid;
  counter-reset: step;
  ${media.md} { ${equalColumns} }

  > li { position: relative; counter-increment: step; }
  > li::before { content: counter(step); position: absolute; inset: 0 auto auto 0; display: grid; place-items: center; }
  > li:not(:last-child)::after { content: ''; position: absolute; }
`;
