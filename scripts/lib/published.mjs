// What the database has published, read before Gatsby runs. site/build/published.ts makes pages of it.
import { createHash } from 'node:crypto';

/** @typedef {import('../../site/build/published.ts').Published} Published */
/** @typedef {{ apiUrl: string, key: string, pageSize?: number, timeoutMs?: number }} Source */

/** @type {Published} */
export const NOTHING_PUBLISHED = { articles: [], forests: [] };

const ARTICLE_COLUMNS =
  'slug,language,title,subtitle,excerpt,content,author,author_title,image_url,hashtags,published_at';
/** A slug becomes a folder's name. An article with a longer one is still drawn at run time. */
const LONGEST_SLUG = 200;

/**
 * Reads until a page is empty, since a project may cut pages shorter than was asked.
 * @template {{ slug: string }} Row
 * @param {Required<Source>} source
 * @param {(afterSlug: string) => string} pathAfter
 * @returns {Promise<Row[]>}
 */
async function readPages({ apiUrl, key, timeoutMs }, pathAfter) {
  /** @type {Row[]} */
  const rows = [];
  for (;;) {
    const after = rows.at(-1)?.slug ?? '';
    const response = await fetch(`${apiUrl.replace(/\/+$/, '')}/rest/v1/${pathAfter(after)}`, {
      headers: { apikey: key.trim() },
      signal: AbortSignal.timeout(timeoutMs),
    });
    if (!response.ok) throw new Error(`it answers ${response.status}`);
    const page = await response.json().catch(() => undefined);
    const isPage = Array.isArray(page) && page.every((row) => row?.slug && row.slug !== after);
    if (!isPage) throw new Error('its answer cannot be read');
    if (page.length === 0) return rows;
    rows.push(...page);
  }
}

/**
 * Never rejects: what cannot be read is left out, with a warning.
 * @param {Source} source `key` is the publishable one.
 * @returns {Promise<Published>}
 */
export async function readPublished({ pageSize = 200, timeoutMs = 20_000, ...backend }) {
  const source = { ...backend, pageSize, timeoutMs };
  /** @type {(language: string) => Promise<Published['articles']>} */
  const articlesIn = (language) =>
    readPages(
      source,
      (after) =>
        `blog_articles?select=${ARTICLE_COLUMNS}&is_published=eq.true&language=eq.${language}` +
        `${after && `&slug=gt.${after}`}&order=slug&limit=${pageSize}`,
    );
  /** @type {(what: string) => (error: Error) => never[]} */
  const without = (what) => (error) => {
    const reason = error.name === 'Error' ? error.message : 'it does not answer';
    console.warn(
      `The database's ${what} were not read: ${reason}. The build goes on. ` +
        'They will be drawn in the browser, with no link preview of their own.',
    );
    return [];
  };

  const [articles, forests] = await Promise.all([
    Promise.all(['es', 'en'].map(articlesIn)).catch(without('articles')),
    /** @type {Promise<Published['forests']>} */ (
      readPages(source, (after) => `rpc/forests_to_build?size=${pageSize}${after && `&after_slug=${after}`}`)
    ).catch(without('forests')),
  ]);
  return { articles: articles.flat().filter(({ slug }) => slug.length <= LONGEST_SLUG), forests };
}

/** They change with gifts and with the calendar, or differ between two new databases. */
const NO_REASON_TO_BUILD = ['trees', 'daysLeft', 'openedAt'];

/**
 * Changes when the pages should be built again.
 * @param {Published} published
 */
export function publishedFingerprint(published) {
  const text = JSON.stringify(published, (key, value) =>
    NO_REASON_TO_BUILD.includes(key) ? undefined : value,
  );
  return createHash('sha1').update(text).digest('hex');
}
