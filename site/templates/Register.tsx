import { resultOf } from '@arbolitos/domain/forms/form.ts';
import { hasPassed } from '@arbolitos/domain/hasPassed.ts';
import { useHydrated } from '@arbolitos/ui/hooks/useHydrated.ts';
import {
  RegisterScreen,
  type RegisterScreenContent,
} from '@arbolitos/ui/screens/RegisterScreen/RegisterScreen.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { useHasPassed } from '../app/useHasPassed.ts';
import { useQueryParam } from '../app/useQueryParam.ts';
import { warmUp } from '../backend/client.ts';
import { sendRegistration } from '../backend/registrations.ts';
import type { TemplateProps } from '../pageContext.ts';

export interface RegisterContent extends RegisterScreenContent {
  /** The editions that are announced after the current one. */
  later: Pick<RegisterScreenContent, 'edition' | 'intro'>[];
}

export default function Register({
  pageContext: { props, language },
}: TemplateProps<RegisterContent>): ReactElement {
  const { organization, later } = props;
  const [asked] = useQueryParam('edition');
  const isHydrated = useHydrated();
  // The HTML has the edition that was current when it was built. The visitor's clock and link then decide.
  const open = [props, ...later].filter(({ edition }) => !hasPassed(edition.date, new Date()));
  const chosen = open.find(({ edition }) => String(edition.year) === asked) ?? open[0] ?? later.at(-1);
  const { edition, intro } = (isHydrated && chosen) || props;
  const isOver = useHasPassed(edition.date, props.isOver);
  const entry = { language, noticeVersion: organization.privacyNoticeVersion, edition: edition.year };
  return (
    <RegisterScreen
      {...{ organization, edition, intro, isOver }}
      onTouch={warmUp}
      onSend={(values) => sendRegistration(values, entry).then(resultOf)}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
