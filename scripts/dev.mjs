import { localSiteEnvironment, takeTurn } from './lib/builds.mjs';
import { end, runCommand } from './lib/command.mjs';
import { ensureContent, LIVE, watchContent } from './lib/content.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { printAddresses, serveBackend } from './lib/serve.mjs';
import { HOST, readSettings, requireFree } from './lib/settings.mjs';
import { bin, run } from './lib/steps.mjs';

runCommand(async () => {
  const settings = readSettings();
  await requireFree(settings);
  await ensureInstalled();
  await ensureContent();
  await serveBackend(settings);
  printAddresses(settings);

  watchContent();
  const develop = bin('gatsby', 'develop', '--host', HOST, '--port', String(settings.port));
  const env = { ...localSiteEnvironment(settings), ...LIVE.env };
  await end(await takeTurn('Gatsby', () => run(develop, { env })));
});
