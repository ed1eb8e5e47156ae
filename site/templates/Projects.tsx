import { graphql } from 'gatsby';
import {
  ProjectsScreen,
  type ProjectsScreenContent,
} from '@arbolitos/ui/screens/ProjectsScreen/ProjectsScreen.tsx';
import type { ReactElement } from 'react';
import { useCountryParam } from '../app/useCountryParam.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Projects({
  pageContext: { props },
}: TemplateProps<ProjectsScreenContent>): ReactElement {
  const [country, setCountry] = useCountryParam(props.projects);
  return <ProjectsScreen {...props} country={country} onFilter={setCountry} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
