-- What used to read the links or the body of an e-mail that has left.

-- A refused mail gets a new ID, since the mail service remembers its answer to the old one. One that is
-- still being tried keeps its own, since it may have gone out unacknowledged.
create or replace function public.desk_retry_mail(mail_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  mail public.outbox;
begin
  perform private.require_staff();
  perform from public.outbox where id = mail_id and status <> 'sent' for update;
  if not found then return; end if;
  update public.outbox set
    id = case when status = 'failed' then gen_random_uuid() else id end,
    status = 'pending', attempts = 1, next_attempt_at = now()
  where id = mail_id returning * into mail;
  -- `keep_links_while_waiting` has the last word.
  perform private.refuse_if(mail.status is distinct from 'pending', 'mail_outdated');
  perform private.audit('mail_retried', mail.recipient, jsonb_build_object('kind', mail.kind));
end $$;

create or replace function public.desk_failed_mail(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'kind', kind, 'recipient', recipient, 'attempts', attempts, 'lastError', last_error,
      'status', case when status = 'failed' then 'failed' else 'retrying' end, 'createdAt', created_at,
      'hasBounced', status = 'failed' and coalesce(last_error like 'Bounced: %', false),
      'isPruned', pruned_at is not null,
      'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.outbox
    where (status = 'failed' or (status = 'pending' and attempts >= 5))
      and (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(private.searchable(recipient) @@ (select private.search_of(query)), true)
    order by created_at desc, id desc limit private.page_size(query)));
$$;

create or replace function public.desk_correct_registration(registration_id uuid, details jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  before public.registrations;
  after public.registrations;
  changes jsonb;
begin
  perform private.require_staff();
  select * into before from public.registrations where id = registration_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  details := private.merge_edit(private.registration_json(before), details);
  update public.registrations set
    full_name = private.line_of(details ->> 'fullName', required => true),
    email = private.mailbox_of(details ->> 'email'),
    phone = private.line_of(details ->> 'phone', required => true),
    team_name = private.line_of(details ->> 'teamName')
  where id = before.id returning * into after;
  changes := private.changes_between(private.registration_json(before), private.registration_json(after));
  if changes is null then return; end if;

  if changes ? 'email' then
    perform private.queue_mail('registration-confirmation', after.email, after.language,
      private.registration_json(after) || jsonb_build_object(
        'language', after.language, 'edition', after.edition, 'passedEdition',
        case when after.edition is null and after.edition_on < private.day_of(after.created_at) then after.edition_on end));
    delete from public.outbox where recipient = before.email and kind = 'registration-confirmation'
      and status <> 'sent' and payload @> private.registration_json(before);
  end if;
  -- So that erasing the person still finds the mail and the log's entries about them.
  update public.outbox set payload = payload || private.registration_json(after)
  where kind like 'registration-%' and payload @> private.registration_json(before);
  update public.audit_log set subject = after.email
  where subject = before.email and audit_log.details ->> 'registrationId' = before.id::text;
  perform private.audit('registration_corrected', after.email, changes || jsonb_build_object('registrationId', before.id));
end $$;
