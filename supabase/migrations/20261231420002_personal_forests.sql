-- A forest that a visitor opened, and what its owner has been told. No payment reads or locks this table.
create table private.personal_forests (
  forest_id uuid primary key references public.forests on delete cascade,
  request_key uuid unique,
  first_gift_told_at timestamptz,
  goal_told_at timestamptz,
  planting_told_at timestamptz,
  planted_trees_told integer not null default 0,
  has_untold_planting boolean not null default false
);
alter table private.personal_forests enable row level security;
revoke all on private.personal_forests from public, anon, authenticated, service_role;

create function private.days_to_confirm() returns integer
language sql immutable set search_path = '' as $$ select 7 $$;

create function private.personal_slug(title text) returns text
language sql set search_path = '' as $$
  select concat_ws('-', nullif(btrim(left(btrim(words, '-'), 50), '-'), ''), lower(private.six_random_symbols()))
  from regexp_replace(normalize(title, nfkd), '[\u0300-\u036F''\u2019]', '', 'g') unaccented,
    regexp_replace(lower(unaccented collate "C"), '[^a-z0-9]+', '-', 'g') words
$$;

-- A repeat is answered before the hourly limits, and changes nothing.
create function public.is_forest_requested(request_key uuid, form jsonb) returns boolean
language sql stable security definer set search_path = '' as $$
  select exists (
    select from private.personal_forests request
    join public.forests forest on forest.id = request.forest_id, jsonb_populate_record(null::public.forests, form) given
    where request.request_key = is_forest_requested.request_key
      and (forest.title, forest.story, forest.picture, forest.goal, forest.ends_on, forest.owner_email)
        is not distinct from (given.title, given.story, given.picture, given.goal, given.ends_on, given.owner_email))
$$;

-- Only those that nothing refers to, so that one which staff have used cannot stop the hourly job.
create function private.drop_unconfirmed_forests(ids uuid[]) returns void
language sql set search_path = '' as $$
  with dropped as (
    delete from public.forests forest
    where id = any (ids) and opened_at is null
      and not exists (select from public.donations where forest_id = forest.id)
      and not exists (select from public.gift_code_batches where forest_id = forest.id)
      and not exists (select from public.plantings where credited_forest_id = forest.id)
    returning id, owner_email
  )
  delete from public.outbox using dropped
  where recipient = owner_email and dropped.id::text in (payload ->> 'forestId', payload #>> '{forests,0,forestId}')
$$;

-- Other values under the same key, such as a mended address, replace the forest while it is unconfirmed.
create function public.open_personal_forest(request_key uuid, form jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  given public.forests := jsonb_populate_record(null::public.forests, form);
  made uuid;
begin
  perform pg_advisory_xact_lock(hashtext('personal forest'), hashtext(request_key::text));
  if public.is_forest_requested(request_key, form) then return; end if;
  perform private.drop_unconfirmed_forests(array(
    select forest_id from private.personal_forests request where request.request_key = open_personal_forest.request_key));
  update private.personal_forests request set request_key = null
  where request.request_key = open_personal_forest.request_key;

  while made is null loop
    insert into public.forests (slug, kind, language, title, story, picture, goal, ends_on, owner_email, notice_version, opened_at)
    values (private.personal_slug(given.title), 'personal', given.language, given.title, given.story, given.picture,
      given.goal, given.ends_on, given.owner_email, given.notice_version, null)
    on conflict (slug) do nothing returning id into made;
  end loop;
  insert into private.personal_forests (forest_id, request_key) values (made, open_personal_forest.request_key);
  -- The address is unproven, so nothing that the visitor typed goes in this e-mail.
  perform private.queue_mail('forest-confirm', given.owner_email, given.language,
    private.new_forest_link(made) || jsonb_build_object('expiresInDays', private.days_to_confirm()));
end $$;

-- What the public sees of the forest, and so nothing of a hidden one.
create function private.owned_forest(forest public.forests) returns jsonb
language sql stable set search_path = '' as $$
  select case when forest.is_hidden then '{"status": "hidden"}' else jsonb_build_object(
    'status', case
      when forest.opened_at is null then 'unconfirmed'
      when forest.closed_at is not null then 'closed'
      when private.takes_gifts(forest) then 'open'
      else 'ended'
    end,
    'forest', private.forest_summary(forest)) end
$$;

create function public.read_personal_forest(token text) returns jsonb
language sql security definer set search_path = '' as $$
  select private.owned_forest(private.forest_of_link(token))
$$;

create function public.confirm_personal_forest(token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  forest public.forests := private.forest_of_link(token);
begin
  update public.forests set opened_at = now() where id = forest.id and opened_at is null and not is_hidden;
  return public.read_personal_forest(token);
end $$;

create function public.close_personal_forest(token text, is_closed boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  forest public.forests := private.forest_of_link(token);
begin
  update public.forests set closed_at = case when is_closed then coalesce(closed_at, now()) end
  where id = forest.id and private.is_readable(forests);
  return public.read_personal_forest(token);
end $$;

-- Staff approved the old words, and any translation is of those too.
create function public.edit_personal_forest(token text, form jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  forest public.forests := private.forest_of_link(token);
  given public.forests := jsonb_populate_record(null::public.forests, form);
  keeps_words boolean := (forest.title, forest.story) = (given.title, given.story);
begin
  update public.forests set
    title = given.title, story = given.story, picture = given.picture, goal = given.goal, ends_on = given.ends_on,
    is_listed = is_listed and keeps_words,
    title_en = case when keeps_words then title_en end, story_en = case when keeps_words then story_en end
  where id = forest.id and not is_hidden;
  return public.read_personal_forest(token);
end $$;

create function private.forget_unconfirmed_forests() returns void
language sql set search_path = '' as $$
  delete from private.forest_links where expires_at <= now();
  select private.drop_unconfirmed_forests(array(
    select id from public.forests
    where owner_email is not null and opened_at is null
      and created_at < now() - make_interval(days => private.days_to_confirm())));
$$;

revoke execute on function
  private.days_to_confirm, private.personal_slug, private.drop_unconfirmed_forests, private.owned_forest,
  private.forget_unconfirmed_forests, public.is_forest_requested, public.open_personal_forest,
  public.read_personal_forest, public.confirm_personal_forest, public.close_personal_forest, public.edit_personal_forest
from public, anon, authenticated;
grant execute on function
  public.is_forest_requested, public.open_personal_forest, public.read_personal_forest,
  public.confirm_personal_forest, public.close_personal_forest, public.edit_personal_forest
to service_role;
