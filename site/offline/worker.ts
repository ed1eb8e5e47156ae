/** The desk's service worker. It answers for the desk's own files from the device, and leaves all else alone. */
import { createHandlerBoundToURL, precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { NavigationRoute, registerRoute } from 'workbox-routing';

/** Given by build/deskWorker.ts. */
declare const DESK_FILES: PrecacheEntry[];

/** The little that is needed of a worker's scope, whose own types cannot be loaded beside the page's. */
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; matchAll(): Promise<unknown[]> };
  skipWaiting(): Promise<void>;
  addEventListener(
    type: 'activate' | 'message',
    listener: (event: MessageEvent & { waitUntil(work: Promise<unknown>): void }) => void,
  ): void;
};

const page = new URL(self.registration.scope).pathname;

precacheAndRoute(DESK_FILES);
registerRoute(
  new NavigationRoute(createHandlerBoundToURL(page), { allowlist: [new RegExp(`^${page}/?(\\?|$)`)] }),
);

// The page that installed it can then lose its signal without a reload.
self.addEventListener('activate', (event) => event.waitUntil(self.clients.claim()));

// A new version deletes the files of the old, so it takes over only when asked, and only if no other tab needs them.
self.addEventListener('message', (event) => {
  const answer = async (): Promise<unknown> =>
    event.data.type === 'count-tabs' ? (await self.clients.matchAll()).length : self.skipWaiting();
  if (['count-tabs', 'take-over'].includes(event.data?.type))
    event.waitUntil(answer().then((result) => event.ports[0]?.postMessage(result)));
});
