import { DonateScreen, type DonateScreenContent } from '@arbolitos/ui/screens/DonateScreen/DonateScreen.tsx';
import { NAMES_FOREST } from '@arbolitos/ui/screens/DonateScreen/ForestPlace.ts';
import { graphql } from 'gatsby';
import { useEffect, type ReactElement } from 'react';
import { QueryMark } from '../app/QueryMark.tsx';
import { useQueryParam } from '../app/useQueryParam.ts';
import { useChosenForest } from '../donor/useChosenForest.tsx';
import { useDonationFlow } from '../donor/useDonationFlow.ts';
import { useFeatured } from '../forest/useFeatured.tsx';
import type { TemplateProps } from '../pageContext.ts';

export default function Donate({ pageContext, location }: TemplateProps<DonateScreenContent>): ReactElement {
  const slug = useQueryParam('forest')[0] || undefined;
  const flow = useDonationFlow(location, slug);
  const { note, forest } = useChosenForest(slug);
  const featured = useFeatured();
  // The form names the providers under its button, which a scroll brings into view.
  const { onTouch } = flow;
  useEffect(() => {
    const ask = (): void => onTouch?.();
    window.addEventListener('scroll', ask, { once: true });
    return () => window.removeEventListener('scroll', ask);
  }, [onTouch]);
  const { projects, ...content } = pageContext.props;
  const hasItsProject = forest?.isOpen && forest.projectSlug;
  return (
    <>
      <QueryMark parameter="forest" attribute={NAMES_FOREST} />
      <DonateScreen
        {...content}
        {...flow}
        projects={hasItsProject ? [] : projects}
        forestNote={note}
        isForestOpen={forest?.isOpen}
        featured={!slug && featured}
      />
    </>
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
