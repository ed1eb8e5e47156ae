-- A message that began at the invitation to companies.
alter table public.messages add is_company boolean not null default false;
grant insert (is_company) on public.messages to anon, authenticated;

update public.outbox set payload = '{"isCompany": false}' || payload where kind = 'message-notice';

create or replace function private.announce_message() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.queue_mail('message-notice', null, 'es', jsonb_build_object(
    'name', new.name, 'email', new.email, 'phone', new.phone, 'message', new.message,
    'language', new.language, 'isCompany', new.is_company));
  return null;
end $$;

create or replace function public.desk_messages(query jsonb) returns jsonb
language sql stable set search_path = ''
begin atomic
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'createdAt', created_at, 'name', name, 'email', email, 'phone', phone,
      'phoneInternational', phone_international, 'message', message, 'status', status, 'language', language,
      'isCompany', is_company,
      'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.messages
    where (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(status = query #>> '{filter,status}', true)
      and coalesce(is_company = (query #>> '{filter,isCompany}')::boolean, true)
      and ((select private.search_of(query)) is null
        or private.searchable(concat_ws(' ', name, email, phone, message)) @@ (select private.search_of(query)))
    order by created_at desc, id desc limit private.page_size(query)));
end;
