import type { FileAction } from '@arbolitos/domain/desk/uploads.ts';
import { SCHEDULES } from '@arbolitos/local/schedules.ts';
import type { SupabaseClient } from '@supabase/supabase-js';
import { clientOf, expect, test, type TestBackend } from '../support/backend.ts';
import { addStaffMember } from '../support/staff.ts';
import { EVERYTHING, ROLES, type Access, type Privilege, type Role } from './access/access.ts';
import { EXPECTATIONS } from './access/expectations.ts';

const stated = <Part extends keyof Access>(part: Part): NonNullable<Access[Part]> =>
  Object.assign({}, ...EXPECTATIONS.map((feature) => feature[part]));

const CALLERS = ['visitor', 'member', 'field', 'office', 'admin', 'service'] as const satisfies Role[];
type Caller = (typeof CALLERS)[number];
const PEOPLE = CALLERS.filter((role) => role !== 'service');

const IS_OURS = `nspname !~ '^(pg_.*|information_schema|auth|storage|supabase_migrations)$'`;
const DENIED = '42501';
const REFUSED = 'PT403';

/** Those who are signed in, from the one who may do least. */
const LADDER: Role[] = ['member', 'field', 'staff', 'office', 'admin'];
/** The roles whose rights a role has. */
const actsAs = (role: Role): Role[] =>
  LADDER.includes(role) ? LADDER.slice(0, LADDER.indexOf(role) + 1) : [role];
/** The database grants the same to all who are signed in. Policies and `require_role` tell them apart. */
const grantedAs = (role: Role): Role[] => (LADDER.includes(role) ? LADDER : [role]);

// Not a worker's fixture, which would give this file a worker and a database of its own.
let clients: Record<Caller, SupabaseClient>;
test.beforeAll(async ({ workerBackend: { apiUrl, visitor, member, staff, service } }) => {
  const [field, office] = [clientOf(apiUrl), clientOf(apiUrl)];
  await field.auth.signInWithPassword(await addStaffMember(service, 'field'));
  await office.auth.signInWithPassword(await addStaffMember(service, 'office'));
  clients = { visitor, member, field, office, admin: staff, service };
});

/** Runs a call as the API would for that client, and undoes it. Gives the code of its error, or `UNDON`. */
async function tryOut(
  { sql }: TestBackend,
  role: Caller,
  client: SupabaseClient,
  call: string,
): Promise<string> {
  const token = (await client.auth.getSession()).data.session?.access_token;
  const claims = token ? Buffer.from(token.split('.')[1]!, 'base64url').toString() : '{}';
  return sql(`do $do$ begin
    perform set_config('request.jwt.claims', $claims$${claims}$claims$, true);
    perform set_config('request.jwt.claim.sub', auth.jwt() ->> 'sub', true);
    set local role ${ROLES[role]};
    perform ${call};
    raise sqlstate 'UNDON';
  end $do$`).then(String, (error: { code: string }) => error.code);
}

const privilegesOf = (grants: Partial<Record<Role, readonly Privilege[]>> = {}, roles: Role[]) =>
  roles.flatMap((role) => grants[role] ?? []).sort();
const admits = (admitted: readonly Role[] = [], roles: Role[]) =>
  roles.some((role) => admitted.includes(role));

const byName = <Value>(rows: { name: string; value: Value }[]) =>
  Object.fromEntries(rows.map(({ name, value }) => [name, value]));

const mapValues = <From, To>(record: Record<string, From>, change: (value: From) => To) =>
  Object.fromEntries(Object.entries(record).map(([name, value]) => [name, change(value)]));

for (const role of ['visitor', 'member', 'service'] as const) {
  test(`every table in the catalogue grants the ${role} what is stated`, async ({ backend }) => {
    const tables = await backend.sql<{ name: string; value: string[] }>(
      `select nspname || '.' || relname as name, array(
         select privilege from unnest('{delete,insert,references,select,trigger,truncate,update}'::text[]) privilege
         where case when privilege in ('delete', 'trigger', 'truncate')
           then has_table_privilege($1, c.oid, privilege) else has_any_column_privilege($1, c.oid, privilege) end
       ) as value
       from pg_class c join pg_namespace n on n.oid = relnamespace
       where relkind in ('r', 'p', 'v', 'm', 'f') and ${IS_OURS}`,
      [ROLES[role]],
    );
    expect(byName(tables)).toEqual(
      mapValues(stated('tables'), (grants) => privilegesOf(grants, grantedAs(role))),
    );
  });

  test(`every function in the catalogue admits the ${role} as stated`, async ({ backend }) => {
    const functions = await backend.sql<{ name: string; value: boolean }>(
      `select nspname || '.' || proname as name, bool_or(has_function_privilege($1, p.oid, 'execute')) as value
       from pg_proc p join pg_namespace n on n.oid = pronamespace where ${IS_OURS} group by 1`,
      [ROLES[role]],
    );
    expect(byName(functions)).toEqual(
      mapValues(stated('functions'), (roles) => admits(roles, grantedAs(role))),
    );
  });
}

