export type FieldPath = readonly PropertyKey[];

/** A place in the content folder. `file` is relative to it. */
export interface Place {
  file: string;
  line: number;
  path: FieldPath;
}

export interface Problem extends Place {
  message: string;
}

export class ContentError extends Error {
  constructor(readonly problems: Problem[]) {
    super(problems.map(formatProblem).join('\n'));
  }
}

export function fileError(file: string, message: string, line = 1): ContentError {
  return new ContentError([{ file, line, path: [], message }]);
}

/** Runs every step, so that one fault does not hide the next, and throws their problems together. */
export function mapAll<Item, Result>(items: readonly Item[], step: (item: Item) => Result): Result[] {
  const problems: Problem[] = [];
  const results = items.flatMap((item) => {
    try {
      return [step(item)];
    } catch (error) {
      if (!(error instanceof ContentError)) throw error;
      problems.push(...error.problems);
      return [];
    }
  });
  if (problems.length > 0) throw new ContentError(problems);
  return results;
}

/** "content/pages/home.yml:12 gifts > options > item 2 > title" */
export function formatPlace({ file, line, path }: Place): string {
  const field = path.map((key) => (typeof key === 'number' ? `item ${key + 1}` : String(key))).join(' > ');
  return `content/${file}:${line} ${field}`.trim();
}

export function formatProblem(problem: Problem): string {
  return `${formatPlace(problem)}: ${problem.message}`;
}
