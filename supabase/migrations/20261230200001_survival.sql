-- What has been planted, and how much of it lives. docs/figures.md gives the rules.

-- Every seedling that was ever planted. Those that were planted with no donor share one row.
create view private.seedlings as
select planting_id, payment_id, id as tree_id, life, project_slug, planted_on, species, place, photo_path,
  latitude, longitude, 1 as trees, voided_at is null as has_donor,
  case when condition = 'dead' then seen_on end as found_dead_on, null::timestamptz as ended_at,
  false as awaits_replacement
from public.trees
-- An imported gift that was voided comes back with trees of its own.
where planted_on is not null and (voided_at is null or (select accepted from public.payments where id = payment_id))
union all
select ended.planting_id, tree.payment_id, tree.id, ended.life, ended.project_slug, ended.planted_on, ended.species,
  ended.place, ended.photo_path, ended.latitude, ended.longitude, 1, tree.voided_at is null,
  ended.found_dead_on, ended.ended_at,
  tree.life = ended.life + 1 and tree.planted_on is null and tree.voided_at is null
from public.tree_lives ended join public.trees tree on tree.id = ended.tree_id
where tree.voided_at is null or (select accepted from public.payments where id = tree.payment_id)
union all
select id, null::uuid, null::text collate "C", 1::smallint, project_slug, extra_planted_on, extra_species, extra_place,
  null::text, null::double precision, null::double precision, extra_count, false, null::date, null::timestamptz, false
from public.plantings where extra_count > 0;

-- Of these plantings, and of these payments where they are in no planting. It must never read all the trees.
create function private.seedlings_of(plantings uuid[], payments uuid[]) returns setof private.seedlings
language plpgsql stable set search_path = '' set jit = off
set enable_seqscan = off set enable_nestloop = on set enable_hashjoin = off set enable_mergejoin = off as $$
begin
  return query select * from private.seedlings where planting_id = any (plantings);
  if payments = '{}' then return; end if;
  return query select * from private.seedlings where payment_id = any (payments) and planting_id is null;
end $$;

-- The days of a round of visits: the 30 up to the latest visit, then the 30 up to the latest before those…
create function private.rounds_of(planting uuid) returns table (first_day date, last_day date)
language plpgsql stable set search_path = '' as $$
begin
  first_day := 'infinity';
  loop
    select max(visited_on) into last_day from public.visits
    where planting_id = planting and visited_on < first_day and withdrawn_at is null;
    exit when last_day is null;
    first_day := last_day - 30;
    return next;
  end loop;
end $$;

-- The planting's latest count or round: one row for the whole, with a null species, and one for each species
-- of which it tells. `first_seedlings` leaves out those that replace a tree of another planting.
-- `checked_on` is the day of the last survey that was large enough to satisfy a due date.
-- The planner cannot know how large a planting is, and a nested loop over a large one would take minutes.
create function private.latest_survey(planting uuid) returns table (
  species text, surveyed_on date, source text, looked_at bigint, alive bigint, died_before bigint,
  first_seedlings bigint, rate numeric, checked_on date
)
language plpgsql stable set search_path = '' set enable_nestloop = off set jit = off as $$
#variable_conflict use_column
begin
  if (select true from public.visits where planting_id = planting and withdrawn_at is null limit 1) is null
    and not exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null)
  then return; end if;

  return query
  with own as materialized (
    select tree_id, life, coalesce(species, '') as species, trees, found_dead_on,
      -- The day on which it was queued again or replaced, however late the phone's record came.
      case when ended_at is not null then least(private.day_of(ended_at),
        (select planted_on from public.trees where id = seedling.tree_id and life = seedling.life + 1),
        (select planted_on from public.tree_lives where tree_id = seedling.tree_id and life = seedling.life + 1))
      end as ended_on
    from private.seedlings_of(array[planting], '{}') seedling
    where life = 1 or not exists (
      select from public.tree_lives where tree_id = seedling.tree_id and life < seedling.life and planting_id = planting)
  ), spellings as materialized (
    select species, min(species) over (partition by private.name_key(species)) as kind from own group by species
  ), sightings as materialized (
    select distinct on (last_day, tree_id, life) last_day, tree_id, life, condition, visited_on
    from public.visits join own using (tree_id, life)
    join private.rounds_of(planting) on visited_on between first_day and last_day
    where planting_id = planting and withdrawn_at is null
    order by last_day, tree_id, life, visited_on desc, created_at desc
  ), rounds as (
    select last_day as day, min(visited_on) as began_on, count(*) as looked_at, bool_or(condition = 'alive') as saw_life,
      count(*) >= (select sum(trees) from own where found_dead_on is null or found_dead_on >= last_day - 30) as saw_all
    from sightings group by last_day
  ), surveys as materialized (
    -- Crews scan the dead to have them replaced, so a round of nothing else is no sample.
    select day, began_on, 'visits' as source, looked_at, null::integer as alive, saw_all as always_counts
    from rounds where saw_life or saw_all
    union all (
      select distinct on (counted_on) counted_on, counted_on, 'count', looked_at, alive, true
      from public.planting_counts where planting_id = planting and withdrawn_at is null
      order by counted_on, created_at desc)
  ), latest as materialized (
    select * from surveys survey
    -- A round does not displace a recent survey of twice its size, and a few stray visits not even an old one.
    where always_counts or not exists (
      select from surveys where day <= survey.day and looked_at >= 2 * survey.looked_at
        and (survey.looked_at < 10 or day >= survey.began_on - 30))
    order by day desc, looked_at desc, source limit 1
  ), tallies as (
    select kind, sum(trees) as size, coalesce(sum(trees) filter (where life = 1), 0) as first_seedlings,
      count(condition) as seen, count(*) filter (where condition = 'alive') as seen_alive,
      count(found_dead_on) as known_dead,
      -- Whoever counts sees the dead that are still there, and leaves out only those whose life ended on an earlier day.
      count(*) filter (where condition is null and found_dead_on <= (select day from latest)
        and ((select source from latest) = 'visits' or ended_on < (select day from latest))) as unseen_dead
    from own join spellings using (species)
    left join (select * from sightings where last_day = (select day from latest where source = 'visits')) sighting
      using (tree_id, life)
    group by rollup (kind)
  )
  select kind, day, source, looked, living, case when is_capped then known_dead else died end, first_seedlings,
    round(case when is_capped then size - known_dead else living::numeric / looked * (size - died) end / size, 6),
    (select max(day) from surveys where always_counts or looked_at >= 10)
  from latest, tallies,
    cast(case source when 'count' then looked_at else seen end as bigint) looked,
    cast(case source when 'count' then alive else seen_alive end as bigint) living,
    cast(least(unseen_dead, greatest(size - looked, 0)) as bigint) died,
    -- Whatever was seen, no more can live than are not known to be dead.
    cast(living * (size - died) > looked * (size - known_dead) as boolean) is_capped
  where looked > 0 and size > 0
    -- A count does not say which species lived.
    and (kind is null or source = 'visits' or (select count(distinct kind) from spellings) = 1);
end $$;

revoke all on private.seedlings from public, anon, authenticated, service_role;
revoke execute on function private.seedlings_of, private.rounds_of, private.latest_survey
  from public, anon, authenticated, service_role;
