-- The log keeps a forest's ID, and its title is looked up at each reading, so an erased title is gone from it too.
create function private.with_forest_titles(details jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select details || case jsonb_typeof(details -> 'forestId')
    when 'string' then jsonb_build_object('forest', private.named_forest((details ->> 'forestId')::uuid) -> 'title')
    when 'object' then jsonb_build_object('forest', (
      select jsonb_object_agg(key, private.named_forest(value::uuid) -> 'title') from jsonb_each_text(details -> 'forestId')))
    else '{}'
  end
$$;
revoke execute on function private.with_forest_titles from public, anon, authenticated;

create or replace function public.desk_audit_log(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin');
  select to_jsonb(array(
    select jsonb_build_object(
      'id', entry.id, 'createdAt', entry.created_at, 'actor', actor, 'action', action, 'subject', subject,
      'details', private.with_forest_titles(details), 'donationId', donation.id,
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
