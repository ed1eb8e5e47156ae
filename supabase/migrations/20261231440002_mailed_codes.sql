-- Whom a code was mailed to. Erasing them blanks the row, so that their code is never handed out again.
create table private.code_recipients (
  id uuid primary key default gen_random_uuid(),
  code text not null unique references public.gift_codes on update cascade on delete cascade,
  batch_id uuid not null references public.gift_code_batches on delete cascade,
  -- The key of the form that sent it.
  mailing uuid not null,
  created_at timestamptz not null default now(),
  email text check (private.is_email(email)),
  -- What it was before it was corrected. The same list, sent again, must not give the wrong address a code.
  former_emails text[] not null default '{}',
  name text,
  language text not null check (language in ('es', 'en')),
  message text not null check (private.character_count(message) <= 500),
  unique (email, batch_id)
);
create index code_recipients_of_batch on private.code_recipients (batch_id);
alter table private.code_recipients enable row level security;
revoke all on private.code_recipients from public, anon, authenticated, service_role;

-- Whatever changes many of a batch's codes takes turns here. Its sale comes first, as when that is cancelled.
create function private.locked_batch(of_batch uuid) returns public.gift_code_batches
language plpgsql set search_path = '' as $$
declare
  batch public.gift_code_batches;
begin
  perform from public.donations
  where id = (select donation_id from public.gift_code_batches where id = of_batch) for no key update;
  select * into batch from public.gift_code_batches where id = of_batch for no key update;
  perform private.refuse_if(not found, 'not_found');
  return batch;
end $$;

