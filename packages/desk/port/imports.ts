import * as z from 'zod/mini';

/** `planting`: a filled-in sheet of trees that exist. `history`: past donors and their trees. */
export type ImportKind = 'planting' | 'history';

export type SheetColumn =
  | 'id'
  | 'treeName'
  | 'project'
  | 'plantedOn'
  | 'species'
  | 'place'
  | 'donorName'
  | 'email'
  | 'donatedOn'
  | 'count'
  | 'amount'
  | 'publicName'
  | 'donorType';

export const SHEET_PROBLEM_CODES = [
  // Of the whole file.
  /** An Excel or OpenDocument workbook: save it as CSV. */
  'workbook',
  'not_text',
  'too_large',
  'too_many_rows',
  'too_many_trees',
  'no_rows',
  /** No line has the known headings. */
  'no_header',
  'missing_column',
  'duplicate_column',
  /** Such as "Cantidad", which may be trees or pesos. */
  'vague_column',
  'other_currency',
  // Of a line.
  'broken_quotes',
  /** More cells than headings: usually a separator inside a text without quotes. */
  'extra_cells',
  'required',
  'too_long',
  /** Letters were lost when the file was saved: save it as CSV UTF-8. */
  'garbled_text',
  'invalid_date',
  /** It makes sense only month first, so the file's other dates may be wrong too. */
  'month_first_date',
  'future_date',
  'invalid_email',
  'invalid_amount',
  'invalid_count',
  'invalid_donor_type',
  'unknown_project',
  /** One wrong character, or an old ID that a spreadsheet turned into `1.2E+11`. */
  'invalid_id',
  /** An old ID names one tree, so its row's count is 1. */
  'id_with_count',
  /** `otherLine` has the same tree. */
  'duplicate_id',
  'unknown_tree',
  'tree_voided',
  'wrong_project',
  /** Its donor has been told other details. */
  'already_notified',
  /** A tree with other details has this old ID. */
  'old_id_taken',
] as const;
export type SheetProblemCode = (typeof SHEET_PROBLEM_CODES)[number];

export interface SheetProblem {
  code: SheetProblemCode;
  /** The row's number in the spreadsheet. Missing for a problem of the whole file. */
  line?: number;
  column?: SheetColumn;
  /** As it stands in the file. */
  value?: string;
  otherLine?: number;
}

/** A row as it was understood. A planting sheet has nothing about donors. */
export interface SheetRow {
  line: number;
  /** In the history, the old ID. */
  id: string | null;
  projectSlug: string | null;
  plantedOn: string | null;
  species: string | null;
  /** Missing when a planting sheet has no such column, which leaves the place as it is. */
  place?: string | null;
  treeName?: string | null;
  donorName?: string | null;
  email?: string | null;
  donatedOn?: string;
  count?: number;
  amount?: number;
  publicName?: string | null;
  donorType?: 'person' | 'company';
}

/** What the database says of the rows that it was sent. */
export const importVerdictSchema = z.object({
  problems: z.array(
    z.object({ code: z.enum(SHEET_PROBLEM_CODES), line: z.number(), otherLine: z.optional(z.number()) }),
  ),
  /** Trees that it plants, corrects or adds. */
  changed: z.number(),
  /** Trees that are already as the file says. */
  unchanged: z.number(),
  /** Trees with no planting date. In a sheet they stay as they are; from the history they join the queue. */
  unplanted: z.number(),
});

export interface ImportReport extends Omit<z.infer<typeof importVerdictSchema>, 'problems'> {
  /** By line. With any, nothing can be imported. */
  problems: SheetProblem[];
  /** The rows that could be read. Show a few, with their dates spelled out. */
  rows: SheetRow[];
  /** Headings that mean nothing to the importer. */
  ignoredColumns: string[];
}

export interface ImportsDesk {
  /** Changes nothing. A bad file is not a rejection: its report has problems. */
  preview(kind: ImportKind, file: Blob): Promise<ImportReport>;
  /** All or nothing, and a second time nothing. No mail is sent. Refusal: `import_refused`. */
  apply(kind: ImportKind, file: Blob): Promise<ImportReport>;
}
