import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskAction } from '../DeskAction/DeskAction.tsx';
import { csvOf, formatCount, today, type Facts } from '../DeskPage/facts.ts';
import { Actions } from '../DeskPage/parts.ts';
import { saveCsv } from '../files.ts';
import { slugOf } from '../slug.ts';

interface ExportActionProps {
  /** What the file is named after. */
  name: string;
  read: (onProgress: (count: number) => void) => Promise<Facts[]>;
}

export function ExportAction({ name, read }: ExportActionProps): ReactElement {
  const { t } = useTranslation('desk');
  const [rows, setRows] = useState(0);
  const save = async (): Promise<void> => {
    setRows(0);
    const csv = csvOf(await read(setRows), (field) => t(`fields.${field}`));
    saveCsv(`${slugOf(name)}-${today()}`, csv);
  };
  return (
    <Actions>
      <DeskAction
        variant="quiet"
        icon={<Download />}
        label={t('list.export')}
        pendingLabel={t('list.exporting', { rows: formatCount(rows) })}
        run={save}
      />
    </Actions>
  );
}
