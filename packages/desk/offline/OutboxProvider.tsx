import { createContext, useContext, useEffect, useState, useSyncExternalStore } from 'react';
import type { ReactElement, ReactNode } from 'react';
import { useDesk } from '../app/DeskProvider/DeskContext.ts';
import { refresh } from '../app/DeskProvider/queries.ts';
import { Courier, type Post } from './Courier.ts';
import type { DeskDevice } from './device.ts';
import { browserFieldDevice, type FieldDevice } from './fieldDevice.ts';
import { Outbox, type OutboxState } from './Outbox.ts';
import { isUnsent, lineUp } from './parcels.ts';
import { Shelf } from './Shelf.ts';

const RETRY_MS = 30_000;
const LONG_QUEUE = 5;

interface Offline {
  outbox: Outbox;
  courier: Courier;
  phone: FieldDevice;
}

const OfflineContext = createContext<Offline | null>(null);

/** `me` is the address under which this member's records and batches lie on the device. */
export function useOffline(): Offline & { me: string } {
  const offline = useContext(OfflineContext);
  const { member } = useDesk();
  if (!offline) throw new Error("The desk's sections need a DeskProvider above them.");
  return { ...offline, me: member?.email ?? '' };
}

export function useOutboxState(): OutboxState {
  const { subscribe, state } = useOffline().outbox;
  return useSyncExternalStore(subscribe, state, state);
}

/** Starts a round whenever one could succeed. */
function Rounds(): null {
  const { login } = useDesk();
  const { outbox, courier, me } = useOffline();
  const { parcels, photos, pause } = useOutboxState();

  useEffect(() => outbox.follow(), [outbox]);
  useEffect(() => {
    // Not left to the round, which waits for as long as another tab is sending.
    if (login > 0) void outbox.load().then(() => courier.send());
  }, [login, outbox, courier]);

  const waits =
    photos.some(({ refusal }) => !refusal) ||
    parcels.some(({ status }) => status === 'waiting' || status === 'sending');
  const needsLogin = pause === 'session_expired' || pause === 'not_staff';
  useEffect(() => {
    if (!waits || needsLogin) return;
    const send = (): void => void courier.send();
    // A phone with one bar never goes "offline", so the event alone is not enough.
    const timer = setInterval(send, RETRY_MS);
    window.addEventListener('online', send);
    document.addEventListener('visibilitychange', send);
    return () => {
      clearInterval(timer);
      window.removeEventListener('online', send);
      document.removeEventListener('visibilitychange', send);
    };
  }, [waits, needsLogin, courier]);

  const isAtRisk = photos.some(({ isKept }) => !isKept) || !parcels.filter(isUnsent).every(outbox.isKept);
  useEffect(() => {
    if (!isAtRisk) return;
    const askFirst = (event: Event): void => event.preventDefault();
    window.addEventListener('beforeunload', askFirst);
    return () => window.removeEventListener('beforeunload', askFirst);
  }, [isAtRisk]);

  // A phone that locks its screen stops sending, and a day's photos take many minutes.
  const isBusy = !pause && lineUp(parcels, me).ready.length >= LONG_QUEUE;
  useEffect(() => {
    if (!isBusy) return;
    // eslint-disable-next-line site/in-every-browser -- Without it, the screen locks as usual.
    const lock = navigator.wakeLock?.request('screen').catch(() => undefined);
    // eslint-disable-next-line site/in-every-browser -- As above.
    return () => void lock?.then((held) => held?.release());
  }, [isBusy]);
  return null;
}

/** They outlive the provider, which a change of language remounts, because they may hold what the device refused. */
const ofDevice = new WeakMap<DeskDevice, Offline>();

function offlineOf(device: DeskDevice, post: Post): Offline {
  const known = ofDevice.get(device);
  if (known) return known;
  const phone = device.field ?? browserFieldDevice;
  const outbox = new Outbox(new Shelf(phone.store), device.photos);
  const offline = { phone, outbox, courier: new Courier(outbox, post) };
  ofDevice.set(device, offline);
  return offline;
}

interface OutboxProviderProps {
  device: DeskDevice;
  onFailure: (error: unknown) => void;
  children: ReactNode;
}

export function OutboxProvider({ device, onFailure, children }: OutboxProviderProps): ReactElement {
  const { desk, queries, login, member } = useDesk();
  const post: Post = {
    desk,
    member: login > 0 ? (member?.email ?? '') : undefined,
    onArrival: () => refresh(queries),
    onFailure,
  };
  const [offline] = useState(() => offlineOf(device, post));
  useEffect(() => offline.courier.serve(post));
  return (
    <OfflineContext.Provider value={offline}>
      <Rounds />
      {children}
    </OfflineContext.Provider>
  );
}
