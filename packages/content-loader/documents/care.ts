import type { Care } from '@arbolitos/domain/content/care.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<Care>({
  type: { name: 'Care', from: 'care.ts' },
  source: 'care.yml',
  schema: (f) =>
    f.object({
      visitMonths: f.list(f.wholeNumber).transform((months) => [...new Set(months)].sort((a, b) => a - b)),
    }),
});
