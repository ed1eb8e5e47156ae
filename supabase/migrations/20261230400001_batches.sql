-- Which field members have which plantings, and what their phones have sent. docs/tree-life.md has the rules.

alter table public.plantings
  -- The planting that it descends from, as its unplanted rest or its replacements. A phone still names that one.
  add origin_id uuid,
  -- It holds the seedlings that were planted on the spot for the dead ones of that planting.
  add replaces_id uuid,
  -- Nobody has set its centre, so the centre moves with its trees' points.
  add is_centre_derived boolean not null default false;
create index plantings_by_origin on public.plantings (coalesce(origin_id, id));

-- A phone may send records long after their planting was released or undone.
create table private.former_plantings (
  id uuid primary key,
  number integer not null,
  project_slug text not null,
  origin_id uuid
);

-- A row outlives both its planting and its being taken back, so that a late record is held and not refused.
create table private.batch_members (
  planting_id uuid not null,
  user_id uuid not null references public.staff on delete cascade,
  is_current boolean not null default true,
  primary key (planting_id, user_id)
);
create index batches_of_member on private.batch_members (user_id) where is_current;

create table private.field_records (
  -- Made on the phone. A visit or count that comes of the record has the same ID.
  id uuid primary key,
  received_at timestamptz not null default clock_timestamp(),
  recorded_by uuid references public.staff on delete set null,
  -- Tells two phones apart when they share an account.
  session_id uuid,
  kind text not null check (kind in ('plant', 'visit', 'count')),
  batch_id uuid not null,
  worked_on date not null,
  tree_id text collate "C" references public.trees,
  life smallint check (life > 0),
  species text,
  place text,
  condition text check (condition in ('alive', 'dead', 'not_found')),
  height_cm integer check (height_cm between 1 and 15000),
  latitude double precision,
  longitude double precision,
  accuracy real check (accuracy >= 0),
  looked_at integer check (looked_at > 0),
  alive integer,
  photo_paths text[] not null default '{}',
  held_because text,
  decision text,
  check (private.is_position(latitude, longitude)),
  check (case kind
    when 'count' then coalesce(alive between 0 and looked_at, false) and cardinality(photo_paths) <= 4
    else num_nulls(tree_id, life, case kind when 'plant' then species else condition end) = 0
      and cardinality(photo_paths) <= 1
  end)
);
create index field_records_of_tree on private.field_records (tree_id, received_at);
create index field_records_held on private.field_records ((decision is not null), received_at, id)
  where held_because is not null;

alter table private.former_plantings enable row level security;
alter table private.batch_members enable row level security;
alter table private.field_records enable row level security;

create function private.batch_named(batch uuid) returns private.former_plantings
language sql stable set search_path = '' as $$
  select id, number, project_slug, coalesce(origin_id, id) from public.plantings where id = batch
  union all
  select id, number, project_slug, coalesce(origin_id, id) from private.former_plantings where id = batch
  limit 1
$$;

create function private.has_batch(member uuid, batch uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (select from public.staff where user_id = member and role <> 'field')
    or exists (select from private.batch_members where planting_id = batch and user_id = member and is_current)
$$;

create function private.share_crew(source uuid, target uuid) returns void
language sql set search_path = '' as $$
  insert into private.batch_members (planting_id, user_id)
  select target, user_id from private.batch_members where planting_id = source and is_current
  on conflict do nothing
$$;

-- The median, so that one bad reading does not move it.
create function private.derive_centre(planting uuid) returns void
language sql set search_path = '' as $$
  update public.plantings set latitude = north, longitude = east, is_centre_derived = north is not null
  from (
    select percentile_cont(0.5) within group (order by latitude) as north,
      percentile_cont(0.5) within group (order by longitude) as east
    from (
      select latitude, longitude from public.trees where planting_id = planting and planted_on is not null
      union all
      select latitude, longitude from public.tree_lives where planting_id = planting
    ) point
  ) middle
  where id = planting and (latitude is null or is_centre_derived)
    and (latitude, longitude) is distinct from (north, east)
$$;

create function private.position_json(latitude double precision, longitude double precision) returns jsonb
language sql immutable strict set search_path = '' as $$
  select jsonb_build_object('latitude', latitude, 'longitude', longitude)
$$;

create function private.fix_json(latitude double precision, longitude double precision, accuracy real) returns jsonb
language sql immutable set search_path = '' as $$
  select private.position_json(latitude, longitude) || jsonb_build_object('accuracy', accuracy)
$$;

-- Call it once the tree no longer has the photo. One that its history or a held record shows is kept.
create function private.discard_photo(of_tree text, path text) returns void
language plpgsql strict set search_path = '' as $$
begin
  if exists (select from public.trees where id = of_tree and photo_path = path)
    or exists (select from public.tree_lives where tree_id = of_tree and photo_path = path)
    or exists (select from public.visits where tree_id = of_tree and photo_path = path)
    or exists (
      select from private.field_records
      where tree_id = of_tree and path = any (photo_paths) and held_because is not null and decision is distinct from 'use')
  then return; end if;
  update private.field_records set photo_paths = '{}' where tree_id = of_tree and path = any (photo_paths);
  perform private.discard_file('tree-photos', path);
end $$;

create function public.desk_crew(planting_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('id', user_id, 'email', email, 'hasBatch', private.has_batch(user_id, planting_id))
    from public.staff where role = 'field' order by email));
$$;

create function public.desk_give_batch(batch uuid, member uuid, given boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  batch_number integer;
  mailbox text;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select number into batch_number from public.plantings where id = batch;
  select email into mailbox from public.staff where user_id = member and role = 'field';
  perform private.refuse_if(batch_number is null or mailbox is null, 'not_found');
  if private.has_batch(member, batch) = given then return; end if;
  insert into private.batch_members values (batch, member, given)
  on conflict (planting_id, user_id) do update set is_current = given;
  perform private.audit(case when given then 'batch_given' else 'batch_taken' end, mailbox,
    jsonb_build_object('planting', batch_number));
end $$;

revoke all on private.former_plantings, private.batch_members, private.field_records
  from public, anon, authenticated, service_role;
revoke execute on function
  private.batch_named, private.has_batch, private.share_crew, private.derive_centre, private.position_json,
  private.fix_json, private.discard_photo, public.desk_crew, public.desk_give_batch
  from public, anon, authenticated, service_role;
grant execute on function public.desk_crew, public.desk_give_batch to authenticated;
