import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { CSV_MAX_BYTES, CSV_MAX_ROWS, TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { ExportAction } from '../../kit/DeskList/ExportAction.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { day, formatCount, money } from '../../kit/DeskPage/facts.ts';
import { megabytes } from '../../kit/files.ts';
import type { SheetProblem, SheetRow } from '../../port/imports.ts';
import { SHEET_HEADINGS } from '../../sheets/sheets.ts';

const PROBLEMS_SHOWN = 50;
const FIRST_ROWS_SHOWN = 3;

const Lines = styled(Panel).attrs({ $dense: true })`
  margin: 0;
  list-style: none;

  li + li {
    padding-top: ${space[4]};
    border-top: 1px solid ${tone.line};
  }
  strong {
    display: block;
    color: ${tone.heading};
    overflow-wrap: anywhere;
  }
`;

export function Problems({ problems }: { problems: SheetProblem[] }): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const limits = {
    megabytes: megabytes(CSV_MAX_BYTES),
    rows: formatCount(CSV_MAX_ROWS),
    trees: formatCount(TREES_AT_ONCE),
  };
  const columnOf = ({ column }: SheetProblem): string | undefined =>
    column && SHEET_HEADINGS[column][language];
  const explain = ({ code, otherLine }: SheetProblem): string =>
    t(`sheetProblems.${code}`, { ...limits, otherLine });
  const locate = (problem: SheetProblem): string =>
    [
      problem.line && t('import.line', { line: problem.line }),
      columnOf(problem),
      problem.value && t('quoted', { text: problem.value }),
    ]
      .filter(Boolean)
      .join(' · ');

  return (
    <>
      <Notice variant="error">{t('import.problems', { count: problems.length })}</Notice>
      <Lines as="ul">
        {problems.slice(0, PROBLEMS_SHOWN).map((problem, index) => (
          <li key={index}>
            <strong>{locate(problem)}</strong> {explain(problem)}
          </li>
        ))}
      </Lines>
      {problems.length > PROBLEMS_SHOWN && (
        <>
          <p>{t('import.moreProblems', { shown: PROBLEMS_SHOWN })}</p>
          <ExportAction
            name={t('fields.problem')}
            read={async () =>
              problems.map((problem) => ({
                line: problem.line,
                column: columnOf(problem),
                value: problem.value,
                problem: explain(problem),
              }))
            }
          />
        </>
      )}
    </>
  );
}

export function Rows({ rows }: { rows: SheetRow[] }): ReactElement {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  const language = useLanguage();
  const sample = rows.filter((_, index) => index < FIRST_ROWS_SHOWN || index === rows.length - 1);
  const days = rows.flatMap(({ plantedOn }) => plantedOn ?? []).sort();
  const [from, to] = [days[0], days.at(-1)].map((iso) => iso && formatLongDate(iso, language));
  return (
    <>
      <p>
        {t('import.sample')} {from !== to && t('import.days', { from, to })}
      </p>
      <Lines as="ul">
        {sample.map((row) => (
          <li key={row.line}>
            <strong>{t('import.line', { line: row.line })}</strong>
            <FactList
              facts={{
                treeId: row.id,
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
              }}
            />
          </li>
        ))}
      </Lines>
    </>
  );
}
