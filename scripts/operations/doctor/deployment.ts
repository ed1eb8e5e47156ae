import { isPublicSite } from '@arbolitos/content-loader/samples.ts';
import { PUBLISHABLE_KEY } from '@arbolitos/local/publishableKey.mjs';
import type { Secrets } from '@arbolitos/local/secrets.ts';
import type { Environment } from '@arbolitos/server/core/configuration.ts';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { deploymentProblems } from '../../lib/deployment.mjs';
import { dataDirOf } from '../environment.ts';

export interface Deployment {
  siteUrl: string;
  apiUrl: string;
  publishableKey: string;
  secretKey: string;
  /** The backend of `npm start`, which has timers in place of pg_cron. */
  isLocal: boolean;
  /** Whether test keys and samples are faults, and not just reminders. */
  isPublic: boolean;
}

export interface Finding {
  problem: string;
  mend: string;
  /** Fine while trying things out. */
  onlyForLaunch?: boolean;
  /** Worth knowing, and never a fault. */
  isNotice?: boolean;
}

export type Check = (deployment: Deployment) => Promise<Finding[]>;

const TIMEOUT_MS = 15_000;

function localDeployment(env: Environment): Deployment | string[] {
  const file = join(dataDirOf(env), 'secrets.json');
  if (!existsSync(file)) {
    return [
      'Set GATSBY_SUPABASE_URL and the other variables of .env.example, or run npm start to check the local backend.',
    ];
  }
  return {
    siteUrl: `http://127.0.0.1:${env.PORT || 8000}`,
    apiUrl: `http://127.0.0.1:${env.API_PORT || 54321}`,
    publishableKey: PUBLISHABLE_KEY,
    secretKey: (JSON.parse(readFileSync(file, 'utf8')) as Secrets).secretKey,
    isLocal: true,
    isPublic: false,
  };
}

/** The deployment that the variables name, or what to mend in them. */
export function namedDeployment(env: Environment): Deployment | string[] {
  const { SITE_URL = '', GATSBY_SUPABASE_URL = '', GATSBY_SUPABASE_PUBLISHABLE_KEY = '' } = env;
  const secretKey = env.SUPABASE_SECRET_KEY?.trim() ?? '';
  const problems = deploymentProblems(env);
  if (!SITE_URL) problems.push('Set SITE_URL to the public address of the site.');
  if (!secretKey || secretKey.startsWith('sb_publishable_'))
    problems.push(`Set SUPABASE_SECRET_KEY to the project's secret key named "default".`);
  if (problems.length > 0) return problems;
  return {
    siteUrl: SITE_URL.replace(/\/+$/, ''),
    apiUrl: GATSBY_SUPABASE_URL.replace(/\/+$/, ''),
    publishableKey: GATSBY_SUPABASE_PUBLISHABLE_KEY.trim(),
    secretKey,
    isLocal: GATSBY_SUPABASE_PUBLISHABLE_KEY.trim() === PUBLISHABLE_KEY,
    isPublic: isPublicSite(env),
  };
}

export const readDeployment = (env: Environment): Deployment | string[] =>
  env.GATSBY_SUPABASE_URL ? namedDeployment(env) : localDeployment(env);

/** Only GET and HEAD, so nothing changes. No redirect is followed, so no other host gets a key. */
export function look(
  url: string,
  apikey?: string,
  method: 'GET' | 'HEAD' = 'GET',
  otherHeaders: Record<string, string> = {},
): Promise<Response | undefined> {
  const headers: HeadersInit = { ...otherHeaders, ...(apikey && { apikey }) };
  return fetch(url, { method, headers, redirect: 'manual', signal: AbortSignal.timeout(TIMEOUT_MS) }).catch(
    () => undefined,
  );
}

export const answerOf = (response: Response | undefined): string =>
  response ? `answers ${response.status}` : 'does not answer';
