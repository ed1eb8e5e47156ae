import { createStore, type UseStore } from 'idb-keyval';

/** An IndexedDB store that opens anew and tries once more after a failure. Safari loses its connection in the background. */
export function reopeningStore(databaseName: string, storeName: string): UseStore {
  let opened: UseStore | undefined;
  return async (mode, work) => {
    const used = (opened ??= createStore(databaseName, storeName));
    let connection: IDBDatabase | undefined;
    try {
      return await used(mode, (rows) => ((connection = rows.transaction.db), work(rows)));
    } catch {
      connection?.close();
      if (opened === used) opened = createStore(databaseName, storeName);
      return opened(mode, work);
    }
  };
}
