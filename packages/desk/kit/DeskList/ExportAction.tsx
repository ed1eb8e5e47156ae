import { holdsFocus } from '@arbolitos/ui/holdsFocus.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Download } from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Refusal } from '../DeskAction/DeskAction.tsx';
import { today } from '../DeskPage/facts.ts';
import { Actions } from '../DeskPage/parts.ts';
import { saveCsv } from '../files.ts';
import { slugOf } from '../slug.ts';
import { useDeskMutation } from '../useDeskMutation.ts';
import { exportFile, type Progress, type ReadRecords } from './exportFile.ts';
import { ExportProgress } from './ExportProgress.tsx';

interface ExportActionProps {
  /** What the file is named after. */
  name: string;
  read: ReadRecords;
  /** False while there is nothing to export. An export that has begun goes on. */
  isOffered?: boolean;
}

export function ExportAction({ name, read, isOffered = true }: ExportActionProps): ReactElement | null {
  const { t } = useTranslation('desk');
  const { isPending, problem, start } = useDeskMutation();
  const [progress, setProgress] = useState<Progress>({ rows: 0 });
  const running = useRef<AbortController>();
  const button = useRef<HTMLButtonElement>(null);
  const status = useRef<HTMLDivElement>(null);
  useEffect(() => () => running.current?.abort(), []);

  const save = async (): Promise<void> => {
    running.current = new AbortController();
    setProgress({ rows: 0 });
    try {
      const file = await exportFile(read, {
        label: (field) => t(`fields.${field}`),
        onProgress: setProgress,
        signal: running.current.signal,
      });
      if (file) saveCsv(`${slugOf(name)}-${today()}`, file);
    } finally {
      if (holdsFocus(status.current)) button.current?.focus();
    }
  };

  if (!isOffered && !isPending && !problem) return null;
  return (
    <>
      <Actions>
        <Button ref={button} variant="quiet" aria-disabled={isPending} onClick={() => void start(save)}>
          <Download />
          {t('list.export')}
        </Button>
        {problem && <Refusal>{problem}</Refusal>}
      </Actions>
      {isPending && (
        <div ref={status}>
          <ExportProgress {...progress} onCancel={() => running.current?.abort()} />
        </div>
      )}
    </>
  );
}
