import type { Article } from '@arbolitos/domain/content/article.ts';
import { fillPrices } from '@arbolitos/domain/fillPrices.ts';
import { otherLanguage, type Language } from '@arbolitos/domain/language.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { parseMarkdown } from '@arbolitos/domain/parseMarkdown.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { useToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { ArticleScreen } from '@arbolitos/ui/screens/ArticleScreen/ArticleScreen.tsx';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { graphql } from 'gatsby';
import { useCallback, useEffect, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { loadArticle } from '../backend/articles.ts';
import type { TemplateProps } from '../pageContext.ts';

/** One shell a language serves every article of the database, at that article's own address. */
export default function PublishedArticle({
  pageContext: { props, language },
  location,
}: TemplateProps<ScreenProps>): ReactElement {
  const { t } = useTranslation('article');
  const showToast = useToast();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const prices = usePrices();
  const slug = matchPath(location.pathname)?.slug ?? '';

  const { state, retry } = useAsync(
    useCallback(async (): Promise<(Article & { language: Language }) | null> => {
      const found = (await loadArticle(language, slug)) ?? (await loadArticle(otherLanguage(language), slug));
      return found && { ...found, body: parseMarkdown(fillPrices(found.markdown, () => prices)) };
    }, [language, slug, prices]),
  );
  const article = state.status === 'ready' ? state.data : undefined;
  const notFound = t('notFound');

  useEffect(() => {
    if (article) document.title = `${article.title} | ${props.organization.name}`;
    if (article !== null) return;
    showToast({ title: notFound, variant: 'destructive' });
    navigate(pathOf('blog', language), { replace: true });
  }, [article, language, navigate, notFound, props.organization.name, showToast]);

  // The toggle keeps the reader's place, which is seldom where the page's own notice stands.
  const untranslated = article && article.language !== language && t('untranslated');
  useEffect(() => {
    if (untranslated) showToast({ title: untranslated });
  }, [untranslated, showToast]);

  return (
    <ArticleScreen
      {...props}
      slug={isHydrated ? slug : undefined}
      url={location.origin + location.pathname}
      article={
        article
          ? { status: 'ready', data: article }
          : { status: state.status === 'failed' ? 'failed' : 'loading' }
      }
      language={article?.language}
      onRetry={retry}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
