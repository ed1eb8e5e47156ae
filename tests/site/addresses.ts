import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { apiUrl, siteUrl } from '../support/servers.ts';
import type { PageFacts } from './readPage.ts';

interface Answer {
  status: number;
  /** Empty for anything but a page. */
  html: string;
}

const answers = new Map<string, Promise<Answer>>();

/** Each address is asked once, however many pages hold it. */
function answerOf({ origin, pathname, search }: URL): Promise<Answer> {
  const address = origin + pathname + search;
  const answer =
    answers.get(address) ??
    fetch(address, { headers: { 'Accept-Encoding': 'identity' } }).then(async (response) => {
      const body = Buffer.from(await response.arrayBuffer());
      const isPage = response.headers.get('Content-Type')?.includes('html');
      return { status: response.status, html: isPage ? body.toString() : '' };
    });
  answers.set(address, answer);
  return answer;
}

const isOurs = ({ origin }: URL): boolean => [siteUrl(), apiUrl()].includes(origin);
const OUTWARD = /^(https:\/\/[^/]+\.|mailto:(.+@.+|\?.+)|tel:\+?\d)/;

async function linkProblem(link: PageFacts['links'][number], page: PageFacts): Promise<string | undefined> {
  if (['', '#'].includes(link.href) || !URL.canParse(link.url)) return 'leads nowhere';
  const url = new URL(link.url);
  // Other sites are never asked, so only the form of their addresses is checked.
  if (!isOurs(url)) return OUTWARD.test(link.url) ? undefined : 'is not a secure or complete address';

  const anchor = decodeURIComponent(url.hash.slice(1));
  if (link.href.startsWith('#')) return page.ids.includes(anchor) ? undefined : 'has no such anchor';
  const { status, html } = await answerOf(url);
  // The language toggle of the 404 page rightly leads to the other 404 page.
  const target = matchPath(url.pathname);
  if (status !== 200 && target?.route !== 'notFound') return `answers ${status}`;
  if (anchor && !html.includes(` id="${anchor}"`)) return 'has no such anchor';
  if (target && target.language !== (link.hrefLang || page.language)) return 'leads to the other language';
  return undefined;
}

async function fileProblem(address: string): Promise<string | undefined> {
  const url = new URL(address);
  if (!isOurs(url)) return 'belongs to a third party';
  const { status, html } = await answerOf(url);
  if (status !== 200) return `answers ${status}`;
  return html ? 'is a page' : undefined;
}

/** The links and files of our own site that it does not have. */
export async function brokenAddresses({ links, files }: PageFacts): Promise<string[]> {
  const broken = new Set<string>();
  for (const address of [...links.map(({ url }) => url), ...files]) {
    const url = URL.parse(address);
    if (!url || !isOurs(url) || matchPath(url.pathname)?.route === 'notFound') continue;
    const { status } = await answerOf(url);
    if (status !== 200) broken.add(`${url.pathname} answers ${status}`);
  }
  return [...broken];
}

export async function addressProblems(page: PageFacts): Promise<string[]> {
  const problems: string[] = [];
  for (const link of page.links) {
    const problem = await linkProblem(link, page);
    if (problem) problems.push(`link "${link.href}" ${problem}`);
  }
  for (const address of page.files) {
    const problem = await fileProblem(address);
    if (problem) problems.push(`file ${address} ${problem}`);
  }
  return problems;
}
