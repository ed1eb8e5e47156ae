// Reading needs no scripts, so their failure is told only to someone whose tap is waiting for them.
import { READY } from './earlyTaps.ts';

/** Of the `template` that holds the notice. */
export const UNLOADED_ID = 'unloaded';

function showNotice(): void {
  const notice = document.querySelector<HTMLTemplateElement>(`#${UNLOADED_ID}`)?.content.firstElementChild;
  if (!notice) return;
  document.body.append(notice);
  const onClick = ({ target }: Event): unknown =>
    target === notice.querySelector('button') && location.reload();
  // On the window, since a tap gets no further until the page is ready.
  addEventListener('click', onClick, true);
  addEventListener(READY, () => notice.remove());
}

/** For the head. Gives the function to call when a tap begins to wait. */
export function watchScripts(): () => void {
  let isWaitedFor = false;
  let hasFailed = false;
  const onError = ({ target }: Event): void => {
    if (!(target instanceof HTMLScriptElement) || !target.src.startsWith(location.origin)) return;
    hasFailed = true;
    if (isWaitedFor) showNotice();
  };
  addEventListener('error', onError, true);
  addEventListener(READY, () => removeEventListener('error', onError, true));
  return () => {
    isWaitedFor = true;
    if (hasFailed) showNotice();
  };
}
