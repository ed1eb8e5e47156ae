import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ProgressPanel } from '../DeskPage/ProgressPanel.tsx';
import type { Progress } from './exportFile.ts';

export function ExportProgress({ rows, total, onCancel }: Progress & { onCancel: () => void }): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <ProgressPanel
      label={
        total ? t('list.exportingOf', { rows, total: Math.max(total, rows) }) : t('list.exporting', { rows })
      }
      done={rows}
      total={total}
      help={t('list.stayHere')}
      cancelLabel={t('list.cancelExport')}
      onCancel={onCancel}
    />
  );
}
