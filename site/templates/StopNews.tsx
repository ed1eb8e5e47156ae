import { nullIf } from '@arbolitos/domain/failure.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { StopNewsScreen } from '@arbolitos/ui/screens/StopNewsScreen/StopNewsScreen.tsx';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { graphql } from 'gatsby';
import { useCallback, useState, type ReactElement } from 'react';
import { askDonations } from '../backend/donations.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

/** Opening it stops the news, so the link in the e-mail is the one click. */
export default function StopNews({
  pageContext: { props },
  location,
}: TemplateProps<ScreenProps>): ReactElement {
  const newsToken = useFragmentToken(location.hash);
  const [wanted, setWanted] = useState(false);
  const save = useCallback(async () => {
    const saved =
      newsToken && (await askDonations('news', { newsToken, wanted }).catch(nullIf('link_expired')));
    if (!saved) return 'badLink' as const;
    return saved.wanted ? ('wanted' as const) : ('stopped' as const);
  }, [newsToken, wanted]);
  const { state, retry } = useAsync(newsToken === undefined ? undefined : save);
  return <StopNewsScreen {...props} choice={state} onChoose={setWanted} onRetry={retry} />;
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
