import {
  ProjectScreen,
  type ProjectScreenProps,
} from '@arbolitos/ui/screens/ProjectScreen/ProjectScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import type { TemplateProps } from '../pageContext.ts';

// Only a visitor who reads that far needs the code.
const loadFigures: ProjectScreenProps['loadFigures'] = async (slug) =>
  (await import('../backend/figures.ts')).loadProjectFigures(slug);

export default function Project({ pageContext }: TemplateProps<ProjectScreenProps>): ReactElement {
  return <ProjectScreen {...pageContext.props} loadFigures={loadFigures} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
