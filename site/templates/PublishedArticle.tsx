import type { Article } from '@arbolitos/domain/content/article.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { useToast } from '@arbolitos/ui/primitives/Toast/ToastProvider.tsx';
import { useNavigate } from '@arbolitos/ui/provider/UiContext.ts';
import { usePrices } from '@arbolitos/ui/provider/usePrices.ts';
import { ArticleScreen } from '@arbolitos/ui/screens/ArticleScreen/ArticleScreen.tsx';
import { graphql } from 'gatsby';
import { useCallback, useEffect, useMemo, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { loadArticle } from '../backend/articleRow.ts';
import type { TemplateProps } from '../pageContext.ts';
import type { PublishedArticleContent } from '../pages/publishedArticle.ts';

/** Apart from the page's own script, since a built page needs it only after an edit. */
const loadParser = (): Promise<typeof import('../app/parseArticle.ts')> => import('../app/parseArticle.ts');

/** An article of the database: a built page, which then asks whether it still stands, or the shell of all others. */
export default function PublishedArticle({
  pageContext: {
    props: { built, ...props },
    language,
  },
  location,
}: TemplateProps<PublishedArticleContent>): ReactElement {
  const { t } = useTranslation('article');
  const showToast = useToast();
  const navigate = useNavigate();
  const isHydrated = useHydrated();
  const prices = usePrices();
  const slug = built?.written.slug ?? matchPath(location.pathname)?.slug ?? '';

  const { state, retry } = useAsync(
    useCallback(async (): Promise<(Article & { language: Language }) | null> => {
      const [found] = await Promise.all([loadArticle(language, slug), built ?? loadParser()]);
      if (!found) return null;
      if (found.markdown === built?.written.markdown) return { ...found, body: built.body };
      return { ...found, body: (await loadParser()).parseArticle(found.markdown, prices) };
    }, [built, language, slug, prices]),
  );
  const asBuilt = useMemo(() => built && { ...built.written, body: built.body }, [built]);
  const article = state.status === 'ready' ? state.data : asBuilt;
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
      slug={built || isHydrated ? slug : undefined}
      url={built?.url ?? location.origin + location.pathname}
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
