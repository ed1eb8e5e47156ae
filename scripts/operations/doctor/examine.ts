import type { Environment } from '@arbolitos/server/core/configuration.ts';
import { checkBuildHook } from './checkBuildHook.ts';
import { checkDatabase } from './checkDatabase.ts';
import { checkFunctions } from './checkFunctions.ts';
import { checkInvariants } from './checkInvariants.ts';
import { checkPrices } from './checkPrices.ts';
import { checkRetention } from './checkRetention.ts';
import { checkContent, checkSite } from './checkSite.ts';
import { readDeployment, type Check, type Deployment, type Finding } from './deployment.ts';

export interface Examination {
  /** Absent when the variables do not name one. */
  deployment?: Deployment;
  findings: Record<string, Finding[]>;
}

/** An address that serves something else answers in ways that no check expects. */
const attempt = (check: Check, deployment: Deployment): Promise<Finding[]> =>
  check(deployment).catch((error: Error) => [
    { problem: `The answer could not be read: ${error.message}`, mend: 'Check GATSBY_SUPABASE_URL.' },
  ]);

/** What is at the address meanwhile says nothing about this build: nothing, a parked page or the last release. */
const skipSite: Check = async () => [
  {
    problem: 'The published site was not examined.',
    mend: 'Publish it, and run npm run doctor.',
    isNotice: true,
  },
];

export async function examine(env: Environment, { isPublished = true } = {}): Promise<Examination> {
  const deployment = readDeployment(env);
  if (Array.isArray(deployment)) {
    const problem = 'A variable is missing or wrong, so nothing else was checked.';
    return { findings: { Variables: deployment.map((mend) => ({ problem, mend })) } };
  }
  const findings = {
    Variables: [],
    'Database and schedules': await attempt(checkDatabase, deployment),
    'Money and trees': await attempt(checkInvariants, deployment),
    'Functions and their secrets': [
      ...(await attempt(checkFunctions, deployment)),
      ...(await attempt(checkPrices(env.CONTENT_DIR || undefined), deployment)),
    ],
    Retention: await attempt(checkRetention(env.CONTENT_DIR || undefined), deployment),
    Site: [
      ...(await attempt(isPublished ? checkSite : skipSite, deployment)),
      ...(await attempt(checkBuildHook, deployment)),
    ],
    Content: await checkContent(env.CONTENT_DIR || undefined),
  };
  return { deployment, findings };
}
