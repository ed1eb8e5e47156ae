import type { SustainabilityPage } from '@arbolitos/domain/content/sustainability.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<SustainabilityPage>({
  type: { name: 'SustainabilityPage', from: 'sustainability.ts' },
  source: 'pages/sustainability.yml',
  schema: (f) =>
    f.object({
      intro: f.intro,
      goals: f.object({
        title: f.text,
        intro: f.text,
        items: f.list(
          f.object({ number: f.wholeNumber, logo: f.picture, title: f.text, description: f.text }),
        ),
      }),
      closing: f.object({ title: f.text, text: f.text, button: f.text }),
    }),
});
