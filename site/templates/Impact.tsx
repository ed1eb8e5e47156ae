import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { ImpactScreen, type ImpactScreenContent } from '@arbolitos/ui/screens/ImpactScreen/ImpactScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { loadImpact, loadPlantings } from '../backend/figures.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Impact({ pageContext }: TemplateProps<ImpactScreenContent>): ReactElement {
  const { state, retry } = useAsync(loadImpact);
  return <ImpactScreen {...pageContext.props} impact={state} onRetry={retry} loadPlantings={loadPlantings} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
