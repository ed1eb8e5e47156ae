import { Hono } from 'hono';
import { z } from 'zod';
import type { EmbeddedSupabase } from './openSupabase.ts';

const account = z.object({ email: z.string().optional(), password: z.string().min(6) });
const HASH = `auth.crypt($2, auth.gen_salt('bf', 10))`;

/** The three calls of Auth's admin API that we make. lite has none of it. */
export function authAdmin(sql: EmbeddedSupabase['sql'], secretKey: string): Hono {
  const admin = new Hono();
  const answer = ([user]: unknown[], status: number, code: string): Response =>
    user ? Response.json(user) : Response.json({ error_code: code, msg: code }, { status });

  // The error itself would print the query's parameters, and a password is one of them.
  admin.onError(({ message }) => answer([], 500, message));
  admin.use(async ({ req }, next) =>
    req.header('apikey') === secretKey ? next() : answer([], 403, 'not_admin'),
  );

  admin.post('/users', async ({ req }) => {
    const { email, password } = account.required().parse(await req.json());
    const made = await sql(
      `insert into auth.users (id, email, email_confirmed_at, aud, role, encrypted_password)
       select gen_random_uuid(), $1::text, now(), 'authenticated', 'authenticated', ${HASH}
       where not exists (select from auth.users where email = $1::text) returning id, email`,
      [email, password],
    );
    return answer(made, 422, 'email_exists');
  });

  admin.put('/users/:id', async ({ req }) => {
    const { password } = account.parse(await req.json());
    const changed = await sql(
      `update auth.users set encrypted_password = ${HASH} where id = $1 returning id, email`,
      [req.param('id'), password],
    );
    return answer(changed, 404, 'user_not_found');
  });

  admin.delete('/users/:id', async ({ req }) =>
    answer(
      await sql('delete from auth.users where id = $1 returning id', [req.param('id')]),
      404,
      'user_not_found',
    ),
  );
  return admin;
}
