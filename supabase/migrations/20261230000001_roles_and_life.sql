-- The roles of the staff, and the tables that hold a tree's life after its planting.

alter table public.staff add role text not null default 'admin' check (role in ('admin', 'office', 'field'));

-- Null for anyone who is not a member with a session.
create function private.member_role() returns text
language sql stable security definer set search_path = '' as $$
  select role from public.staff where user_id = auth.uid() and private.has_session()
$$;

create function private.require_role(variadic roles text[]) returns void
language plpgsql stable security definer set search_path = '' as $$
declare
  role text := private.member_role();
begin
  if role = any (roles) then return; end if;
  if role is not null then raise exception 'forbidden' using errcode = 'PT403'; end if;
  if private.has_session() then raise exception 'not_staff' using errcode = 'PT403'; end if;
  raise exception 'session_expired' using errcode = 'PT401';
end $$;

-- "Staff" is the office and the admins, so a function is closed to the field unless it says otherwise.
create or replace function private.is_staff() returns boolean
language sql stable security definer set search_path = '' as $$
  select coalesce(private.member_role() in ('admin', 'office'), false)
$$;

-- The first statement of every desk function that does not name its roles.
create or replace function private.require_staff() returns void
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin', 'office')
$$;

create function private.is_position(latitude double precision, longitude double precision) returns boolean
language sql immutable set search_path = '' as $$
  select (latitude is null and longitude is null)
    or coalesce(latitude between -90 and 90 and longitude between -180 and 180, false)
$$;

-- The public gets each position on a grid of about this many metres, since these are communities' lands.
alter table private.settings add public_position_metres integer not null default 100 check (public_position_metres > 0);

alter table public.plantings
  -- Its centre.
  add latitude double precision,
  add longitude double precision,
  -- Trees with no donor have no row in `trees`, so no later gift can be given one.
  add extra_count integer not null default 0 check (extra_count >= 0),
  add extra_planted_on date,
  add extra_species text,
  add extra_place text,
  -- It gathers trees of the imported history, whose donors are not mailed about it.
  add is_imported boolean not null default false,
  add check (private.is_position(latitude, longitude)),
  add check (extra_count = 0 or (extra_planted_on is not null and extra_species is not null));

-- The columns about the planting describe the seedling that stands now. Earlier ones are in `tree_lives`.
alter table public.trees
  add latitude double precision,
  add longitude double precision,
  -- In metres, as the phone reported it.
  add accuracy real,
  -- Of the seedling, when it was planted.
  add height_cm integer,
  -- 1 for the first seedling, 2 for its replacement…
  add life smallint not null default 1,
  -- What the latest visit to this seedling found, and when. A trigger on `visits` keeps both.
  add condition text,
  add seen_on date,
  add check (private.is_position(latitude, longitude)),
  add check (height_cm between 1 and 15000);

-- A seedling that died, as `trees` held it when the tree joined the queue again.
create table public.tree_lives (
  tree_id text collate "C" not null references public.trees,
  life smallint not null,
  planting_id uuid references public.plantings,
  project_slug text,
  planted_on date not null,
  species text,
  place text,
  photo_path text,
  latitude double precision,
  longitude double precision,
  accuracy real,
  height_cm integer,
  found_dead_on date not null,
  ended_at timestamptz not null default now(),
  -- When its donor was mailed about the death.
  told_at timestamptz,
  primary key (tree_id, life)
);
create index tree_lives_of_planting on public.tree_lives (planting_id);

-- Added and never changed, so that every photo is kept. A mistaken one is withdrawn.
create table public.visits (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null default clock_timestamp(),
  tree_id text collate "C" not null references public.trees,
  life smallint not null,
  -- That of the seedling. Null for an imported tree with no project.
  planting_id uuid references public.plantings,
  visited_on date not null,
  condition text not null check (condition in ('alive', 'dead', 'not_found')),
  height_cm integer check (height_cm between 1 and 15000),
  -- In the `tree-photos` bucket.
  photo_path text,
  latitude double precision,
  longitude double precision,
  accuracy real,
  recorded_by uuid references public.staff on delete set null,
  withdrawn_at timestamptz,
  check (private.is_position(latitude, longitude))
);
create index visits_of_tree on public.visits (tree_id, life, visited_on, created_at);
create index visits_of_planting on public.visits (planting_id, visited_on);

-- So many alive of so many looked at. Seedlings that have been replaced, and their replacements, are left out.
create table public.planting_counts (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null default clock_timestamp(),
  planting_id uuid not null references public.plantings,
  counted_on date not null,
  looked_at integer not null check (looked_at > 0),
  alive integer not null,
  -- Of the place, in the `tree-photos` bucket.
  photo_paths text[] not null default '{}',
  recorded_by uuid references public.staff on delete set null,
  withdrawn_at timestamptz,
  check (alive between 0 and looked_at)
);
create index counts_of_planting on public.planting_counts (planting_id, counted_on);

alter table public.tree_lives enable row level security;
alter table public.visits enable row level security;
alter table public.planting_counts enable row level security;
revoke all on public.tree_lives, public.visits, public.planting_counts from public, anon, authenticated, service_role;
grant select on public.tree_lives, public.visits, public.planting_counts to service_role;

create function private.keep_conditions() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.trees tree set (condition, seen_on) = (
    select condition, visited_on from public.visits
    where tree_id = tree.id and life = tree.life and withdrawn_at is null
    order by visited_on desc, created_at desc limit 1)
  where id = any (array(select tree_id from changed));
  return null;
end $$;

create trigger keep_conditions_on_insert after insert on public.visits
referencing new table as changed for each statement execute function private.keep_conditions();
create trigger keep_conditions_on_update after update on public.visits
referencing new table as changed for each statement execute function private.keep_conditions();

revoke execute on function private.member_role, private.require_role, private.is_position, private.keep_conditions
  from public, anon, authenticated, service_role;
grant execute on function private.member_role, private.require_role to authenticated;
