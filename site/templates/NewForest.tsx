import {
  NewForestScreen,
  type NewForestScreenContent,
} from '@arbolitos/ui/screens/NewForestScreen/NewForestScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { openForest } from '../backend/personalForests.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function NewForest({
  pageContext: { props, language },
}: TemplateProps<NewForestScreenContent>): ReactElement {
  const entry = { language, noticeVersion: props.organization.privacyNoticeVersion };
  return (
    <NewForestScreen {...props} onOpen={(fields, replacesLast) => openForest(fields, entry, replacesLast)} />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
