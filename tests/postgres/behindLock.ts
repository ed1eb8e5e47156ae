import { expect, type TestBackend } from '../support/backend.ts';

export const WAITING = `from pg_stat_activity where wait_event_type = 'Lock' and query !~ 'pg_sleep'`;

export async function untilWaiting({ sql }: TestBackend, count: number): Promise<void> {
  await expect
    .poll(async () => (await sql(`select pid ${WAITING}`)).length, { intervals: [20] })
    .toBeGreaterThanOrEqual(count);
}

/**
 * Holds a lock until `count` connections wait behind it, so that they are certain to be inside their
 * transactions together. Then it runs `meanwhile`, and lets them all go at once.
 */
export async function behindLock<Result>(
  backend: TestBackend,
  { table, count, meanwhile }: { table: string; count: number; meanwhile?: string },
  act: () => Promise<Result>,
): Promise<Result> {
  const { sql } = backend;
  const holder = `from pg_stat_activity where wait_event = 'PgSleep'`;
  const held = sql(`do $$ begin lock ${table} in exclusive mode; perform pg_sleep(120); end $$`).catch(
    String,
  );
  await expect.poll(() => sql(`select pid ${holder}`), { intervals: [20] }).toHaveLength(1);
  const result = act();
  try {
    await untilWaiting(backend, count);
    if (meanwhile) await sql(meanwhile);
  } finally {
    await sql(`select pg_cancel_backend(pid) ${holder}`);
    await held;
  }
  return result;
}

/** A change at the desk is audited last. So `first` has done all its work, uncommitted, when `second` begins. */
export function during(
  backend: TestBackend,
  first: () => Promise<unknown>,
  second: () => Promise<unknown>,
): Promise<unknown[]> {
  return behindLock(backend, { table: 'audit_log', count: 2 }, async () => {
    const begun = first();
    await untilWaiting(backend, 1);
    return Promise.all([begun, second()]);
  });
}
