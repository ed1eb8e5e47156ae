import type { Role } from '@arbolitos/domain/desk/roles.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import * as z from 'zod/mini';
import { askSql, callSql } from '../core/callSql.ts';
import type { DatabaseClient } from '../core/dependencies.ts';
import { HttpError } from '../core/http.ts';

export interface Credentials {
  email: string;
  password: string;
}

const accountShape = z.object({ id: z.string(), isStaff: z.boolean() });
type Account = z.infer<typeof accountShape>;

/** Thirty-two symbols, none of which looks like another. */
const SYMBOLS = 'abcdefghijkmnpqrstuvwxyz23456789';

/** 80 random bits, easy to type on a phone. The ending meets any project's rules on kinds of characters. */
function randomPassword(): string {
  const symbols = Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => SYMBOLS.charAt(byte % 32));
  return `${symbols.join('').replace(/.{4}/g, '$&-')}A7`;
}

async function findAccount(database: DatabaseClient, typed: string): Promise<[string, Account | null]> {
  if (checkEmail(typed)) throw new Error(`"${typed}" is not an e-mail address.`);
  const email = normalizeEmail(typed);
  return [email, await askSql({ database }, 'find_account', { mailbox: email }, z.nullable(accountShape))];
}

async function findMember(database: DatabaseClient, typed: string): Promise<[string, Account]> {
  const [email, account] = await findAccount(database, typed);
  if (!account?.isStaff) throw new Error(`${email} is not a member of staff.`);
  return [email, account];
}

/** Gives the account's ID. One that exists gets the password too: whoever signed it up may not own the address. */
export async function setPassword(
  { auth: { admin } }: DatabaseClient,
  { email, password }: Credentials,
  accountId?: string | null,
): Promise<string> {
  const { data, error } = await (accountId
    ? admin.updateUserById(accountId, { password, email_confirm: true })
    : admin.createUser({ email, password, email_confirm: true }));
  if (error) throw error;
  return data.user.id;
}

async function admit(
  database: DatabaseClient,
  email: string,
  account: Account | null,
  role?: Role,
): Promise<Credentials> {
  const credentials = { email, password: randomPassword() };
  const id = await setPassword(database, credentials, account?.id);
  await callSql({ database }, 'admit_staff', { account: id, role });
  return credentials;
}

const explainLastAdmin =
  (email: string) =>
  (error: unknown): never => {
    if (!(error instanceof HttpError && error.code === 'last_admin')) throw error;
    throw new Error(
      `${email} is the last admin. First add another with "npm run staff -- add <email>", ` +
        'or promote a member with "npm run staff -- role <email> admin".',
    );
  };

/** An admin, unless a role is given. Like the others here, it needs a client with the secret key. */
export async function addStaff(database: DatabaseClient, typed: string, role?: Role): Promise<Credentials> {
  const [email, account] = await findAccount(database, typed);
  if (account?.isStaff) throw new Error(`${email} is a member already. "reset" gives a new password.`);
  return admit(database, email, account, role);
}

export async function resetStaff(database: DatabaseClient, typed: string): Promise<Credentials> {
  return admit(database, ...(await findMember(database, typed)));
}

export async function setStaffRole(database: DatabaseClient, typed: string, role: Role): Promise<void> {
  const [email, { id }] = await findMember(database, typed);
  await callSql({ database }, 'set_staff_role', { account: id, new_role: role }).catch(
    explainLastAdmin(email),
  );
}

export async function removeStaff(database: DatabaseClient, typed: string): Promise<void> {
  const [email, { id }] = await findMember(database, typed);
  await callSql({ database }, 'dismiss_staff', { account: id }).catch(explainLastAdmin(email));
  const { error } = await database.auth.admin.deleteUser(id);
  if (error) throw error;
}

export async function listStaff(database: DatabaseClient): Promise<{ email: string; role: string }[]> {
  return (await database.from('staff').select('email, role').order('email').throwOnError()).data;
}
