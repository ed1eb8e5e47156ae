import type { ImpactPage } from '@arbolitos/domain/content/impact.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<ImpactPage>({
  type: { name: 'ImpactPage', from: 'impact.ts' },
  source: 'pages/impact.yml',
  schema: (f) =>
    f.object({
      intro: f.intro,
      method: f.object({
        title: f.text,
        intro: f.text,
        terms: f.list(f.object({ name: f.text, text: f.text })),
      }),
    }),
});
