import type { App } from '@supabase/lite';

interface Caller {
  auth?: { role?: string; uid?: string; jwt?: object };
  storage?: { operation?: string };
}

/** The parts of lite's PostgreSQL connection that begin each request's transaction. */
interface RequestHooks {
  applyJwtSessionContext(
    transaction: { executeQuery(query: object): Promise<unknown> },
    caller: Caller,
  ): Promise<unknown>;
  applyRpcRequestGucs(): Promise<void>;
}

function settingsOf({ auth, storage }: Caller, request?: Request): Record<string, string> {
  const role = auth?.role || 'anon';
  return {
    role,
    'request.jwt.claim.role': role,
    'request.jwt.claim.sub': auth?.uid ?? '',
    ...(auth?.jwt && { 'request.jwt.claims': JSON.stringify(auth.jwt) }),
    'request.headers': JSON.stringify(Object.fromEntries(request?.headers ?? [])),
    'request.method': request?.method ?? '',
    'request.path': request ? new URL(request.url).pathname.replace(/^\/rest\/v1/, '') : '',
    'storage.operation': storage?.operation ?? '',
  };
}

/**
 * Tells the database who is asking, in one statement as PostgREST does.
 * lite takes up to ten, and shows the headers to functions but not to triggers.
 */
export function sendRequestSettings(
  connection: App['connection'],
  currentRequest: () => Request | undefined,
): void {
  const hooks: RequestHooks = {
    applyJwtSessionContext: (transaction, caller) =>
      transaction.executeQuery({
        sql: 'select count(set_config(key, value, true)) from json_each_text($1)',
        parameters: [JSON.stringify(settingsOf(caller, currentRequest()))],
        query: { kind: 'RawNode' },
      }),
    applyRpcRequestGucs: async () => undefined,
  };
  Object.assign(connection, hooks);
}
