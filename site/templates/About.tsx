import { AboutScreen } from '@arbolitos/ui/screens/AboutScreen/AboutScreen.tsx';
import { graphql } from 'gatsby';
import { templateOf } from '../app/templateOf.tsx';

export default templateOf(AboutScreen);

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
