import { editionPages } from '@arbolitos/content-loader/generated/editionPages.ts';
import type { ChallengeLandingScreenProps } from '@arbolitos/ui/screens/ChallengeLandingScreen/ChallengeLandingScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { editionProps } from '../build/editionProps.ts';

export default definePage<ChallengeLandingScreenProps>({
  route: 'challengeLanding',
  template: 'ChallengeLanding',
  namespaces: ['experiences'],
  pages: (language) =>
    editionPages[language].map((pages) => ({
      slug: String(pages.edition.year),
      seo: pages.seo.challengeLanding,
      props: { ...editionProps(pages, language), rules: pages.rules, landing: pages.landing },
    })),
});