for (const role of CALLERS) {
  test(`the ${role} can use what is stated, and the API refuses all else`, async ({ backend }) => {
    const client = clients[role];
    const columns = await backend.sql<{ name: string; value: string }>(
      `select table_name as name, min(column_name::text) as value from information_schema.columns
       where table_schema = 'public' and is_generated = 'NEVER' and is_identity = 'NO' group by 1`,
    );
    for (const { name, value: column } of columns) {
      const table = () => client.from(name);
      const attempts: Record<Privilege, () => PromiseLike<{ error: { code: string } | null }>> = {
        select: () => table().select().limit(1),
        insert: () => table().insert({ [column]: null }),
        update: () =>
          table()
            .update({ [column]: null })
            .is(column, null),
        delete: () => table().delete().is(column, null),
      };
      const granted = privilegesOf(stated('tables')[`public.${name}`], grantedAs(role));
      for (const privilege of EVERYTHING.filter((each) => !granted.includes(each))) {
        expect((await attempts[privilege]()).error?.code, `${privilege} on ${name}`).toBe(DENIED);
      }
    }

    const functions = await backend.sql<{ name: string; parameters: string[]; nulls: string }>(
      `select proname as name, coalesce(proargnames[1:pronargs], '{}') as parameters,
         array_to_string(array(select 'null::' || format_type(type, null) from unnest(proargtypes) type), ', ') as nulls
       from pg_proc where pronamespace = 'public'::regnamespace`,
    );
    for (const { name, parameters, nulls } of functions) {
      const admitted = stated('functions')[`public.${name}`];
      if (admits(admitted, actsAs(role))) {
        const code = await tryOut(backend, role, client, `public.${name}(${nulls})`);
        expect.soft(code, `calling ${name}`).toMatch(/^(?!42|PT401|PT403)\w{5}$/);
        continue;
      }
      const { error } = await client.rpc(name, Object.fromEntries(parameters.map((each) => [each, null])));
      const refusal = { code: REFUSED, message: role === 'member' ? 'not_staff' : 'forbidden' };
      expect
        .soft(error ?? {}, `calling ${name}`)
        .toMatchObject(admits(admitted, grantedAs(role)) ? refusal : { code: DENIED });
    }
    expect((await client.schema('private').from('settings').select()).error).not.toBeNull();
  });
}

test('a table that is for staff shows its rows to the stated roles, and none to the others', async ({
  backend,
}) => {
  const entry = { email: 'ana@example.org', phone: '5512345678' };
  await backend.service
    .from('messages')
    .insert({ ...entry, name: 'Ana', message: 'Quiero plantar.' })
    .throwOnError();
  await backend.callFunction('send-registration-email', { ...entry, fullName: 'Ana Ruiz' });

  for (const [name, grants] of Object.entries(stated('tables'))) {
    const ofStaff = privilegesOf(grants, LADDER.slice(1));
    if (ofStaff.length === 0) continue;
    expect(ofStaff, 'staff write through audited functions only').toEqual(['select']);
    for (const role of PEOPLE.slice(1)) {
      const { data } = await clients[role].from(name.replace('public.', '')).select().throwOnError();
      expect(data.length > 0, `${role} reading ${name}`).toBe(
        privilegesOf(grants, actsAs(role)).includes('select'),
      );
    }
  }
});

