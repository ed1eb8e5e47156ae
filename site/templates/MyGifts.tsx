import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import { MyGiftsScreen } from '@arbolitos/ui/screens/MyGiftsScreen/MyGiftsScreen.tsx';
import { graphql } from 'gatsby';
import { useCallback, type ReactElement } from 'react';
import { askDonations } from '../backend/donations.ts';
import { useDonorActions } from '../donor/useDonorActions.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function MyGifts({
  pageContext: { props, language },
  location,
}: TemplateProps<DonorScreenContent>): ReactElement {
  const linkToken = useFragmentToken(location.hash);
  const actions = useDonorActions();
  const load = useCallback(async () => {
    if (!linkToken) return 'noLink' as const;
    return (
      (await askDonations('my-gifts', { linkToken }).catch(nullIf('link_expired'))) ?? ('expired' as const)
    );
  }, [linkToken]);
  const { state: gifts, retry } = useAsync(linkToken === undefined ? undefined : load);
  return (
    <MyGiftsScreen
      {...props}
      {...actions}
      gifts={gifts}
      onRetry={retry}
      onSendLink={(email) => answerOf(askDonations('gifts-link', { email, language }))}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
