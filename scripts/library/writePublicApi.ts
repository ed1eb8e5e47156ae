import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ensureContent, FROZEN } from '../lib/content.mjs';
import { ROOT } from './program.ts';
import { API_FILE, readPublicApi } from './publicApi.ts';

void ensureContent(FROZEN).then(() => {
  writeFileSync(join(ROOT, API_FILE), `${readPublicApi().join('\n')}\n`);
  console.log(`Wrote ${API_FILE}. A line that it lost is a break for someone's app.`);
});
