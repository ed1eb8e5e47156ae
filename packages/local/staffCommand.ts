import { ROLES, type Role } from '@arbolitos/domain/desk/roles.ts';
import type { DatabaseClient } from '@arbolitos/server/core/dependencies.ts';
import {
  addStaff,
  listStaff,
  removeStaff,
  resetStaff,
  setStaffRole,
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

const USAGE = `Usage: npm run staff -- <command>

  add <email> [role]    Adds a member, who is an admin unless a role is given
  role <email> <role>   Changes a member's role
  reset <email>         Gives a member a new password
  remove <email>        Ends a member's access
  list                  Lists the members
  roles                 Lists the members with their roles

The roles are ${ROLES.join(', ')}.`;

const clientOf = ({ apiUrl, secretKey }: Project): DatabaseClient =>
  createClient(apiUrl, secretKey, NODE_CLIENT_OPTIONS);

const shown = ({ email, password }: Credentials): string =>
  `${email} can sign in at /admin with this password, which is shown only once:\n\n  ${password}`;

type Action = (database: DatabaseClient) => Promise<string>;

function roleOf(typed: string): Role {
  const role = ROLES.find((known) => known === typed.toLowerCase());
  if (!role) throw new Error(`"${typed}" is not a role.\n\n${USAGE}`);
  return role;
}

const listing =
  (lineOf: (member: { email: string; role: string }) => string): Action =>
  async (database) =>
    (await listStaff(database)).map(lineOf).join('\n') || 'There are no members.';

/** Refuses faulty arguments before any database is opened. */
function actionOf([name, ...values]: string[]): Action {
  const [email = '', typedRole = 'admin'] = values;
  switch (`${name}/${values.length}`) {
    case 'add/1':
    case 'add/2': {
      const role = roleOf(typedRole);
      return (database) => addStaff(database, email, role).then(shown);
    }
    case 'role/2': {
      const role = roleOf(typedRole);
      return (database) =>
        setStaffRole(database, email, role).then(() => `${email} now has the role ${role}.`);
    }
    case 'reset/1':
      return (database) => resetStaff(database, email).then(shown);
    case 'remove/1':
      return (database) => removeStaff(database, email).then(() => `${email} no longer has access.`);
    case 'list/0':
      return listing((member) => member.email);
    case 'roles/0':
      return listing((member) => `${member.role.padEnd(8)}${member.email}`);
    default:
      throw new Error(USAGE);
  }
}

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
  args: string[],
  { SUPABASE_URL: apiUrl, SUPABASE_SECRET_KEY: secretKey }: Record<string, string | undefined>,
  dataDir: string,
): Promise<string> {
  const action = actionOf(args);
  const task = (project: Project): Promise<string> => action(clientOf(project));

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
