import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Refusal } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help, TitleRow } from '../../kit/DeskPage/parts.ts';
import { StatusBadge, type Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { CfdiRequest } from '../../port/cfdiDrop.ts';
import { useTaxWords } from '../taxReceipts/useTaxWords.ts';
import { PaymentChoice, PdfChoice } from './Choices.tsx';
import { DetachAction } from './DetachAction.tsx';
import { isReady, type Answer, type Row } from './rules/planOf.ts';
import type { DroppedFile } from './rules/readFiles.ts';
import type { Batch } from './useBatch.ts';
import { useCfdiWords } from './useCfdiWords.ts';

interface InvoiceLineProps {
  row: Row;
  rows: Row[];
  freePdfs: DroppedFile[];
  batch: Batch;
  onUndone: () => void;
}

export function InvoiceLine({ row, rows, freePdfs, batch, onUndone }: InvoiceLineProps): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const words = useCfdiWords();
  const taxWords = useTaxWords();
  const { xml, pdf, verdict, cover, doubt } = row;
  const failure = verdict.kind !== 'attached' && batch.failureOf(row);
  const onAnswer = (answer: Answer): void => batch.answer(row, answer);

  const statusOf = (): Status | undefined => {
    if (verdict.kind === 'refused') return undefined;
    if (verdict.kind === 'attached') {
      const shown = verdict.payments.find((one) => one.state === 'to_cancel') ?? verdict.payments[0];
      return taxWords.statusOf({ ...shown, mail: shown.mail ?? undefined });
    }
    if (row.isLeftOut) return { text: t('status.leftOut'), mood: 'plain' };
    if (isReady(row)) return { text: t('status.ready'), mood: 'good' };
    return { text: t(cover ? 'status.noPdf' : 'status.undecided'), mood: 'waiting' };
  };
  const status = statusOf();
  const whose = ({ legalName, confirmationId }: CfdiRequest): string => `${legalName} · ${confirmationId}`;

  return (
    <Stack $gap={3}>
      <div>
        <TitleRow>
          <strong>{xml.name}</strong>
          {status && <StatusBadge {...status} />}
        </TitleRow>
        <Help>{words.summaryOf(row)}</Help>
        {pdf && !row.asksForPdf && 'covers' in verdict && <Help>{t('withPdf', { name: pdf.name })}</Help>}
      </div>
      {failure && <Refusal>{words.failureOf(failure)}</Refusal>}
      {verdict.kind === 'refused' && <p>{words.obstacleOf(row, verdict.obstacle, verdict.payments)}</p>}
      {verdict.kind === 'attached' && (
        <Fold title={words.paymentsOf(verdict.payments)} summary={whose(verdict.payments[0])}>
          <Actions>
            <DetachAction {...verdict.payments[0]} onDetached={onUndone} />
          </Actions>
        </Fold>
      )}
      {'covers' in verdict && doubt && (
        <>
          <p>{t(`doubts.${doubt}`)}</p>
          <PaymentChoice {...{ row, rows, onAnswer }} covers={verdict.covers} />
        </>
      )}
      {verdict.kind === 'sure' && !doubt && (
        <Fold
          title={cover ? words.paymentsOf(cover.payments) : t('choice.leaveOut')}
          summary={cover && words.hintOf(cover)}
        >
          <PaymentChoice {...{ row, rows, onAnswer }} covers={verdict.covers} />
        </Fold>
      )}
      {'covers' in verdict && row.asksForPdf && !row.isLeftOut && (
        <PdfChoice {...{ row, freePdfs, onAnswer }} />
      )}
    </Stack>
  );
}
