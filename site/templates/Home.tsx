import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { graphql } from 'gatsby';
import { HomeScreen, type HomeScreenContent } from '@arbolitos/ui/screens/HomeScreen/HomeScreen.tsx';
import { useCallback, type ReactElement } from 'react';
import { loadNewestArticles } from '../backend/articles.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Home({
  pageContext: { props, language },
}: TemplateProps<HomeScreenContent>): ReactElement {
  const load = useCallback(() => loadNewestArticles(language), [language]);
  const { state: published } = useAsync(load, (error) =>
    console.error('Error al cargar artículos recientes:', error),
  );
  return <HomeScreen {...props} published={published} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
