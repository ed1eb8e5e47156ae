import { bareList, spreadRow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { color, duration, size, space } from '../../../tokens/tokens.ts';

export const menuStyles = `
  &, ul { ${bareList} }
  a, summary {
    ${spreadRow(space[1])}
    min-height: ${size.control};
    color: ${tone.heading};
    text-decoration: none;
  }
  a[aria-current], summary.current { text-decoration: underline 3px ${color.lemon}; text-underline-offset: 0.45em; }
  summary::-webkit-details-marker { display: none; }
  svg { transition: rotate ${duration.base}; }
  [open] svg { rotate: 180deg; }
`;
