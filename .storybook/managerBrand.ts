import type { BrandChoices, BrandLogo, BrandTokens } from '@arbolitos/domain/brand/brand.ts';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { generatedFolder } from '../packages/content-loader/contentFolders.ts';

declare global {
  interface Window {
    /** Only around the stories, in the sidebar and the panels. */
    brand: { name: string; choices: BrandChoices; tokens: BrandTokens; logo: BrandLogo };
  }
}

/** The sidebar and the panels are bundled apart from the stories, with no way to the generated modules. */
export function brandScript(): string {
  const json = readFileSync(join(generatedFolder(), 'brand/brand.json'), 'utf8');
  return `<script>window.brand = ${json.replaceAll('<', '\\u003c')}</script><link rel="stylesheet" href="./brand/fonts.css">`;
}
