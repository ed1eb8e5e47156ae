import type { App } from '@supabase/lite';
import { AsyncLocalStorage } from 'node:async_hooks';
import { connectToServer, EMBEDDED_TYPES, JSON_TYPES, type Database } from './database.ts';
import { sendRequestSettings } from './requestSettings.ts';

/** What lite runs on. */
export interface Engine {
  connection: App['connection'];
  owner: Database;
  /** Every use of the database goes through this, once it is open. */
  run<Result>(task: () => Promise<Result>, request?: Request): Promise<Result>;
  close(): Promise<void>;
}

/** PGlite has one connection: calls that overlapped would share a transaction, and each other's role. */
export async function embeddedEngine(folder: string): Promise<Engine> {
  // Published as ES modules only.
  const { createPgliteConnection } = await import('@supabase/lite/pglite');
  const connection = await createPgliteConnection({ url: folder });
  const owner = connection.driver;
  let last: Promise<unknown> = Promise.resolve();
  let current: Request | undefined;
  sendRequestSettings(connection, () => current);

  const run: Engine['run'] = (task, request) => {
    const result = last.then(() => {
      current = request;
      return task();
    });
    last = result.catch(() => undefined);
    return result;
  };
  return { connection, owner, run, close: () => run(() => connection.close()) };
}

/** A pool of connections to a PostgreSQL server, on which requests really overlap. */
export async function serverEngine(url: string): Promise<Engine> {
  const { createPostgresConnection } = await import('@supabase/lite/postgres');
  const connection = createPostgresConnection({
    url,
    postgresOptions: { onnotice: () => undefined, types: JSON_TYPES },
  });
  const owner = connectToServer(url, EMBEDDED_TYPES);
  const requests = new AsyncLocalStorage<Request>();
  sendRequestSettings(connection, () => requests.getStore());

  return {
    connection,
    owner,
    run: (task, request) => (request ? requests.run(request, task) : task()),
    async close() {
      await Promise.all([connection.close(), owner.close()]);
    },
  };
}
