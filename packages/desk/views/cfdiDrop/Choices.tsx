import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { RadioCards } from '@arbolitos/ui/primitives/RadioCards/RadioCards.tsx';
import { Select } from '@arbolitos/ui/primitives/Select/Select.tsx';
import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { Download } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { overlap, type Cover } from './rules/covers.ts';
import { LEAVE_OUT, type Answer, type Row } from './rules/planOf.ts';
import type { DroppedFile } from './rules/readFiles.ts';
import { useCfdiWords } from './useCfdiWords.ts';

interface ChoiceProps {
  row: Row;
  onAnswer: (answer: Answer) => void;
}

export function PaymentChoice({
  row,
  rows,
  covers,
  onAnswer,
}: ChoiceProps & { rows: Row[]; covers: Cover[] }): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const { paymentsOf, hintOf } = useCfdiWords();
  const rivals = rows.filter((other) => other !== row && other.cfdi.rfc === row.cfdi.rfc);
  const options = covers.map((cover) => {
    const holder = rivals.find((other) => other.cover && overlap(other.cover, cover));
    return {
      value: cover.key,
      label: paymentsOf(cover.payments),
      hint: holder ? t('choice.heldBy', { name: holder.xml.name }) : hintOf(cover),
      disabled: !!holder,
    };
  });
  return (
    <RadioCards
      legend={t('choice.payment', { name: row.xml.name })}
      options={[...options, { value: LEAVE_OUT, label: t('choice.leaveOut') }]}
      value={row.isLeftOut ? LEAVE_OUT : row.cover?.key}
      onChange={(cover) => onAnswer({ cover })}
    />
  );
}

export function PdfChoice({
  row,
  freePdfs,
  onAnswer,
}: ChoiceProps & { freePdfs: DroppedFile[] }): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const { pdf, xml } = row;
  const offered = [...freePdfs, ...(pdf ? [pdf] : [])].sort((a, b) => a.name.localeCompare(b.name));
  if (offered.length === 0) return <p>{t('choice.noPdf')}</p>;
  return (
    <>
      <Select
        label={t('choice.pdf', { name: xml.name })}
        hint={t('choice.pdfHint')}
        options={[
          { value: '', label: t('choice.nonePdf') },
          ...offered.map(({ digest, name }) => ({ value: digest, label: name })),
        ]}
        value={pdf?.digest ?? ''}
        onChange={({ target }) => onAnswer({ pdf: target.value })}
      />
      {pdf && (
        <Actions>
          <Button variant="outline" onClick={() => saveFile(pdf.name, pdf.blob)}>
            <Download />
            {t('choice.openPdf')}
          </Button>
        </Actions>
      )}
    </>
  );
}
