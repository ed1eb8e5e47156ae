import type { Challenge } from '@arbolitos/domain/content/challenge.ts';
import { lastEdition } from '@arbolitos/domain/editions.ts';
import type { ContentDocument } from '../defineDocument.ts';
import { loadEditions } from '../editions/loadEditions.ts';

/** The newest edition, which is the one that stories show. */
export default {
  type: { name: 'Challenge', from: 'challenge.ts' },
  load: (context) => {
    const { edition, rules, page, landing, register } = lastEdition(loadEditions(context));
    return { edition, rules, page, landing, register };
  },
} satisfies ContentDocument<Challenge>;
