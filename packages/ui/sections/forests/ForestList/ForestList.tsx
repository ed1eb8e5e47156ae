import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useFocusOnMore } from '../../../hooks/useFocusOnMore.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { cardGrid } from '../../../tokens/cardGrid.ts';
import { column, holdScreen } from '../../../tokens/mixins.ts';
import { space } from '../../../tokens/tokens.ts';
import { ForestCard } from '../ForestCard/ForestCard.tsx';

export interface ForestListProps {
  /** The forests known so far. They stay while more load, and after a failure. */
  forests: ForestSummary[];
  /** How the latest load went. */
  status: 'loading' | 'failed' | 'ready';
  /** There are forests beyond these. */
  hasMore: boolean;
  /** Asks for the next ones, or again for those that failed. */
  onMore: () => void;
}

const Band = styled(Section)`
  padding-top: ${space[6]};
`;

const Body = styled.div<{ $isWaiting: boolean }>`
  ${column(space[6])}
  ${({ $isWaiting }) => $isWaiting && holdScreen}
`;

const Grid = styled.ul`
  ${cardGrid}
`;

const More = styled(Button)`
  display: flex;
  margin-inline: auto;
`;

/**
 * The public forests, with a button for the next ones.
 *
 * **Use something else** for the one campaign that staff put forward: `FeaturedForest`.
 *
 * **Keyboard and screen readers:** after "Ver más bosques", focus moves to the first new forest.
 */
export function ForestList({ forests, status, hasMore, onMore }: ForestListProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const { list, askForMore } = useFocusOnMore<HTMLUListElement>({ count: forests.length, status, onMore });
  const isEmpty = forests.length === 0;
  return (
    <Band>
      <VisuallyHidden as="h2">{t('list.heading')}</VisuallyHidden>
      <Body $isWaiting={isEmpty && status === 'loading'}>
        {!isEmpty && (
          <Grid ref={list}>
            {forests.map((forest) => (
              <li key={forest.slug}>
                <ForestCard forest={forest} />
              </li>
            ))}
          </Grid>
        )}
        {(status !== 'ready' || isEmpty || hasMore) && (
          <Loaded
            state={status === 'ready' ? { status, data: null } : { status }}
            failure={t('list.failed')}
            onRetry={askForMore}
          >
            {() =>
              isEmpty ? (
                <Notice>{t('list.empty')}</Notice>
              ) : (
                <More variant="outline" onClick={askForMore}>
                  {t('list.more')}
                </More>
              )
            }
          </Loaded>
        )}
      </Body>
    </Band>
  );
}
