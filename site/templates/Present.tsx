import {
  PresentScreen,
  type PresentScreenContent,
} from '@arbolitos/ui/screens/PresentScreen/PresentScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { presentKeeping } from '../donor/presentKeeping.ts';
import { useDonationFlow } from '../donor/useDonationFlow.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Present({
  pageContext,
  location,
}: TemplateProps<PresentScreenContent>): ReactElement {
  const flow = useDonationFlow(location, undefined, presentKeeping);
  return <PresentScreen {...pageContext.props} {...flow} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
