-- Each e-mail to a forest's owner has a link of its own, of which only the hash is kept.
create table private.forest_links (
  token_hash bytea primary key,
  forest_id uuid not null references public.forests on delete cascade,
  expires_at timestamptz not null default now() + interval '90 days'
);
create index forest_links_by_forest on private.forest_links (forest_id);
alter table private.forest_links enable row level security;
revoke all on private.forest_links from public, anon, authenticated, service_role;

-- The part of an e-mail's payload that opens a forest. The token is blank if the forest has no owner any more.
create function private.new_forest_link(forest uuid) returns jsonb
language plpgsql set search_path = '' as $$
declare
  token text := private.new_token();
begin
  insert into private.forest_links (token_hash, forest_id)
  select private.hash_of(token), id from public.forests where id = forest and owner_email is not null;
  return jsonb_build_object('forestId', forest, 'linkToken', case when found then token else '' end);
end $$;

create function private.forest_of_link(token text) returns public.forests
language plpgsql set search_path = '' as $$
declare
  forest public.forests;
begin
  select * into forest from public.forests
  where id = (select forest_id from private.forest_links where token_hash = private.hash_of(token) and expires_at > now())
    and owner_email is not null
  for no key update;
  if not found then raise exception 'link_expired' using errcode = 'PT410'; end if;
  return forest;
end $$;

-- The outbox holds a token only until it is sent. An e-mail that bounces and is sent again gets new ones.
create function private.keep_forest_tokens_until_sent() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if new.status = 'sent' then
    new.payload := regexp_replace(new.payload::text, '"linkToken": "[0-9a-f]{32}"', '"linkToken": ""', 'g');
  elsif new.status = 'pending' and new.payload ->> 'linkToken' = '' then
    new.payload := new.payload || private.new_forest_link((new.payload ->> 'forestId')::uuid);
  elsif new.status = 'pending' and new.payload #>> '{forests,0,linkToken}' = '' then
    new.payload := jsonb_build_object('forests', array(
      select entry || private.new_forest_link((entry ->> 'forestId')::uuid)
      from jsonb_array_elements(new.payload -> 'forests') entry));
  end if;
  return new;
end $$;

create trigger keep_forest_tokens_until_sent before update of status on public.outbox for each row
when (new.kind in ('forest-confirm', 'forest-link', 'forest-first-gift', 'forest-goal', 'forest-planted'))
execute function private.keep_forest_tokens_until_sent();

-- One e-mail for all of an address's forests. Anyone may have typed an unconfirmed one, so it is not named.
create function public.send_forest_links(mailbox text, in_language text) returns void
language sql security definer set search_path = '' as $$
  select private.queue_mail('forest-link', mailbox, in_language, jsonb_build_object('forests', jsonb_agg(
    jsonb_build_object('title', case when opened_at is not null then title end) || private.new_forest_link(id)
    order by opened_at desc nulls last)))
  from (
    (select * from public.forests where owner_email = mailbox and opened_at is not null order by opened_at desc limit 50)
    union all
    (select * from public.forests where owner_email = mailbox and opened_at is null order by created_at desc limit 1)
  ) owned
  having count(*) > 0
$$;

revoke execute on function
  private.new_forest_link, private.forest_of_link, private.keep_forest_tokens_until_sent, public.send_forest_links
from public, anon, authenticated;
grant execute on function public.send_forest_links to service_role;
