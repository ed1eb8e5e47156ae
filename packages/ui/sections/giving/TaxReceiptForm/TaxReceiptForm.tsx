import { dataOf } from '@arbolitos/domain/donations/answer.ts';
import type {
  Answer,
  TaxReceiptAnswer,
  TaxReceiptRequest,
  TaxRequests,
} from '@arbolitos/domain/donations/api.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Loaded } from '../../../primitives/Loaded/Loaded.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { MadeRequests } from './MadeRequests.tsx';
import { RequestForm } from './RequestForm.tsx';

export interface TaxReceiptFormProps {
  /** Fills in which donation it is. It may arrive after the form. */
  donation?: { confirmationId: string; email: string };
  /** What a donor's private link opens: the requests already made, which can then be corrected. */
  linked?: LoadState<TaxRequests | 'expired'>;
  /** Loads `linked` again. */
  onRetry?: () => void;
  /** Stores a valid request. A refusal is explained in the form, which keeps all that was typed. */
  onRequest: (request: TaxReceiptRequest) => Promise<Answer<TaxReceiptAnswer>>;
  /** Stops a monthly gift's renewals from making their own requests. Without it, the page does not offer that. */
  onStopRenewals?: (receiptToken: string) => Promise<Answer<TaxRequests>>;
}

/**
 * Asks for the Mexican tax receipt (CFDI) of a paid donation, or shows the request that was made and the details for a monthly gift's renewals. It offers only the regimes that fit the RFC, and the uses that fit the regime.
 *
 * **Use something else** for the certificate of a gift, which needs no request: `DonationRecord`.
 *
 * **Keyboard and screen readers:** Enter sends it. Focus moves to a summary of errors, or to the confirmation.
 */
export function TaxReceiptForm({
  donation,
  linked,
  onRetry,
  onRequest,
  onStopRenewals,
}: TaxReceiptFormProps): ReactElement {
  const { t } = useTranslation('invoicing');
  const [edited, setEdited] = useState<TaxRequests>();
  const [coversRenewals, setCoversRenewals] = useState(true);
  const [stopped, setStopped] = useState<{ before: TaxRequests; after: TaxRequests }>();
  const loaded = linked?.status === 'ready' && linked.data !== 'expired' ? linked.data : undefined;
  const opened = stopped && stopped.before === loaded ? stopped.after : loaded;
  const isEditing = !!opened && edited === opened;
  const showsRequests = !!opened && (opened.requests.length > 0 || !!opened.standing) && !isEditing;

  const edit = (withRenewals: boolean): void => {
    setCoversRenewals(withRenewals);
    setEdited(opened);
  };
  const stop =
    onStopRenewals &&
    loaded &&
    (async (): Promise<TaxRequests> => {
      const after = await dataOf(onStopRenewals(loaded.receiptToken));
      setStopped({ before: loaded, after });
      return after;
    });

  return (
    <Stack $gap={5}>
      {linked && !opened && (
        <Loaded state={linked} failure={t('made.failed')} onRetry={onRetry}>
          {() => <Notice>{t('made.expired')}</Notice>}
        </Loaded>
      )}
      {showsRequests && <MadeRequests {...opened} onEdit={edit} onStop={stop} />}
      {/* Hidden, not removed, so that it keeps what was typed before the scripts arrived. */}
      <div hidden={showsRequests || linked?.status === 'loading'}>
        <RequestForm
          donation={opened ?? donation}
          opened={opened}
          takesFocus={isEditing}
          coversRenewals={coversRenewals}
          onCoversRenewals={setCoversRenewals}
          onRequest={onRequest}
        />
      </div>
    </Stack>
  );
}
