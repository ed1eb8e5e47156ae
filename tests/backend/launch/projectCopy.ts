import { spawn } from 'node:child_process';
import { cpSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../../support/backend.ts';
import { FROZEN_DIR } from '../../support/frozenContent.ts';
import { occupyPort, ROOT, watchProgram, type Program } from '../../support/processes.ts';
import { ACCESS_TOKEN, startManagementApi, type ManagementApi } from './managementApi.ts';

export interface ProjectCopy {
  folder: string;
  api: ManagementApi;
  /** `npm run <script> -- <args>`, in the copy. */
  run(script: string, args: string[], env?: object): Program;
  /** Fails if a program tried to reach anything beyond this computer. */
  remove(): Promise<void>;
}

/** With no lock file, so that nothing can install over the node_modules that it shares. */
const PARTS = ['package.json', 'tsconfig.json', 'scripts', 'supabase'];
const PACKAGES = ['content-loader', 'domain', 'local', 'server'].map((name) => `packages/${name}`);

/**
 * A clone to launch from, with the frozen content. It has none of a developer's `.env` files, variables or
 * logins, and Supabase's command line knows only the stand-in.
 */
export async function copyProject(): Promise<ProjectCopy> {
  const folder = temporaryFolder();
  const filter = (path: string): boolean => !/[\\/](generated|node_modules|\.temp|\.env.*)$/.test(path);
  for (const part of [...PARTS, ...PACKAGES])
    cpSync(join(ROOT, part), join(folder, part), { recursive: true, filter });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');

  const api = await startManagementApi();
  const profile = join(folder, 'profile.json');
  const addresses = { api_url: api.url, dashboard_url: api.url, project_host: 'localhost' };
  writeFileSync(profile, JSON.stringify({ name: 'stand-in', ...addresses }));

  // A request for any other host ends at this proxy, which forwards nothing.
  const { server: proxy, port } = await occupyPort();
  const strays: string[] = [];
  proxy.on('connection', (socket) =>
    socket.once('data', (request) => {
      strays.push(String(request).replace(/\r\n.*/s, ''));
      socket.destroy();
    }),
  );

  const isolated = {
    PATH: process.env.PATH,
    HOME: folder,
    NO_COLOR: '1',
    npm_config_update_notifier: 'false',
    CONTENT_DIR: FROZEN_DIR,
    SUPABASE_PROFILE: profile,
    SUPABASE_API_URL: api.url,
    SUPABASE_ACCESS_TOKEN: ACCESS_TOKEN,
    SUPABASE_NO_KEYRING: '1',
    HTTP_PROXY: `http://127.0.0.1:${port}`,
    HTTPS_PROXY: `http://127.0.0.1:${port}`,
    NO_PROXY: '127.0.0.1',
  };
  return {
    folder,
    api,
    run: (script, args, env) =>
      watchProgram(
        spawn('npm', ['run', '--silent', script, '--', ...args], {
          cwd: folder,
          env: { ...isolated, ...env },
        }),
      ),
    async remove() {
      proxy.close();
      await api.stop();
      rmSync(folder, { recursive: true });
      if (strays.length > 0) throw new Error(`Requests for other hosts: ${strays.join(', ')}`);
    },
  };
}
