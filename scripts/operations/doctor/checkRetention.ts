import type { SqlFunction } from '@arbolitos/domain/database.ts';
import { formatPeriod, RETAINED, type Retention } from '@arbolitos/domain/retention.ts';
import type { FunctionsHealth } from '@arbolitos/server/health/health.ts';
import { DEPLOY_FUNCTIONS, readContent } from './content.ts';
import { look, type Check, type Deployment, type Finding } from './deployment.ts';

const OVERDUE_FUNCTION: SqlFunction = 'retention_minutes_overdue';
const LONGEST_WAIT_MINUTES = 60;

const describe = (retention: Retention): string =>
  RETAINED.map((name) => `${name} for ${formatPeriod(retention[name], 'en')}`).join(', ');

async function periods({ apiUrl, secretKey }: Deployment, wanted?: Retention): Promise<Finding[]> {
  const response = await look(`${apiUrl}/functions/v1/health`, secretKey);
  if (!wanted || !response?.ok) return [];
  const { retention } = (await response.json()) as FunctionsHealth;
  const kept = retention ? describe(retention) : 'everything';
  if (kept === describe(wanted)) return [];
  const problem = `The functions keep ${kept}, and the content says ${describe(wanted)}.`;
  return [{ problem, mend: DEPLOY_FUNCTIONS }];
}

async function lateness({ apiUrl, secretKey }: Deployment): Promise<Finding[]> {
  const response = await look(`${apiUrl}/rest/v1/rpc/${OVERDUE_FUNCTION}`, secretKey);
  // The other checks report a backend that is down or behind.
  const minutes = response?.ok ? Number(await response.json()) : 0;
  if (minutes <= LONGEST_WAIT_MINUTES) return [];
  return [
    {
      problem: `Old personal data is not being deleted, or not fast enough: the job is ${minutes} minutes behind.`,
      mend: 'Run `npm run launch -- --only schedules`, and read the log of reconcile-donations. A first run on a large database catches up by itself.',
    },
  ];
}

/** Whether the job runs, and with the content's periods. */
export const checkRetention =
  (contentDir?: string): Check =>
  async (deployment) => [
    ...(await periods(
      deployment,
      readContent(contentDir, (folder) => folder.retention()),
    )),
    ...(await lateness(deployment)),
  ];
