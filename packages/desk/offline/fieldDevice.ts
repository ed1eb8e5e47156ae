import { del, get, promisifyRequest, set } from 'idb-keyval';
import { reopeningStore } from './database.ts';

/** Plain data and JPEG files by key. Each method rejects where the device refuses. */
export interface DeviceStore {
  read(key: string): Promise<unknown>;
  /** The values whose keys start so. */
  list(prefix: string): Promise<[key: string, value: unknown][]>;
  /** `undefined` removes it. */
  write(key: string, value: unknown): Promise<void>;
  /** Tells of each key that another tab wrote, until the function that it gives is called. */
  watch?(onWrite: (key: string) => void): () => void;
}

export interface Room {
  freeBytes: number | null;
  /** The browser has promised not to clear the storage by itself. */
  isLasting: boolean;
}

/** What work in the field needs of a phone. */
export interface FieldDevice {
  store: DeviceStore;
  /** Asks the browser never to clear the storage by itself. */
  askToLast(): Promise<void>;
  room(): Promise<Room>;
  /** The rear camera. */
  openCamera(): Promise<MediaStream>;
  geolocation(): Geolocation | undefined;
}

const NAME = 'arbolitos-field';

const database = reopeningStore(NAME, 'work');

let channel: BroadcastChannel | undefined;
const otherTabs = (): BroadcastChannel | undefined =>
  typeof BroadcastChannel === 'undefined' ? undefined : (channel ??= new BroadcastChannel(NAME));

const store: DeviceStore = {
  async read(key) {
    const value = await get<unknown>(key, database);
    return value instanceof ArrayBuffer ? new Blob([value], { type: 'image/jpeg' }) : value;
  },
  list: async (prefix) =>
    database('readonly', async (rows) => {
      const range = IDBKeyRange.bound(prefix, `${prefix}\uffff`);
      const [keys, values] = await Promise.all([
        promisifyRequest(rows.getAllKeys(range)),
        promisifyRequest<unknown[]>(rows.getAll(range)),
      ]);
      return keys.map((key, index): [string, unknown] => [String(key), values[index]]);
    }),
  async write(key, value) {
    if (value === undefined) await del(key, database);
    // As bytes: Safari's private mode stores no Blob.
    else await set(key, value instanceof Blob ? await value.arrayBuffer() : value, database);
    otherTabs()?.postMessage(key);
  },
  watch(onWrite) {
    const listener = ({ data }: MessageEvent<string>): void => onWrite(data);
    otherTabs()?.addEventListener('message', listener);
    return () => otherTabs()?.removeEventListener('message', listener);
  },
};

export const browserFieldDevice: FieldDevice = {
  store,
  askToLast: async () => void (await navigator.storage?.persist?.()),
  async room() {
    // eslint-disable-next-line site/in-every-browser -- Safari before 17 does not say.
    const { quota, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    return {
      freeBytes: quota === undefined ? null : quota - usage,
      isLasting: (await navigator.storage?.persisted?.()) ?? false,
    };
  },
  openCamera: async () =>
    navigator.mediaDevices.getUserMedia({
      video: { facingMode: { ideal: 'environment' }, width: { ideal: 1280 } },
    }),
  geolocation: () => navigator.geolocation,
};
