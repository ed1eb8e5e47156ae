import { CFDI_FILES_AT_ONCE, UNPACKED_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { ProgressPanel } from '../../kit/DeskPage/ProgressPanel.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { megabytes } from '../../kit/files.ts';
import type { CfdiDropDesk } from '../../port/cfdiDrop.ts';
import { Step } from '../imports/Step.tsx';
import { DropZone } from './DropZone.tsx';
import { Review } from './Review.tsx';
import { useBatch } from './useBatch.ts';
import { useDroppedFiles } from './useDroppedFiles.ts';

const LIMITS = { max: CFDI_FILES_AT_ONCE, megabytes: megabytes(UNPACKED_MAX_BYTES) };

function Drop({ desk, onRestart }: { desk: CfdiDropDesk; onRestart: () => void }): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const { files, isReading, problem, add } = useDroppedFiles();
  const batch = useBatch(desk, files);
  const { progress, hasRun } = batch;
  const hasFiles = files.length > 0;
  const step = progress ? 'attaching' : hasRun ? 'result' : 'review';
  return (
    <>
      <DropZone
        label={t(isReading ? 'files.reading' : hasFiles ? 'files.more' : 'files.choose')}
        hint={t('files.hint', LIMITS)}
        isMain={!hasFiles}
        onFiles={add}
      >
        {hasFiles && !progress && (
          <Button variant="outline" onClick={onRestart}>
            {t('files.restart')}
          </Button>
        )}
      </DropZone>
      {problem && <Notice variant="error">{t(`files.${problem}`, LIMITS)}</Notice>}
      {hasFiles && (
        <Step title={t(`steps.${step}`)} fileName={t('files.count', { count: files.length })}>
          {progress ? (
            <ProgressPanel
              {...progress}
              label={t('progress.label', progress)}
              help={t('progress.help')}
              cancelLabel={t('progress.stop')}
              onCancel={batch.stop}
            />
          ) : (
            <WhenLoaded loaded={batch.rows}>{(rows) => <Review {...{ rows, files, batch }} />}</WhenLoaded>
          )}
        </Step>
      )}
    </>
  );
}

/**
 * Takes many CFDI files at once, shows which payment each answers, asks about the doubtful ones, then attaches them.
 *
 * **Use something else** for one request: `DeskTaxReceipts`.
 *
 * **Keyboard and screen readers:** a file input, then named lists whose questions are radio groups. Each step takes the focus.
 */
export function CfdiDrop(): ReactElement {
  const { t } = useTranslation('cfdiDrop');
  const { cfdiDrop } = useDesk().desk;
  const [restarts, setRestarts] = useState(0);
  return (
    <DeskPage narrow title={t('title')} intro={t('intro')}>
      {cfdiDrop && <Drop key={restarts} desk={cfdiDrop} onRestart={() => setRestarts(restarts + 1)} />}
    </DeskPage>
  );
}
