import { UPLOAD_MAX_BYTES, type FileAction, type UploadKind } from '@arbolitos/domain/desk/uploads.ts';
import { isAuthRetryableFetchError, type SupabaseClient } from '@supabase/supabase-js';
import { DeskError, isDeskErrorCode, type DeskErrorCode } from '../port/errors.ts';
import { LARGEST_PAGE_SIZE, PAGE_SIZE, type List, type ListQuery } from '../port/list.ts';

/** Longer than the database lets an import run. */
const CALL_TIMEOUT_MS = 90_000;
/** For a 20 MB file on a weak signal. */
const UPLOAD_TIMEOUT_MS = 300_000;

function codeOf(status: number | undefined, message: unknown, sqlState = ''): DeskErrorCode {
  if (isDeskErrorCode(message)) return message;
  if (status === 401 || sqlState === '42501') return 'session_expired';
  if (status === 413) return 'too_large';
  // PostgreSQL's classes for a malformed value and a broken constraint.
  return /^2[23]/.test(sqlState) ? 'invalid' : 'unreachable';
}

/** The three ways in which the desk talks to Supabase, with every failure as a `DeskError`. */
export class Connection {
  readonly supabase: SupabaseClient;
  readonly url: string;

  constructor(supabase: SupabaseClient, url: string) {
    this.supabase = supabase;
    this.url = url;
  }

  /** Renews the login if it is due. Having no signal must not look like being signed out. */
  async requireSession(): Promise<void> {
    const { data, error } = await this.supabase.auth.getSession();
    if (!data.session)
      throw new DeskError(isAuthRetryableFetchError(error) ? 'unreachable' : 'session_expired');
  }

  private async within<Result>(
    ms: number,
    send: (signal: AbortSignal) => PromiseLike<Result>,
  ): Promise<Result> {
    await this.requireSession();
    const controller = new AbortController();
    const timer = setTimeout(() => controller.abort(), ms);
    return Promise.resolve(send(controller.signal)).finally(() => clearTimeout(timer));
  }

  async call<Result = void>(name: string, args: object = {}): Promise<Result> {
    const { data, error, status } = await this.within(CALL_TIMEOUT_MS, (signal) =>
      this.supabase.rpc(name, args).abortSignal(signal),
    );
    if (error) throw new DeskError(codeOf(status, error.message, error.code));
    return data as Result;
  }

  /** `narrow` turns a search that has the shape of an ID into a filter. */
  list<Item, Filter = object>(
    name: string,
    narrow?: (search: string) => object | undefined,
  ): List<Item, Filter> {
    return async ({ search: typed = '', filter, after, size = PAGE_SIZE }: ListQuery<Filter> = {}) => {
      const search = typed.trim() || undefined;
      const narrowed = search ? narrow?.(search) : undefined;
      const wanted = Math.min(Math.max(size, 1), LARGEST_PAGE_SIZE);
      const given = Object.entries({ ...filter, ...narrowed }).filter(([, value]) => value !== '');
      const rows = await this.call<(Item & { cursor: object })[]>(name, {
        query: {
          search: narrowed ? undefined : search,
          filter: Object.fromEntries(given),
          after: after ? JSON.parse(after) : undefined,
          // One more shows whether there is a next page.
          size: wanted + 1,
        },
      });
      return {
        items: rows.slice(0, wanted).map(({ cursor, ...item }) => item as Item),
        next: rows.length > wanted ? JSON.stringify(rows[wanted - 1]?.cursor) : null,
      };
    };
  }

  async one<Item>(name: string, id: string): Promise<Item> {
    const found = id
      ? await this.list<Item>(name)({ filter: { id }, size: 1 }).catch(noneIfMalformed)
      : undefined;
    const item = found?.items[0];
    if (!item) throw new DeskError('not_found');
    return item;
  }

  async upload<Result>(
    action: FileAction,
    files: Partial<Record<UploadKind, Blob>>,
    fields: Record<string, string> = {},
  ): Promise<Result> {
    const body = new FormData();
    for (const [name, value] of Object.entries(fields)) body.set(name, value);
    for (const [kind, file] of Object.entries(files)) {
      if (file.size > UPLOAD_MAX_BYTES[kind as UploadKind]) throw new DeskError('too_large');
      body.set(kind, file, kind);
    }
    const { data, error, response } = await this.within(UPLOAD_TIMEOUT_MS, (signal) =>
      this.supabase.functions.invoke(`desk-files/${action}`, { body, signal }),
    );
    if (!error) return data as Result;
    const refusal = await response?.json().catch(() => undefined);
    throw new DeskError(codeOf(response?.status, refusal?.error));
  }

  /** For a call that leaves files unused. The change is made even if deleting them has to wait. */
  async callAndTidy<Result = void>(name: string, args: object): Promise<Result> {
    const result = await this.call<Result>(name, args);
    await this.upload('tidy', {}).catch(() => undefined);
    return result;
  }
}

/** An ID can come from the address bar. */
function noneIfMalformed(error: unknown): undefined {
  if (error instanceof DeskError && error.code === 'invalid') return undefined;
  throw error;
}
