import { generatedFolder } from '@arbolitos/content-loader/contentFolders.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { deskWords } from '@arbolitos/content-loader/generated/words/desk.ts';
import { BRAND_PATHS } from '@arbolitos/domain/brand/brand.ts';
import { DEFAULT_LANGUAGE, LANGUAGES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { theme } from '@arbolitos/ui/tokens/theme.ts';
import { readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import sharp from 'sharp';
import { deskManifestPath } from '../offline/paths.ts';

const VECTOR_PATH = '/icon.svg';
export const MANIFEST_PATH = '/manifest.webmanifest';

export const ICONS = {
  // Browsers ask for this name unprompted, and accept a PNG under it.
  tab: { path: '/favicon.ico', size: 48 },
  apple: { path: '/apple-touch-icon.png', size: 180 },
  medium: { path: '/icon-192.png', size: 192 },
  large: { path: '/icon-512.png', size: 512 },
};

export const ICON_LINKS = [
  { rel: 'icon', href: VECTOR_PATH, type: 'image/svg+xml' },
  { rel: 'apple-touch-icon', href: ICONS.apple.path },
];

const brandFile = (path: string): Buffer => readFileSync(join(generatedFolder(), 'brand', basename(path)));

/** The icons, the web manifests, and what e-mails show of the brand, by address. */
export async function iconFiles(): Promise<Record<string, Buffer | string>> {
  const manifest = {
    name: organization[DEFAULT_LANGUAGE].name,
    start_url: '/',
    display: 'browser',
    background_color: theme.color.paper,
    theme_color: theme.color.paper,
    icons: [ICONS.medium, ICONS.large].map(({ path, size }) => ({
      src: path,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  };
  const files: Record<string, Buffer | string> = {
    ...Object.fromEntries(
      [VECTOR_PATH, ...Object.values(BRAND_PATHS)].map((path) => [path, brandFile(path)]),
    ),
    [MANIFEST_PATH]: JSON.stringify(manifest),
  };
  for (const language of LANGUAGES) {
    const { name } = organization[language];
    const desk = pathOf('admin', language);
    files[deskManifestPath(language)] = JSON.stringify({
      ...manifest,
      name: `${name}: ${deskWords[language].title}`,
      short_name: name,
      lang: language,
      start_url: desk,
      scope: desk,
      display: 'standalone',
    });
  }
  for (const { path, size } of Object.values(ICONS)) {
    files[path] = await sharp(brandFile('icon.png')).resize(size, size).png().toBuffer();
  }
  return files;
}
