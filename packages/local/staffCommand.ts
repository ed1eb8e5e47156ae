import type { DatabaseClient } from '@arbolitos/server/core/dependencies.ts';
import {
  addStaff,
  listStaff,
  removeStaff,
  resetStaff,
  type Credentials,
} from '@arbolitos/server/desk/staff.ts';
import { createClient } from '@supabase/supabase-js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { holdersOf } from './folderLock.mjs';
import { NODE_CLIENT_OPTIONS } from './nodeClient.ts';
import { loadSecrets } from './secrets.ts';
import { ADDRESS_FILE, startBackend } from './startBackend.ts';

export interface Project {
  apiUrl: string;
  secretKey: string;
}

export const FIRST_MEMBER = 'equipo@example.org';

const USAGE = 'Usage: npm run staff -- add|reset|remove <email>, or npm run staff -- list';

const clientOf = ({ apiUrl, secretKey }: Project): DatabaseClient =>
  createClient(apiUrl, secretKey, NODE_CLIENT_OPTIONS);

const shown = ({ email, password }: Credentials): string =>
  `${email} can sign in at /admin with this password, which is shown only once:\n\n  ${password}`;

const ACTIONS = new Map<string, (database: DatabaseClient, email: string) => Promise<string>>([
  ['add', (database, email) => addStaff(database, email).then(shown)],
  ['reset', (database, email) => resetStaff(database, email).then(shown)],
  ['remove', (database, email) => removeStaff(database, email).then(() => `${email} no longer has access.`)],
  ['list', async (database) => (await listStaff(database)).join('\n') || 'There are no members.'],
]);

/** The backend that is running on the folder, or else one of its own for the length of the task. */
async function withLocalProject(
  dataDir: string,
  task: (project: Project) => Promise<string>,
): Promise<string> {
  if (holdersOf(dataDir).length > 0) {
    return task({ apiUrl: readFileSync(join(dataDir, ADDRESS_FILE), 'utf8'), ...loadSecrets(dataDir) });
  }
  const backend = await startBackend({ port: 0, dataDir, timers: false });
  return task(backend).finally(backend.stop);
}

/** Acts on a hosted project when one is named, and otherwise on the data folder. Gives what to print. */
export async function runStaffCommand(
  [name = '', ...emails]: string[],
  { SUPABASE_URL: apiUrl, SUPABASE_SECRET_KEY: secretKey }: Record<string, string | undefined>,
  dataDir: string,
): Promise<string> {
  const action = ACTIONS.get(name);
  if (!action || emails.length !== (name === 'list' ? 0 : 1)) throw new Error(USAGE);
  const task = (project: Project): Promise<string> => action(clientOf(project), emails[0] ?? '');

  if (!apiUrl && !secretKey)
    return `In the local database (${dataDir}):\n${await withLocalProject(dataDir, task)}`;
  if (!apiUrl || !secretKey)
    throw new Error('For a hosted project, set both SUPABASE_URL and SUPABASE_SECRET_KEY.');
  return `At ${apiUrl}:\n${await task({ apiUrl, secretKey })}`;
}

/** Only in a database that never had one, so that a member who was removed does not come back. */
export async function addFirstMember(project: Project): Promise<Credentials | undefined> {
  const database = clientOf(project);
  const { data } = await database.from('audit_log').select('id').limit(1).throwOnError();
  return data.length === 0 ? addStaff(database, FIRST_MEMBER) : undefined;
}
