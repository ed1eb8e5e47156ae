// A component's public callback resolves to an `Answer`. On both sides of it, our code rejects with a `Failure`.
import { Failure } from '../failure.ts';
import type { Answer } from './api.ts';

/** For the site, which gives the callback. */
export async function answerOf<Data>(call: Promise<Data>): Promise<Answer<Data>> {
  try {
    return { ok: true, data: await call };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    return { ...error.details, ok: false, error: error.code };
  }
}

/** For the component, which calls it. */
export async function dataOf<Data>(call: Promise<Answer<Data>>): Promise<Data> {
  const answer = await call;
  if (answer.ok) return answer.data;
  throw new Failure(answer.error, answer);
}
