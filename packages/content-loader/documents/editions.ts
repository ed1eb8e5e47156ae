import type { EditionSummary } from '@arbolitos/domain/content/challenge.ts';
import type { ContentDocument } from '../defineDocument.ts';
import { loadEditions } from '../editions/loadEditions.ts';

/** The editions without their pages' texts, for the functions and the desk. */
export default {
  type: { name: 'EditionSummary', from: 'challenge.ts', as: '[EditionSummary, ...EditionSummary[]]' },
  load: (context) =>
    loadEditions(context).map(({ edition: { year, name, date, place } }) => ({ year, name, date, place })),
} satisfies ContentDocument<EditionSummary[]>;
