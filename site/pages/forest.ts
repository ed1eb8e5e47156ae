import { donate } from '@arbolitos/content-loader/generated/donate.ts';
import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import { forestSummaryOf } from '@arbolitos/domain/forests/records.ts';
import type { ForestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { ROUTES } from '@arbolitos/domain/routes.ts';
import type { ForestScreenContent } from '@arbolitos/ui/screens/ForestScreen/ForestScreen.tsx';
import { SUPABASE_URL } from '../backend/connection.ts';
import { definePage, type PageEntry } from '../build/definePage.ts';
import { projectNames } from '../build/donorPage.ts';
import { published, type Published } from '../build/published.ts';
import { shareText } from '../build/shareText.ts';
import { siteUrl } from '../build/siteUrl.ts';
import { shellSlugOf } from '../fallbacks.ts';

export interface ForestContent extends ForestScreenContent {
  pictures: ForestPicture[];
  /** For the links that share the page, until its scripts know the address. */
  siteUrl: string;
  /** The forest as it was at the build. The page draws it in its HTML, and then asks for it again. */
  built?: ForestPageRow;
}

function builtPage(
  { openedAt, ...row }: Published['forests'][number],
  language: Language,
): Omit<PageEntry<ForestContent>, 'props'> {
  const reader = { language, pictures: forestPictures[language], supabaseUrl: SUPABASE_URL };
  const { title, story, picture, language: seoLanguage } = forestSummaryOf(row, reader);
  const description = shareText(story);
  return {
    slug: row.slug,
    seo: { title, ...(description && { description }), ...(!row.picturePath && { picture }) },
    seoLanguage,
    uploadedPicture: row.picturePath ? picture.src : undefined,
    forest: { openedAt, takesGifts: row.isOpen },
    // The days left would be wrong by tomorrow. With no gifts, the page leaves out its givers until it has asked.
    fromDatabase: {
      built: { ...row, daysLeft: null, gifts: 0, latestGivers: [], largestGivers: [], planted: null },
    },
  };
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
    return [
      { slug: shellSlugOf('forest'), fallbackFor: ROUTES.forest[language], props },
      ...published().forests.map((row) => ({ ...builtPage(row, language), props })),
    ];
  },
});
