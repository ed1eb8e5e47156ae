import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Spinner } from '../../primitives/Spinner/Spinner.tsx';
import { surface } from '../../tokens/surfaces.ts';
import { fontSize, space } from '../../tokens/tokens.ts';

/**
 * Built HTML knows no query. An app sets this attribute on `html`, before the first paint, when the address
 * names a tree, and the search is then never seen on the way to it.
 */
export const OPENING_TREE = 'data-opening-tree';

// A whole screen tall, so that the footer is not seen to move when the tree arrives.
const Root = styled.div`
  ${surface('forest')}
  display: none;
  align-content: start;
  justify-items: center;
  gap: ${space[4]};
  min-height: 100vh;
  padding-top: 28vh;

  &[data-known],
  html[${OPENING_TREE}] & {
    display: grid;
  }
  html[${OPENING_TREE}] & ~ * {
    display: none;
  }
  > :last-child {
    font: inherit;
    font-size: ${fontSize.lg};
    letter-spacing: 0;
  }
`;

/** Holds the place of a tree's page while it loads. */
export function OpeningTree({ isKnown }: { isKnown?: boolean }): ReactElement {
  const { t } = useTranslation('trees');
  // The built HTML has the search's heading, and a page has one.
  const Words = isKnown ? 'h1' : 'p';
  return (
    <Root data-known={isKnown ? '' : undefined}>
      <Spinner />
      <Words>{t('opening')}</Words>
    </Root>
  );
}
