import { contentPath } from '@arbolitos/content-loader/contentFolders.ts';
import { expect, test } from '@playwright/test';
import type { IGatsbyImageData } from 'gatsby-plugin-image';
import { join } from 'node:path';
import { FROZEN_DIR } from '../support/frozenContent.ts';
import { describePicture, resizePicture } from '../visual/sitePictures.ts';

const HERO = 'pages/home/hero.jpg';

const withoutAddresses = ({ images }: IGatsbyImageData): string =>
  JSON.stringify(images).replace(/\/[^\s"]+/g, '');

test("the visual tests draw the hero from the same files as the site's build makes", async ({ request }) => {
  const file = process.env.TEST_CONTENT === 'frozen' ? join(FROZEN_DIR, HERO) : contentPath(HERO);
  const { result } = await (await request.get('/page-data/index/page-data.json')).json();
  const built: IGatsbyImageData = result.pageContext.pictures[`/content/${HERO}`];
  expect(withoutAddresses(await describePicture(file, `/content/${HERO}`))).toBe(withoutAddresses(built));

  for (const candidate of built.images.fallback!.srcSet!.split(',\n')) {
    const [address, width] = candidate.split(' ');
    const served = await (await request.get(address!)).body();
    expect(served.equals(await resizePicture(file, parseInt(width!))), candidate).toBe(true);
  }
});
