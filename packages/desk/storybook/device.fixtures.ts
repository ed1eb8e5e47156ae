import type { DeskDevice } from '../offline/device.ts';
import type { FieldDevice } from '../offline/fieldDevice.ts';
import type { Fix } from '../port/field.ts';

/** Gives this position at once. With none, it refuses. */
export function fakeGeolocation(fix?: Fix): () => Geolocation {
  const answer = (found: PositionCallback, failed?: PositionErrorCallback | null): number => {
    if (fix) found({ coords: fix } as GeolocationPosition);
    else failed?.({ code: 1 } as GeolocationPositionError);
    return 0;
  };
  return () => ({ watchPosition: answer, getCurrentPosition: answer, clearWatch: () => undefined });
}

/** A phone with room, whose camera and position are refused. */
export function fakePhone(stored: [string, unknown][] = []): FieldDevice {
  const values = new Map(stored);
  return {
    store: {
      read: async (key) => values.get(key),
      list: async (prefix) => [...values].filter(([key]) => key.startsWith(prefix)),
      write: async (key, value) => void (value === undefined ? values.delete(key) : values.set(key, value)),
    },
    askToLast: async () => undefined,
    room: async () => ({ freeBytes: 2e9, isLasting: true }),
    openCamera: () => Promise.reject(new DOMException('', 'NotAllowedError')),
    geolocation: fakeGeolocation(),
  };
}

export function fakeDevice(keptPhotos: [string, Blob][] = [], field = fakePhone()): DeskDevice {
  const photos = new Map(keptPhotos);
  const drafts = new Map<string, string | null>();
  return {
    photos: {
      all: async () => [...photos],
      keep: async (treeId, jpeg) => void photos.set(treeId, jpeg),
      forget: async (treeId) => void photos.delete(treeId),
    },
    drafts: { read: (id) => drafts.get(id) ?? null, write: (id, text) => !!drafts.set(id, text) },
    field,
  };
}
