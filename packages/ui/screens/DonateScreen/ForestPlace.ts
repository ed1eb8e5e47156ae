import { styled } from 'styled-components';
import { space } from '../../tokens/tokens.ts';

/**
 * Built HTML knows no query. An app sets this attribute on `html`, before the first paint, when the address
 * names a forest, and the form then stays still when the forest's name arrives.
 */
export const NAMES_FOREST = 'data-names-forest';

export const ForestPlace = styled.div`
  &[data-known],
  html[${NAMES_FOREST}] & {
    min-height: 8.5rem;
    margin-bottom: ${space[5]};
  }
`;
