import { mergeArticles, TEASER_SIZE } from '@arbolitos/domain/articleList.ts';
import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { ArticleCards } from '../ArticleCard/ArticleCard.tsx';

export interface BlogTeaserProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** The articles built into the site, shown at once. */
  builtIn: ArticleSummary[];
  /** The newest articles of the database, which join them by date. */
  published: LoadState<ArticleSummary[]>;
}

const Aside = styled.div`
  position: relative;

  [role='status'] {
    position: absolute;
    top: ${space[1]};
    left: calc(100% + ${space[4]});

    ${media.lg} {
      right: calc(100% + ${space[4]});
      left: auto;
    }
  }
`;

/**
 * The three newest articles. A failed load is quiet: the built-in ones stay.
 *
 * **Use something else** on the blog itself: `BlogList`.
 *
 * **Keyboard and screen readers:** a list of `ArticleCard`s; loading is a polite status.
 */
export function BlogTeaser({ heading, builtIn, published }: BlogTeaserProps): ReactElement {
  const { t } = useTranslation('blog');
  const path = usePath();
  const isLoading = published.status === 'loading';
  const articles = mergeArticles(builtIn, published.status === 'ready' ? published.data : []).slice(
    0,
    TEASER_SIZE,
  );
  const aside = (
    <Aside>
      <ArrowLink href={path('blog')}>{t('seeBlog')}</ArrowLink>
      {isLoading && <Spinner />}
    </Aside>
  );
  return (
    <Section surface="sage" ridge heading={{ ...heading, aside }}>
      {articles.length > 0 ? (
        <ArticleCards articles={articles} />
      ) : (
        !isLoading && <Notice>{t('empty')}</Notice>
      )}
    </Section>
  );
}
