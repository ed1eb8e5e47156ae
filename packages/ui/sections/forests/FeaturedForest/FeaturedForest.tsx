import type { ForestSummary } from '@arbolitos/domain/forests/records.ts';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { clampLines, column, eyebrow } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';
import { ForestProgress } from '../ForestProgress/ForestProgress.tsx';
import { ForestStanding } from '../ForestStanding/ForestStanding.tsx';

export interface FeaturedForestProps {
  /** A campaign that is running. */
  forest: Omit<ForestSummary, 'picture' | 'logoUrl'>;
}

const Band = styled(Container)`
  padding-bottom: ${space.section};
`;

const Sheet = styled.section`
  ${surface('white')}
  ${column(space[5])}
  padding: clamp(${space[5]}, 4vw, ${space[7]});
  border-radius: ${radius.lg};
  box-shadow: ${shadow.raised};

  ${media.md} {
    grid-template-columns: 1fr 1fr;
    align-items: center;
    gap: ${space[7]};
  }
`;

const Eyebrow = styled.p`
  ${eyebrow}
`;

const Story = styled.p`
  ${clampLines(3)}
  color: ${tone.muted};
  font-size: ${fontSize.lg};
  line-height: 1.5;
`;

/**
 * The campaign that staff put forward, with its hillside, leading to its page. It follows a band of the page's own colour, whose lower space it shares.
 *
 * **Use something else** for several forests: `ForestList`.
 *
 * **Keyboard and screen readers:** a region named by the campaign's title, with a progress bar and two links.
 */
export function FeaturedForest({ forest }: FeaturedForestProps): ReactElement {
  const { t } = useTranslation('forests');
  const path = usePath();
  const titleId = useId();
  const { slug, language, title, story, trees, goal } = forest;
  return (
    <Band>
      <Sheet aria-labelledby={titleId}>
        <ForestProgress trees={trees} goal={goal} />
        <Stack $gap={3}>
          <Eyebrow>{t('featured.eyebrow')}</Eyebrow>
          <h2 id={titleId} lang={language}>
            {title}
          </h2>
          {story && <Story lang={language}>{story}</Story>}
          <ForestStanding forest={forest} />
          <Stack $row style={{ marginTop: space[2] }}>
            <ButtonLink href={path('forest', slug)}>{t('featured.open')}</ButtonLink>
            <ArrowLink href={path('forests')}>{t('featured.all')}</ArrowLink>
          </Stack>
        </Stack>
      </Sheet>
    </Band>
  );
}
