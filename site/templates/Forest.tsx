import { POSTER_VIEW } from '@arbolitos/domain/forests/sharing.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import { ForestScreen, type ForestScreenProps } from '@arbolitos/ui/screens/ForestScreen/ForestScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { useQueryParam } from '../app/useQueryParam.ts';
import { reportUrl } from '../backend/reportUrl.ts';
import { useForest } from '../forest/useForest.ts';
import { useForestHead } from '../forest/useForestHead.ts';
import type { TemplateProps } from '../pageContext.ts';
import type { ForestContent } from '../pages/forest.ts';

const loadWizard: ForestScreenProps['loadWizard'] = async () =>
  (await import('../forest/ForestWizard.tsx')).ForestWizard;
const loadPoster = () => import('@arbolitos/ui/sections/forests/ForestPoster/ForestPoster.tsx');

/** A forest's built page, or the shell that serves any other forest at its own address. */
export default function Forest({
  pageContext: {
    props: { pictures, siteUrl, built, ...content },
  },
  location,
}: TemplateProps<ForestContent>): ReactElement {
  const isHydrated = useHydrated();
  const slug = built?.slug ?? (isHydrated ? matchPath(location.pathname)?.slug : undefined);
  const { forest, retry } = useForest(slug, pictures, built);
  const { name } = content.organization;
  useForestHead(forest, name);

  const isPoster = useQueryParam('view')[0] === POSTER_VIEW;
  const { state: poster, retry: retryPoster } = useAsync(isPoster ? loadPoster : undefined);
  if (isPoster && forest.status === 'ready' && forest.data) {
    return poster.status === 'ready' ? (
      <main>
        <poster.data.ForestPoster forest={forest.data} organizationName={name} />
      </main>
    ) : (
      <ForestScreen {...content} slug={slug} forest={poster} onRetry={retryPoster} />
    );
  }
  return (
    <ForestScreen
      {...content}
      slug={slug}
      forest={forest}
      origin={isHydrated ? undefined : siteUrl}
      onRetry={retry}
      loadWizard={loadWizard}
      reportUrl={reportUrl}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
