import { isFreshVisit } from './isFreshVisit.ts';
import { tabValue } from './tabStorage.ts';

/** Another language's text has another length, so a place is a block of text and its height in the window. */
interface Place {
  path: string;
  /** The footer is counted apart, since blocks that load late may come above it. */
  area: 'main' | 'main + footer';
  block: number;
  top: number;
}

type Address = Pick<Location, 'pathname' | 'search'> & { key?: string };

const carried = tabValue<Place>('arbolitos:place');
let scrollOf: (() => number | undefined) | undefined;
let holding: AbortController | undefined;

const blockTops = (area: Place['area']): number[] =>
  [...document.querySelectorAll(`${area} :is(h1, h2, h3, p, li)`)]
    // A hidden block has no place.
    .flatMap((block) => block.getClientRects()[0]?.top ?? []);

/** Call it before leaving for the same page in the other language. */
export function carryPlaceTo(path: string): void {
  if (window.scrollY === 0) return;
  const covered = Math.max(0, document.querySelector('header')?.getBoundingClientRect().bottom ?? 0);
  const isInView = (top: number): boolean => top > covered;
  const area =
    blockTops('main').some(isInView) || !document.querySelector('main + footer') ? 'main' : 'main + footer';
  const tops = blockTops(area);
  const firstInView = tops.findIndex(isInView);
  const block = firstInView < 0 ? tops.length - 1 : firstInView;
  carried.write({ path, area, block, top: tops[block] ?? 0 });
}

const isSamePage = (to: Address, from: Address | null): boolean =>
  to.pathname === from?.pathname && to.search === from.search;

/** Call it before a page is drawn: Gatsby forgets where the visitor was as soon as it scrolls a shorter page. */
export function recallPlace(to: Address, from: Address | null): void {
  holding?.abort();
  const saved = tabValue<number>(`@@scroll|${to.pathname}|${to.key}`);
  // Gatsby gives every full load the same key, so it would open a new visit where the last one was left.
  if (!from && isFreshVisit()) saved.write(null);
  const place = carried.read();
  if (place?.path === to.pathname) {
    scrollOf = () => {
      const top = blockTops(place.area)[place.block];
      return top === undefined ? undefined : window.scrollY + top - place.top;
    };
  } else {
    const left = !isSamePage(to, from) && saved.read();
    scrollOf = left ? () => left : undefined;
  }
}

/** Scrolls there each time the page grows, as its data arrives, until the visitor does anything. */
export function returnToPlace(): void {
  carried.write(null);
  const target = scrollOf;
  if (!target) return;
  const { body } = document;
  const hold = (holding = new AbortController());
  const release = (): void => hold.abort();
  let last: { y: number; height: number } | undefined;

  const growth = new ResizeObserver(() => {
    window.scrollTo(0, target() ?? window.scrollY);
    last = { y: window.scrollY, height: body.offsetHeight };
  });
  growth.observe(body);
  const { signal } = hold;
  signal.addEventListener('abort', () => growth.disconnect());
  for (const type of ['click', 'keydown']) window.addEventListener(type, release, { capture: true, signal });
  // A page that changes its height scrolls too, and that is not the visitor.
  const releaseIfMoved = (): void => {
    if (last?.height === body.offsetHeight && last.y !== window.scrollY) release();
  };
  window.addEventListener('scroll', releaseIfMoved, { signal });
}
