import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList } from '../../../tokens/mixins.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { ArticleCard } from './ArticleCard.tsx';

const Grid = styled.ul`
  ${bareList}
  display: grid;
  grid-template-columns: repeat(var(--columns, 1), minmax(0, 1fr));
  gap: ${space[5]};

  ${media.sm} {
    --columns: 2;
  }
  ${media.lg} {
    --columns: 3;
  }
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
