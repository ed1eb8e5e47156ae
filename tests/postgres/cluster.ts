import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { chownSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findPostgres, NO_POSTGRES } from '../../scripts/testing/postgres.mjs';
import { freePort, watchProgram } from '../support/processes.ts';

export interface Cluster {
  url: string;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

/** PostgreSQL refuses to run as root. */
function runner(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const idOf = (option: string) => Number(execFileSync('id', [option, 'nobody'], { encoding: 'utf8' }));
  return { uid: idOf('-u'), gid: idOf('-g') };
}

/** A new PostgreSQL server on a free loopback port, which leaves nothing behind. */
export async function startCluster(settings: Record<string, string> = {}): Promise<Cluster> {
  const programs = findPostgres();
  if (!programs) throw new Error(NO_POSTGRES);
  const folder = mkdtempSync(join(tmpdir(), 'arbolitos-postgres-'));
  const user = runner();
  if (user) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder, env: { LC_ALL: 'C' } };

  const password = randomUUID();
  writeFileSync(join(folder, 'password'), password);
  const login = ['--username=postgres', '--pwfile=password', '--auth=password'];
  execFileSync(join(programs, 'initdb'), ['-D', 'data', ...login, '--encoding=UTF8', '--no-sync'], options);

  const port = await freePort();
  const flags = Object.entries({
    port,
    listen_addresses: '127.0.0.1',
    unix_socket_directories: '',
    timezone: 'UTC',
    fsync: 'off',
    jit: 'off',
    ...settings,
  }).map(([name, value]) => `--${name}=${value}`);
  const start = () => watchProgram(spawn(join(programs, 'postgres'), ['-D', 'data', ...flags], options));
  let server = start();
  const quit = () => void server.child.kill('SIGQUIT');
  process.once('exit', quit);
  await server.prints(/ready to accept connections/);

  return {
    url: `postgres://postgres:${password}@127.0.0.1:${port}/postgres`,
    async restart() {
      server.child.kill('SIGINT');
      await server.ended;
      server = start();
      await server.prints(/ready to accept connections/);
    },
    async stop() {
      process.off('exit', quit);
      quit();
      await once(server.child, 'exit');
      rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
    },
  };
}
