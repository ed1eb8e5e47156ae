/** `AbortSignal.timeout` is missing from older phones. */
export function abortAfter<Result>(
  ms: number,
  send: (signal: AbortSignal) => PromiseLike<Result>,
): Promise<Result> {
  const controller = new AbortController();
  const timer = setTimeout(() => controller.abort(), ms);
  return Promise.resolve(send(controller.signal)).finally(() => clearTimeout(timer));
}
