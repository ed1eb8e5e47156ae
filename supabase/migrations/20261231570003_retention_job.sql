-- The periods are content, so `reconcile-donations` brings them. The database only knows when the next run is due.
alter table private.settings add retention_due_at timestamptz not null default now();

create function private.is_retention_due() returns boolean
language sql stable set search_path = '' as $$
  select retention_due_at <= now() from private.settings
$$;

-- A day's runs add up in one entry, so that they do not bury what staff did.
create function private.audit_retention(counts jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  update public.audit_log set details = (
    select jsonb_object_agg(key, value::integer + coalesce((details ->> key)::integer, 0)) from jsonb_each_text(counts))
  where action = 'retention_applied' and created_at > now() - interval '25 hours'
    and private.day_of(created_at) = private.day_of(now());
  if not found then perform private.audit('retention_applied', null, counts); end if;
end $$;

-- Prunes one batch of each kind, if a run is due and no other is under way. After a full batch it stays due.
create function public.apply_retention(unpaid_checkouts interval, sent_mail interval, messages interval) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  batch constant integer := 500;
  checkout_count integer;
  message_count integer;
  mail_count integer;
begin
  -- SHORTEST_DAYS in packages/content-loader/retention.ts.
  perform private.refuse_if(coalesce(period < interval '30 days', true), 'invalid')
  from unnest(array[unpaid_checkouts, sent_mail, messages]) period;
  if not pg_try_advisory_xact_lock(hashtextextended('retention', 0)) then return; end if;
  if not private.is_retention_due() then return; end if;

  checkout_count := private.prune_checkouts(now() - unpaid_checkouts, batch);
  message_count := private.prune_messages(now() - messages, batch);
  mail_count := private.prune_mail(now() - sent_mail, batch);
  perform private.prune_logged_recipients(now() - sent_mail, batch);
  delete from public.gifts_links where token_hash in (
    select token_hash from public.gifts_links where expires_at <= now() for update skip locked);

  if checkout_count + message_count + mail_count > 0 then
    perform private.audit_retention(jsonb_build_object(
      'prunedCheckouts', checkout_count, 'prunedMessages', message_count, 'prunedMail', mail_count));
  end if;
  update private.settings set retention_due_at = now() + interval '1 hour'
  where is_the_only_row and greatest(checkout_count, message_count, mail_count) < batch;
end $$;

-- For `npm run doctor`.
create function public.retention_minutes_overdue() returns integer
language sql stable security definer set search_path = '' as $$
  select greatest(floor(extract(epoch from now() - retention_due_at) / 60), 0)::integer from private.settings
$$;

revoke execute on function private.is_retention_due, private.audit_retention, public.apply_retention,
  public.retention_minutes_overdue from public, anon, authenticated;
grant execute on function public.apply_retention, public.retention_minutes_overdue to service_role;
