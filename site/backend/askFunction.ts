import { Failure } from '@arbolitos/domain/failure.ts';
import { deadline } from './connection.ts';
import { fetchFunction } from './fetchFunction.ts';

/** Rejects with a `Failure`, whose code is the function's own or `unreachable`. */
export async function askFunction<Data>(name: string, body: object): Promise<Data> {
  const answer = await fetchFunction(name, { body, signal: deadline() }).catch(() => undefined);
  if (answer?.status === 200 && answer.data) return answer.data as Data;
  const failure = answer?.data as { error: string } | null | undefined;
  const isExplained = failure?.error && answer?.status !== 500;
  throw isExplained ? new Failure(failure.error, failure) : new Failure('unreachable');
}
