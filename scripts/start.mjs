import { PUBLISHABLE_KEY } from '../packages/local/publishableKey.mjs';
import { ensureSite, ensureStorybook } from './lib/builds.mjs';
import { runCommand } from './lib/command.mjs';
import { ensureContent } from './lib/content.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { readPublished } from './lib/published.mjs';
import { printAddresses, serveSite, showFirstMember, startLocalBackend } from './lib/serve.mjs';
import { readSettings, requireFree, requireFreePort } from './lib/settings.mjs';

runCommand(async () => {
  const settings = readSettings();
  const { port, apiPort, siteUrl, apiUrl } = settings;
  await requireFree(settings);

  await ensureInstalled();
  await ensureContent();
  // The backend comes first, since the site has a page for each thing that it has published.
  const backend = await startLocalBackend(settings);
  const published = await readPublished({ apiUrl, key: PUBLISHABLE_KEY });
  // The ports are compiled into the site, and a second start on other ports must not replace it.
  const use = `start-${port}-${apiPort}`;
  const siteDir = await ensureSite({ use, siteUrl, apiUrl, published });
  const storybookDir = await ensureStorybook({ use });

  await showFirstMember(backend, siteUrl);
  await requireFreePort(port, 'PORT');
  await serveSite({ port, siteDir, storybookDir });
  printAddresses(settings, {
    Site: siteUrl,
    'In English': `${siteUrl}/en`,
    'Staff desk': `${siteUrl}/admin`,
    Storybook: `${siteUrl}/storybook/`,
  });
});
