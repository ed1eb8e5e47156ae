import { callSql } from './callSql.ts';
import type { Dependencies } from './dependencies.ts';
import { HttpError } from './http.ts';

export interface Limit {
  bucket: string;
  perHour: number;
  /** What is limited, such as a mailbox. By default, the visitor's address. */
  subject?: string;
  /** `false` only asks whether one more attempt would be allowed. */
  counting?: boolean;
}

const ADDRESS = /^[\da-f.: ]+$/i;

/** Counts an attempt, even one that is then refused, and says whether it is within the limit. */
export function countAttempt(
  request: Request,
  dependencies: Pick<Dependencies, 'database'>,
  { bucket, perHour, subject, counting = true }: Limit,
): Promise<boolean> {
  // The database alone knows which header is trusted. It gets every one that could hold an address.
  const candidates = [...request.headers]
    .map(([name, value]) => [name, value.slice(value.lastIndexOf(',') + 1)] as const)
    .filter(([, value]) => ADDRESS.test(value));
  return callSql(dependencies, 'count_attempt', {
    bucket,
    per_hour: perHour,
    subject,
    headers: Object.fromEntries(candidates),
    counting,
  });
}

export async function enforceLimit(
  request: Request,
  dependencies: Pick<Dependencies, 'database'>,
  limit: Limit,
): Promise<void> {
  if (!(await countAttempt(request, dependencies, limit))) {
    throw new HttpError(429, 'rate_limited', { limit: limit.perHour });
  }
}
