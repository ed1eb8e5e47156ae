-- What is kept of each forest, so that its page counts no rows, and how each figure is counted. Its trees and
-- gifts are the scope `forest` of `figure_totals`. As there, no table has a foreign key.

-- Givers who opted in, told apart as on the leaderboard. An empty e-mail stands for none.
create table private.forest_givers (
  forest_id uuid not null,
  email text not null,
  name_key text not null,
  donor_type text not null,
  -- As their first gift spelled it.
  public_name text not null,
  trees bigint not null,
  primary key (forest_id, email, name_key, donor_type)
);
create index forest_givers_ranking on private.forest_givers (forest_id, trees desc, public_name);

create index donations_of_forest_giver on public.donations (forest_id, coalesce(email, ''), private.name_key(public_name))
where forest_id is not null and public_name is not null and tree_count > 0;
create index donations_named_in_forest on public.donations (forest_id, created_at, id)
where forest_id is not null and public_name is not null and tree_count > 0;

create type private.dated_photo as (taken_on date, path text);

-- The seedlings that a forest's gifts have in one source, which is a planting or else a payment.
create table private.forest_parts (
  source uuid not null,
  forest_id uuid not null,
  -- First seedlings, whether or not they lived.
  planted bigint not null,
  -- Those of any life that have not been queued again.
  standing bigint not null,
  points private.map_point[] not null,
  photos private.dated_photo[] not null,
  -- The planting's survival. Null when it has none, or holds only the forest's replacements.
  survival jsonb,
  -- For how many of `planted` that survival stands.
  covered bigint,
  primary key (source, forest_id)
);
create index forest_parts_of_forest on private.forest_parts (forest_id);

-- All the parts of a forest, as its page shows them. It has no row while nothing of it is planted.
create table private.planted_forests (
  forest_id uuid primary key,
  planted bigint not null,
  standing bigint not null,
  points jsonb not null,
  unplaced jsonb not null,
  survival jsonb,
  photo_paths text[] not null
);

-- What that gift adds to its forest's totals.
create function private.forest_figures_of(gift public.donations, sign integer) returns setof private.figure_totals
language sql immutable set search_path = '' as $$
  select 'forest', gift.forest_id::text, figure, (sign * amount)::numeric
  from (values ('trees', gift.tree_count), ('gifts', 1)) figures (figure, amount)
  where gift.forest_id is not null and gift.tree_count > 0
$$;

create view private.counted_forest_givers as
select forest_id, coalesce(email, '') as email, private.name_key(public_name) as name_key, donor_type,
  (array_agg(public_name order by created_at, id))[1] as public_name, sum(tree_count) as trees
from public.donations where forest_id is not null and public_name is not null and tree_count > 0
group by 1, 2, 3, 4;

-- For how many of `trees`, among a planting's first seedlings, its survival stands. A survey of a few seedlings
-- stands for no more than that many.
create function private.covered_by_survey(planting private.planting_figures, trees bigint) returns bigint
language sql immutable set search_path = '' as $$
  select case when looked_at < 10 and looked_at + died_before < planting.trees then least(trees, looked_at) else trees end
  from cast(planting.survival ->> 'lookedAt' as bigint) looked_at,
    cast(planting.survival ->> 'diedBefore' as bigint) died_before
  where planting.survival is not null and trees > 0
$$;

-- It reads `planting_figures`, which must have been counted first.
create function private.counted_forest_parts(plantings uuid[], payments uuid[]) returns setof private.forest_parts
language plpgsql stable set search_path = '' set jit = off set enable_nestloop = off as $$
declare
  metres integer := private.position_metres();
