import { FUNCTION_BODY_MAX_BYTES } from '@arbolitos/domain/limits.ts';
import type { z } from 'zod';
import { parseJsonOrNothing } from './parseJson.ts';

/** A refusal that the caller may see. It is answered as `{ error: code, ...details }`. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly code: string,
    readonly details: object = {},
  ) {
    super(code);
  }
}

export function json(body: unknown, status = 200): Response {
  return Response.json(body, { status, headers: { 'Cache-Control': 'no-store' } });
}

/** The body of a POST. Stops reading at the limit, whatever length the caller declared. */
export async function readText(request: Request, maxBytes = FUNCTION_BODY_MAX_BYTES): Promise<string> {
  if (request.method !== 'POST') throw new HttpError(405, 'method_not_allowed');
  const reader = request.body?.getReader();
  if (!reader) return '';

  const decoder = new TextDecoder();
  let text = '';
  let size = 0;
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    size += chunk.value.byteLength;
    if (size > maxBytes) throw new HttpError(413, 'too_large', { maxBytes });
    text += decoder.decode(chunk.value, { stream: true });
  }
  return text + decoder.decode();
}

/** Refuses with the error code of each faulty field. */
export function validate<Schema extends z.ZodType>(value: unknown, schema: Schema): z.output<Schema> {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const fields = result.error.issues.map(({ path, code, message }) => [
    path.join('.') || 'body',
    code === 'custom' ? message : 'invalid',
  ]);
  throw new HttpError(400, 'invalid', { fields: Object.fromEntries(fields) });
}

export async function readJson<Schema extends z.ZodType>(
  request: Request,
  schema: Schema,
): Promise<z.output<Schema>> {
  return validate(parseJsonOrNothing(await readText(request)), schema);
}
