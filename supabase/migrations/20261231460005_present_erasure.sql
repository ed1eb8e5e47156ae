-- The donations of the presents that an address bought or was sent.
create function private.presents_of(mailbox text) returns uuid[]
language sql stable set search_path = '' as $$
  select array(
    select donation_id from public.presents where recipient_email = mailbox
    union select id from public.donations where email = mailbox and is_present)
$$;

-- The words belong to both people. Only the recipient gets the recipient's name and address.
create function private.presents_about(mailbox text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select to_jsonb(present) - 'photo_price'
      - case when recipient_email = mailbox then '{}' else '{recipient_name,recipient_email}' end::text[]
    from public.presents present where donation_id = any (private.presents_of(mailbox)) order by send_at))
$$;

-- Before the plantings' lock, which a spending or a cancelled gift takes only after its code.
create function private.lock_presents(mailbox text) returns void
language sql set search_path = '' as $$
  select from public.donations where id = any (private.presents_of(mailbox)) order by id for no key update;
  select from public.gift_codes where batch_id = any (private.presents_of(mailbox)) order by code for no key update;
$$;

-- The code keeps its balance. An erased buyer's present still goes, with no name and no words.
create function private.erase_presents(mailbox text) returns void
language plpgsql set search_path = '' as $$
declare
  affected uuid[] := private.presents_of(mailbox);
begin
  update public.presents set message = null where donation_id = any (affected);
  update public.presents present set recipient_name = '', recipient_email = null
  from public.donations donation
  where donation.id = present.donation_id and donation.id = any (affected)
    and (recipient_email = mailbox or not private.is_given(donation));

  update public.outbox set payload = payload || '{"senderName": "", "message": null}'
  where status = 'sent' and dedupe_key in (select private.present_mail_key(id) from unnest(affected) id);
  -- The buyer's own e-mails repeat the recipient, also one whose address the buyer has since corrected.
  update public.outbox set
    id = case when status = 'sent' then id else gen_random_uuid() end,
    payload = jsonb_set(payload, '{present}', payload -> 'present'
      || '{"recipientName": "", "recipientEmail": null, "message": null, "delivery": "erased"}')
  where jsonb_typeof(payload -> 'present') = 'object' and (payload #>> '{present,recipientEmail}' = mailbox
    or payload ->> 'confirmationId' in (select confirmation_id from public.donations where id = any (affected)));
end $$;

revoke execute on function private.presents_of, private.presents_about, private.lock_presents, private.erase_presents
from public, anon, authenticated;
