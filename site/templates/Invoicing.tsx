import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import {
  InvoicingScreen,
  type InvoicingScreenContent,
} from '@arbolitos/ui/screens/InvoicingScreen/InvoicingScreen.tsx';
import { graphql } from 'gatsby';
import { useCallback, type ReactElement } from 'react';
import { askDonations } from '../backend/donations.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Invoicing({
  pageContext,
  location,
}: TemplateProps<InvoicingScreenContent>): ReactElement {
  const receiptToken = useFragmentToken(location.hash);
  const load = useCallback(async () => {
    const asked = askDonations('tax-requests', { receiptToken: receiptToken ?? '' });
    return (await asked.catch(nullIf('donation_not_found'))) ?? ('expired' as const);
  }, [receiptToken]);
  const { state: linked, retry } = useAsync(receiptToken ? load : undefined);
  return (
    <InvoicingScreen
      {...pageContext.props}
      linked={receiptToken ? linked : undefined}
      onRetry={retry}
      onRequest={(request) => answerOf(askDonations('tax-receipt', request))}
      onStopRenewals={(token) => answerOf(askDonations('stop-tax-renewals', { receiptToken: token }))}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
