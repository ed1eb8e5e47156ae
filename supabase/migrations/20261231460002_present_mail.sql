-- A present has one row in the outbox, which is not due before its day. Its ID changes, so it is found by this key.
create function private.present_mail_key(donation_id uuid) returns text
language sql immutable set search_path = '' as $$
  select 'present:' || donation_id
$$;

create function private.trees_in_code(gift public.gift_codes) returns integer
language sql immutable set search_path = '' as $$
  select case when gift.is_cancelled then 0 else gift.balance / gift.tree_price end
$$;

-- Makes an e-mail that has not left say what holds now, or stops it. With `anew`, it queues one if there is none.
create function private.write_present_mail(of_donation uuid, anew boolean default false) returns void
language plpgsql set search_path = '' as $$
declare
  mail_key text := private.present_mail_key(of_donation);
  donation public.donations;
  present public.presents;
  gift public.gift_codes;
  content jsonb;
begin
  select * into gift from public.gift_codes where batch_id = of_donation for no key update;
  if not found then return; end if;
  select * into donation from public.donations where id = of_donation;
  select * into present from public.presents where donation_id = of_donation;
  if present.recipient_email is null or private.trees_in_code(gift) = 0 then
    delete from public.outbox where dedupe_key = mail_key and status <> 'sent';
    return;
  end if;

  content := jsonb_build_object(
    'senderName', trim(donation.first_name || ' ' || donation.last_name), 'recipientName', present.recipient_name,
    'message', present.message, 'code', gift.code, 'treeCount', private.trees_in_code(gift));
  -- Under a new ID, since the mail service may know the old one with other words.
  update public.outbox set id = gen_random_uuid(), payload = content
  where dedupe_key = mail_key and status <> 'sent' and payload <> content;
  if anew then
    insert into public.outbox (kind, recipient, language, payload, dedupe_key, next_attempt_at)
    values ('present', present.recipient_email, donation.language, content, mail_key, greatest(present.send_at, now()))
    on conflict (dedupe_key) do nothing;
  end if;
end $$;

create function private.follow_present_code() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.write_present_mail(donation_id, anew => private.trees_in_code(old) = 0)
  from public.presents where donation_id = new.batch_id;
  return null;
end $$;

create trigger follow_present_code after update on public.gift_codes for each row
when ((old.balance, old.is_cancelled) <> (new.balance, new.is_cancelled))
execute function private.follow_present_code();

create function private.follow_present_sender() returns trigger
language plpgsql set search_path = '' as $$
begin
  perform private.write_present_mail(new.id);
  return null;
end $$;

create trigger follow_present_sender after update of first_name, last_name on public.donations for each row
when (new.is_present) execute function private.follow_present_sender();

-- Only the buyer knows the right address.
create function private.tell_of_bounced_present() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.mail_donor(donation, 'present-bounced')
  from public.donations donation where id = split_part(new.dedupe_key, ':', 2)::uuid;
  return null;
end $$;

create trigger tell_of_bounced_present after update of status on public.outbox for each row
when (new.kind = 'present' and new.status = 'failed' and old.status <> 'failed')
execute function private.tell_of_bounced_present();

-- `presentShape` in packages/domain/presents/shapes.ts explains each key.
create function private.present_json(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'recipientName', recipient_name, 'recipientEmail', recipient_email, 'message', message,
    'sendOn', private.day_of(send_at), 'treeCount', donation.amount / donation.tree_price,
    'code', gift.code, 'treesLeft', coalesce(private.trees_in_code(gift), 0),
    'shortfall', coalesce(gift.refunded - gift.taken_back, 0),
    'sentOn', case when mail.status = 'sent' then private.day_of(mail.sent_at) end,
    'delivery', case
      when recipient_email is null then 'erased'
      when mail.status = 'sent' then 'sent'
      when gift.code is null and private.donation_status(donation) in ('pending', 'waiting', 'review') then 'unpaid'
      when coalesce(private.trees_in_code(gift), 0) = 0 then 'stopped'
      -- Staff may have discarded it.
      when mail.status is distinct from 'pending' then 'failed'
      -- By the clock, since a call that waited for its lock may have begun before the one that sent it.
      when mail.attempts = 0 and send_at > clock_timestamp() then 'scheduled'
      else 'sending'
    end)
  from public.presents present
  left join public.gift_codes gift on gift.batch_id = present.donation_id
  left join public.outbox mail on mail.dedupe_key = private.present_mail_key(present.donation_id)
  where present.donation_id = donation.id
$$;

-- The buyer gives another address or day. It answers with the present as it then stands, which is
-- unchanged once its e-mail has left. Null if the token opens no present.
create function public.change_present(token text, mailbox text, day date default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  donation public.donations;
begin
  select * into donation from public.donations where receipt_token = token and is_present for no key update;
  if not found then return null; end if;
  perform from public.gift_codes where batch_id = donation.id for no key update;
  -- The mail job skips a locked row, so it cannot take this one between the check and the change.
  perform from public.outbox where dedupe_key = private.present_mail_key(donation.id) for update;

  if private.present_json(donation) ->> 'delivery' in ('unpaid', 'scheduled', 'failed') then
    update public.presents set recipient_email = mailbox, send_at = private.present_time(day)
    where donation_id = donation.id;
    delete from public.outbox where dedupe_key = private.present_mail_key(donation.id)
      or (recipient = donation.email and kind = 'present-bounced' and status <> 'sent'
        and payload ->> 'confirmationId' = donation.confirmation_id);
    -- The buyer's own e-mails would keep the former address where no export or erasure looks for it.
    update public.outbox set
      id = case when status = 'sent' then id else gen_random_uuid() end,
      payload = jsonb_set(payload, '{present,recipientEmail}', to_jsonb(mailbox))
    where recipient = donation.email and payload ->> 'confirmationId' = donation.confirmation_id
      and payload #>> '{present,recipientEmail}' <> mailbox;
    perform private.write_present_mail(donation.id, anew => true);
  end if;
  return private.present_json(donation);
end $$;

revoke execute on function
  private.present_mail_key, private.trees_in_code, private.write_present_mail, private.follow_present_code,
  private.follow_present_sender, private.tell_of_bounced_present, private.present_json, public.change_present
from public, anon, authenticated;
grant execute on function public.change_present to service_role;
