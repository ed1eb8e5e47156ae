import { XML_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { PDF_MAX_BYTES } from '@arbolitos/domain/limits.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { Download, Send } from 'lucide-react';
import { useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { deskErrorCodeOf } from '../../port/errors.ts';
import type { TaxReceipt } from '../../port/taxReceipts.ts';
import { DetachAction } from '../cfdiDrop/DetachAction.tsx';
import { TaxRequestLink } from './TaxRequestLink.tsx';
import { useTaxWords } from './useTaxWords.ts';

const Reminder = styled(Panel).attrs({ $surface: 'lemon', $dense: true })`
  box-shadow: none;
`;

/** What staff still have to do about an issued CFDI, if anything. */
function Chore({ state, mail, email, amount, invoicedAmount }: TaxReceipt): ReactElement | null {
  const { t } = useTranslation('desk');
  if (state === 'to_cancel') {
    const values = { invoiced: formatMxn(invoicedAmount ?? 0), amount: formatMxn(amount) };
    return <Reminder>{t(amount > 0 ? 'tax.cancelPart' : 'tax.cancelAll', values)}</Reminder>;
  }
  if (mail !== 'unsent' && mail !== 'failed') return null;
  return <Reminder>{email ? t('tax.notMailed', { email }) : t('tax.noEmail')}</Reminder>;
}

function Issued(receipt: TaxReceipt): ReactElement {
  const { t } = useTranslation('desk');
  const { taxReceipts } = useDesk().desk;
  const { outcomeOf, refusals } = useTaxWords();
  const { paymentId, confirmationId, state, email, paymentCount = 1 } = receipt;
  const resend = state === 'issued' && email && taxReceipts.resend?.bind(taxReceipts, paymentId);
  const markCancelled = state === 'to_cancel' && taxReceipts.markCancelled?.bind(taxReceipts, paymentId);
  return (
    <>
      {paymentCount > 1 && <p>{t('tax.covers', { count: paymentCount })}</p>}
      <Chore {...receipt} />
      <Actions>
        {(['pdf', 'xml'] as const).map((kind) => (
          <DeskAction
            key={kind}
            icon={<Download />}
            label={t(`fields.${kind}`)}
            run={async () =>
              saveFile(`${confirmationId}.${kind}`, await taxReceipts.download(paymentId, kind))
            }
          />
        ))}
        {resend && (
          <DeskAction
            icon={<Send />}
            label={t('tax.resend')}
            run={resend}
            done={outcomeOf}
            refusals={refusals}
          />
        )}
        {markCancelled && (
          <DeskAction
            label={t('tax.markCancelled')}
            confirm={t('tax.markQuestion')}
            run={markCancelled}
            done={t('tax.marked')}
            refusals={refusals}
          />
        )}
        <DetachAction {...receipt} />
      </Actions>
    </>
  );
}

/** The CFDI that answers a request, and the form that attaches or replaces it. */
export function CfdiFiles(receipt: TaxReceipt): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { outcomeOf, refusals } = useTaxWords();
  const { paymentId, issuedAt, amount, version, globalCfdiId: cfdiId } = receipt;
  // The list is read again in the background, so what counts is what showed when the first file was chosen.
  const seen = useRef<string>();
  const attach = async (pdf: File, xml: File): Promise<TaxReceipt> => {
    const shown = seen.current ?? version;
    seen.current = undefined;
    return desk.taxReceipts.attach(paymentId, { pdf, xml }, shown).catch((error: unknown) => {
      // Only this refusal makes the member look at the request again.
      if (deskErrorCodeOf(error) !== 'changed_meanwhile') seen.current = shown;
      throw error;
    });
  };
  return (
    <>
      {!issuedAt && cfdiId && <Reminder>{t('tax.inGlobal', { cfdiId })}</Reminder>}
      {issuedAt ? (
        <Issued {...receipt} />
      ) : (
        <TaxRequestLink donationId={receipt.donationId} label={t('tax.request.correct')} />
      )}
      {amount > 0 && (
        <Fold variant="ruled" title={t(issuedAt ? 'tax.replace' : 'tax.attach')}>
          <p>{t(issuedAt ? 'tax.replaceHint' : 'tax.severalPayments')}</p>
          <DeskForm
            clears
            fields={[
              { name: 'pdf', kind: 'file', accept: '.pdf,application/pdf', max: PDF_MAX_BYTES },
              { name: 'xml', kind: 'file', accept: '.xml,text/xml,application/xml', max: XML_MAX_BYTES },
            ]}
            submitLabel={t('tax.send')}
            refusals={refusals}
            onEdit={() => void (seen.current ??= version)}
            run={(_, { file }) => attach(file('pdf'), file('xml'))}
            done={outcomeOf}
          />
        </Fold>
      )}
    </>
  );
}
