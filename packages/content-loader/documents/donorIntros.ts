import type { DonorIntros } from '@arbolitos/domain/content/donate.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<DonorIntros>({
  type: { name: 'DonorIntros', from: 'donate.ts' },
  source: 'pages/donor-intros.yml',
  schema: ({ object, intro }) =>
    object({ thanks: intro, myTrees: intro, gift: intro, myGifts: intro, invoicing: intro }),
});
