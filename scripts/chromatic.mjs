import { ensureStorybook } from './lib/builds.mjs';
import { end, Problem, runCommand } from './lib/command.mjs';
import { ensureContent, FROZEN } from './lib/content.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { bin, run } from './lib/steps.mjs';

const HOW_TO_GET_A_TOKEN = `Chromatic did not run, because CHROMATIC_PROJECT_TOKEN is not set. To get a token:
  1. Sign in at https://www.chromatic.com/start and add this repository as a project.
  2. Copy the project token that it shows.
  3. Set CHROMATIC_PROJECT_TOKEN here, or on GitHub under Settings > Secrets and variables > Actions.
"npm run test:visual" compares the same stories with no account.`;

runCommand(async () => {
  if (!process.env.CHROMATIC_PROJECT_TOKEN) throw new Problem(HOW_TO_GET_A_TOKEN);
  await ensureInstalled();
  await ensureContent(FROZEN);
  const storybookDir = await ensureStorybook({ use: 'test', content: FROZEN });
  await end(await run(bin('chromatic', `--storybook-build-dir=${storybookDir}`, ...process.argv.slice(2))));
});
