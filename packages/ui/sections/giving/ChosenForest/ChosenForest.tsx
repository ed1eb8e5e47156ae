import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { Trees } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { clampLines, column, row, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, radius, space } from '../../../tokens/tokens.ts';

export interface ChosenForestProps {
  /** The forest that the link named. Null when there is none of that name. */
  forest: LoadState<Pick<ForestSummary, 'slug' | 'title' | 'language' | 'isOpen'> | null>;
}

const Root = styled.div`
  ${surface('sage')}
  ${row(space[4])}
  min-height: 8.5rem;
  padding: ${space[3]} ${space[4]};
  border-radius: ${radius.lg};

  > svg {
    flex: none;
    color: ${tone.accent};
  }
  > div {
    ${column('0')}
    min-width: 0;
  }
  p {
    ${smallPrint}
  }
`;

const Title = styled(Link)`
  ${clampLines(2)}
  color: ${tone.heading};
  font-family: ${font.display};
  font-size: ${fontSize.lg};
  line-height: 1.2;
  text-decoration: none;
`;

/**
 * Stands above the wizard when a link names a forest, and says whether the gift will count for it.
 *
 * **Use something else** to invite gifts to a forest: `ForestCard`.
 *
 * **Keyboard and screen readers:** its words are read once they arrive, without moving focus.
 */
export function ChosenForest({ forest }: ChosenForestProps): ReactElement {
  const { t } = useTranslation('giving');
  const path = usePath();
  const found = forest.status === 'ready' ? forest.data : undefined;
  return (
    <Root role="status">
      <Trees size={32} />
      {found ? (
        <div>
          <p>{t(found.isOpen ? 'chosenForest.open' : 'chosenForest.ended')}</p>
          <Title href={path('forest', found.slug)} lang={found.language}>
            {found.title}
          </Title>
          <p>
            {found.isOpen ? (
              <Link href={path('donate')}>{t('chosenForest.leave')}</Link>
            ) : (
              t('chosenForest.without')
            )}
          </p>
        </div>
      ) : (
        <p>{t(`chosenForest.${forest.status === 'ready' ? 'unknown' : forest.status}`)}</p>
      )}
    </Root>
  );
}
