import type { Intros } from '@arbolitos/domain/content/page.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<Intros>({
  type: { name: 'Intros', from: 'page.ts' },
  source: 'pages/intros.yml',
  schema: ({ object, intro }) => object({ projects: intro, contact: intro, blog: intro, notFound: intro }),
});
