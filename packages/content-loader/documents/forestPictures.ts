import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<ForestPicture[]>({
  type: { name: 'ForestPicture', from: 'forestPictures.ts', as: 'ForestPicture[]' },
  source: 'pages/forest-pictures.yml',
  schema: (f) =>
    f
      .object({ pictures: f.list(f.object({ name: f.plain, label: f.text, picture: f.sharePicture })) })
      .transform(({ pictures }) => pictures),
});
