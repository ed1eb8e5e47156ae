import type { Environment } from '@arbolitos/server/core/configuration.ts';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { namedDeployment } from '../doctor/deployment.ts';
import { ROOT } from '../environment.ts';
import { databaseProblems, projectIn } from './databaseUrl.ts';
import { refuse } from './refusal.ts';
import { parseSecrets, SECRETS_FILE, secretsProblems } from './secretsFile.ts';
import { needs, type StepName } from './steps.ts';
import type { Target } from './target.ts';

const PROJECT = /^[a-z]{20}$/;
/** Settings that are no secret, and that a message is of little use without. */
const PUBLIC_SETTING = /^MAIL_|(SITE|API|BASE)_URL$/;

function readSecrets(siteUrl?: string): ReturnType<typeof parseSecrets> {
  const file = join(ROOT, SECRETS_FILE);
  if (!existsSync(file)) {
    const problem = `Write the functions' secrets in ${SECRETS_FILE}. If they are set already, add --skip secrets.`;
    return { secrets: {}, problems: [problem] };
  }
  const { secrets, problems } = parseSecrets(readFileSync(file, 'utf8'));
  return { secrets, problems: problems.length > 0 ? problems : secretsProblems(secrets, siteUrl) };
}

function hiderOf(values: (string | undefined)[]): Target['hideSecrets'] {
  const longestFirst = values.filter((value): value is string => !!value).sort((a, b) => b.length - a.length);
  return (text) => longestFirst.reduce((rest, value) => rest.replaceAll(value, '[hidden]'), text);
}

/** Judges the variables and the secrets' file, and contacts nothing. */
export function readTarget(env: Environment, steps: StepName[]): Target {
  const deployment = namedDeployment(env);
  const project = projectIn(env.GATSBY_SUPABASE_URL ?? '') ?? env.SUPABASE_PROJECT_ID ?? '';
  const databaseUrl = needs(steps, 'database') ? (env.DATABASE_URL?.trim() ?? '') : '';
  const { secrets, problems: inFile } = steps.includes('secrets')
    ? readSecrets(env.SITE_URL?.replace(/\/+$/, ''))
    : { secrets: {}, problems: [] };

  const problems = [...(Array.isArray(deployment) ? deployment : []), ...inFile];
  if (needs(steps, 'account') && env.GATSBY_SUPABASE_URL && !PROJECT.test(project)) {
    problems.push(
      `GATSBY_SUPABASE_URL names no project. If it is a domain of your own, set SUPABASE_PROJECT_ID to the project's 20 letters.`,
    );
  }
  if (needs(steps, 'database')) problems.push(...databaseProblems(databaseUrl, project));
  if (Array.isArray(deployment) || problems.length > 0) refuse(problems);

  const password = URL.parse(databaseUrl)?.password ?? '';
  const hideSecrets = hiderOf([
    deployment.secretKey,
    env.SUPABASE_ACCESS_TOKEN,
    password,
    decodeURIComponent(password),
    ...Object.entries(secrets).map(([name, value]) => (PUBLIC_SETTING.test(name) ? '' : value)),
  ]);
  return { ...deployment, project, databaseUrl, secrets, hideSecrets };
}
