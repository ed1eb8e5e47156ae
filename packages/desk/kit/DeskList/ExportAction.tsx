import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { today } from '../DeskPage/facts.ts';
import { saveCsv } from '../files.ts';
import { slugOf } from '../slug.ts';
import { Downloads, type OfferedFile } from './Downloads.tsx';
import { exportFile, type ExportWatch, type ReadRecords } from './exportFile.ts';

interface ExportActionProps {
  /** What the file is named after. */
  name: string;
  read: ReadRecords;
  /** False while there is nothing to export. An export that has begun goes on. */
  isOffered?: boolean;
  otherFiles?: OfferedFile[];
}

export function ExportAction({ name, read, isOffered, otherFiles = [] }: ExportActionProps): ReactElement {
  const { t } = useTranslation('desk');
  const save = async (watch: ExportWatch): Promise<void> => {
    const file = await exportFile(read, { ...watch, label: (field) => t(`fields.${field}`) });
    if (file) saveCsv(`${slugOf(name)}-${today()}`, file);
  };
  return <Downloads files={[...otherFiles, { label: t('list.export'), save }]} isOffered={isOffered} />;
}
