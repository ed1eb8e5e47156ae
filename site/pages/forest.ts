import { donate } from '@arbolitos/content-loader/generated/donate.ts';
import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import type { ForestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import { ROUTES } from '@arbolitos/domain/routes.ts';
import type { ForestScreenContent } from '@arbolitos/ui/screens/ForestScreen/ForestScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { projectNames } from '../build/donorPage.ts';
import { siteUrl } from '../build/siteUrl.ts';
import { shellSlugOf } from '../fallbacks.ts';

export interface ForestContent extends ForestScreenContent {
  pictures: ForestPicture[];
  /** For the links that share the page, until its scripts know the address. */
  siteUrl: string;
  /** The forest as it was at the build. The page draws it in its HTML, and then asks for it again. */
  built?: ForestPageRow;
}

export default definePage<ForestContent>({
  route: 'forest',
  template: 'Forest',
  namespaces: ['forests', 'forestPage', 'donate', 'giving', 'map', 'survival', 'reportForm'],
  pages(language) {
    const props = {
      cards: donate[language].cards,
      projects: projectNames(language),
      pictures: forestPictures[language],
      siteUrl,
    };
    return [{ slug: shellSlugOf('forest'), fallbackFor: ROUTES.forest[language], props }];
  },
});
