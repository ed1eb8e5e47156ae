// While a page starts, a phone lays it out several times: at first, with each font, and when the styles are taken
// over. So the bands below the first screen are left out of that, and join one by one afterwards.
import { afterNextFrame } from './afterNextFrame.ts';
import { isFreshVisit } from './isFreshVisit.ts';

const STARTING = 'data-starting';
const LAID_OUT = 'data-laid-out';
const WAITING = `html[${STARTING}] :is(main>[data-surface],main+footer):not([${LAID_OUT}])`;

/** Only where a band may still paint its hills above itself, and where what is on screen stays put as others grow. */
export const WAITING_STYLES = `@supports (overflow-clip-margin:1px) and (overflow-anchor:auto){${WAITING}{content-visibility:auto;contain-intrinsic-height:auto 100vh;overflow-clip-margin:6rem}}`;

/** For the head. A page that opens further down needs its true heights at once. */
export function startWithFirstScreen(): void {
  if (isFreshVisit() && !location.hash) document.documentElement.setAttribute(STARTING, '');
}

export function layOutTheRest(): void {
  const band = document.querySelector(WAITING);
  if (!band) return document.documentElement.removeAttribute(STARTING);
  afterNextFrame(() => {
    band.setAttribute(LAID_OUT, '');
    layOutTheRest();
  });
}
