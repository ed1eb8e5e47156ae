import { existsSync, readdirSync, realpathSync } from 'node:fs';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

export const NO_POSTGRES =
  'This needs PostgreSQL 15 or later, with initdb on the PATH or where Debian puts it.';

/**
 * The folder of PostgreSQL's server programs.
 * @returns {string | undefined}
 */
export function findPostgres() {
  const versions = existsSync(DEBIAN) ? readdirSync(DEBIAN).map(Number) : [];
  const newestFirst = versions.filter((version) => version >= 15).sort((a, b) => b - a);
  return [
    ...(process.env.PATH ?? '').split(delimiter),
    ...newestFirst.map((version) => join(DEBIAN, String(version), 'bin')),
  ].find((folder) => ['initdb', 'postgres'].every((program) => existsSync(join(folder, program))));
}

export const NO_PG_CRON = 'This needs pg_cron, which Debian has as postgresql-<version>-cron.';

/** Whether that PostgreSQL has pg_cron. Debian keeps it beside the programs, and others under `lib/postgresql`. */
export function hasPgCron() {
  const programs = findPostgres();
  const files = ['pg_cron.so', 'postgresql/pg_cron.so', 'postgresql/pg_cron.dylib'];
  return (
    !!programs &&
    files.some((file) => existsSync(join(realpathSync(join(programs, 'postgres')), '../../lib', file)))
  );
}
