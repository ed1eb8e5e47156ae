/** A stand-in for the part of Supabase's management API that a launch uses. It keeps what it is sent, and bundles nothing. */
import { listen } from '@arbolitos/local/listen.ts';
import { Hono } from 'hono';
import { createHash } from 'node:crypto';

export const PROJECT = 'abcdefghijklmnopqrst';
export const ACCESS_TOKEN = `sbp_${'1'.repeat(40)}`;

export interface Upload {
  metadata: { entrypoint_path: string; import_map_path: string; verify_jwt?: boolean };
  /** By their paths in the project. */
  files: Map<string, string>;
}

export interface ManagementApi {
  url: string;
  secrets: Record<string, string>;
  /** Those that are live. */
  functions: Map<string, Upload>;
  /** Every request but those that only read. */
  writes: string[];
  /** While set, it refuses uploads with this message. */
  refusal?: string;
  stop(): Promise<void>;
}

const describe = (slug: string) => ({ id: slug, slug, name: slug, status: 'ACTIVE', version: 1 });

export async function startManagementApi(): Promise<ManagementApi> {
  const app = new Hono().basePath(`/v1/projects/${PROJECT}`);
  const server = await listen(0, app.fetch);
  const api: ManagementApi = { ...server, secrets: {}, functions: new Map(), writes: [] };
  const bundled = new Map<string, Upload>();

  app.use(async (context, next) => {
    const { method, path } = context.req;
    if (context.req.header('Authorization') !== `Bearer ${ACCESS_TOKEN}`) {
      return context.json({ message: 'Unauthorized' }, 401);
    }
    if (method !== 'GET') api.writes.push(`${method} ${path}`);
    return next();
  });

  app.get('/secrets', (context) =>
    context.json(
      Object.entries(api.secrets).map(([name, value]) => ({
        name,
        value: createHash('sha256').update(value).digest('hex'),
      })),
    ),
  );
  app.post('/secrets', async (context) => {
    for (const { name, value } of await context.req.json()) api.secrets[name] = value;
    return context.body(null, 201);
  });

  app.get('/functions', (context) => context.json([]));
  app.post('/functions/deploy', async (context) => {
    const form = await context.req.formData();
    if (api.refusal) return context.json({ message: api.refusal }, 400);
    const slug = String(context.req.query('slug'));
    const files = new Map<string, string>();
    for (const file of form.getAll('file') as File[]) files.set(file.name, await file.text());
    const metadata = await new Response(form.get('metadata')).json();
    bundled.set(slug, { metadata, files });
    return context.json({ ...metadata, ...describe(slug) }, 201);
  });
  // Several functions are bundled one by one, and then go live together.
  app.put('/functions', async (context) => {
    const slugs = (await context.req.json<{ slug: string }[]>()).map(({ slug }) => slug);
    for (const slug of slugs) api.functions.set(slug, bundled.get(slug)!);
    return context.json({ functions: slugs.map(describe) });
  });
  return api;
}
