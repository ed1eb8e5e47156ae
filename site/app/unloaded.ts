// Reading needs no scripts, so their absence is told only to someone whose tap is waiting for them.
import { READY } from './earlyTaps.ts';

/** Of the `template` that holds the notice. */
export const UNLOADED_ID = 'unloaded';

/** A weak signal can hang for minutes before the browser gives up. */
const PATIENCE_MS = 20_000;

/** For the head, before `keepEarlyTaps`, which would hold the notice's own taps. Gives the function to call when a tap begins to wait. */
export function watchScripts(): () => void {
  let notice: Element | null | undefined;
  let waiting: number | undefined;
  let hasFailed = false;
  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };

  const tellWhoWaits = (): void => {
    hasFailed = true;
    if (!waiting) return;
    notice ??= document.querySelector<HTMLTemplateElement>(`#${UNLOADED_ID}`)?.content.firstElementChild;
    if (notice && notice.parentNode !== document.body) document.body.append(notice);
  };
  const onError = ({ target }: Event): void => {
    if (target instanceof HTMLScriptElement && target.src.startsWith(location.origin)) tellWhoWaits();
  };
  const onClick = (event: Event): void => {
    const button = event.target instanceof Element && event.target.closest('button');
    if (!button || !notice?.contains(button)) return;
    event.stopImmediatePropagation();
    if (button.name === 'reload') location.reload();
    else notice.remove();
  };
  const onReady = (): void => {
    listening.abort();
    clearTimeout(waiting);
    notice?.remove();
  };

  addEventListener('error', onError, options);
  addEventListener('click', onClick, options);
  addEventListener(READY, onReady, options);
  return () => {
    waiting ??= window.setTimeout(tellWhoWaits, PATIENCE_MS);
    if (hasFailed) tellWhoWaits();
  };
}
