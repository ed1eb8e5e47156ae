import type { Picture } from '@arbolitos/domain/content/picture.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<Picture>({
  type: { name: 'Picture', from: 'picture.ts' },
  source: 'pages/tree-link.yml',
  schema: (f) => f.object({ picture: f.sharePicture }).transform(({ picture }) => picture),
});
