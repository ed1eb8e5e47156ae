import type { DeskDevice } from '../offline/device.ts';

export function fakeDevice(keptPhotos: [string, Blob][] = []): DeskDevice {
  const photos = new Map(keptPhotos);
  const drafts = new Map<string, string | null>();
  return {
    photos: {
      all: async () => [...photos],
      keep: async (treeId, jpeg) => void photos.set(treeId, jpeg),
      forget: async (treeId) => void photos.delete(treeId),
    },
    drafts: { read: (id) => drafts.get(id) ?? null, write: (id, text) => !!drafts.set(id, text) },
  };
}
