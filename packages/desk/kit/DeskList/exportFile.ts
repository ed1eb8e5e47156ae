import { csvLines, writeCsv } from '@arbolitos/domain/writeCsv.ts';
import type { Page } from '../../port/list.ts';
import { cellOf, type Facts, type FieldName } from '../DeskPage/facts.ts';

/** Gives the page that follows a cursor, or all the records at once. */
export type ReadRecords = (after?: string) => Promise<Page<Facts> | Facts[]>;

export interface Progress {
  rows: number;
  total?: number;
}

interface ExportOptions {
  label: (name: FieldName) => string;
  onProgress: (progress: Progress) => void;
  signal: AbortSignal;
}

/** A CSV file, or null if it was cancelled. Each page becomes a Blob at once, which leaves the tab's memory. */
export async function exportFile(
  read: ReadRecords,
  { label, onProgress, signal }: ExportOptions,
): Promise<Blob | null> {
  const parts: Blob[] = [];
  let names: FieldName[] = [];
  let progress: Progress = { rows: 0 };
  let after: string | undefined;
  do {
    const answer = await unlessAborted(read(after), signal);
    if (!answer) return null;
    const page: Page<Facts> = Array.isArray(answer) ? { items: answer, next: null } : answer;
    if (!after) {
      names = Object.keys(page.items[0] ?? {}) as FieldName[];
      parts.push(new Blob([writeCsv(names.map(label))]));
    }
    parts.push(new Blob([csvLines(page.items.map((facts) => names.map((name) => cellOf(facts[name]))))]));
    progress = { rows: progress.rows + page.items.length, total: progress.total ?? page.total };
    onProgress(progress);
    after = page.next ?? undefined;
  } while (after);
  return new Blob(parts);
}

/** Not a race with one promise of the abort, which would hold on to every page. */
function unlessAborted<Result>(work: Promise<Result>, signal: AbortSignal): Promise<Result | null> {
  return new Promise((resolve, reject) => {
    const stop = (): void => resolve(null);
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    void work.then(resolve, reject).finally(() => signal.removeEventListener('abort', stop));
  });
}
