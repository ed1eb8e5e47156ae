import { present } from '@arbolitos/content-loader/generated/present.ts';
import type { PresentScreenContent } from '@arbolitos/ui/screens/PresentScreen/PresentScreen.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<PresentScreenContent>({
  route: 'present',
  template: 'Present',
  namespaces: ['present', 'presentStatus', 'donate', 'giving'],
  pages: (language) => [{ props: { page: present[language] } }],
});
