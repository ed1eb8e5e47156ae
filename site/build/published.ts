import type { ForestSummaryRow } from '@arbolitos/domain/forests/shapes.ts';
import { readFileSync } from 'node:fs';
import type { ArticleRow } from '../backend/articleRow.ts';

/** What scripts/lib/published.mjs has read from the database. */
export interface Published {
  articles: ArticleRow[];
  /** With no givers: their names could not be taken back from a built page. */
  forests: (ForestSummaryRow & { openedAt: string })[];
}

/** Nothing under `npm run dev`, where all of it is drawn at run time. */
export function published(): Published {
  const file = process.env.PUBLISHED_FILE;
  return file ? JSON.parse(readFileSync(file, 'utf8')) : { articles: [], forests: [] };
}