begin
  return query
  with alike as materialized (
    select coalesce(planting_id, payment_id) as source, (
        select (select forest_id from public.donations where id = donation_id) from public.payments where id = payment_id
      ) as forest_id, project_slug, latitude, longitude, planted_on, photo_path, life = 1 as is_first,
      ended_at is null as stands, count(*) as trees
    from private.seedlings_of(plantings, payments) where has_donor
    group by planting_id, payment_id, 3, 4, 5, 6, 7, 8, 9
  ), own as materialized (
    select * from alike where forest_id is not null
  ), sizes as (
    select source, forest_id, coalesce(sum(trees) filter (where is_first), 0)::bigint as planted,
      coalesce(sum(trees) filter (where stands), 0)::bigint as standing,
      (array_agg(row(planted_on, photo_path)::private.dated_photo order by planted_on desc, photo_path)
        filter (where stands and photo_path is not null))[1:4] as photos,
      (select kept from private.planting_figures kept where planting_id = source) as planting
    from own group by 1, 2
  ), spots as (
    select source, forest_id, project_slug, private.on_grid(
      coalesce(latitude, (select latitude from public.plantings where id = source)),
      coalesce(longitude, (select longitude from public.plantings where id = source)), metres) as shown, sum(trees) as trees
    from own where stands group by 1, 2, 3, latitude, longitude
  ), maps as (
    select source, forest_id, array_agg(point order by point) as points from (
      select source, forest_id,
        row((shown).latitude, (shown).longitude, sum(trees), project_slug, null)::private.map_point as point
      from spots group by source, forest_id, project_slug, (shown).latitude, (shown).longitude
    ) gathered group by 1, 2
  )
  select source, forest_id, planted, standing, coalesce(points, '{}'),
    photos || array(
      select row(counted_on, path)::private.dated_photo
      from public.planting_counts, unnest(photo_paths) with ordinality listed (path, nth)
      where planting_id = source and withdrawn_at is null order by counted_on desc, created_at desc, nth limit 4),
    case when planted > 0 then (planting).survival end, private.covered_by_survey(planting, planted)
  from sizes left join maps using (source, forest_id);
end $$;

create function private.counted_planted_forest(forest uuid) returns setof private.planted_forests
language sql stable set search_path = '' set jit = off as $$
  with parts as materialized (select * from private.forest_parts where forest_id = forest)
  select forest, planted, standing, map -> 'points', map -> 'unplaced', survival, array(
    select path from parts, unnest(photos) group by path order by max(taken_on) desc, path limit 8)
  from (
    select sum(planted)::bigint as planted, sum(standing)::bigint as standing,
      case when sum(covered) > 0 then jsonb_build_object(
        'on', max((survival ->> 'on')::date), 'lookedAt', sum((survival ->> 'lookedAt')::bigint),
        'alive', sum((survival ->> 'alive')::bigint), 'covered', sum(covered),
        'surviving', round(sum(covered * (survival ->> 'rate')::numeric)),
        'rate', round(sum(covered * (survival ->> 'rate')::numeric) / sum(covered), 6)) end as survival
    from parts having count(*) > 0
  ) sums, private.map_of(array(select point from parts, unnest(points) point order by point)) map
$$;

create or replace function private.counted_totals() returns setof private.figure_totals
language sql stable set search_path = '' set jit = off as $$
  select scope, key, figure, sum(amount) from (
    select scope, key, figure, amount from private.figure_parts
    union all
    select counted.* from (
      select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
        planting_id is not null, life = 1, with_photo and photo_path is null, count(*)
      from public.trees where voided_at is null group by 1, 2, 3, 4, 5, 6
    ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
      private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted
    union all
    select 'month', to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM'), figure, amount
    from public.payments, lateral (values
      ('income', case when provider <> 'gift' and currency = 'MXN' then net else 0 end), ('donated', tree_count)
    ) figures (figure, amount)
    union all
    select 'desk', '', 'new_messages', count(*) from public.messages where status = 'nuevo'
    union all
    select counted.* from public.donations gift, private.forest_figures_of(gift, 1) counted where forest_id is not null
  ) parts
  group by 1, 2, 3 having sum(amount) <> 0
$$;

alter table private.forest_givers enable row level security;
alter table private.forest_parts enable row level security;
alter table private.planted_forests enable row level security;
revoke all on private.forest_givers, private.counted_forest_givers, private.forest_parts, private.planted_forests
  from public, anon, authenticated, service_role;
revoke execute on function private.forest_figures_of, private.covered_by_survey, private.counted_forest_parts,
  private.counted_planted_forest from public, anon, authenticated, service_role;
