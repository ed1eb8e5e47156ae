import { SHARED_LIMIT_FACTOR, type LimitReached } from '@arbolitos/domain/limits.ts';
import type { ZodType, output } from 'zod';
import * as z from 'zod/mini';
import { askSql } from './callSql.ts';
import type { Dependencies } from './dependencies.ts';
import { HttpError, readJson } from './http.ts';

type WithDatabase = Pick<Dependencies, 'database'>;

export interface Limit {
  bucket: string;
  perHour: number;
  /** What is limited, such as a mailbox. By default, the visitor's address. */
  subject?: string;
  /** For all visitors whose address is unknown, together. Null leaves them unlimited. */
  sharedPerHour?: number | null;
  /** `false` only asks whether one more attempt would be allowed. */
  counting?: boolean;
  /** Names an attempt whose repeats change nothing, so that they spend nothing. It must cover all the values. */
  repeatKey?: string;
}

export const limitReached = z.object({
  limit: z.number(),
  bucket: z.string(),
  scope: z.enum(['address', 'shared', 'subject', 'site']),
}) satisfies z.ZodMiniType<LimitReached>;

export const rateLimited = (reached: LimitReached): HttpError => new HttpError(429, 'rate_limited', reached);

const ADDRESS = /^[\da-f.: ]+$/i;

/** The database alone knows which header is trusted. It gets every one that could hold an address. */
export function addressHeadersOf(request: Request): Record<string, string> {
  return Object.fromEntries(
    [...request.headers]
      .map(([name, value]) => [name, value.slice(value.lastIndexOf(',') + 1)] as const)
      .filter(([, value]) => ADDRESS.test(value)),
  );
}

/** Counts an attempt, and gives the limit that refuses it, if one does. */
export function refusingLimit(
  request: Request,
  dependencies: WithDatabase,
  {
    bucket,
    perHour,
    sharedPerHour = perHour * SHARED_LIMIT_FACTOR,
    subject,
    counting = true,
    repeatKey,
  }: Limit,
): Promise<LimitReached | null> {
  const attempt = {
    bucket,
    per_hour: perHour,
    shared_per_hour: sharedPerHour,
    subject,
    headers: addressHeadersOf(request),
    counting,
    repeat_key: repeatKey,
  };
  return askSql(dependencies, 'limit_reached', attempt, z.nullable(limitReached));
}

/** Counts an attempt, even one that is then refused, and says whether it is within the limit. */
export async function countAttempt(
  request: Request,
  dependencies: WithDatabase,
  limit: Limit,
): Promise<boolean> {
  return (await refusingLimit(request, dependencies, limit)) === null;
}

export async function enforceLimit(
  request: Request,
  dependencies: WithDatabase,
  limit: Limit,
): Promise<void> {
  const reached = await refusingLimit(request, dependencies, limit);
  if (reached) throw rateLimited(reached);
}

/**
 * `readJson` for a form that the caller then counts with `enforceLimit`. A malformed one counts against its
 * sender's own address, and never against the limit that visitors share.
 */
export function readLimitedForm<Schema extends ZodType>(
  request: Request,
  dependencies: WithDatabase,
  limit: Limit,
  schema: Schema,
): Promise<output<Schema>> {
  return readJson(request, schema).catch(async (error: unknown) => {
    await enforceLimit(request, dependencies, { ...limit, sharedPerHour: null });
    throw error;
  });
}
