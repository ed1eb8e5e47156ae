import { donate } from '@arbolitos/content-loader/generated/donate.ts';
import type { DonateScreenContent } from '@arbolitos/ui/screens/DonateScreen/DonateScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { projectNames } from '../build/donorPage.ts';

export default definePage<DonateScreenContent>({
  route: 'donate',
  template: 'Donate',
  namespaces: ['donate', 'giving', 'forests'],
  pages: (language) => [{ props: { page: donate[language], projects: projectNames(language) } }],
});
