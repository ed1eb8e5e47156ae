import { connectToServer } from '@arbolitos/local/database/database.ts';
import { appliedMigrations, sqlFilesIn } from '@arbolitos/local/database/migrate.ts';
import { SCHEDULES } from '@arbolitos/local/schedules.ts';
import { parseJsonOrNothing } from '@arbolitos/server/core/parseJson.ts';
import { createHash } from 'node:crypto';
import { z } from 'zod';
import { generateContent, LIVE } from '../../lib/content.mjs';
import { bin, run } from '../../lib/steps.mjs';
import { answerOf, look } from '../doctor/deployment.ts';
import { functionNames, MIGRATIONS_DIR } from '../environment.ts';
import { refuse } from './refusal.ts';
import { SECRETS_FILE } from './secretsFile.ts';
import { needs, type Need, type StepName } from './steps.ts';
import type { Target } from './target.ts';

/** Each tries something that steps need, and changes nothing in the project. It tells what those steps would do. */
type Trial = (target: Target, steps: StepName[]) => Promise<Partial<Record<StepName, string>>>;

const BACK_UP = `It is an update, which cannot be undone: read "Updating" in docs/deploy.md, and run npm run backup.`;

const tryDatabase: Trial = async ({ databaseUrl }, steps) => {
  const database = connectToServer(databaseUrl);
  const applied = await appliedMigrations(database)
    .catch((cause: Error & { code?: string }) => {
      throw new Error(`Check DATABASE_URL, which does not open: ${cause.message || cause.code}`, { cause });
    })
    .finally(database.close);
  const files = sqlFilesIn(MIGRATIONS_DIR);
  const unknown = applied.find((file) => !files.includes(file));
  if (unknown) {
    throw new Error(
      `The database has the migration ${unknown}, and this copy does not. Get the latest version.`,
    );
  }
  const pending = files.length - applied.length;
  if (pending === 0) return { migrations: 'The database has them all.' };
  if (!steps.includes('migrations')) {
    throw new Error(`The database lacks ${pending} of the migrations, so include the step "migrations".`);
  }
  return { migrations: `Apply ${pending} of ${files.length}.${applied.length > 0 ? `\n${BACK_UP}` : ''}` };
};

/** Supabase gives the SHA-256 of a secret in place of its value. */
const storedSecrets = z.array(z.object({ name: z.string(), value: z.string() }));

const tryAccount: Trial = async ({ project, secrets }) => {
  let output = '';
  const list = bin('supabase', 'secrets', 'list', `--remote=${project}`, '--output=json');
  const code = await run(list, { onOutput: (text) => (output += text) });
  const stored = storedSecrets.safeParse(parseJsonOrNothing(/^\[.*\]$/ms.exec(output)?.[0] ?? '')).data;
  if (code !== 0 || !stored) {
    throw new Error(
      `Supabase does not open the project ${project}. Sign in with: npm run supabase -- login\n${output.trim()}`,
    );
  }

  const names: Record<'Add' | 'Replace' | 'Keep', string[]> = { Add: [], Replace: [], Keep: [] };
  for (const [name, value] of Object.entries(secrets)) {
    const digest = stored.find((secret) => secret.name === name)?.value;
    const isSame = digest === createHash('sha256').update(value).digest('hex');
    names[!digest ? 'Add' : isSame ? 'Keep' : 'Replace'].push(name);
  }
  const lines = Object.entries(names).flatMap(([verb, all]) =>
    all.length > 0 ? `${verb} ${all.join(', ')}.` : [],
  );
  return { secrets: [`Send those of ${SECRETS_FILE}.`, ...lines].join('\n') };
};

/** A wrong key in Vault would stop jobs that are running. Before the migrations, the right one gets a 404. */
const tryKey: Trial = async ({ apiUrl, secretKey }) => {
  const response = await look(`${apiUrl}/rest/v1/rpc/deployment_health`, secretKey);
  if (response?.ok || response?.status === 404) return {};
  throw new Error(
    `With the secret key, the API ${answerOf(response)}. Check GATSBY_SUPABASE_URL and SUPABASE_SECRET_KEY, and that the project is not paused.`,
  );
};

const TRIALS: Record<Need, Trial> = {
  database: tryDatabase,
  account: tryAccount,
  key: tryKey,
  // It also writes the modules that the functions carry.
  content: () => generateContent(LIVE).then(() => ({})),
};

export async function makePlan(target: Target, steps: StepName[]): Promise<string> {
  const trials = Object.entries(TRIALS).filter(([need]) => needs(steps, need as Need));
  const results = await Promise.allSettled(trials.map(([, trial]) => trial(target, steps)));
  const problems = results.flatMap((result) => (result.status === 'rejected' ? result.reason.message : []));
  if (problems.length > 0) refuse(problems.map(target.hideSecrets));

  const plan: Partial<Record<StepName, string>> = {
    functions: `Deploy all ${functionNames().length}, with the prices and words of this copy's content.`,
    schedules: `Save the project's address and secret key in Vault.\nSchedule ${Object.keys(SCHEDULES).join(', ')}.`,
    build: 'Write the site to public/.',
    doctor: 'Examine all but the published site.',
  };
  for (const result of results) if (result.status === 'fulfilled') Object.assign(plan, result.value);
  const lines = steps.map(
    (name, index) => `  ${index + 1}. ${name.padEnd(12)}${plan[name]?.replaceAll('\n', '\n'.padEnd(18))}`,
  );
  return ['', `The plan for ${target.siteUrl}, with the backend ${target.apiUrl}:`, ...lines, ''].join('\n');
}
