import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useFocusOnMore } from '../../../hooks/useFocusOnMore.ts';
import { Button } from '../../../primitives/Button/Button.tsx';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Spinner } from '../../../primitives/Spinner/Spinner.tsx';
import { VisuallyHidden } from '../../../primitives/VisuallyHidden/VisuallyHidden.tsx';
import { useLanguage, usePath } from '../../../provider/UiContext.ts';
import { size, space } from '../../../tokens/tokens.ts';
import { ArticleCards } from '../ArticleCard/ArticleCard.tsx';

export interface BlogListProps {
  /** The articles known so far, newest first. They stay while more load, and after a failure. */
  articles: ArticleSummary[];
  /** How the latest load went. */
  status: 'loading' | 'failed' | 'ready';
  /** There are articles beyond these. */
  hasMore: boolean;
  /** Asks for the next ones, or again for those that failed. */
  onMore: () => void;
}

const Band = styled(Section)`
  padding-top: ${space[6]};
`;

// Its height is reserved, so that the spinner comes and goes without moving the page.
const Foot = styled.div`
  display: grid;
  place-items: center;
  min-height: ${size.control};
  margin-top: ${space[6]};
`;

/**
 * The blog's articles, with a button for the next ones.
 *
 * **Use something else** for only the newest: `BlogTeaser`.
 *
 * **Keyboard and screen readers:** after "Ver más artículos", focus moves to the first new article.
 */
export function BlogList({ articles, status, hasMore, onMore }: BlogListProps): ReactElement {
  const { t } = useTranslation('blog');
  const { t: common } = useTranslation('common');
  const language = useLanguage();
  const path = usePath();
  const { list, askForMore } = useFocusOnMore<HTMLDivElement>({ count: articles.length, status, onMore });
  // The English blog trails the Spanish one, so an empty one is "coming soon".
  const emptyNotice =
    language === 'en' ? (
      <Notice actions={<ButtonLink href={path('home')}>{t('returnHome')}</ButtonLink>}>
        {t('comingSoon')}
      </Notice>
    ) : (
      <Notice>{t('empty')}</Notice>
    );

  return (
    <Band>
      <VisuallyHidden as="h2">{t('listTitle')}</VisuallyHidden>
      <div ref={list}>
        {articles.length > 0 ? <ArticleCards articles={articles} /> : status !== 'loading' && emptyNotice}
      </div>
      <Foot>
        {status === 'loading' ? (
          <Spinner />
        ) : (
          (hasMore || status === 'failed') && (
            <Button variant="outline" onClick={askForMore}>
              {hasMore ? t('more') : common('retry')}
            </Button>
          )
        )}
      </Foot>
    </Band>
  );
}
