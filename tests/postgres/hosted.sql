-- What a hosted project has besides platform.sql. Its owner is no superuser.
create role project_owner login createrole bypassrls password 'p@ss/$word 1' in role anon, authenticated, service_role;
grant all on database postgres to project_owner;
create schema extensions;
alter schema supabase_migrations owner to project_owner;
alter table supabase_migrations.schema_migrations owner to project_owner;

-- Hosted Supabase lets the owner make policies on Storage's tables, which here takes their owner's role.
create role storage_owner role project_owner;
alter table storage.objects owner to storage_owner;

-- There the owner may create pg_cron too, and then gets these grants.
create extension pg_cron;

-- A stand-in for pg_net, which has no package. It sends nothing, and notes what it was asked to send.
insert into pg_extension (oid, extname, extowner, extnamespace, extrelocatable, extversion)
values (4000000000, 'pg_net', current_user::regrole, 'extensions'::regnamespace, false, 'stand-in');
create schema net;
create table net.requests (url text not null, headers jsonb not null, made_in xid8 default pg_current_xact_id());
create function net.http_post(
  url text, body jsonb default '{}', params jsonb default '{}', headers jsonb default '{}',
  timeout_milliseconds integer default 5000
) returns bigint language sql as $$ insert into net.requests values (url, headers) returning 1::bigint $$;

-- A stand-in for Vault, which has none either. It encrypts nothing.
create schema vault;
create table vault.secrets (id uuid primary key default gen_random_uuid(), name text unique, secret text not null);
create view vault.decrypted_secrets as select *, secret as decrypted_secret from vault.secrets;
create function vault.create_secret(new_secret text, new_name text default null) returns uuid
language sql as $$ insert into vault.secrets (secret, name) values (new_secret, new_name) returning id $$;
create function vault.update_secret(secret_id uuid, new_secret text default null) returns void
language sql as $$ update vault.secrets set secret = new_secret where id = secret_id $$;

grant all on schema public, extensions to project_owner;
grant usage on schema auth, storage, cron, net, vault to project_owner;
grant all on all tables in schema auth, storage, net, vault to project_owner;
grant select, delete on cron.job_run_details to project_owner;
