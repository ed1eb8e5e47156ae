import type { Environment } from '@arbolitos/server/core/configuration.ts';
import { existsSync, readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');
export const MIGRATIONS_DIR = join(ROOT, 'supabase/migrations');

export const functionNames = (): string[] =>
  readdirSync(join(ROOT, 'supabase/functions')).filter((name) => /^[a-z]/.test(name));

export const dataDirOf = (env: Environment): string => resolve(ROOT, env.DATA_DIR || '.data');

/** A path that was typed after `npm run`, which changes to the project's folder first. */
export const typedPath = (path: string): string => resolve(process.env.INIT_CWD ?? '.', path);

/** Runs a command with the variables of the shell and of `.env`, and shows a failure without its stack. */
export function runOperation(main: (env: Environment, args: string[]) => Promise<void>): void {
  const file = join(ROOT, '.env');
  if (existsSync(file)) process.loadEnvFile(file);
  main(process.env, process.argv.slice(2)).catch((error: Error) => {
    console.error(error.message || error);
    process.exitCode = 1;
  });
}
