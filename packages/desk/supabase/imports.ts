import { prices as contentPrices } from '@arbolitos/content-loader/generated/prices.ts';
import { dayInMexico } from '@arbolitos/domain/dates.ts';
import { CSV_MAX_BYTES } from '@arbolitos/domain/desk/limits.ts';
import { formatPosition } from '@arbolitos/domain/life/formatPosition.ts';
import { PROJECT_RADIUS_KM } from '@arbolitos/domain/life/limits.ts';
import * as z from 'zod/mini';
import { DeskError } from '../port/errors.ts';
import { importDetailsSchema, importVerdictSchema } from '../port/imports.ts';
import type {
  ImportChoices,
  ImportKind,
  ImportReport,
  ImportsDesk,
  SheetProblem,
  SheetRow,
} from '../port/imports.ts';
import type { KnownProject } from '../sheets/readCells.ts';
import type { Table } from '../sheets/readTable.ts';
import type { Connection } from './Connection.ts';

const loadReader = (): Promise<typeof import('../sheets/reader.ts')> => import('../sheets/reader.ts');

const verdictSchema = z.extend(importVerdictSchema, importDetailsSchema.shape);
const NOTHING = { problems: [], changed: 0, unchanged: 0, unplanted: 0 };

const keyOf = ({ line, code }: SheetProblem): string => `${line} ${code}`;

/** The database names only a problem's code and line. */
function withCell(problem: SheetProblem, row?: SheetRow): SheetProblem {
  switch (problem.code) {
    case 'partly_voided':
    case 'other_measures':
      return problem;
    case 'far_from_project':
      return { ...problem, column: 'position', value: row?.position && formatPosition(row.position) };
    case 'before_planting':
    case 'after_death':
    case 'other_visit':
      return { ...problem, column: 'visitedOn', value: row?.visitedOn };
    case 'future_date':
      // A visit is never before its planting, so it is in the future too.
      return {
        ...problem,
        column: row?.visitedOn ? 'visitedOn' : 'plantedOn',
        value: row?.visitedOn ?? row?.plantedOn ?? '',
      };
    case 'before_death':
    case 'after_visit':
    case 'before_donation':
    case 'in_planting':
      return { ...problem, column: 'plantedOn', value: row?.plantedOn ?? '' };
    case 'wrong_project':
    case 'required':
      return { ...problem, column: 'project', value: row?.projectSlug ?? '' };
    default:
      return { ...problem, column: 'id', value: row?.typedId ?? row?.id ?? '' };
  }
}

export function createImports(
  { call }: Connection,
  projects: readonly KnownProject[],
): Required<ImportsDesk> {
  // Only the database knows the project of a tree whose row does not name it.
  const surroundings = {
    metres: PROJECT_RADIUS_KM * 1000,
    centres: Object.fromEntries(
      projects.flatMap(({ slug, location }) =>
        location ? [[slug, [location.latitude, location.longitude]]] : [],
      ),
    ),
  };
  // A large workbook takes seconds to read, and each file is needed three times.
  const tables = new WeakMap<Blob, { kind: ImportKind; worksheet?: string; table: Table }>();

  async function tableOf(kind: ImportKind, file: Blob, worksheet?: string): Promise<Table> {
    const kept = tables.get(file);
    const isSameSheet =
      worksheet === kept?.worksheet || (worksheet && worksheet === kept?.table.worksheets?.chosen);
    if (kept?.kind === kind && isSameSheet) return kept.table;
    // One byte past the limit is enough to refuse a file.
    const bytes = new Uint8Array(await file.slice(0, CSV_MAX_BYTES + 1).arrayBuffer());
    const table = await (await loadReader()).readTable(bytes, kind, worksheet);
    tables.set(file, { kind, worksheet, table });
    return table;
  }

  async function run(
    kind: ImportKind,
    file: Blob,
    apply: boolean,
    choices: ImportChoices = {},
  ): Promise<ImportReport> {
    const table = await tableOf(kind, file, choices.worksheet);
    const { byLine, readSheet } = await loadReader();
    const { treePrice = contentPrices.tree } = choices;
    const today = dayInMexico(new Date());
    const { suspected, ...read } = readSheet(table, kind, { ...choices, treePrice, projects, today });
    const { rows, problems } = read;
    if (apply && problems.length > 0) throw new DeskError('import_refused');

    const sheet = { kind, rows, treePrice, seen: choices.seen, surroundings };
    const verdict = rows.length > 0 ? await call('desk_import', { sheet, apply }, verdictSchema) : NOTHING;
    const rowAt = new Map<number | undefined, SheetRow>(rows.map((row) => [row.line, row]));
    const asSuspected = new Map(suspected.map((problem) => [keyOf(problem), problem]));
    const found = verdict.problems.map(
      (problem) => asSuspected.get(keyOf(problem)) ?? withCell(problem, rowAt.get(problem.line)),
    );
    return { ...verdict, ...read, problems: byLine([...problems, ...found]) };
  }

  return {
    layout: async (kind, file, worksheet) =>
      (await loadReader()).layoutOf(await tableOf(kind, file, worksheet), kind),
    preview: (kind, file, choices) => run(kind, file, false, choices),
    apply: (kind, file, choices) => run(kind, file, true, choices),
  };
}
