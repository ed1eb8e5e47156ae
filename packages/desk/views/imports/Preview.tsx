import { formatPosition } from '@arbolitos/domain/life/formatPosition.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import type { ImportKind, ImportReport, SheetRow, SkippedLine } from '../../port/imports.ts';
import { Lines } from './parts.ts';
import { Problems } from './Problems.tsx';
import { Totals } from './Totals.tsx';
import { useTreePrice } from './useProblemWords.ts';

const FIRST_ROWS_SHOWN = 3;
const LINES_NAMED = 20;

const RemarkList = styled(Panel).attrs({ $dense: true, $gap: 2 })`
  margin: 0;
  font-size: ${fontSize.sm};
  overflow-wrap: anywhere;

  li {
    margin-left: ${space[4]};
  }
`;

const some = (items: (string | number)[]): string =>
  items.slice(0, LINES_NAMED).join(', ') + (items.length > LINES_NAMED ? ', …' : '');

interface PreviewProps {
  kind: ImportKind;
  report: ImportReport;
}

function SampleRows({ rows }: { rows: SheetRow[] }): ReactElement {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  const sample = rows.filter((_, index) => index < FIRST_ROWS_SHOWN || index === rows.length - 1);
  return (
    <>
      <p>{t('import.sample')}</p>
      <Lines as="ul">
        {sample.map((row) => (
          <li key={row.line}>
            <strong>{t('import.line', { line: row.line })}</strong>
            <FactList
              facts={{
                treeId: row.typedId ?? row.id,
                treeName: row.treeName,
                project: projectName(row.projectSlug),
                plantedOn: day(row.plantedOn),
                species: row.species,
                place: row.place,
                donor: row.donorName,
                email: row.email,
                donatedOn: day(row.donatedOn ?? null),
                trees: row.count,
                amount: row.amount ? money(row.amount) : null,
                publicName: row.publicName,
                visitedOn: day(row.visitedOn ?? null),
                condition: row.condition && t(`import.conditions.${row.condition}`),
                [row.visitedOn ? 'heightCm' : 'plantedHeight']: row.heightCm,
                position: row.position && formatPosition(row.position),
              }}
            />
          </li>
        ))}
      </Lines>
    </>
  );
}

/** All that was left out of the file, or read into it. */
function Remarks({ kind, report }: PreviewProps): ReactElement | null {
  const { t } = useTranslation('desk');
  const price = useTreePrice();
  const { skipped = [], countedByAmount = 0, ignoredColumns, unchanged, rows } = report;
  const skippedFor = (wanted: SkippedLine['reason']): string | false => {
    const lines = skipped
      .filter(({ reason }) => reason === wanted)
      .map(({ line, value }) => `${line} (${t('quoted', { text: value })})`);
    const figures = { count: lines.length, rows: lines.length, lines: some(lines) };
    return lines.length > 0 && t(`import.skipped.${wanted}`, figures);
  };
  const remarks = [
    countedByAmount > 0 &&
      t('import.countedByAmount', {
        count: countedByAmount,
        rows: countedByAmount,
        price,
      }),
    skippedFor('not_paid'),
    skippedFor('totals'),
    kind === 'history' &&
      unchanged > 0 &&
      rows.some(({ id }) => !id) &&
      t('import.repeated', { trees: unchanged }),
    ignoredColumns.length > 0 && t('import.ignored', { columns: ignoredColumns.join(', ') }),
  ].filter(Boolean);
  if (remarks.length === 0) return null;
  return (
    <RemarkList as="ul">
      {remarks.map((remark, index) => (
        <li key={index}>{remark}</li>
      ))}
    </RemarkList>
  );
}

/** How a file was read, and what importing it would do. */
export function Preview({ kind, report }: PreviewProps): ReactElement {
  const { t } = useTranslation('desk');
  const {
    rows,
    problems,
    changed,
    unchanged,
    unplanted,
    completed = 0,
    detailed = 0,
    visits = 0,
    deaths = 0,
    amount = 0,
    misreadLines = [],
  } = report;
  const added = kind === 'visits' ? 0 : changed - completed - detailed;
  const filled = kind === 'visits' ? rows.filter(({ condition }) => condition) : rows;
  const outcome = [
    changed === 0 && t('import.nothingNew'),
    added > 0 && t('import.willSave', { count: added, trees: added }),
    amount > 0 && t('import.willAddIncome', { amount: formatMxn(amount, { short: true }) }),
    completed > 0 && t('import.willComplete', { count: completed, trees: completed }),
    detailed > 0 && t('import.willDetail', { count: detailed, trees: detailed }),
    visits > 0 && t('import.willVisit', { count: visits, visits }),
    deaths > 0 && t('import.willMarkDead', { count: deaths, trees: deaths }),
    unchanged > 0 && t('import.unchanged', { trees: unchanged }),
    unplanted > 0 && t(`import.${kind}.unplanted`, { trees: unplanted }),
  ].filter(Boolean);
  const isSound = problems.length === 0;

  return (
    <>
      {!isSound && <Problems problems={problems} />}
      {isSound && rows.length > 0 && <Totals kind={kind} rows={rows} />}
      {isSound && <Notice>{outcome.join(' ')}</Notice>}
      {misreadLines.length > 0 && (
        <Notice variant="error">
          {t('import.misread', { count: misreadLines.length, lines: some(misreadLines) })}
        </Notice>
      )}
      <Remarks kind={kind} report={report} />
      {filled.length > 0 && <SampleRows rows={filled} />}
    </>
  );
}
