import type { Database } from '@arbolitos/domain/database.generated.ts';
import type { SqlArguments, SqlFunction } from '@arbolitos/domain/database.ts';
import { UPLOAD_MAX_BYTES, type FileAction } from '@arbolitos/domain/desk/uploads.ts';
import { nullIf } from '@arbolitos/domain/failure.ts';
import { isAuthRetryableFetchError, type SupabaseClient } from '@supabase/supabase-js';
import * as z from 'zod/mini';
import { DeskError, isDeskErrorCode, type DeskErrorCode } from '../port/errors.ts';
import { LARGEST_PAGE_SIZE, PAGE_SIZE, type List } from '../port/list.ts';
import { abortAfter } from './abortAfter.ts';

/** Longer than the database lets an import run. */
const CALL_TIMEOUT_MS = 90_000;
/** For a 20 MB file on a weak signal. */
const UPLOAD_TIMEOUT_MS = 300_000;
/** For a record from the field, before its photos. The whole queue waits behind it. */
const RECORD_TIMEOUT_MS = 25_000;
/** The weakest signal that is waited for. */
const BYTES_PER_MS = 4;

type ListFunction = {
  [Name in SqlFunction]: SqlArguments<Name> extends { query: unknown } ? Name : never;
}[SqlFunction];

/** The lists that grow long. Asked for a negative size, they answer with their length. */
const COUNTED: ListFunction[] = [
  'desk_trees',
  'desk_donations',
  'desk_movements',
  'desk_uninvoiced_payments',
];

/** For a call whose answer is not used. */
export const NO_ANSWER = z.transform((): void => undefined);
const rowsSchema = z.array(z.looseObject({ cursor: z.looseObject({}) }));

function parse<Answer>(schema: z.ZodMiniType<Answer>, data: unknown): Answer {
  const result = schema.safeParse(data);
  if (result.success) return result.data;
  throw Object.assign(new DeskError('unreadable_answer'), { cause: result.error });
}

function codeOf(status: number | undefined, message: unknown, sqlState = ''): DeskErrorCode {
  if (isDeskErrorCode(message)) return message;
  if (status === 401 || sqlState === '42501') return 'session_expired';
  if (status === 413) return 'too_large';
  // PostgreSQL's classes for a malformed value and a broken constraint.
  return /^2[23]/.test(sqlState) ? 'invalid' : 'unreachable';
}

/** Its `status` tells a server that failed from one that gave no answer. */
function failure(code: DeskErrorCode, status: number | undefined, details?: object): DeskError {
  return new DeskError(code, code === 'unreachable' && status && status >= 400 ? { status } : details);
}

function timeoutOf(action: FileAction, form: Record<string, string | Blob>): number {
  const bytes = Object.values(form).reduce((sum, part) => sum + (part instanceof Blob ? part.size : 0), 0);
  return Math.min(
    (action === 'field' ? RECORD_TIMEOUT_MS : CALL_TIMEOUT_MS) + bytes / BYTES_PER_MS,
    UPLOAD_TIMEOUT_MS,
  );
}

/** The ways in which the desk talks to Supabase. Each parses its answer, and fails with a `DeskError`. */
export class Connection {
  readonly supabase: SupabaseClient<Database>;
  readonly url: string;

  constructor(supabase: SupabaseClient<Database>, url: string) {
    this.supabase = supabase;
    this.url = url;
  }

  private async within<Result>(
    ms: number,
    send: (signal: AbortSignal) => PromiseLike<Result>,
  ): Promise<Result> {
    // This renews the login if it is due. Having no signal must not look like being signed out.
    const { data, error } = await this.supabase.auth.getSession();
    if (!data.session)
      throw new DeskError(isAuthRetryableFetchError(error) ? 'unreachable' : 'session_expired');
    return abortAfter(ms, send);
  }

  call = async <Name extends SqlFunction, Answer>(
    name: Name,
    args: SqlArguments<Name>,
    answer: z.ZodMiniType<Answer>,
  ): Promise<Answer> => {
    const { data, error, status } = await this.within(CALL_TIMEOUT_MS, (signal) =>
      this.supabase.rpc(name, args).abortSignal(signal),
    );
    if (error) throw failure(codeOf(status, error.message, error.code), status);
    return parse(answer, data);
  };

  /** `narrow` turns a search that has the shape of an ID into a filter. */
  list = <Item>(
    name: ListFunction,
    item: z.ZodMiniType<Item>,
    narrow?: (search: string) => object | undefined,
  ): List<Item> => {
    return async ({ search: typed = '', filter, after, size = PAGE_SIZE, withTotal } = {}) => {
      const search = typed.trim() || undefined;
      const narrowed = search ? narrow?.(search) : undefined;
      const wanted = Math.min(Math.max(size, 1), LARGEST_PAGE_SIZE);
      const given = Object.entries({ ...filter, ...narrowed }).filter(([, value]) => value !== '');
      const query = {
        search: narrowed ? undefined : search,
        filter: Object.fromEntries(given),
        after: after ? JSON.parse(after) : undefined,
        // One more shows whether there is a next page.
        size: wanted + 1,
      };
      const rows = await this.call(name, { query }, rowsSchema);
      const isCounted = withTotal && COUNTED.includes(name);
      return {
        ...(isCounted && { total: await this.call(name, { query: { ...query, size: -1 } }, z.number()) }),
        items: parse(z.array(item), rows.slice(0, wanted)),
        next: rows.length > wanted ? JSON.stringify(rows[wanted - 1]?.cursor) : null,
      };
    };
  };

  one = async <Item>(name: ListFunction, item: z.ZodMiniType<Item>, id: string): Promise<Item> => {
    // An ID can come from the address bar, so it may be malformed.
    const found = id && (await this.list(name, item)({ filter: { id }, size: 1 }).catch(nullIf('invalid')));
    if (!found || !found.items[0]) throw new DeskError('not_found');
    return found.items[0];
  };

  upload = async <Answer>(
    action: FileAction,
    form: Record<string, string | Blob>,
    answer: z.ZodMiniType<Answer>,
  ): Promise<Answer> => {
    for (const [kind, maxBytes] of Object.entries(UPLOAD_MAX_BYTES))
      if (typeof form[kind] === 'object' && form[kind].size > maxBytes) throw new DeskError('too_large');
    const body = new FormData();
    for (const [name, value] of Object.entries(form)) body.set(name, value);
    const { data, error, response } = await this.within(timeoutOf(action, form), (signal) =>
      this.supabase.functions.invoke(`desk-files/${action}`, { body, signal }),
    );
    if (!error) return parse(answer, data);
    const refusal = await response?.json().catch(() => undefined);
    throw failure(codeOf(response?.status, refusal?.error), response?.status, refusal);
  };

  /** For a call that leaves files unused. The change is made even if deleting them has to wait. */
  callAndTidy: typeof this.call = async (name, args, answer) => {
    const result = await this.call(name, args, answer);
    await this.upload('tidy', {}, NO_ANSWER).catch(() => undefined);
    return result;
  };
}
