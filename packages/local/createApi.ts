import type { HttpBindings } from '@hono/node-server';
import type { Dependencies } from '@arbolitos/server/core/dependencies.ts';
import { serveFunction } from '@arbolitos/server/core/serveFunction.ts';
import { Hono, type Handler } from 'hono';
import { cors } from 'hono/cors';
import { authAdmin } from './database/authAdmin.ts';
import type { EmbeddedSupabase } from './database/openSupabase.ts';
import { FUNCTIONS } from './functions.ts';
import { PUBLISHABLE_KEY } from './publishableKey.mjs';
import type { StandIn } from './standInTypes.ts';

type Gateway = { Bindings: HttpBindings };

/** Overwritten on every request, as a proxy would, so that a caller cannot choose it. */
export const ADDRESS_HEADER = 'x-real-ip';

const BODY_MAX_BYTES = 50 * 1024 * 1024;

/** Reads the whole request first, so that a slow upload never holds up the database's queue. */
function forwardTo(answer: (request: Request) => Promise<Response>): Handler<Gateway> {
  return async ({ req, env: { incoming } }) => {
    const address = incoming.socket.remoteAddress ?? '';
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of incoming as AsyncIterable<Buffer>) {
      size += chunk.length;
      if (size <= BODY_MAX_BYTES) chunks.push(chunk);
    }
    if (size > BODY_MAX_BYTES)
      return Response.json({ message: 'A request has at most 50 MB' }, { status: 413 });

    const headers = new Headers(req.raw.headers);
    headers.set(ADDRESS_HEADER, address);
    return answer(
      new Request(req.url, { method: req.method, headers, body: size > 0 ? Buffer.concat(chunks) : null }),
    );
  };
}

export function createApi(
  supabase: EmbeddedSupabase,
  dependencies: Dependencies,
  standIns: Record<string, StandIn>,
): Hono<Gateway> {
  const api = new Hono<Gateway>();

  // Hosted storage saves the file under this name; lite ignores it.
  api.get('/storage/v1/object/*', async (context, next) => {
    await next();
    const name = context.req.query('download');
    if (name === undefined || !context.res.ok) return;
    context.header('Content-Disposition', `attachment; filename*=UTF-8''${encodeURIComponent(name)}`);
  });

  api.route('/auth/v1/admin', authAdmin(supabase.sql, dependencies.config.secretKey));

  const crossOrigin = cors({ exposeHeaders: ['Content-Range', 'Content-Disposition'], maxAge: 7200 });
  for (const service of ['rest', 'auth', 'storage'])
    api.all(`/${service}/v1/*`, crossOrigin, forwardTo(supabase.fetch));

  // Functions stay outside the queue: they call the API themselves.
  for (const [name, handler] of Object.entries(FUNCTIONS)) {
    api.all(`/functions/v1/${name}/*`, forwardTo(serveFunction(handler, dependencies)));
  }

  api.get('/local/status', (context) => context.json({ publishableKey: PUBLISHABLE_KEY }));
  for (const [name, { app }] of Object.entries(standIns)) api.route(`/local/${name}`, app);
  api.get('/', (context) => context.redirect('/local/mail'));
  return api;
}
