import { ForestsScreen } from '@arbolitos/ui/screens/ForestsScreen/ForestsScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { useForestList } from '../forest/useForestList.ts';
import type { TemplateProps } from '../pageContext.ts';
import type { ForestsContent } from '../pages/forests.ts';

export default function Forests({ pageContext: { props } }: TemplateProps<ForestsContent>): ReactElement {
  return <ForestsScreen organization={props.organization} {...useForestList(props.pictures)} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
