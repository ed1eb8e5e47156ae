import { CampScreen } from '@arbolitos/ui/screens/CampScreen/CampScreen.tsx';
import { graphql } from 'gatsby';
import { templateOf } from '../app/templateOf.tsx';

export default templateOf(CampScreen);

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
