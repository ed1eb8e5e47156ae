import type { EditionPages, Editions } from '@arbolitos/domain/content/challenge.ts';
import type { ContentDocument } from '../defineDocument.ts';
import { loadEditions } from '../editions/loadEditions.ts';

export default {
  type: { name: 'EditionPages', from: 'challenge.ts', as: '[EditionPages, ...EditionPages[]]' },
  load: loadEditions,
} satisfies ContentDocument<Editions<EditionPages>>;
