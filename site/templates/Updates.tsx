import type { ConsentState } from '@arbolitos/domain/consent.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import { UpdatesScreen } from '@arbolitos/ui/screens/UpdatesScreen/UpdatesScreen.tsx';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { graphql } from 'gatsby';
import { useCallback, useState, type ReactElement } from 'react';
import { askDonations } from '../backend/donations.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

type Shown = ConsentState | 'badLink';

async function ask(consentToken?: string | null, wanted?: boolean): Promise<Shown> {
  if (!consentToken) return 'badLink';
  const answer = await askDonations('consent', { consentToken, wanted }).catch(nullIf('link_expired'));
  return answer?.state ?? 'badLink';
}

/** Opening it only reads, so a scanner that runs its scripts consents to nothing. */
export default function Updates({
  pageContext: { props },
  location,
}: TemplateProps<ScreenProps>): ReactElement {
  const token = useFragmentToken(location.hash);
  const load = useCallback(() => ask(token), [token]);
  const { state, retry } = useAsync(token === undefined ? undefined : load);
  const [saved, setSaved] = useState<{ token: typeof token; data: Shown }>();
  const { run, isBusy, failure } = useAsync();
  return (
    <UpdatesScreen
      {...props}
      consent={saved && saved.token === token ? { status: 'ready', data: saved.data } : state}
      saving={isBusy ? 'busy' : failure && 'failed'}
      onChoose={(wanted) => void run(async () => setSaved({ token, data: await ask(token, wanted) }))}
      onRetry={retry}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
