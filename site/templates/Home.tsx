import { TEASER_SIZE } from '@arbolitos/domain/articleList.ts';
import { countriesOf } from '@arbolitos/domain/content/country.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { graphql } from 'gatsby';
import { HomeScreen, type HomeScreenContent } from '@arbolitos/ui/screens/HomeScreen/HomeScreen.tsx';
import { useCallback, type ReactElement } from 'react';
import { useCountryParam } from '../app/useCountryParam.ts';
import { loadArticles } from '../backend/articles.ts';
import { useFeatured } from '../forest/useFeatured.tsx';
import type { TemplateProps } from '../pageContext.ts';

export default function Home({
  pageContext: { props, language },
}: TemplateProps<HomeScreenContent>): ReactElement {
  const load = useCallback(() => loadArticles(language, 0, TEASER_SIZE), [language]);
  const { state: published } = useAsync(load, (error) =>
    console.error('Error al cargar artículos recientes:', error),
  );
  const featured = useFeatured();
  const first = countriesOf(props.projects)[0]?.country;
  const [country = first, setCountry] = useCountryParam(props.projects);
  return (
    <HomeScreen
      {...props}
      published={published}
      featured={featured}
      country={country}
      onCountryChange={(tab) => setCountry(tab === 'all' || tab === first ? undefined : tab)}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
