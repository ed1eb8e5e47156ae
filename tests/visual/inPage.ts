// Each of these runs inside Storybook's preview, so it can use nothing from outside its own body.
import type { Channel } from 'storybook/internal/channels';

declare const __STORYBOOK_ADDONS_CHANNEL__: Channel;
declare const __STORYBOOK_PREVIEW__: { ready(): Promise<void> };
declare const scheduler: { postTask(task: () => void, options: { priority: string }): Promise<void> };

/** Runs before any script of the page. */
export function freezeWorld(now: number): void {
  window.Date = new Proxy(Date, {
    construct: (target, values, subclass) =>
      Reflect.construct(target, values.length ? values : [now], subclass),
    get: (target, key) => (key === 'now' ? () => now : Reflect.get(target, key)),
  });

  // What loads as it nears the viewport loads at once, because the whole page is photographed.
  window.IntersectionObserver = class extends IntersectionObserver {
    constructor(callback: IntersectionObserverCallback, options?: IntersectionObserverInit) {
      const looksAhead = parseFloat(options?.rootMargin ?? '') > 0;
      // Pictures come first. One that loads after Swiper moves the slides to a layer with other edge pixels.
      const afterPictures: IntersectionObserverCallback = async (entries, observer) => {
        const images = entries.flatMap(({ target }) => [...target.querySelectorAll('img')]);
        await Promise.allSettled(images.map((image) => image.decode()));
        // Their load events are sent meanwhile.
        await scheduler.postTask(() => undefined, { priority: 'background' });
        callback(entries, observer);
      };
      super(
        looksAhead ? afterPictures : callback,
        looksAhead ? { ...options, rootMargin: '100000px' } : options,
      );
    }
  };

  // To photograph a tall page, Chromium shrinks it to 1 px for a moment. A carousel would start again under the camera.
  window.ResizeObserver = class extends ResizeObserver {
    constructor(callback: ResizeObserverCallback) {
      super((entries, observer) => innerWidth > 1 && callback(entries, observer));
    }
  };

  // A toast counts its life by this bar's animation.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`
    * { caret-color: transparent !important; scroll-behavior: auto !important; }
    .Toastify__progress-bar { animation-play-state: paused !important; }`);
  document.adoptedStyleSheets = [sheet];
}

/** Runs before any script of the page. Storybook's highlighter reads every element's style after each change. */
export function dropHighlighter(): void {
  let features: object | undefined;
  Object.defineProperty(window, 'FEATURES', {
    get: () => features,
    set: (given: object) => (features = { ...given, highlight: false }),
  });
}

export async function setGlobals(globals: Record<string, unknown>): Promise<void> {
  await __STORYBOOK_PREVIEW__.ready();
  await new Promise((updated) => {
    __STORYBOOK_ADDONS_CHANNEL__.once('globalsUpdated', updated);
    __STORYBOOK_ADDONS_CHANNEL__.emit('updateGlobals', { globals });
  });
}

/** Tells StoryImage where the site's files for the next story's pictures are described. With none, it draws plain ones. */
export async function setSitePictures(address?: string): Promise<void> {
  Object.assign(window, { sitePictures: address && (await (await fetch(address)).json()) });
}

export function hasSitePicture(): boolean {
  return [...document.images].some((image) => image.srcset && image.naturalWidth > 0);
}

export interface PlayedStory {
  failure?: string;
  expectedErrors: string[];
}

/** Draws a story in place of the last one, and runs its play function. */
export function playStory(storyId: string): Promise<PlayedStory> {
  let seed = 1;
  Math.random = () => (seed = (seed * 48_271) % 2_147_483_647) / 2_147_483_647;
  localStorage.clear();
  sessionStorage.clear();
  getSelection()?.removeAllRanges();
  // Storybook's spinners would draw frames, and axe would walk through all of these for each story.
  for (const unused of document.querySelectorAll('[class*=sb-preparing-], link[rel=modulepreload]'))
    unused.remove();
  history.replaceState(null, '', location.pathname + location.search);

  const channel = __STORYBOOK_ADDONS_CHANNEL__;
  const story: PlayedStory = { expectedErrors: [] };
  return new Promise((resolve) => {
    const finish = (failure?: string): void => {
      for (const [event, listener] of listeners) channel.off(event, listener);
      resolve({ ...story, failure });
    };
    const listeners = Object.entries<Parameters<Channel['on']>[1]>({
      storyPrepared: ({ parameters }) => (story.expectedErrors = parameters.expectedErrors ?? []),
      storyFinished: ({ status }) => finish(status === 'success' ? undefined : 'it threw while playing'),
      playFunctionThrewException: ({ message }) => finish(`its play function failed: ${message}`),
      storyThrewException: ({ message }) => finish(`it threw: ${message}`),
      storyErrored: ({ title }) => finish(title),
      storyMissing: () => finish('its file could not be loaded'),
    });
    for (const [event, listener] of listeners) channel.on(event, listener);
    channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
  });
}

/** Waits for these modules, and for fonts, pictures and two frames. Tells whether nothing changed meanwhile. */
export async function isAtRest(modules: string[]): Promise<boolean> {
  let changed = false;
  const observer = new MutationObserver(() => (changed = true));
  observer.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
  const next = (target: EventTarget, ...types: string[]): Promise<unknown> =>
    new Promise((resolve) => types.forEach((type) => target.addEventListener(type, resolve, { once: true })));

  await Promise.allSettled(modules.map((url) => import(url)));
  for (const video of document.querySelectorAll('video')) {
    if (video.networkState === video.NETWORK_LOADING && video.readyState < video.HAVE_CURRENT_DATA)
      await next(video, 'loadeddata', 'suspend', 'error');
    // Unlike pause(), this shows the first frame without telling the component.
    video.playbackRate = 0;
    if (video.currentTime > 0) video.currentTime = 0;
    if (video.seeking) await next(video, 'seeked', 'error');
  }
  for (const frame of document.querySelectorAll('iframe[srcdoc]') as NodeListOf<HTMLIFrameElement>) {
    const inner = frame.contentDocument;
    if (inner && (inner.URL !== 'about:srcdoc' || inner.readyState !== 'complete')) await next(frame, 'load');
  }
  for (const image of document.images) if (image.loading === 'lazy') image.loading = 'eager';
  await Promise.allSettled([...document.images].map((image) => image.decode()));
  scrollTo(0, 0);

  for (let frame = 0; frame < 2; frame++) {
    await new Promise(requestAnimationFrame);
    // The lowest priority runs after React's pending work.
    await scheduler.postTask(() => undefined, { priority: 'background' });
    await document.fonts.ready;
  }
  observer.disconnect();
  return !changed;
}

/** How far down anything is drawn, toasts and open menus included. A modal dialog leaves only the viewport. */
export function contentHeight(): number {
  if (document.querySelector(':modal')) return innerHeight;
  const { scrollHeight } = document.documentElement;
  if (scrollHeight > innerHeight) return scrollHeight;
  const bottoms = [...document.body.querySelectorAll('*')]
    .filter((element) => element.checkVisibility())
    .map((element) => element.getBoundingClientRect().bottom);
  return Math.min(innerHeight, Math.ceil(Math.max(1, ...bottoms)));
}
