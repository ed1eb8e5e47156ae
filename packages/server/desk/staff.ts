import type { Role } from '@arbolitos/domain/desk/roles.ts';
import { checkEmail, normalizeEmail } from '@arbolitos/domain/fields/email.ts';
import * as z from 'zod/mini';
import { askSql, callSql } from '../core/callSql.ts';
import type { DatabaseClient } from '../core/dependencies.ts';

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

/** An account that exists gets a new password too: whoever signed it up may not own the address. */
async function admit(
  database: DatabaseClient,
  email: string,
  account: Account | null,
  role?: Role,
): Promise<Credentials> {
  const password = randomPassword();
  const { admin } = database.auth;
  const { data, error } = await (account
    ? admin.updateUserById(account.id, { password, email_confirm: true })
    : admin.createUser({ email, password, email_confirm: true }));
  if (error) throw error;
  await callSql({ database }, 'admit_staff', { account: data.user.id, role });
  return { email, password };
}

/** Like the others here, it needs a client with the secret key. */
export async function addStaff(database: DatabaseClient, typed: string, role?: Role): Promise<Credentials> {
  const [email, account] = await findAccount(database, typed);
  if (account?.isStaff) throw new Error(`${email} is a member already. "reset" gives a new password.`);
  return admit(database, email, account, role);
}

export async function resetStaff(database: DatabaseClient, typed: string): Promise<Credentials> {
  return admit(database, ...(await findMember(database, typed)));
}

export async function removeStaff(database: DatabaseClient, typed: string): Promise<void> {
  const [, { id }] = await findMember(database, typed);
  await callSql({ database }, 'dismiss_staff', { account: id });
  const { error } = await database.auth.admin.deleteUser(id);
  if (error) throw error;
}

export async function listStaff(database: DatabaseClient): Promise<string[]> {
  const { data } = await database.from('staff').select('email').order('email').throwOnError();
  return data.map(({ email }) => email);
}