create or replace function public.desk_cancel_batch(of_batch uuid, cancelled boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  batch public.gift_code_batches;
begin
  perform private.require_staff();
  batch := private.locked_batch(of_batch);
  perform private.refuse_if(is_cancelled and not cancelled, 'sale_cancelled')
  from public.donations where id = batch.donation_id;
  update public.gift_codes set is_cancelled = cancelled where batch_id = batch.id and is_cancelled <> cancelled;
  if found then
    perform private.audit(case when cancelled then 'gift_codes_cancelled' else 'gift_codes_restored' end, null,
      jsonb_build_object('batchId', batch.id));
  end if;
  return private.batch_summary(batch);
end $$;

-- The codes that can be mailed: whole, good for a tree, and nobody's yet. One that was bought online is its buyer's.
create function private.free_codes(batch public.gift_code_batches) returns setof public.gift_codes
language sql stable set search_path = '' as $$
  select * from public.gift_codes gift
  where batch_id = batch.id and balance = amount and amount >= tree_price and not is_cancelled
    and coalesce(expires_at > now(), true)
    and not exists (select from public.payments where gift_code = gift.code)
    and not exists (select from private.code_recipients where code = gift.code)
    and not exists (select from public.donations where id = batch.donation_id and method <> 'offline')
$$;

-- Queues the e-mail of each of these recipients who has none.
create function private.mail_codes(recipients uuid[]) returns void
language sql set search_path = '' as $$
  select private.queue_mail('gift-code', email, recipient.language, jsonb_build_object(
    'name', name, 'message', message, 'code', code, 'treeCount', gift.amount / gift.tree_price,
    'expiresOn', private.day_of(expires_at - interval '1 second'), 'projectSlug', private.project_of_batch(batch),
    'forest', (
      select jsonb_build_object('slug', slug, 'language', forest.language, 'title', title, 'titleEn', title_en)
      from public.forests forest where forest.id = batch.forest_id and private.is_readable(forest))
  ), 'gift-code:' || recipient.id)
  from private.code_recipients recipient
  join public.gift_codes gift using (code)
  join public.gift_code_batches batch on batch.id = recipient.batch_id
  where recipient.id = any (recipients) and email is not null
    and not is_cancelled and coalesce(expires_at > now(), true)
$$;

-- Those of these addresses that have had a code of this batch, and where it went in the end.
create function private.mailed_among(of_batch uuid, emails text[]) returns table (email text, mailed_to text)
language sql stable set search_path = '' as $$
  select distinct on (known) known, recipient.email
  from private.code_recipients recipient, unnest(former_emails || recipient.email) known
  where batch_id = of_batch and known in (select unnest(emails))
  order by known, known = recipient.email desc
$$;

create function public.desk_preview_code_mail(of_batch uuid, emails text[]) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  batch public.gift_code_batches;
begin
  perform private.require_staff();
  select * into batch from public.gift_code_batches where id = of_batch;
  perform private.refuse_if(not found, 'not_found');
  return jsonb_build_object(
    'freeCodes', (select count(*) from private.free_codes(batch)),
    'mailed', array(
      select jsonb_build_object('email', email, 'mailedTo', mailed_to) from private.mailed_among(of_batch, emails)));
end $$;

-- Gives each new address one free code, or nobody any. Answers with how many this form has mailed.
create function public.desk_mail_codes(wanted jsonb) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  form_key uuid := wanted ->> 'key';
  batch public.gift_code_batches;
  emails text[];
  names text[];
  codes text[];
  added uuid[];
  earlier integer;
begin
  perform private.require_staff();
  perform private.refuse_if(jsonb_array_length(wanted -> 'recipients') > 5000, 'too_large');
  -- Colleagues take turns, so that each sees whom the other has mailed.
  batch := private.locked_batch((wanted ->> 'batchId')::uuid);
  perform private.require_same_request(form_key, wanted);
  earlier := (select count(*) from private.code_recipients where batch_id = batch.id and mailing = form_key);
  if earlier > 0 then return earlier; end if;

  with listed as materialized (
    select distinct on (1) private.mailbox_of(person ->> 'email') as email, private.line_of(person ->> 'name') as name
    from jsonb_array_elements(wanted -> 'recipients') with ordinality as given (person, place) order by 1, place
  )
  select array_agg(email order by email), array_agg(name order by email) into emails, names from listed
  where email not in (select mailed.email from private.mailed_among(batch.id, array(select email from listed)) mailed);
  if emails is null then return 0; end if;

  -- Locked first, so that none is spent or cancelled between being chosen and being given.
  perform from public.gift_codes where batch_id = batch.id order by code for no key update;
  codes := array(select code from private.free_codes(batch) order by code desc limit cardinality(emails));
  perform private.refuse_if(cardinality(codes) < cardinality(emails), 'too_few_codes');
  with given as (
    insert into private.code_recipients (code, batch_id, mailing, email, name, language, message)
    select code, batch.id, form_key, email, name, wanted ->> 'language',
      coalesce(private.clean_paragraphs(wanted ->> 'message'), '')
    from unnest(codes, emails, names) as pair (code, email, name) returning id
  )
  select array_agg(id) into added from given;
  perform private.mail_codes(added);
  perform private.audit('gift_codes_mailed', null, jsonb_build_object('batchId', batch.id, 'mailed', cardinality(added)));
  return cardinality(added);
end $$;

create function private.replace_code(old_code text) returns void
language plpgsql set search_path = '' as $$
declare
  drawn text;
begin
  loop
    drawn := private.six_random_symbols();
    exit when drawn !~ '^[0-9]+(E[0-9]+)?$' and not public.is_gift_code(drawn);
  end loop;
  update public.gift_codes set code = drawn where code = old_code;
end $$;

-- Whoever reads the wrong mailbox may have the code, so a new address gets a new one and the old one ends.
-- With the same address, an e-mail that failed or was discarded is sent again.
create function public.desk_correct_recipient(recipient_id uuid, details jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  before private.code_recipients;
  gift public.gift_codes;
  new_email text;
begin
  perform private.require_staff();
  perform private.locked_batch((select batch_id from private.code_recipients where id = recipient_id));
  select * into gift from public.gift_codes
  where code = (select code from private.code_recipients where id = recipient_id) for update;
  select * into before from private.code_recipients where id = recipient_id for update;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(before.email is null, 'erased_meanwhile');
  perform private.refuse_if(gift.is_cancelled or gift.expires_at <= now(), 'code_ended');
  details := private.merge_edit(jsonb_build_object('email', before.email, 'name', before.name), details);
  new_email := private.mailbox_of(details ->> 'email');

  if new_email <> before.email then
    perform private.refuse_if(exists (select from public.payments where gift_code = before.code), 'code_used');
    perform private.refuse_if(exists (
      select from private.code_recipients where email = new_email and batch_id = before.batch_id), 'already_mailed');
    perform private.replace_code(before.code);
  end if;
  update private.code_recipients set
    email = new_email, name = private.line_of(details ->> 'name'),
    former_emails = array_remove(former_emails || email, new_email)
  where id = recipient_id;
  -- One that has been tried may have left, so it stays as it is.
  delete from public.outbox where dedupe_key = 'gift-code:' || recipient_id
    and (new_email <> before.email or status = 'failed' or attempts = 0 and status = 'pending');
  perform private.mail_codes(array[recipient_id]);
  perform private.audit('code_recipient_corrected', null, jsonb_build_object('batchId', before.batch_id));
end $$;

-- A cancelled code's e-mail does not leave, unless the code is restored.
create function private.follow_mailed_code() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  recipient_id uuid := (select id from private.code_recipients where code = new.code);
begin
  if recipient_id is null then return null; end if;
  if new.is_cancelled then
    delete from public.outbox where dedupe_key = 'gift-code:' || recipient_id and status <> 'sent';
  else
    perform private.mail_codes(array[recipient_id]);
  end if;
  return null;
end $$;

create trigger follow_mailed_code after update of is_cancelled on public.gift_codes for each row
when (old.is_cancelled <> new.is_cancelled) execute function private.follow_mailed_code();

-- A long list can wait for the daily quota until its codes have expired.
create function private.drop_mail_of_expired_codes() returns void
language sql set search_path = '' as $$
  delete from public.outbox
  where status <> 'sent' and kind = 'gift-code' and (payload ->> 'expiresOn')::date < private.day_of(now())
$$;

create function private.recipient_json(of_code text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', recipient.id, 'email', email, 'name', name, 'mail', case
    when mail.status = 'pending' then 'waiting'
    when mail.status = 'failed' and last_error like 'Bounced: %' then 'bounced'
    else coalesce(mail.status, 'none') end)
  from private.code_recipients recipient left join public.outbox mail on dedupe_key = 'gift-code:' || recipient.id
  where code = of_code
$$;

create or replace function public.desk_gift_codes(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'code', code, 'batchId', batch_id, 'amount', amount, 'balance', balance, 'createdAt', created_at,
      'expiresOn', private.day_of(expires_at - interval '1 second'),
      'isCancelled', is_cancelled, 'prices', jsonb_build_object('tree', tree_price, 'photo', photo_price),
      'recipient', private.recipient_json(code),
      'cursor', jsonb_build_object('at', created_at, 'code', code))
    from public.gift_codes
    where (created_at, code) < (private.after_instant(query), query #>> '{after,code}')
      and (query #>> '{filter,batchId}' is null or batch_id = (query #>> '{filter,batchId}')::uuid)
      and coalesce(code = query #>> '{filter,code}', true)
      and (query #>> '{filter,mail}' is null or case query #>> '{filter,mail}'
        when 'unmailed' then private.recipient_json(code) is null
        when 'unsent' then private.recipient_json(code) ->> 'mail' in ('failed', 'bounced', 'none')
          and private.recipient_json(code) ->> 'email' is not null
        else private.recipient_json(code) ->> 'mail' = query #>> '{filter,mail}' end)
      and (query ->> 'search' is null or code = query #>> '{filter,orCode}' or code in (
        select code from private.code_recipients
        where coalesce(batch_id = (query #>> '{filter,batchId}')::uuid, true)
          and private.searchable(concat_ws(' ', email, name)) @@ (select private.search_of(query))))
    order by created_at desc, code desc limit private.page_size(query)));
$$;

create function private.codes_mailed_to(mailbox text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select jsonb_build_object('created_at', created_at, 'email', mailbox)
      || case when email = mailbox then jsonb_build_object('name', name, 'language', language, 'message', message) else '{}' end
    from private.code_recipients where email = mailbox or mailbox = any (former_emails) order by created_at))
$$;

create function private.erase_code_recipient(mailbox text) returns void
language sql set search_path = '' as $$
  update private.code_recipients set email = null, name = null, former_emails = '{}' where email = mailbox;
  update private.code_recipients set former_emails = array_remove(former_emails, mailbox) where mailbox = any (former_emails);
$$;

revoke execute on function
  private.locked_batch, private.free_codes, private.mail_codes, private.mailed_among, private.replace_code, private.follow_mailed_code,
  private.drop_mail_of_expired_codes, private.recipient_json, private.codes_mailed_to, private.erase_code_recipient,
  public.desk_preview_code_mail, public.desk_mail_codes, public.desk_correct_recipient
from public, anon, authenticated;
grant execute on function public.desk_preview_code_mail, public.desk_mail_codes, public.desk_correct_recipient
to authenticated;
