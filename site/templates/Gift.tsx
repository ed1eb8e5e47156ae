import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import { GiftScreen } from '@arbolitos/ui/screens/GiftScreen/GiftScreen.tsx';
import { graphql } from 'gatsby';
import { useCallback, type ReactElement } from 'react';
import { askDonations } from '../backend/donations.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Gift({ pageContext, location }: TemplateProps<DonorScreenContent>): ReactElement {
  const giftToken = useFragmentToken(location.hash);
  const load = useCallback(async () => {
    if (!giftToken) return null;
    const page = await askDonations('gift', { giftToken }).catch(nullIf('donation_not_found'));
    return page && { ...page, giftToken };
  }, [giftToken]);
  const { state: gift, retry } = useAsync(giftToken === undefined ? undefined : load);
  return (
    <GiftScreen
      {...pageContext.props}
      gift={gift}
      origin={location.origin}
      onRetry={retry}
      onLoadMore={(offset) => answerOf(askDonations('gift', { giftToken: giftToken ?? '', offset }))}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
