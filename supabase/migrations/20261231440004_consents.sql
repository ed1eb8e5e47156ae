-- Consent to the organisation's updates, which it sends through another service. The news of a donor's own
-- trees is something else: see private.news_readers.
create table private.consents (
  id uuid primary key default gen_random_uuid(),
  email text not null unique check (private.is_email(email)),
  token text not null unique default private.new_token(),
  language text not null check (language in ('es', 'en')),
  source text not null check (source in ('donation', 'message')),
  -- Of the privacy notice beside the box that was ticked.
  notice_version text,
  asked_at timestamptz not null default now(),
  times_asked integer not null default 1,
  -- Null unless the consent stands now.
  confirmed_at timestamptz,
  withdrawn_at timestamptz,
  check (confirmed_at is null or withdrawn_at is null)
);
create index consents_newest on private.consents (confirmed_at, id) where confirmed_at is not null;
alter table private.consents enable row level security;
revoke all on private.consents from public, anon, authenticated, service_role;

-- The box was ticked. That is no consent yet, since anyone can type an address.
alter table public.donations add wants_updates boolean not null default false;
alter table public.messages add wants_updates boolean not null default false;
grant insert (wants_updates) on public.messages to anon, authenticated;

create function private.days_to_consent() returns integer
language sql immutable set search_path = '' as $$ select 30 $$;

create function private.has_lapsed(consent private.consents) returns boolean
language sql stable set search_path = '' as $$
  select consent.confirmed_at is null
    and greatest(consent.asked_at, consent.withdrawn_at) < now() - make_interval(days => private.days_to_consent())
$$;

create function private.forget_lapsed_consents() returns void
language sql set search_path = '' as $$
  delete from private.consents consent where private.has_lapsed(consent)
$$;

create function private.drop_consent_request() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.outbox where recipient = old.email and kind = 'consent-request' and status <> 'sent';
  return null;
end $$;

create trigger drop_consent_request after delete or update of confirmed_at on private.consents for each row
execute function private.drop_consent_request();

-- Mails the link that confirms. A mailbox gets one a day at most, and three until its request has lapsed.
create function private.ask_for_consent(mailbox text, in_language text, from_form text, version text) returns void
language plpgsql set search_path = '' as $$
declare
  asked private.consents;
begin
  delete from private.consents consent where email = mailbox and private.has_lapsed(consent);
  insert into private.consents as consent (email, language, source, notice_version)
  values (mailbox, in_language, from_form, version)
  on conflict (email) do update set
    language = in_language, source = from_form, notice_version = version, asked_at = now(), withdrawn_at = null,
    times_asked = consent.times_asked + 1
  where consent.confirmed_at is null and consent.times_asked < 3 and consent.asked_at < now() - interval '1 day'
  returning * into asked;
  if found then
    perform private.queue_mail('consent-request', mailbox, in_language,
      jsonb_build_object('consentToken', asked.token, 'expiresInDays', private.days_to_consent()));
  end if;
end $$;

create function private.ask_sender() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.ask_for_consent(new.email, new.language, 'message', new.notice_version);
  return null;
end $$;

create trigger ask_sender after insert on public.messages for each row when (new.wants_updates)
execute function private.ask_sender();

-- A donor is asked once their gift is paid, so a checkout that is left mails nobody.
create function private.ask_payer() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.ask_for_consent(email, language, 'donation', notice_version)
  from public.donations where id = new.donation_id and wants_updates and email is not null;
  return null;
end $$;

create trigger ask_payer after insert on public.payments for each row
when (new.number = 1 and new.provider in ('stripe', 'paypal', 'gift')) execute function private.ask_payer();

-- A consent belongs to the mailbox that confirmed it, so it never follows a corrected address: the new one is asked.
create function private.ask_donor_again() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.email is distinct from old.email then
    delete from private.consents where email = old.email and source = 'donation' and confirmed_at is null;
  end if;
  if new.email is not null and exists (select from public.payments where donation_id = new.id) then
    perform private.ask_for_consent(new.email, new.language, 'donation', new.notice_version);
  end if;
  return null;
end $$;

create trigger ask_donor_again after update of email, wants_updates on public.donations for each row
when (new.wants_updates and (not old.wants_updates or old.email is distinct from new.email))
execute function private.ask_donor_again();

-- Gives the state of a link's consent, after confirming or withdrawing it if `wanted` says so. Null for a bad link.
create function public.set_consent(consent_token text, wanted boolean default null) returns text
language sql security definer set search_path = '' as $$
  update private.consents consent set
    confirmed_at = case when wanted then now() end, withdrawn_at = case when not wanted then now() end,
    times_asked = 0
  where token = consent_token and not private.has_lapsed(consent) and wanted = (confirmed_at is null);
  select case when confirmed_at is not null then 'confirmed' when withdrawn_at is not null then 'withdrawn' else 'asked' end
  from private.consents consent where token = consent_token and not private.has_lapsed(consent);
$$;

-- Only those that stand, so that no export can hold another.
create function public.desk_consents(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'email', email, 'language', language, 'source', source, 'noticeVersion', notice_version,
      'confirmedAt', confirmed_at, 'cursor', jsonb_build_object('at', confirmed_at, 'id', id))
    from private.consents
    where confirmed_at is not null and (confirmed_at, id) < (private.after_instant(query), private.after_id(query))
      and ((select private.search_of(query)) is null or private.searchable(email) @@ (select private.search_of(query)))
    order by confirmed_at desc, id desc limit private.page_size(query)));
$$;

create function public.desk_withdraw_consent(consent_id uuid) returns void
language sql security definer set search_path = '' as $$
  select private.require_staff();
  with withdrawn as (
    update private.consents set confirmed_at = null, withdrawn_at = now()
    where id = consent_id and confirmed_at is not null returning email
  )
  select private.audit('consent_withdrawn', email) from withdrawn;
$$;

revoke execute on function
  private.days_to_consent, private.has_lapsed, private.forget_lapsed_consents, private.drop_consent_request,
  private.ask_for_consent, private.ask_sender, private.ask_payer, private.ask_donor_again, public.set_consent,
  public.desk_consents, public.desk_withdraw_consent
from public, anon, authenticated;
grant execute on function public.set_consent to service_role;
grant execute on function public.desk_consents, public.desk_withdraw_consent to authenticated;
