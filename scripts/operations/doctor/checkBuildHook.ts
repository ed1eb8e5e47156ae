import type { SqlFunction } from '@arbolitos/domain/database.ts';
import { parseJson } from '@arbolitos/server/core/parseJson.ts';
import type { FunctionsHealth } from '@arbolitos/server/health/health.ts';
import * as z from 'zod/mini';
import { look, type Check } from './deployment.ts';

const STATUS_FUNCTION: SqlFunction = 'site_build_status';
const statusShape = z.object({ failure: z.nullable(z.string()), minutesWaiting: z.nullable(z.number()) });

/** A change waits at most 15 minutes for others, and 10 after a build. */
const LONGEST_WAIT_MINUTES = 30;
const SET_HOOK = 'Set BUILD_HOOK_URL as "The build hook" in docs/deploy.md shows.';

export const checkBuildHook: Check = async ({ apiUrl, secretKey, isLocal }) => {
  const health = await look(`${apiUrl}/functions/v1/health`, secretKey);
  const status = await look(`${apiUrl}/rest/v1/rpc/${STATUS_FUNCTION}`, secretKey);
  // The other checks report a backend that is down or behind.
  if (!health?.ok || !status?.ok) return [];

  const { buildHook = 'unset' } = (await health.json()) as FunctionsHealth;
  const { failure, minutesWaiting } = parseJson(STATUS_FUNCTION, statusShape, await status.json());
  if (buildHook === 'unset') {
    const problem =
      'No build hook is set, so a new article or forest has no link preview until the site is built again.';
    return isLocal ? [] : [{ problem, mend: SET_HOOK, isNotice: true }];
  }
  if (buildHook === 'malformed') return [{ problem: 'The build hook is not a web address.', mend: SET_HOOK }];
  if (failure)
    return [{ problem: `The build hook ${failure}.`, mend: `${SET_HOOK} It is tried every hour.` }];
  if ((minutesWaiting ?? 0) <= LONGEST_WAIT_MINUTES) return [];
  return [
    {
      problem: `A change has waited ${minutesWaiting} minutes for a build of the site.`,
      mend: 'Run `npm run launch -- --only schedules`.',
    },
  ];
};
