import { articles } from '@arbolitos/content-loader/generated/articles.ts';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { feedFiles } from './feed.ts';
import { headOf } from './head.ts';
import { listPages, type BuiltPage } from './listPages.ts';
import type { Published } from './published.ts';
import { shareText } from './shareText.ts';
import { absolute } from './siteUrl.ts';
import { sitemapFiles } from './sitemap.ts';

const TITLE = '</script><b>Tú & "yo"</b>\v';
const article = (slug: string, language: string, title = TITLE): Published['articles'][number] => ({
  slug,
  language,
  title,
  subtitle: null,
  excerpt: '',
  content: '![](/content/../package.json) {{treePrice}}',
  author: 'Ana',
  author_title: null,
  image_url: null,
  hashtags: [],
  published_at: '2026-01-01T02:00:00.123456+00:00',
});

const forest: Published['forests'][number] = {
  slug: 'ana',
  kind: 'campaign',
  language: 'es',
  title: TITLE,
  story: 'Uno.\n\nDos.',
  titleEn: 'Ann',
  storyEn: 'One.',
  picture: 'birthday',
  picturePath: null,
  logoPath: null,
  goal: 10,
  trees: 3,
  projectSlug: null,
  endsOn: '2026-05-10',
  daysLeft: 9,
  isOpen: true,
  isListed: true,
  openedAt: '2026-03-01T18:00:00+00:00',
};

let pages: BuiltPage[];
const pageAt = (path: string): BuiltPage => {
  const found = pages.filter((page) => page.path === path);
  expect(found).toHaveLength(1);
  return found[0]!;
};
const headAt = (path: string) => headOf(pageAt(path), { url: absolute('/picture.jpg'), isCropped: true });
const addressesAt = (path: string) =>
  headAt(path)
    .links.filter(({ rel, hrefLang }) => rel === 'canonical' || hrefLang)
    .map(({ rel, hrefLang, href }) => `${hrefLang ?? rel} ${new URL(href).pathname}`);

beforeAll(() => {
  const folder = mkdtempSync(join(tmpdir(), 'arbolitos-'));
  const published: Published = {
    articles: [
      article('ambos', 'es'),
      article('ambos', 'en', 'Both'),
      article('solo', 'es'),
      article(articles.es[0]!.slug, 'es'),
    ],
    forests: [
      forest,
      { ...forest, slug: 'subida', picturePath: 'a.png', story: '', isOpen: false },
      { ...forest, slug: 'sola', titleEn: null },
    ],
  };
  process.env.PUBLISHED_FILE = join(folder, 'published.json');
  writeFileSync(process.env.PUBLISHED_FILE, JSON.stringify(published));
  pages = listPages();
  delete process.env.PUBLISHED_FILE;
  rmSync(folder, { recursive: true });
}, 120_000);

test('each translation has its own title and address', () => {
  expect([pageAt('/nosotros/blog/ambos').seo.title, pageAt('/en/blog/ambos').seo.title]).toEqual([
    TITLE,
    'Both',
  ]);
  expect(addressesAt('/en/blog/ambos')).toEqual([
    'canonical /en/blog/ambos',
    'es /nosotros/blog/ambos',
    'en /en/blog/ambos',
    'x-default /nosotros/blog/ambos',
  ]);
  expect(feedFiles(pages)['/en/feed.xml']).toMatch(/<title>Both<.*<updated>2026-01-01T02:00:00Z</);
});

test('an article with no translation has a preview in both languages, and is listed once', () => {
  expect(addressesAt('/en/blog/solo')).toEqual(
    ['canonical', 'es', 'x-default'].map((name) => `${name} /nosotros/blog/solo`),
  );
  const lists = Object.values({ ...sitemapFiles(pages), ...feedFiles(pages) });
  expect(lists.filter((text) => text.includes('/nosotros/blog/solo'))).toHaveLength(2);
  expect(lists.join()).not.toContain('/en/blog/solo');
});

test('a built-in article wins over a row with its slug', () => {
  const { slug, title } = articles.es[0]!;
  expect(pageAt(`/nosotros/blog/${slug}`).seo.title).toBe(title);
});

test("users' text stays text, and names no file to publish", () => {
  const { jsonLd = '' } = headAt('/nosotros/blog/ambos');
  expect(jsonLd).not.toContain('<');
  expect(JSON.parse(jsonLd)['@graph'].at(-1).headline).toBe(TITLE);
  expect(feedFiles(pages)['/feed.xml']).toContain(
    '<title>&#60;/script&#62;&#60;b&#62;Tú &#38; &#34;yo&#34;&#60;/b&#62;</title>',
  );
  expect(pageAt('/nosotros/blog/ambos').props).toEqual({});
});

test('a forest has its words and picture in each language, and joins the sitemap and the feeds', () => {
  const picture = { src: '/content/pages/forests/birthday.jpg' };
  expect([pageAt('/bosque/ana').seo, pageAt('/en/forest/ana').seo]).toMatchObject([
    { title: TITLE, description: 'Uno. Dos.', picture },
    { title: 'Ann', description: 'One.', picture },
  ]);
  expect(headAt('/bosque/ana').meta).not.toContainEqual({ name: 'robots', content: 'noindex' });
  expect(sitemapFiles(pages)['/sitemap.xml']).toContain(`<loc>${absolute('/en/forest/ana')}</loc>`);
  expect(feedFiles(pages)['/en/feed.xml']).toMatch(/<title>Ann<.*<updated>2026-03-01T18:00:00Z</);
  expect(pageAt('/bosque/subida')).toMatchObject({
    uploadedPicture: expect.stringMatching(/\/forest-pictures\/a\.png$/),
    seo: { description: expect.stringMatching(/\w/) },
  });
});

test('words with no translation say which language they are in', () => {
  const languagesAt = (path: string) => [
    headAt(path).titleLanguage,
    Reflect.get(headAt(path).meta[0]!, 'lang'),
  ];
  expect(['/en/forest/sola', '/en/blog/solo', '/en/forest/ana'].map(languagesAt)).toEqual([
    ['es', 'es'],
    ['es', undefined],
    [undefined, undefined],
  ]);
});

test('only a forest that takes gifts tells search engines so', () => {
  expect(headAt('/bosque/ana').jsonLd).toContain(absolute('/donar?forest=ana'));
  expect(headAt('/bosque/subida').jsonLd).not.toContain('DonateAction');
});

test("a tree's link shows the picture made for trees, in content that is older than it", () => {
  expect(pageAt('/mis-arbolitos').seo.picture.src).toBe('/content/pages/my-trees/tree-link.jpg');
});

test('a long text is cut at a word, and never inside a letter', () => {
  expect(shareText(' Uno\n\ndos ')).toBe('Uno dos');
  expect(shareText('encino, '.repeat(40))).toBe(`${'encino, '.repeat(24)}encino…`);
  expect(shareText('🌳'.repeat(300))).toBe(`${'🌳'.repeat(200)}…`);
});
