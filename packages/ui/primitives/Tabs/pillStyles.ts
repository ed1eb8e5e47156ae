import { wrappingRow } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { duration, radius, size, space, translucent } from '../../tokens/tokens.ts';

/** A row of choices of which one is on: tabs, or the buttons of a filter. Hidden without scripts. */
export const pillRowStyles = `
  ${wrappingRow(space[2])}

  > button {
    min-height: ${size.control};
    padding: 0 clamp(${space[4]}, 3vw, ${space[5]});
    border: 2px solid transparent;
    border-radius: ${radius.pill};
    background: ${translucent(tone.accent, 14)};
    color: ${tone.heading};
    font-weight: 700;
    transition: background-color ${duration.fast}, color ${duration.fast};

    &:hover { border-color: ${tone.heading}; }
    &[aria-selected='true'], &[aria-pressed='true'] {
      background: ${tone.heading};
      color: ${tone.background};
      @media (forced-colors: active) { text-decoration: underline; }
    }
  }
  @media (scripting: none) { display: none; }
`;
