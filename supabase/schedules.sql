-- The clock of a hosted project. `npm run launch` runs it after the migrations, and running it again is
-- safe. It needs two secrets in Vault: project_url (https://<project>.supabase.co) and secret_key
-- (the key named "default"). packages/local/schedules.ts lists the same jobs for `npm start`.
create extension if not exists pg_cron;
create extension if not exists pg_net with schema extensions;

create or replace function private.call_function(function_name text) returns bigint
language sql set search_path = '' as $$
  select net.http_post(
    url := (select decrypted_secret from vault.decrypted_secrets where name = 'project_url')
      || '/functions/v1/' || function_name,
    headers := jsonb_build_object(
      'Content-Type', 'application/json',
      'apikey', (select decrypted_secret from vault.decrypted_secrets where name = 'secret_key')),
    timeout_milliseconds := 60000)
$$;
revoke execute on function private.call_function from public, anon, authenticated;

-- pg_cron counts in seconds only from version 1.5.
select cron.schedule('send-mail', (
  select case when extversion ~ '^1\.[0-4]\M' then '* * * * *' else '30 seconds' end
  from pg_extension where extname = 'pg_cron'
), $$
  select private.call_function('send-mail')
  where exists (select from public.outbox where status = 'pending' and next_attempt_at <= now())
    or exists (select from private.forests_with_mail_due())
$$);

select cron.schedule('forget-attempts', '0 * * * *', $$
  select private.forget_attempts();
  delete from cron.job_run_details where end_time < now() - interval '7 days';
$$);

select cron.schedule('reconcile-donations', '* * * * *', $$
  select private.call_function('reconcile-donations')
  where exists (select from public.donations where next_check_at <= now())
    or exists (select from private.rereadings where due_at <= now())
    or private.are_payouts_due()
    or private.is_site_build_due()
    or private.is_retention_due()
$$);
