import { CSV_MAX_BYTES, CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { Download, Upload } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { formatCount } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { saveCsv } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import type { ImportKind, ImportReport } from '../../port/imports.ts';
import { historyTemplate } from '../../sheets/sheets.ts';
import { Problems, Rows } from './Preview.tsx';

export interface DeskImportProps {
  /** A filled-in planting sheet, or the organisation's past donors and trees. */
  kind: ImportKind;
}

interface Chosen {
  name: string;
  contents: Blob;
  report: ImportReport;
}

/**
 * Takes a spreadsheet saved as CSV: shows how it was read, explains each bad row, then applies it whole.
 *
 * **Use something else** when all the trees share one date and species: `DeskPlanting`.
 *
 * **Keyboard and screen readers:** a file input, whose verdict is announced and followed by lists.
 */
export function DeskImport({ kind }: DeskImportProps): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const [chosen, setChosen] = useState<Chosen>();
  const [applied, setApplied] = useState<ImportReport>();
  const isReady = chosen?.report.problems.length === 0 && chosen.report.changed > 0;

  const preview = async (file: File): Promise<void> => {
    setChosen(undefined);
    setApplied(undefined);
    // A copy, so that what is applied is what was shown, even if the file is saved again meanwhile.
    const contents = file.size > CSV_MAX_BYTES ? file : new Blob([await file.arrayBuffer()]);
    setChosen({ name: file.name, contents, report: await desk.imports.preview(kind, contents) });
  };
  const apply = async (contents: Blob): Promise<void> => {
    setApplied(await desk.imports.apply(kind, contents));
    setChosen(undefined);
  };
  const summaryOf = ({ changed, unchanged, unplanted }: ImportReport): string =>
    [
      changed > 0
        ? t('import.changed', { count: changed, trees: formatCount(changed) })
        : t('import.nothingNew'),
      unchanged > 0 && t('import.unchanged', { trees: formatCount(unchanged) }),
      unplanted > 0 && t(`import.${kind}.unplanted`, { trees: formatCount(unplanted) }),
    ]
      .filter(Boolean)
      .join(' ');

  return (
    <DeskPage
      title={t(`import.${kind}.title`)}
      intro={t(`import.${kind}.intro`)}
      actions={
        <>
          <FileAction
            variant={isReady ? 'outline' : 'primary'}
            icon={<Upload />}
            label={t('import.choose')}
            accept=".csv,.tsv,.txt,text/*"
            run={preview}
          />
          {kind === 'history' && (
            <DeskAction
              icon={<Download />}
              label={t('import.template')}
              run={async () => saveCsv(slugOf(t('tabs.history')), historyTemplate(language))}
            />
          )}
        </>
      }
    >
      {!chosen && !applied && <Help>{t('import.hint', { max: formatCount(CSV_MAX_ROWS) })}</Help>}
      {applied && (
        <Notice
          actions={
            <ArrowLink href={kind === 'history' ? href('trees') : href('plantings', { status: 'planted' })}>
              {t(`import.${kind}.next`)}
            </ArrowLink>
          }
        >
          {t('import.applied', { count: applied.changed, trees: formatCount(applied.changed) })}
        </Notice>
      )}
      {chosen && (
        <>
          <h2>{chosen.name}</h2>
          {chosen.report.problems.length > 0 ? (
            <Problems problems={chosen.report.problems} />
          ) : (
            <Notice>{summaryOf(chosen.report)}</Notice>
          )}
          {kind === 'history' && chosen.report.unchanged > 0 && chosen.report.rows.some(({ id }) => !id) && (
            <Notice variant="error">
              {t('import.repeated', { trees: formatCount(chosen.report.unchanged) })}
            </Notice>
          )}
          {chosen.report.ignoredColumns.length > 0 && (
            <Help>{t('import.ignored', { columns: chosen.report.ignoredColumns.join(', ') })}</Help>
          )}
          {chosen.report.rows.length > 0 && <Rows rows={chosen.report.rows} />}
          {isReady && (
            <Actions>
              <DeskAction variant="primary" label={t('import.apply')} run={() => apply(chosen.contents)} />
            </Actions>
          )}
        </>
      )}
    </DeskPage>
  );
}
