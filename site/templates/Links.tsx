import { LinksScreen } from '@arbolitos/ui/screens/LinksScreen/LinksScreen.tsx';
import { graphql } from 'gatsby';
import { templateOf } from '../app/templateOf.tsx';

export default templateOf(LinksScreen);

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
