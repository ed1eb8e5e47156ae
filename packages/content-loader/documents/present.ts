import type { PresentPage } from '@arbolitos/domain/content/present.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<PresentPage>({
  type: { name: 'PresentPage', from: 'present.ts' },
  source: 'pages/present.yml',
  schema: (f) =>
    f.object({
      hero: f.intro,
      journey: f.object({ title: f.text, steps: f.list(f.object({ title: f.text, text: f.text })) }),
    }),
});
