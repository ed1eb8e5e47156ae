import { care } from '@arbolitos/content-loader/generated/care.ts';
import { impact } from '@arbolitos/content-loader/generated/impact.ts';
import type { ImpactScreenContent } from '@arbolitos/ui/screens/ImpactScreen/ImpactScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { projectNames } from '../build/donorPage.ts';

export default definePage<ImpactScreenContent>({
  route: 'impact',
  template: 'Impact',
  namespaces: ['impact', 'figures', 'survival', 'map'],
  pages: (language) => [
    { props: { page: impact[language], projects: projectNames(language), carbon: care[language].carbon } },
  ],
});
