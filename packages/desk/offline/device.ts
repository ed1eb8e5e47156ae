import { del, entries, set } from 'idb-keyval';
import { reopeningStore } from './database.ts';
import type { FieldDevice } from './fieldDevice.ts';

/** What the desk keeps on the phone or computer, so that a lost connection or login loses no work. */
export interface DeskDevice {
  /** JPEG files by tree ID. */
  photos: {
    all(): Promise<[treeId: string, jpeg: Blob][]>;
    keep(treeId: string, jpeg: Blob): Promise<void>;
    forget(treeId: string): Promise<void>;
  };
  /** Unsaved articles. Synchronous, so that the last keystroke before a reload is kept. */
  drafts: {
    read(id: string): string | null;
    /** False where the browser refuses to store it. Null removes it. */
    write(id: string, text: string | null): boolean;
  };
  /** The storage, camera and position for work in the field. The browser's own by default. */
  field?: FieldDevice;
}

const photoStore = reopeningStore('arbolitos-desk', 'photos');
const draftKey = (id: string): string => `arbolitos-desk-draft:${id}`;

export const browserDevice: DeskDevice = {
  photos: {
    // As bytes: Safari's private mode stores no Blob.
    keep: async (treeId, jpeg) => set(treeId, await jpeg.arrayBuffer(), photoStore),
    forget: async (treeId) => del(treeId, photoStore),
    async all() {
      const kept = await entries<string, ArrayBuffer>(photoStore);
      return kept.map(([treeId, bytes]) => [treeId, new Blob([bytes], { type: 'image/jpeg' })]);
    },
  },
  drafts: {
    read(id) {
      try {
        return localStorage.getItem(draftKey(id));
      } catch {
        return null;
      }
    },
    write(id, text) {
      try {
        if (text === null) localStorage.removeItem(draftKey(id));
        else localStorage.setItem(draftKey(id), text);
        return true;
      } catch {
        return false;
      }
    },
  },
};
