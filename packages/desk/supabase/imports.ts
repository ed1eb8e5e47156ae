import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { CSV_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { PRICES } from '@arbolitos/domain/prices.ts';
import { DeskError } from '../port/errors.ts';
import { importVerdictSchema } from '../port/imports.ts';
import type { ImportKind, ImportReport, ImportsDesk, SheetProblem, SheetRow } from '../port/imports.ts';
import type { KnownProject } from '../sheets/readCells.ts';
import { byLine, readSheet } from '../sheets/readSheet.ts';
import type { Connection } from './Connection.ts';

const NOTHING = { problems: [], changed: 0, unchanged: 0, unplanted: 0 };

/** The database names only a problem's code and line. */
function withCell(problem: SheetProblem, row?: SheetRow): SheetProblem {
  if (problem.code === 'future_date') return { ...problem, column: 'plantedOn', value: row?.plantedOn ?? '' };
  return problem.code === 'wrong_project' || problem.code === 'required'
    ? { ...problem, column: 'project', value: row?.projectSlug ?? '' }
    : { ...problem, column: 'id', value: row?.id ?? '' };
}

export function createImports({ call }: Connection, projects: readonly KnownProject[]): ImportsDesk {
  async function run(kind: ImportKind, file: Blob, apply: boolean): Promise<ImportReport> {
    // One byte past the limit is enough to refuse a file.
    const bytes = new Uint8Array(await file.slice(0, CSV_MAX_BYTES + 1).arrayBuffer());
    const today = dayInMexico(new Date());
    const { rows, problems, ignoredColumns } = readSheet(bytes, kind, { projects, today });
    if (apply && problems.length > 0) throw new DeskError('import_refused');

    const sheet = { kind, rows, treePrice: PRICES.tree };
    const verdict =
      rows.length > 0 ? await call('desk_import', { sheet, apply }, importVerdictSchema) : NOTHING;
    const rowAt = new Map<number | undefined, SheetRow>(rows.map((row) => [row.line, row]));
    const found = verdict.problems.map((problem) => withCell(problem, rowAt.get(problem.line)));
    return { ...verdict, rows, ignoredColumns, problems: byLine([...problems, ...found]) };
  }
  return { preview: (kind, file) => run(kind, file, false), apply: (kind, file) => run(kind, file, true) };
}
