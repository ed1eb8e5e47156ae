import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import {
  InvoicingScreen,
  type InvoicingScreenContent,
} from '@arbolitos/ui/screens/InvoicingScreen/InvoicingScreen.tsx';
import { graphql } from 'gatsby';
import { useMemo, type ReactElement } from 'react';
import { askDonations, loadReceipt } from '../backend/donations.ts';
import { useFragmentToken } from '../donor/useFragmentToken.ts';
import type { TemplateProps } from '../pageContext.ts';

export default function Invoicing({
  pageContext,
  location,
}: TemplateProps<InvoicingScreenContent>): ReactElement {
  const token = useFragmentToken(location.hash);
  // A link only saves typing two fields: when it cannot be read, the form asks for them.
  const { state: linked } = useAsync(useMemo(() => (token ? () => loadReceipt(token) : undefined), [token]));
  const receipt = linked.status === 'ready' ? linked.data : null;
  return (
    <InvoicingScreen
      {...pageContext.props}
      donation={
        receipt ? { confirmationId: receipt.confirmationId, email: receipt.form.donor.email } : undefined
      }
      onRequest={(request) => answerOf(askDonations('tax-receipt', request))}
    />
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
