import { FUNCTIONS } from '@arbolitos/local/functions.ts';
import { expect, test } from '@playwright/test';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { SUPABASE_COMMANDS } from '../../../scripts/operations/launch/supabaseCommands.ts';
import { FROZEN_MODULES } from '../../support/frozenContent.ts';
import { ROOT } from '../../support/processes.ts';
import { PROJECT } from './managementApi.ts';
import { copyProject } from './projectCopy.ts';
import { unpack } from './unpack.ts';

/** What Supabase allows a function that it bundles. */
const MAX_BYTES = 5_000_000;

test('the guide gives the very commands that the launch runs', () => {
  const guide = readFileSync(join(ROOT, 'docs/deploy.md'), 'utf8');
  const commands = [...guide.matchAll(/npm run supabase -- ([^`\n]+)/g)].map(([, command]) => command);
  expect(commands).toEqual(['login', ...Object.values(SUPABASE_COMMANDS)]);
});

test('each function is uploaded complete, needs all that its deno.json names, and weighs under 5 MB', async () => {
  const copy = await copyProject();
  cpSync(FROZEN_MODULES, join(copy.folder, 'packages/content-loader/generated'), { recursive: true });
  const args = SUPABASE_COMMANDS.functions.replace('<project>', PROJECT).split(' ');
  const { code, output } = await copy.run('supabase', args).ended.finally(copy.remove);
  expect(code, output).toBe(0);

  expect([...copy.api.functions.keys()].sort()).toEqual(Object.keys(FUNCTIONS).sort());
  for (const [name, upload] of copy.api.functions) {
    const { unusedImports, bytes } = await unpack(upload);
    expect.soft(upload.metadata.verify_jwt, name).toBe(false);
    expect.soft(unusedImports, name).toEqual([]);
    expect.soft(bytes, name).toBeLessThan(MAX_BYTES);
  }
});
