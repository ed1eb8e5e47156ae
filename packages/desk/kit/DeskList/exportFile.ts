import { csvLines, writeCsv } from '@arbolitos/domain/writeCsv.ts';
import type { Page } from '../../port/list.ts';
import { cellOf, type Facts, type FieldName } from '../DeskPage/facts.ts';

/** Gives the page that follows a cursor, or all the records at once. */
export type ReadRecords = (after?: string) => Promise<Page<Facts> | Facts[]>;

export interface Progress {
  rows: number;
  total?: number;
}

/** How an export says how far it is, and learns that it was cancelled. */
export interface ExportWatch {
  onProgress: (progress: Progress) => void;
  signal: AbortSignal;
}

/** Each page is parsed and written in one go, during which the tab does not answer. */
export const EXPORT_PAGE_SIZE = 500;

/** Hands each page to `take`. False if it was cancelled. */
export async function readPages<Item>(
  read: (after?: string) => Promise<Page<Item> | Item[]>,
  take: (items: Item[]) => void,
  { onProgress, signal }: ExportWatch,
): Promise<boolean> {
  let progress: Progress = { rows: 0 };
  let after: string | undefined;
  do {
    const answer = await unlessAborted(read(after), signal);
    if (!answer) return false;
    const page: Page<Item> = Array.isArray(answer) ? { items: answer, next: null } : answer;
    take(page.items);
    progress = { rows: progress.rows + page.items.length, total: progress.total ?? page.total };
    onProgress(progress);
    after = page.next ?? undefined;
  } while (after);
  return true;
}

/** A CSV file, or null if it was cancelled. Each page becomes a Blob at once, which leaves the tab's memory. */
export async function exportFile(
  read: ReadRecords,
  { label, ...watch }: ExportWatch & { label: (name: FieldName) => string },
): Promise<Blob | null> {
  const parts: Blob[] = [];
  let names: FieldName[] = [];
  const write = (records: Facts[]): void => {
    if (parts.length === 0) {
      names = Object.keys(records[0] ?? {}) as FieldName[];
      parts.push(new Blob([writeCsv(names.map(label))]));
    }
    parts.push(new Blob([csvLines(records.map((facts) => names.map((name) => cellOf(facts[name]))))]));
  };
  return (await readPages(read, write, watch)) ? new Blob(parts) : null;
}

/** Not a race with one promise of the abort, which would hold on to every page. */
export function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(null);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}
