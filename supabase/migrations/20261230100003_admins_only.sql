-- The list of members, the audit log and personal data are the admins' alone.

create function private.is_admin() returns boolean
language sql stable security definer set search_path = '' as $$
  select coalesce(private.member_role() = 'admin', false)
$$;
revoke execute on function private.is_admin from public, anon, authenticated, service_role;
grant execute on function private.is_admin to authenticated;

drop policy "Staff can see who is staff" on public.staff;
create policy "Admins can see who is staff" on public.staff
  for select to authenticated using ((select private.is_admin()));
drop policy "Staff can read the audit log" on public.audit_log;
create policy "Admins can read the audit log" on public.audit_log
  for select to authenticated using ((select private.is_admin()));

create or replace function public.desk_audit_log(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin');
  select to_jsonb(array(
    select jsonb_build_object(
      'id', entry.id, 'createdAt', entry.created_at, 'actor', actor, 'action', action, 'subject', subject,
      'details', details, 'donationId', donation.id,
      'about', coalesce(
        (select label from public.gift_code_batches where id = (details ->> 'batchId')::uuid),
        nullif(trim(donation.first_name || ' ' || donation.last_name), ''),
        case when action = 'message_status_set' then (select name from public.messages where id = subject::uuid) end),
      'cursor', jsonb_build_object('at', entry.created_at, 'id', entry.id))
    from (
      select * from public.audit_log
      where (created_at, id) < (private.after_instant(query), private.after_id(query))
        and coalesce(action = query #>> '{filter,action}', true)
        and ((select private.search_of(query)) is null
          or private.searchable(concat_ws(' ', actor, subject)) @@ (select private.search_of(query)))
      order by created_at desc, id desc limit private.page_size(query)
    ) entry left join public.donations donation on confirmation_id = subject
    order by entry.created_at desc, entry.id desc));
$$;

create or replace function private.personal_data(mailbox text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'donations', array(
      select to_jsonb(donation)
        - '{receipt_token,gift_token,idempotency_key,request_digest,checkout_url,revision,next_check_at}'::text[]
      from public.donations donation where email = mailbox order by created_at),
    'payments', array(
      select to_jsonb(payment) - 'gift_code' from public.payments payment
      where id = any (private.payments_of(mailbox)) order by paid_at),
    'trees', array(
      select to_jsonb(tree) from public.trees tree
      where payment_id = any (private.payments_of(mailbox)) order by donated_at, position),
    'taxReceipts', array(
      select to_jsonb(receipt) - 'files_digest' from public.tax_receipts receipt
      where payment_id = any (private.payments_of(mailbox)) order by requested_at),
    'messages', array(select to_jsonb(entry) from public.messages entry where email = mailbox order by created_at),
    'registrations', array(
      select to_jsonb(entry) - 'fingerprint' from public.registrations entry where email = mailbox order by created_at),
    'memberships', array(
      select jsonb_build_object('role', role, 'added_at', added_at) from public.staff where email = mailbox
      union all
      select jsonb_build_object('role', role, 'invited_at', created_at) from private.member_links
      where email = mailbox and role is not null),
    'mail', array(
      select jsonb_build_object('kind', kind, 'status', status, 'created_at', created_at, 'sent_at', sent_at)
      from private.mail_about(mailbox) order by created_at),
    'auditLog', array(
      select jsonb_build_object('created_at', created_at, 'action', action)
        || case when subject in (select confirmation_id from public.donations where email = mailbox)
          then jsonb_build_object('subject', subject, 'details', details) else '{}' end
      from (select * from private.audit_about(mailbox) union select * from public.audit_log where actor = mailbox) entry
      order by created_at))
$$;

create or replace function public.desk_count_personal_data(address text) returns jsonb
language sql security definer set search_path = '' set statement_timeout = '55s' as $$
  select private.require_role('admin');
  select jsonb_object_agg(key, jsonb_array_length(value))
  from jsonb_each(private.personal_data(private.mailbox_of(address)));
$$;

create or replace function public.desk_export_personal_data(address text) returns jsonb
language sql security definer set search_path = '' set statement_timeout = '55s' as $$
  select private.require_role('admin');
  select private.audit('personal_data_exported', private.mailbox_of(address));
  select private.personal_data(private.mailbox_of(address));
$$;

create or replace function public.desk_erase_personal_data(address text) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  mailbox text;
  paid uuid[];
  counts jsonb;
begin
  perform private.require_role('admin');
  mailbox := private.mailbox_of(address);
  perform private.refuse_if(exists (select from public.staff where email = mailbox), 'is_staff');
  -- It would go on charging someone who could no longer be told, or cancel it.
  perform private.refuse_if(subscription_status in ('active', 'past_due'), 'has_subscription')
  from (select subscription_status from public.donations where email = mailbox order by id for no key update) gifts;
  perform private.lock_plantings();
  perform private.withdraw(id) from public.donations where email = mailbox and method in ('stripe', 'paypal');
  paid := private.payments_of(mailbox);
  counts := public.desk_count_personal_data(mailbox);

  delete from public.outbox where id in (select id from private.mail_about(mailbox));
  update public.audit_log set subject = case when subject not like '%@%' then subject end, details = '{}'
  where id in (select id from private.audit_about(mailbox));
  update public.audit_log set actor = null where actor = mailbox;
  delete from public.messages where email = mailbox;
  delete from public.registrations where email = mailbox;
  delete from public.gifts_links where email = mailbox;
  delete from private.member_links where email = mailbox;

  perform private.discard_file('tax-receipts', path)
  from public.tax_receipts, unnest(array[pdf_path, xml_path]) path where payment_id = any (paid);
  delete from public.tax_receipts where payment_id = any (paid);
  update public.trees set name = null, hidden_name = null
  where payment_id = any (paid) and coalesce(name, hidden_name) is not null;
  update private.history_rows set is_erased = true where donation_id = any (paid);
  update private.early_trees set likeness = null where tree_id in (select id from public.trees where payment_id = any (paid));
  update public.gift_code_batches batch set label = donation.confirmation_id
  from public.donations donation where donation.id = batch.donation_id and email = mailbox;
  update public.donations set
    email = null, first_name = '', last_name = '', phone = null, dedication = null, tree_names = '{}',
    public_name = null, hidden_public_name = null, donor_type = null, reference = null, request_digest = null,
    checkout_url = null, voucher = null, receipt_token = private.new_token()
  where email = mailbox;

  perform private.audit('personal_data_erased', null, counts);
  return counts;
end $$;

-- The facts that `npm run doctor` judges. Being stable, it cannot write.
create or replace function public.deployment_health() returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  jobs jsonb;
begin
  if to_regclass('cron.job') is not null then
    select coalesce(jsonb_object_agg(job.jobname, jsonb_build_object(
      'isActive', job.active,
      'minutesSinceSuccess', (
        select floor(extract(epoch from now() - max(run.end_time)) / 60) from cron.job_run_details run
        where run.jobid = job.jobid and run.status = 'succeeded')
    )), '{}') into jobs
    from cron.job job where job.jobname is not null;
  end if;

  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations),
    -- Anyone who signs in without being staff has the second role, but the desk's policies use it too,
    -- so for that role only a table with no row-level security counts.
    'readableTables', array(
      select relname from pg_catalog.pg_class c
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f') and (
        has_any_column_privilege('anon', c.oid, 'select') and (not relrowsecurity or exists (
          select from pg_catalog.pg_policy
          where polrelid = c.oid and polpermissive and polcmd in ('r', '*')
            and polroles && array[0, 'anon'::regrole]::oid[]))
        or has_any_column_privilege('authenticated', c.oid, 'select') and not relrowsecurity)),
    'callableFunctions', array(
      select proname from pg_catalog.pg_proc p
      where pronamespace = 'public'::regnamespace and prosecdef
        and prorettype not in ('trigger'::regtype, 'event_trigger'::regtype)
        and has_function_privilege('anon', p.oid, 'execute')),
    'jobs', jobs,
    -- Work that a running job would have taken by now.
    'overdue', jsonb_build_object(
      'send-mail', (select count(*) from public.outbox
        where status = 'pending' and next_attempt_at < now() - interval '15 minutes'),
      'reconcile-donations', (select count(*) from public.donations
        where next_check_at < now() - interval '15 minutes'),
      'forget-attempts', (select count(*) from private.attempts
        where hour_started_at < now() - interval '25 hours')),
    'mailError', (select last_error from public.outbox
      where status = 'pending' and attempts >= 3 and last_error is not null order by attempts desc limit 1),
    'mailWaitingForQuota', (select count(*) from public.outbox where status = 'pending' and waits_for_quota),
    -- Hosted Auth finds a login only under the nil instance, and fails on a null in these columns.
    'unreadableLogins', (select count(*) from auth.users login join public.staff on user_id = login.id
      where instance_id is distinct from '00000000-0000-0000-0000-000000000000' or num_nulls(
        confirmation_token, recovery_token, email_change, email_change_token_new, email_change_token_current,
        phone_change, phone_change_token, reauthentication_token) > 0),
    'addressHeader', (select address_header from private.settings),
    'hasStaff', exists (select from public.staff),
    'hasAdmin', exists (select from public.staff where role = 'admin'),
    'hasSamples', exists (select from public.gift_codes where code = 'CEDR05')
      or exists (select from public.donor_totals where public_name like '% (ejemplo)'));
end $$;