test('the function that stores files answers by role, and only the secret key manages accounts', async ({
  backend,
}) => {
  const lowest: Record<FileAction, Role> = {
    field: 'field',
    tidy: 'field',
    photo: 'office',
    picture: 'office',
    report: 'office',
    'tax-receipt': 'office',
  };
  for (const [action, needed] of Object.entries(lowest)) {
    expect((await backend.callFunction(`desk-files/${action}`)).status).toBe(401);
    for (const role of PEOPLE) {
      const { response } = await clients[role].functions.invoke(`desk-files/${action}`);
      const [whenAdmitted, whenRefused] = [action === 'tidy' ? 200 : 400, role === 'visitor' ? 401 : 403];
      expect(response?.status, `${role} at ${action}`).toBe(
        actsAs(role).includes(needed) ? whenAdmitted : whenRefused,
      );
    }
  }
  const { id } = (await clients.admin.auth.getUser()).data.user!;
  for (const role of PEOPLE) {
    const { admin } = clients[role].auth;
    const account = { email: 'ana@example.org', password: 'a long password' };
    expect((await admin.createUser(account)).error?.status).toBe(403);
    expect((await admin.updateUserById(id, account)).error?.status).toBe(403);
  }
});

test('every table has row-level security, and every function a fixed search path', async ({ backend }) => {
  const faulty = await backend.sql(
    `select relname as name from pg_class join pg_namespace n on n.oid = relnamespace
     where relkind in ('r', 'p', 'v', 'm', 'f') and not relrowsecurity and ${IS_OURS}
       -- A view cannot have it, and the API does not reach this schema.
       and (relkind, nspname) <> ('v', 'private')
     union all
     select proname from pg_proc join pg_namespace n on n.oid = pronamespace
     where coalesce(proconfig::text, '') !~ 'search_path=' and ${IS_OURS}`,
  );
  expect(faulty).toEqual([]);
});

test('every bucket is as stated, and nobody lists a public one or changes any directly', async ({
  backend,
}) => {
  const buckets = await backend.sql<{ name: string; value: string; type: string | null }>(
    `select id as name, case when public then 'public' else 'private' end as value, allowed_mime_types[1] as type
     from storage.buckets`,
  );
  expect(byName(buckets)).toEqual(stated('buckets'));

  for (const { name, value, type } of buckets) {
    const options = { contentType: type ?? 'text/plain', upsert: true };
    const own = backend.service.storage.from(name);
    expect((await own.upload('access-test', Buffer.from('kept'), options)).error).toBeNull();
    for (const role of PEOPLE) {
      const client = clients[role];
      const bucket = client.storage.from(name);
      for (const file of ['access-test', 'new']) {
        expect((await bucket.upload(file, Buffer.from('changed'), options)).error).not.toBeNull();
      }
      const mayRead = value === 'private' && actsAs(role).includes('office');
      expect(Boolean((await bucket.list()).data?.length)).toBe(mayRead);
      if (value === 'private') expect(Boolean((await bucket.download('access-test')).data)).toBe(mayRead);
      await bucket.remove(['access-test']);
      await client.storage.emptyBucket(name);
    }
    expect((await fetch(own.getPublicUrl('access-test').data.publicUrl)).ok).toBe(value === 'public');
    expect(await (await own.download('access-test')).data?.text()).toBe('kept');
    await own.remove(['access-test']);
  }
});

test('only the office and admins see drafts and hidden reports', async ({ backend }) => {
  const [report] = await backend.sql<{ id: string }>(
    'update reports set is_hidden = true where id = (select id from reports where not is_hidden limit 1) returning id',
  );
  for (const role of CALLERS) {
    const seesAll = role === 'service' || actsAs(role).includes('office');
    const { data } = await clients[role].from('blog_articles').select().throwOnError();
    expect(new Set(data.map((row) => row.is_published)), role).toEqual(new Set([true, !seesAll]));
    expect((await clients[role].from('reports').select().eq('id', report!.id)).data, role).toHaveLength(
      Number(seesAll),
    );
  }
  await backend.sql('update reports set is_hidden = false where id = $1', [report!.id]);
});

test('nobody can sign up', async ({ backend }) => {
  const { error } = await backend.visitor.auth.signUp({
    email: 'ana@example.org',
    password: 'a long password',
  });
  expect(error?.code).toBe('signup_disabled');
});

test('scheduled functions answer to the secret key alone', async ({ backend }) => {
  for (const [name] of Object.entries(SCHEDULES).filter(([, { sql }]) => !sql)) {
    expect((await backend.callFunction(name)).status).toBe(401);
    for (const apikey of ['', backend.secretKey.slice(0, -1), `${backend.secretKey}0`]) {
      expect((await backend.callFunction(name, {}, { apikey })).status).toBe(401);
    }
    expect((await backend.callFunction(name, {}, { apikey: backend.secretKey })).status).toBe(200);
  }
});
