import type { Condition } from '@arbolitos/domain/life/conditions.ts';
import * as z from 'zod/mini';
import type { Fix } from './field.ts';

/** `planting` and `visits`: a filled-in sheet of trees that exist. `history`: past donors and their trees. */
export type ImportKind = 'planting' | 'history' | 'visits';

export type SheetColumn =
  | 'id'
  | 'treeName'
  | 'project'
  | 'plantedOn'
  | 'species'
  | 'place'
  | 'donorName'
  | 'lastName'
  | 'email'
  | 'donatedOn'
  | 'count'
  | 'amount'
  | 'currency'
  | 'status'
  | 'publicName'
  | 'donorType'
  | 'position'
  | 'latitude'
  | 'longitude'
  | 'accuracy'
  | 'height'
  | 'visitedOn'
  | 'condition';

export const SHEET_PROBLEM_CODES = [
  // Of the whole file.
  /** A workbook that is no `.xlsx`, has a password or is damaged: save it as CSV. */
  'workbook',
  'not_text',
  'too_large',
  'too_large_unpacked',
  'too_many_rows',
  'too_many_trees',
  'no_rows',
  /** No line can be the headings. */
  'no_header',
  'missing_column',
  'duplicate_column',
  /** Such as "Cantidad", which may be trees or pesos. */
  'vague_column',
  /** Nobody has said what it is, or that it is left out. */
  'unknown_column',
  /** Of a heading, or of one line. */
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
  /** Such as `20/12/62`. */
  'unclear_year',
  'future_date',
  /** The tree was given later, on `donatedOn`. */
  'before_donation',
  'invalid_email',
  'invalid_amount',
  'invalid_count',
  /** The row has no count, and its amount is less than a tree's price. */
  'buys_no_tree',
  'unknown_status',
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
  /** The row would be completed, but its trees were reserved or planted at the desk meanwhile. */
  'in_planting',
  /** Of this donor's rows from release 0.1.0, some were voided, and it cannot be told which. */
  'partly_voided',
  'invalid_position',
  'link_without_position',
  'far_from_project',
  /** The file has a column of positions, and one of latitudes or longitudes too. */
  'two_positions',
  'invalid_accuracy',
  'invalid_height',
  /** Such as `1.2`, which may be metres. */
  'unclear_height',
  'unknown_condition',
  /** A condition holds on a day, and none is made up for it. */
  'undated_condition',
  /** A visit is of one tree, and the row stands for several. */
  'visit_with_count',
  'not_planted',
  /** The visit is dated before the tree's first planting. */
  'before_planting',
  /** Alive, after it was found dead and before its replacement was planted. */
  'after_death',
  /** A visit of that day found something else. */
  'other_visit',
  /** A replacement is dated before the death of the seedling that it replaces. */
  'before_death',
  /** The planting is dated after a visit or count of it. */
  'after_visit',
  /** The tree has another position or height, and a file may no longer change them. */
  'other_measures',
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
  donatedOn?: string;
}

/** A row as it was understood. A planting sheet has nothing about donors. */
export interface SheetRow {
  line: number;
  /** In the history, the old ID. */
  id: string | null;
  /** What the cell says, where it reads as one of our IDs but may be an old one. */
  typedId?: string;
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
  /** Only for a row that is counted by its amount. By this the row is known again at any price. */
  countAtFirstPrice?: number;
  amount?: number;
  publicName?: string | null;
  donorType?: 'person' | 'company';
  position?: Fix;
  /** At the visit, if the row has one, and otherwise at the planting. */
  heightCm?: number;
  /** A row has both of these or neither. */
  visitedOn?: string;
  condition?: Condition;
  /** As release 0.1.0 read it, if differently. A row that it imported is known again by this. */
  asReleased?: SheetRow;
}

/** A line that is no gift, and is not imported. */
export interface SkippedLine {
  line: number;
  reason: 'totals' | 'not_paid';
  /** The cell that says so. */
  value: string;
}

export type ColumnMeaning = SheetColumn | 'leftOut';

export interface FileColumn {
  heading: string;
  /** Its first few different values. */
  samples: string[];
  hasBlanks: boolean;
  /** Null when the heading is not recognised. */
  meaning: ColumnMeaning | null;
}

/** What staff need in order to say what each column is. */
export interface FileLayout {
  /** Why the file cannot be read at all. It has no columns then. */
  problems: SheetProblem[];
  columns: FileColumn[];
  /** Of a workbook: the names of its sheets, and the one that was read. */
  worksheets?: { names: string[]; chosen: string };
}

export interface ImportChoices {
  /** Without a sheet of this name, a workbook's first one with known headings is read. */
  worksheet?: string;
  /**
   * One for each column of the layout, where null is a problem. Without it, columns are known by their
   * headings, and the others are left out and named in `ignoredColumns`.
   */
  columns?: (ColumnMeaning | null)[];
  /** The trees of a row with an amount, but no count or ID: those that the amount buys, unless given. */
  uncounted?: 'bought' | 'one';
  /** What an amount pays for one tree. The content's price by default. */
  treePrice?: number;
  /** From the preview. With it, `apply` refuses if the trees have changed since. */
  seen?: string;
}

/** What the database says of the rows that it was sent. */
export const importVerdictSchema = z.object({
  problems: z.array(
    z.object({
      code: z.enum(SHEET_PROBLEM_CODES),
      line: z.number(),
      otherLine: z.optional(z.number()),
      donatedOn: z.optional(z.string()),
    }),
  ),
  /** Trees that it plants, corrects or adds. In a sheet of visits, this and the next count visits. */
  changed: z.number(),
  /** Trees that are already as the file says. */
  unchanged: z.number(),
  /**
   * Trees with no planting date. In a sheet they stay as they are; from the history they join the queue.
   * In a sheet of visits, those that were not visited.
   */
  unplanted: z.number(),
});

/** What it says besides. Another backend may leave any of it out. */
export const importDetailsSchema = z.object({
  /** Of the changed trees, those that were imported before and now get their planting date. */
  completed: z.number(),
  /** Of the changed trees, those that were planted already and only get a position, a height or a visit. */
  detailed: z.number(),
  /** The visits that it adds or completes, and how many of them make a tree one to replace. */
  visits: z.number(),
  deaths: z.number(),
  /** The centavos of the gifts that it adds. */
  amount: z.number(),
  /** Rows that were imported before, but read differently then. They stay as they were read. */
  misreadLines: z.array(z.number()),
  seen: z.string(),
});

export interface ImportReport
  extends
    Omit<z.infer<typeof importVerdictSchema>, 'problems'>,
    Partial<z.infer<typeof importDetailsSchema>> {
  /** By line. With any, nothing can be imported. */
  problems: SheetProblem[];
  /** The rows that could be read. Show a few, with their dates spelled out. */
  rows: SheetRow[];
  /** The headings of the columns that are left out. */
  ignoredColumns: string[];
  skipped?: SkippedLine[];
  /** How many rows have the trees that their amount buys, for want of a count. */
  countedByAmount?: number;
}

/** A file is a CSV file or an `.xlsx` workbook. */
export interface ImportsDesk {
  /** Without it, the desk goes straight to the preview. */
  layout?(kind: ImportKind, file: Blob, worksheet?: string): Promise<FileLayout>;
  /** Changes nothing. A bad file is not a rejection: its report has problems. */
  preview(kind: ImportKind, file: Blob, choices?: ImportChoices): Promise<ImportReport>;
  /** All or nothing, and a second time nothing. No mail is sent. Refusal: `import_refused`. */
  apply(kind: ImportKind, file: Blob, choices?: ImportChoices): Promise<ImportReport>;
}
