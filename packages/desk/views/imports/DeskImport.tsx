import { CSV_MAX_ROWS } from '@arbolitos/domain/desk/limits.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { Download, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { FileAction } from '../../kit/DeskAction/FileAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { saveCsv } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import type { ImportKind } from '../../port/imports.ts';
import { historyTemplate } from '../../sheets/sheets.ts';
import { ColumnsForm } from './ColumnsForm.tsx';
import { Preview } from './Preview.tsx';
import { Problems } from './Problems.tsx';
import { Step } from './Step.tsx';
import { useChosenFile } from './useChosenFile.ts';
import { WorksheetChoice } from './WorksheetChoice.tsx';

export interface DeskImportProps {
  /** A filled-in sheet of a planting or of visits, or the organisation's past donors and trees. */
  kind: ImportKind;
}

/**
 * Takes a workbook or CSV file: asks what each column is, shows the totals or each bad row, then applies it whole.
 *
 * **Use something else** when all the trees share one date and species: `DeskPlanting`.
 *
 * **Keyboard and screen readers:** a file input, then a select for each column, then the verdict. Each step takes the focus.
 */
export function DeskImport({ kind }: DeskImportProps): ReactElement {
  const { t } = useTranslation('desk');
  const { href } = useRoute();
  const language = useLanguage();
  const { chosen, applied, ...steps } = useChosenFile(kind);
  const { layout, report } = chosen ?? {};
  const next = {
    planting: href('plantings', { status: 'planted' }),
    history: href('trees'),
    visits: href('plantings'),
  }[kind];

  return (
    <DeskPage
      title={t(`import.${kind}.title`)}
      intro={t(`import.${kind}.intro`)}
      actions={
        <>
          <FileAction
            variant={chosen ? 'outline' : 'primary'}
            icon={<Upload />}
            label={t('import.chooseFile')}
            accept=".xlsx,.csv,.tsv,.txt,text/*"
            run={steps.choose}
          />
          {kind === 'history' && !chosen && (
            <DeskAction
              icon={<Download />}
              label={t('import.template')}
              run={async () => saveCsv(slugOf(t('tabs.history')), historyTemplate(language))}
            />
          )}
        </>
      }
    >
      {!chosen && !applied && <Help>{t('import.fileHint', { max: CSV_MAX_ROWS })}</Help>}
      {!chosen && !applied && <Help>{t(`import.${kind}.cells`)}</Help>}
      {applied && (
        <Notice
          actions={
            <>
              <ArrowLink href={next}>{t(`import.${kind}.next`)}</ArrowLink>
              {!!applied.deaths && <ArrowLink href={href('toReplace')}>{t('import.seeDead')}</ArrowLink>}
            </>
          }
        >
          {applied.changed > 0
            ? t(kind === 'visits' ? 'import.visits.applied' : 'import.applied', {
                count: applied.changed,
                trees: applied.changed,
              })
            : t('import.alreadyApplied')}
        </Notice>
      )}
      {chosen && layout && !report && (
        <Step fileName={chosen.name} title={t('import.columns.title')}>
          {layout.worksheets && layout.worksheets.names.length > 1 && (
            <WorksheetChoice {...layout.worksheets} onChoose={steps.chooseWorksheet} />
          )}
          {layout.problems.length > 0 ? (
            <Problems problems={layout.problems} />
          ) : (
            <ColumnsForm
              key={chosen.choices.worksheet}
              kind={kind}
              columns={layout.columns}
              choices={chosen.choices}
              onChange={steps.setChoices}
              onSubmit={steps.preview}
            />
          )}
        </Step>
      )}
      {chosen && report && (
        <Step
          fileName={[chosen.name, chosen.choices.worksheet].filter(Boolean).join(' · ')}
          title={t('import.review')}
        >
          <Preview kind={kind} report={report} />
          <Actions>
            {report.problems.length === 0 && report.changed > 0 && (
              <DeskAction variant="primary" label={t('import.apply')} run={steps.apply} />
            )}
            {layout && (
              <Button variant="outline" onClick={() => steps.setChoices(chosen.choices)}>
                {t('import.columns.change')}
              </Button>
            )}
          </Actions>
        </Step>
      )}
    </DeskPage>
  );
}
