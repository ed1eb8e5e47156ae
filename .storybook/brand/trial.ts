// The brand on trial. It is kept in the browser, and shared by the panel and every story that is open.
import type { BrandChoices } from '@arbolitos/domain/brand/brand.ts';
import { createStore, get, set } from 'idb-keyval';

/** The logo is not on trial. */
export type Trial = Omit<BrandChoices, 'logo'>;

const NAME = 'brand-trial';
const store = createStore(NAME, NAME);
const channel = new BroadcastChannel(NAME);
const listeners = new Set<() => void>();
let current: Trial | undefined;
let isKnown = false;

function receive(trial: Trial | undefined): void {
  current = trial;
  isKnown = true;
  listeners.forEach((listener) => listener());
}

channel.onmessage = ({ data }: MessageEvent<{ trial?: Trial }>) => receive(data.trial);
// In a browser that stores nothing, a trial lasts until the page is reloaded.
export const trialIsRead: Promise<unknown> = get<Trial>('trial', store).then(
  (stored) => stored && !isKnown && receive(stored),
  () => undefined,
);

export const currentTrial = (): Trial | undefined => current;

export function setTrial(trial: Trial | undefined): void {
  receive(trial);
  channel.postMessage({ trial });
  set('trial', trial, store).catch(() => undefined);
}

export function onTrial(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

/** The font files that the designer has brought, by name. */
export type FontFiles = Record<string, Uint8Array<ArrayBuffer>>;

export const broughtFonts = async (): Promise<FontFiles> =>
  (await get<FontFiles>('fonts', store).catch(() => undefined)) ?? {};

export const keepFonts = (files: FontFiles): Promise<void> => set('fonts', files, store);
