/** The conventions of Stripe's API: bracketed parameters, errors, lists and `expand`. */
import type { Context } from 'hono';
import { HTTPException } from 'hono/http-exception';
import { z } from 'zod';

type Tree = Record<string, unknown>;

export const seconds = (milliseconds: number): number => Math.floor(milliseconds / 1000);

export function errorResponse(status: number, message: string, details: object = {}): Response {
  return Response.json({ error: { type: 'invalid_request_error', message, ...details } }, { status });
}

export function refuse(status: 400 | 401 | 404, message: string, details?: object): never {
  throw new HTTPException(status, { res: errorResponse(status, message, details) });
}

export function missing(id: string, status: 400 | 404 = 404): never {
  return refuse(status, `No such object: '${id}'`, { code: 'resource_missing' });
}

/** `a[0][b]=1` becomes `{ a: [{ b: '1' }] }`. */
function parseBrackets(text: string): Tree {
  const root: Tree = Object.create(null);
  for (const [name, value] of new URLSearchParams(text)) {
    const keys = name.replaceAll(']', '').split('[');
    let node = root;
    keys.forEach((key, depth) => {
      const nextKey = keys[depth + 1];
      if (Array.isArray(node) && !/^\d{1,3}$/.test(key)) refuse(400, `Invalid array: ${name}`);
      if (nextKey === undefined) node[key] = value;
      else if (typeof node[key] === 'string') refuse(400, `Invalid object: ${name}`);
      else node = (node[key] ??= /^\d+$/.test(nextKey) ? [] : Object.create(null)) as Tree;
    });
  }
  return root;
}

export async function readParameters<Parameters>(
  { req }: Context,
  schema: z.ZodType<Parameters>,
): Promise<Parameters> {
  const text = req.method === 'POST' ? await req.text() : new URL(req.url).search;
  const result = schema.safeParse(parseBrackets(text));
  if (result.success) return result.data;
  const isUnknown = result.error.issues.some(({ code }) => code === 'unrecognized_keys');
  return refuse(400, z.prettifyError(result.error), isUnknown ? { code: 'parameter_unknown' } : {});
}

const MAX_EXPANSION_DEPTH = 4;

export const expandable = z.strictObject({
  expand: z.array(z.string().refine((path) => path.split('.').length <= MAX_EXPANSION_DEPTH)).default([]),
});

export const listable = expandable.extend({
  limit: z.coerce.number().int().min(1).max(100).default(10),
  starting_after: z.string().optional(),
});

/** Takes the items oldest first, and gives a page of them newest first. */
export function listOf(items: { id: string }[], { limit, starting_after }: z.infer<typeof listable>): object {
  const newestFirst = items.toReversed();
  const start = newestFirst.findIndex(({ id }) => id === starting_after) + 1;
  if (starting_after && start === 0) missing(starting_after, 400);
  return {
    object: 'list',
    data: newestFirst.slice(start, start + limit),
    has_more: start + limit < items.length,
  };
}

/** Replaces, in place, the IDs along each path with the objects that `expansionOf` gives. */
export function expand(
  root: object,
  paths: string[],
  expansionOf: (owner: Tree, key: string) => unknown,
): object {
  const descend = (node: unknown, [key, ...rest]: string[]): void => {
    if (key === undefined || node === null) return;
    if (Array.isArray(node)) return node.forEach((item) => descend(item, [key, ...rest]));
    const owner = node as Tree;
    // An optional field that this object lacks.
    if (key in owner && owner[key] === undefined) return;
    if (typeof owner[key] !== 'object') {
      owner[key] = expansionOf(owner, key) ?? refuse(400, `This property cannot be expanded (${key}).`);
    }
    descend(owner[key], rest);
  };
  paths.forEach((path) => descend(root, path.split('.')));
  return root;
}
