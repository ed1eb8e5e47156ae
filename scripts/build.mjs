import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { runGatsby, takeTurn } from './lib/builds.mjs';
import { Problem, runCommand } from './lib/command.mjs';
import { generateContent, LIVE } from './lib/content.mjs';
import { deploymentProblems } from './lib/deployment.mjs';
import { ensureInstalled } from './lib/install.mjs';
import { ROOT } from './lib/paths.mjs';
import { readPublished } from './lib/published.mjs';

runCommand(async () => {
  const envFile = join(ROOT, '.env');
  if (existsSync(envFile)) process.loadEnvFile(envFile);
  const problems = deploymentProblems(process.env);
  if (problems.length > 0) {
    throw new Problem(
      [...problems, 'They can go in .env: see .env.example. To try the site, run npm start.'].join('\n'),
    );
  }

  await ensureInstalled();
  await generateContent(LIVE);
  const { GATSBY_SUPABASE_URL: apiUrl = '', GATSBY_SUPABASE_PUBLISHABLE_KEY: key = '' } = process.env;
  const published = await readPublished({ apiUrl, key });
  // Clean, so that nothing built for a local backend is deployed.
  await takeTurn('Gatsby', () => runGatsby(LIVE.env, { clean: true, published }));
  console.log('\nThe site is in public/.');
  if (!process.env.SITE_URL)
    console.warn('SITE_URL is not set, so this build is only a preview: set it before you publish.');
});
