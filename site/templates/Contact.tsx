import { resultOf } from '@arbolitos/domain/forms/form.ts';
import {
  ContactScreen,
  type ContactScreenContent,
} from '@arbolitos/ui/screens/ContactScreen/ContactScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { useQueryParam } from '../app/useQueryParam.ts';
import { warmUp } from '../backend/client.ts';
import { sendMessage } from '../backend/messages.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Contact({
  pageContext: { props, language },
}: TemplateProps<ContactScreenContent>): ReactElement {
  const isCompany = useQueryParam('from')[0] === 'company';
  const entry = { language, isCompany, noticeVersion: props.organization.privacyNoticeVersion };
  return (
    <ContactScreen
      {...props}
      isCompany={isCompany}
      offersUpdates
      onTouch={warmUp}
      onSend={(values) => sendMessage(values, entry).then(resultOf)}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
