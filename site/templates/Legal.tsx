import { LegalScreen } from '@arbolitos/ui/screens/LegalScreen/LegalScreen.tsx';
import { graphql } from 'gatsby';
import { templateOf } from '../app/templateOf.tsx';

export default templateOf(LegalScreen);

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
