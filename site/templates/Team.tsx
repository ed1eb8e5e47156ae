import { TeamScreen } from '@arbolitos/ui/screens/TeamScreen/TeamScreen.tsx';
import { graphql } from 'gatsby';
import { templateOf } from '../app/templateOf.tsx';

export default templateOf(TeamScreen);

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
