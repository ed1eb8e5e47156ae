import type { Args } from '@storybook/react-vite';
import type { Channel } from 'storybook/internal/channels';
import {
  GLOBALS_UPDATED,
  RESET_STORY_ARGS,
  SET_CURRENT_STORY,
  STORY_FINISHED,
  UPDATE_GLOBALS,
  UPDATE_STORY_ARGS,
} from 'storybook/internal/core-events';
import { keepQuiet, showPretendedFocus } from './keepQuiet.ts';

type Preview = Window &
  typeof globalThis & {
    __STORYBOOK_ADDONS_CHANNEL__: Channel;
    __STORYBOOK_PREVIEW__?: { ready(): Promise<void> };
  };

/** Room for what floats over a story. */
const OVERLAY_HEIGHT = 420;

/** A toast counts its life by its bar, and would be gone before the reader arrives. */
const STYLES = '.Toastify__progress-bar { animation-play-state: paused !important; }';

/** Plays a story in a frame that has loaded `iframe.html`. Gives a function that passes the controls' edits on. */
export async function playInFrame(
  frame: HTMLIFrameElement,
  storyId: string,
  globals: Args,
): Promise<(edits: Args) => void> {
  const view = frame.contentWindow as Preview;
  // Otherwise it would report its story and its toolbar to the Docs page, as if that were Storybook's sidebar.
  Object.assign(view, { parent: view });
  keepQuiet(view);
  view.document.head.append(Object.assign(view.document.createElement('style'), { textContent: STYLES }));

  while (!view.__STORYBOOK_PREVIEW__) await new Promise(view.requestAnimationFrame);
  await view.__STORYBOOK_PREVIEW__.ready();
  const channel = view.__STORYBOOK_ADDONS_CHANNEL__;
  // Objects must be the frame's own to count as plain data there.
  const send = (event: string, data: object): void =>
    channel.emit(event, view.JSON.parse(JSON.stringify(data)));
  const ask = (event: string, data: object, answer: string): Promise<unknown> =>
    new Promise((answered) => {
      channel.once(answer, answered);
      send(event, data);
    });

  await ask(UPDATE_GLOBALS, { globals: { ...globals, a11y: { manual: true } } }, GLOBALS_UPDATED);
  await ask(SET_CURRENT_STORY, { storyId, viewMode: 'story' }, STORY_FINISHED);
  showPretendedFocus(view.document);

  let edited: string[] = [];
  return (edits) => {
    const undone = edited.filter((name) => !(name in edits));
    edited = Object.keys(edits);
    if (undone.length > 0) send(RESET_STORY_ARGS, { storyId, argNames: undone });
    if (edited.length > 0) send(UPDATE_STORY_ARGS, { storyId, updatedArgs: edits });
  };
}

/** Keeps a frame as tall as its story. */
export function fitToStory(frame: HTMLIFrameElement): void {
  const view = frame.contentWindow as Preview;
  const root = view.document.getElementById('storybook-root');
  if (!root) return;
  const needed = (): number =>
    Math.max(root.scrollHeight, view.document.querySelector(':modal, .Toastify__toast') ? OVERLAY_HEIGHT : 0);

  let fitted: number | undefined;
  function fit(): void {
    if (needed() === fitted) return;
    frame.style.height = `${needed()}px`;
    // Read afterwards, or a story that is measured in `vh` would grow without end.
    fitted = needed();
  }
  fit();
  new view.ResizeObserver(fit).observe(root);
  new view.MutationObserver(fit).observe(root, { subtree: true, childList: true, attributeFilter: ['open'] });
}
