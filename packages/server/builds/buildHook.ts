import { z } from 'zod';
import { callSql } from '../core/callSql.ts';
import { faultyVariables, type Environment } from '../core/configuration.ts';
import type { Dependencies } from '../core/dependencies.ts';

export type BuildHookSetting = 'unset' | 'malformed' | 'set';

const TIMEOUT_MS = 10_000;

const variables = z.object({ BUILD_HOOK_URL: z.url({ protocol: /^https?$/ }) });

export function buildHookSetting(env: Environment): BuildHookSetting {
  if (!env.BUILD_HOOK_URL) return 'unset';
  return faultyVariables(env, variables).length > 0 ? 'malformed' : 'set';
}

/** What went wrong, if anything. Never the error's own text, which can quote the secret address. */
async function callHook(env: Environment): Promise<string | undefined> {
  const setting = buildHookSetting(env);
  if (setting !== 'set') return setting === 'malformed' ? 'is not a web address' : undefined;
  try {
    const response = await fetch(String(env.BUILD_HOOK_URL), {
      method: 'POST',
      // A redirect would end in a GET, which builds nothing and can still answer 200.
      redirect: 'manual',
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    await response.body?.cancel();
    return response.ok ? undefined : `answers ${response.status}`;
  } catch {
    return 'does not answer';
  }
}

/** Asks the host for a build when the database says that one is due. It never rejects. */
export async function requestDueBuild(dependencies: Dependencies): Promise<void> {
  try {
    const call = await callSql(dependencies, 'claim_site_build', {});
    if (!call) return;
    const failure = await callHook(dependencies.env);
    if (failure) console.error(`The build hook ${failure}. It will be called again.`);
    await callSql(dependencies, 'end_site_build', { of_call: call, failure });
  } catch (error) {
    console.error('A build of the site could not be asked for', error);
  }
}
