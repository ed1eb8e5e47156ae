-- Each of these prunes the oldest rows from before an instant, and answers how many. None waits for a row in use.

create index donations_to_prune on public.donations (created_at)
where tree_count = 0 and method in ('stripe', 'paypal')
  and (email is not null or first_name <> '' or last_name <> '' or dedication is not null);

-- No money has come, none lies unmatched, and the scheduled check has stopped expecting any.
create function private.is_abandoned(donation public.donations) returns boolean
language sql stable set search_path = '' as $$
  select donation.unmatched_amount = 0
    and coalesce(donation.subscription_status, 'cancelled') = 'cancelled'
    and (donation.next_check_at is null or donation.checkout_status in ('expired', 'failed'))
    and not exists (select from public.payments where donation_id = donation.id)
$$;

-- The row stays, withdrawn, so that money which comes after all is recorded and flagged.
create function private.prune_checkouts(before timestamptz, at_most integer) returns integer
language plpgsql set search_path = '' as $$
declare
  ids uuid[] := array(
    select id from public.donations donation
    where created_at < before and tree_count = 0 and method in ('stripe', 'paypal')
      and (email is not null or first_name <> '' or last_name <> '' or dedication is not null)
      and private.is_abandoned(donation)
    order by created_at limit at_most for no key update skip locked);
begin
  -- A payment may have been committed between that query's start and its lock.
  ids := array(select id from public.donations donation where id = any (ids) and private.is_abandoned(donation));
  if ids = '{}' then return 0; end if;
  perform private.withdraw(id) from unnest(ids) id;
  delete from public.outbox using public.donations donation
  where donation.id = any (ids) and recipient = email and payload ->> 'confirmationId' = confirmation_id;
  update public.audit_log set details = '{}'
  where subject in (select confirmation_id from public.donations where id = any (ids)) and details <> '{}';
  update public.presents set recipient_name = '', recipient_email = null, message = null where donation_id = any (ids);
  -- Where another attempt became the gift, the old link goes on saying that there is nothing to pay.
  perform private.erase_donors(ids, still_linked => array(
    select id from public.donations donation
    where id = any (ids) and exists (
      select from private.attempts_of(donation) attempt join public.payments on donation_id = attempt.id)));
  return cardinality(ids);
end $$;

-- A failed e-mail counts from its last attempt, since a present may have waited a year for its first.
create index outbox_to_prune on public.outbox ((case when status = 'sent' then coalesce(sent_at, created_at) else next_attempt_at end))
where status <> 'pending' and pruned_at is null;

-- A donor's e-mail keeps its row, and so does one whose row says that a code has been delivered. Of the payload,
-- only what names its gift and its CFDI stays. Any other e-mail goes whole, with its address.
create function private.prune_mail(before timestamptz, at_most integer) returns integer
language sql set search_path = '' as $$
  with old as materialized (
    select id, kind in ('present', 'gift-code') or exists (select from public.donations where email = recipient) as stays
    from public.outbox
    where status <> 'pending' and pruned_at is null
      and case when status = 'sent' then coalesce(sent_at, created_at) else next_attempt_at end < before
    order by case when status = 'sent' then coalesce(sent_at, created_at) else next_attempt_at end
    limit at_most for update skip locked
  ), deleted as (
    delete from public.outbox where id in (select id from old where not stays)
  ), emptied as (
    update public.outbox set pruned_at = now(), payload = jsonb_strip_nulls(jsonb_build_object(
      'confirmationId', payload -> 'confirmationId', 'attachments', payload -> 'attachments'))
    where id in (select id from old where stays)
  )
  select count(*)::integer from old
$$;

-- Those rows were kept for a donor's page. Nothing would find them once the address has no donation.
create function private.drop_pruned_mail() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.outbox
  where recipient = old.email and pruned_at is not null and kind not in ('present', 'gift-code')
    and not exists (select from public.donations where email = old.email);
  return null;
end $$;
create trigger drop_pruned_mail after update of email on public.donations
for each row when (old.email is distinct from new.email) execute function private.drop_pruned_mail();

-- The log names the recipient of an e-mail that staff retried or discarded.
create index audit_log_of_mail on public.audit_log (created_at)
where action in ('mail_retried', 'mail_discarded') and subject is not null;

create function private.prune_logged_recipients(before timestamptz, at_most integer) returns void
language sql set search_path = '' as $$
  update public.audit_log set subject = null where id in (
    select id from public.audit_log
    where action in ('mail_retried', 'mail_discarded') and subject is not null and created_at < before
      and not exists (select from public.donations where email = subject)
    order by created_at limit at_most for update skip locked)
$$;

-- With the notices that copied them, also one that is still waiting.
create function private.prune_messages(before timestamptz, at_most integer) returns integer
language sql set search_path = '' as $$
  with deleted as (
    delete from public.messages where id in (
      select id from public.messages where created_at < before order by created_at limit at_most for update skip locked)
    returning email
  ), notices as (
    delete from public.outbox mail using deleted
    where recipient is null and kind = 'message-notice' and payload ->> 'email' = email and mail.created_at < before
  )
  select count(*)::integer from deleted
$$;

revoke execute on function private.is_abandoned, private.prune_checkouts, private.prune_mail, private.drop_pruned_mail,
  private.prune_logged_recipients, private.prune_messages from public, anon, authenticated;
