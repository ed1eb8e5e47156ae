import { end, runCommand } from './lib/command.mjs';
import { ensureContent, LIVE, watchContent } from './lib/content.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { HOST, readPort, requireFreePort } from './lib/settings.mjs';
import { bin, run } from './lib/steps.mjs';

runCommand(async () => {
  const port = readPort('STORYBOOK_PORT', 6006);
  await requireFreePort(port, 'STORYBOOK_PORT');
  await ensureInstalled();
  await ensureContent();

  watchContent();
  const args = ['--host', HOST, '--port', String(port), '--no-version-updates', ...process.argv.slice(2)];
  await end(await run(bin('storybook', 'dev', ...args), { env: LIVE.env }));
});
