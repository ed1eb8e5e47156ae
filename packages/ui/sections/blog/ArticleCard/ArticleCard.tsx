import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Card } from '../../../primitives/Card/Card.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { useLanguage, usePath } from '../../../provider/UiContext.ts';
import { cardGrid } from '../../../tokens/cardGrid.ts';
import { clampLines, smallPrint, stretchedLink } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, space } from '../../../tokens/tokens.ts';

export interface ArticleCardProps {
  /** The article's title, excerpt, date and picture. */
  article: ArticleSummary;
}

// 450 px, and taller only when the reader enlarges text.
const Root = styled(Card)`
  min-height: 28.125rem;
`;

const Cover = styled.div`
  ${surface('forest')}
  position: relative;
  display: grid;
  place-content: center;
  justify-items: center;
  height: 12.5rem;
  font-size: ${fontSize.sm};

  > svg {
    color: ${tone.accent};
  }
`;

const Body = styled.div`
  display: flex;
  flex: 1;
  flex-direction: column;
  align-items: start;
  gap: ${space[2]};
  padding: ${space[4]} ${space[5]} ${space[3]};

  > * {
    max-width: 100%;
  }
  time {
    color: ${color.clay};
    font-size: ${fontSize.xs};
    font-weight: 700;
  }
  h3 {
    ${clampLines(2)}
    line-height: 1.2;
    text-wrap: wrap;
  }
  p {
    ${clampLines(3)}
    ${smallPrint}
    line-height: 1.5;
  }
  a {
    ${stretchedLink}
    margin-top: auto;
  }
`;

/**
 * One article's picture, date, title and excerpt, at a fixed height, leading to the article.
 *
 * **Use something else** for several: `BlogList` or `BlogTeaser`.
 *
 * **Keyboard and screen readers:** a level 3 heading and one link, read with the article's title.
 */
export function ArticleCard({
  article: { slug, title, excerpt, publishedAt, picture },
}: ArticleCardProps): ReactElement {
  const { t } = useTranslation('blog');
  const language = useLanguage();
  const path = usePath();
  return (
    <Root>
      <Cover>
        {picture ? (
          <Image key={picture.src} picture={picture} fill sizes="(min-width: 560px) 400px, 90vw" />
        ) : (
          <>
            <Sprout size={56} strokeWidth={1.25} />
            {t('noPicture')}
          </>
        )}
      </Cover>
      <Body>
        <time dateTime={publishedAt}>{formatLongDate(publishedAt, language)}</time>
        <h3>{title}</h3>
        <p>{excerpt}</p>
        <ArrowLink href={path('article', slug)}>
          {t('readMore')}
          <VisuallyHidden>: {title}</VisuallyHidden>
        </ArrowLink>
      </Body>
    </Root>
  );
}

const Grid = styled.ul`
  ${cardGrid}
`;

/** Keyed by position: when newer articles arrive, cards change in place and none jumps. */
export function ArticleCards({ articles }: { articles: ArticleSummary[] }): ReactElement {
  return (
    <Grid>
      {articles.map((article, position) => (
        <li key={position}>
          <ArticleCard article={article} />
        </li>
      ))}
    </Grid>
  );
}
