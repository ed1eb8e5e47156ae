// Runs in every page, before its own scripts, as the global `probe`.
import { queryAllByLabelText, queryAllByRole, queryAllByText } from '@testing-library/dom';
import type { Point } from './drivers/Driver.ts';

/** A string must match whole. */
type Words = string | RegExp;
export type Target = ({ role: string; name?: Words } | { label: Words } | { text: Words }) & {
  within?: Target;
};

const gate = (document.currentScript as HTMLScriptElement).src;

function report(problem: string): void {
  // Synchronous, so that it has arrived before the page is left or the test ends.
  const request = new XMLHttpRequest();
  request.open('POST', gate, false);
  request.send(`${problem} (${location.pathname})`);
}

addEventListener('error', ({ message }) => report(`uncaught error: ${message}`));
addEventListener('unhandledrejection', ({ reason }) => report(`uncaught error: ${reason}`));
addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) => {
  // Reporting that a report was refused would never end.
  if (blockedURI !== gate) report(`policy violation: ${violatedDirective} ${blockedURI}`);
});
for (const level of ['error', 'warn'] as const)
  console[level] = (...parts) => report(`console ${level}: ${parts.join(' ')}`);

const isDrawn = (element: Element): boolean => element.checkVisibility({ visibilityProperty: true });

function findAll(target: Target): HTMLElement[] {
  return (target.within ? findAll(target.within) : [document.body]).flatMap((root) => {
    if ('role' in target) return queryAllByRole(root, target.role, { name: target.name });
    return 'label' in target ? queryAllByLabelText(root, target.label) : queryAllByText(root, target.text);
  });
}

export const count = (target: Target): number => findAll(target).filter(isDrawn).length;

export function find(target: Target): HTMLElement {
  const element = findAll(target).find(isDrawn);
  if (!element) throw new Error(`It is not on ${location.href}`);
  return element;
}

export const hasFocus = (target: Target): boolean => find(target) === document.activeElement;
export const textOf = (target: Target): string => find(target).innerText;
// A band that is not laid out yet has no `innerText`.
export const textsOf = (target: Target): string[] => findAll(target).map(({ textContent }) => textContent!);
export const sourceOf = (target: Target): string => (find(target) as HTMLImageElement).src;
export const selectText = (target: Target): void => (find(target) as HTMLInputElement).select();

function middleOf(element: Element): Point {
  const { x, y, width, height } = element.getClientRects()[0]!;
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

function takesTap(element: HTMLElement): boolean {
  const { x, y } = middleOf(element);
  const top = document.elementFromPoint(x, y);
  return element.contains(top) || top?.closest('label')?.control === element;
}

/** Whether its middle is on the screen as it is, with no scrolling. */
export function isOnScreen(target: Target): boolean {
  const { x, y } = middleOf(find(target));
  return x > 0 && x < innerWidth && y > 0 && y < innerHeight;
}

export function scrollTo(target: Target): void {
  find(target).scrollIntoView({ block: 'center', behavior: 'instant' });
}

/** Counts only the animations that soon end. */
const isAnimated = (): boolean =>
  document.getAnimations().some(({ playState, effect }) => {
    // Firefox never starts one inside a closed fold.
    const { target } = effect as KeyframeEffect;
    return playState === 'running' && isDrawn(target!) && Number(effect!.getComputedTiming().endTime) < 1500;
  });

/** Where to tap it. Throws while it is moving, covered or disabled. */
export async function aim(target: Target): Promise<Point> {
  const element = find(target);
  if (isAnimated()) throw new Error('An animation has not ended');
  if (!takesTap(element)) scrollTo(target);
  const before = middleOf(element);
  for (let frame = 0; frame < 2; frame++) await new Promise(requestAnimationFrame);
  const point = middleOf(element);
  if (point.x !== before.x || point.y !== before.y) throw new Error('It is moving');
  if (!takesTap(element)) throw new Error('Something covers it');
  if (element.matches(':disabled, [aria-disabled=true]')) throw new Error('It is disabled');
  return point;
}

export const isHydrated = (): boolean => performance.getEntriesByName('onInitialClientRender').length > 0;

/** What is still on its way: fonts, pictures on the screen, and animations that soon end. */
export function unfinished(): string[] {
  const pictures = [...document.images].filter((picture) => {
    const { top, bottom, left, right } = picture.getBoundingClientRect();
    return isDrawn(picture) && bottom > 0 && top < innerHeight && right > 0 && left < innerWidth;
  });
  return [
    ...pictures.filter(({ complete, naturalWidth }) => !complete || naturalWidth === 0).map(({ src }) => src),
    ...(document.fonts.status === 'loading' ? ['a font'] : []),
    ...(isAnimated() ? ['an animation'] : []),
  ];
}

export const sidewaysScroll = (): number =>
  document.documentElement.scrollWidth - document.documentElement.clientWidth;
