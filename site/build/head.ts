import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { seo as routeSeo } from '@arbolitos/content-loader/generated/seo.ts';
import { DEFAULT_LANGUAGE, LANGUAGES, LOCALES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { deskManifestPath } from '../offline/paths.ts';
import type { HeadData } from '../pageContext.ts';
import { SHARE_PICTURE } from './assets.ts';
import { FEED_PATHS } from './feed.ts';
import { ICON_LINKS, MANIFEST_PATH } from './icons.ts';
import { jsonLdOf } from './jsonLd.ts';
import type { BuiltPage } from './listPages.ts';
import { absolute } from './siteUrl.ts';
import type { SharePicture } from './UploadedPictures.ts';

export function alternatesOf({ route, slug, onlyIn }: BuiltPage): { hrefLang: string; href: string }[] {
  return [
    ...(onlyIn ? [onlyIn] : LANGUAGES).map((language) => ({
      hrefLang: language,
      href: absolute(pathOf(route, language, slug)),
    })),
    { hrefLang: 'x-default', href: absolute(pathOf(route, onlyIn ?? DEFAULT_LANGUAGE, slug)) },
  ];
}

export function headOf(page: BuiltPage, picture: SharePicture): HeadData {
  const { language, seo, fallbackFor } = page;
  const { name } = organization[language];
  const url = absolute(page.canonicalPath);
  const pictureAlt = page.uploadedPicture ? '' : seo.picture.alt;
  // A fallback page stands at addresses that are unknown here, so it claims none.
  const addressLinks = fallbackFor
    ? []
    : [{ rel: 'canonical', href: url }, ...alternatesOf(page).map((link) => ({ rel: 'alternate', ...link }))];
  const openGraph = {
    type: page.article ? 'article' : 'website',
    site_name: name,
    locale: LOCALES[language].replace('-', '_'),
    title: seo.title,
    description: seo.description,
    ...(!fallbackFor && { url }),
    image: picture.url,
    ...(picture.isCropped && {
      'image:width': String(SHARE_PICTURE.width),
      'image:height': String(SHARE_PICTURE.height),
    }),
    ...(pictureAlt && { 'image:alt': pictureAlt }),
  };
  // Articles published after the build are found through their shell, which must stay open to search engines.
  const isHidden = page.unlisted && page.route !== 'article';
  const lang = page.seoLanguage === language ? undefined : page.seoLanguage;
  const hasOwnDescription = seo.description !== routeSeo[language][page.route].description;

  return {
    title: `${seo.title} | ${name}`,
    titleLanguage: lang,
    meta: [
      { name: 'description', content: seo.description, ...(lang && hasOwnDescription && { lang }) },
      { name: 'theme-color', content: theme.color.paper },
      { name: 'twitter:card', content: 'summary_large_image' },
      { name: 'twitter:image', content: picture.url },
      ...(isHidden ? [{ name: 'robots', content: 'noindex' }] : []),
      ...Object.entries(openGraph).map(([property, content]) => ({ property: `og:${property}`, content })),
    ],
    links: [
      ...addressLinks,
      { rel: 'alternate', type: 'application/atom+xml', title: name, href: FEED_PATHS[language] },
      ...ICON_LINKS,
      { rel: 'manifest', href: page.route === 'admin' ? deskManifestPath(language) : MANIFEST_PATH },
    ],
    jsonLd: page.unlisted ? undefined : jsonLdOf(page, picture.url),
  };
}
