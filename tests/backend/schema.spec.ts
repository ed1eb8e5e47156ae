import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { schemaFiles } from '../../scripts/schema/schemaFiles.ts';

test('the generated types and schema are those of the migrations', async () => {
  for (const [path, text] of Object.entries(await schemaFiles())) {
    expect.soft(readFileSync(path, 'utf8'), `${path} is stale: run "npm run schema"`).toBe(text);
  }
});
