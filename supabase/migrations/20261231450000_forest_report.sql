-- The figures of a forest's impact report. The period chooses the trees, and what is said of them is what the
-- records hold today. docs/documents.md gives the rules.

-- Each tree that was given to the forest and is not voided. `first_…` is its first seedling, whether or not it lived.
create function private.report_trees(forest uuid) returns table (
  given_on date, first_planting uuid, first_project text, first_day date, first_species text, first_place text,
  replanted_on date[], planting_id uuid, project_slug text, planted_on date, photo_path text,
  latitude double precision, longitude double precision
)
language plpgsql stable set search_path = '' set jit = off
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off as $$
declare
  paid uuid[] := array(
    select payment.id from public.donations gift join public.payments payment on payment.donation_id = gift.id
    where gift.forest_id = forest and payment.tree_count > 0);
begin
  return query
  select (tree.donated_at at time zone 'America/Mexico_City')::date,
    case tree.life when 1 then tree.planting_id else earliest.planting_id end,
    case tree.life when 1 then tree.project_slug else earliest.project_slug end,
    case tree.life when 1 then tree.planted_on else earliest.planted_on end,
    case tree.life when 1 then tree.species else earliest.species end,
    case tree.life when 1 then tree.place else earliest.place end,
    case when tree.life > 1 then tree.planted_on || array(
      select ended.planted_on from public.tree_lives ended where ended.tree_id = tree.id and ended.life > 1) end,
    tree.planting_id, tree.project_slug, tree.planted_on, tree.photo_path, tree.latitude, tree.longitude
  from public.trees tree
  left join public.tree_lives earliest on tree.life > 1 and earliest.tree_id = tree.id and earliest.life = 1
  where tree.payment_id = any (paid) and tree.voided_at is null;
end $$;

-- The first seedlings of the plantings that are credited to the forest, less those that were given to it.
create function private.credited_seedlings(forest uuid) returns setof private.seedlings
language sql stable set search_path = '' as $$
  select * from private.seedlings_of(array(select id from public.plantings where credited_forest_id = forest), '{}')
  where life = 1 and not (has_donor and forest is not distinct from (
    select (select forest_id from public.donations where id = donation_id) from public.payments where id = payment_id))
$$;

-- First seedlings that are alike.
create type private.report_lot as (
  is_credited boolean, planting_id uuid, project_slug text, planted_on date, species text, place text, trees bigint
);

-- What the given trees add up to, or else the credited ones. Their survival is summed as on the forest's page.
create function private.report_total(lots private.report_lot[], of_credited boolean) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select jsonb_build_object(
    'trees', coalesce(sum(part.trees), 0),
    'surveys', count(covered),
    'firstSurveyOn', min((survival ->> 'on')::date),
    'survival', case when sum(covered) > 0 then jsonb_build_object(
      'on', max((survival ->> 'on')::date), 'lookedAt', sum((survival ->> 'lookedAt')::bigint),
      'alive', sum((survival ->> 'alive')::bigint), 'covered', sum(covered),
      'surviving', round(sum(covered * (survival ->> 'rate')::numeric)),
      'rate', round(sum(covered * (survival ->> 'rate')::numeric) / sum(covered), 6)) end,
    'isShared', coalesce(bool_or(part.trees < whole.trees + whole.replacements and survival is not null), false))
  from (
    select planting_id, sum(trees)::bigint as trees from unnest(lots) where is_credited = of_credited group by planting_id
  ) part
  left join private.planting_figures whole using (planting_id),
    private.covered_by_survey(whole, part.trees) covered
$$;

-- The twelve commonest, each by its commonest spelling, and then the rest with those that have none.
create function private.report_species(lots private.report_lot[]) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  with spellings as (
    select species, sum(trees) as trees, coalesce(sum(trees) filter (where is_credited), 0) as credited
    from unnest(lots) group by species
  ), kinds as (
    select (array_agg(species order by trees desc, species))[1] as name, sum(trees) as trees, sum(credited) as credited,
      row_number() over (order by min(species) is null, sum(trees) desc, min(species)) as rank
    from spellings group by private.name_key(species)
  )
  select jsonb_build_object('speciesCount', (select count(name) from kinds), 'species', array(
    select jsonb_build_object('name', shown, 'own', sum(trees - credited), 'credited', sum(credited))
    from kinds, cast(case when rank <= 12 then name end as text) shown group by shown order by min(rank)))
$$;

-- The hundred largest, oldest first. The trees that are in no planting have one row for each project.
create function private.report_plantings(lots private.report_lot[]) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  with parts as (
    select planting_id, min(project_slug) as project_slug, min(planted_on) as planted_on, sum(trees) as trees,
      coalesce(sum(trees) filter (where is_credited), 0) as credited,
      (array_agg(place order by trees desc, place) filter (where place is not null))[1] as place
    from unnest(lots) group by planting_id, case when planting_id is null then project_slug end
  )
  select to_jsonb(array(
    select jsonb_build_object(
      'number', number, 'projectSlug', part.project_slug, 'plantedOn', part.planted_on, 'place', part.place,
      'own', part.trees - credited, 'credited', credited, 'size', whole.trees + whole.replacements, 'survival', survival)
    from (select * from parts order by trees desc, planted_on, planting_id, project_slug limit 100) part
    left join private.planting_figures whole using (planting_id)
    order by part.planted_on, number, part.project_slug))
$$;

-- Takes exact positions, and gives the `points` and `unplaced` of a public map.
create function private.report_map(spots private.map_point[]) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  select private.map_of(array(
    select row(shown.latitude, shown.longitude, sum(trees), project_slug, null)::private.map_point
    from unnest(spots) spot
    left join private.on_grid(spot.latitude, spot.longitude, (select private.position_metres())) shown on true
    group by shown.latitude, shown.longitude, project_slug order by 1))
$$;

-- A null day leaves that end of the period open. A forest that the public cannot read has no report.
create function public.forest_report(slug text, first_day date default null, last_day date default null) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set work_mem = '32MB'
set statement_timeout = '15s' as $$
declare
  since date := coalesce(forest_report.first_day, '-infinity');
  until date := coalesce(last_day, 'infinity');
  forest public.forests;
  lots private.report_lot[];
  figures jsonb;
begin
  select * into forest from public.forests where forests.slug = forest_report.slug and private.is_readable(forests);
  if not found then return null; end if;

  with own as materialized (
    select *, tree.first_day between since and until as is_chosen from private.report_trees(forest.id) tree
  ), credited as materialized (
    select * from private.credited_seedlings(forest.id) where planted_on between since and until
  ), alike as materialized (
    select false as is_credited, first_planting as planting_id, first_project, own.first_day, first_species, first_place,
      count(*) as trees
    from own where is_chosen group by 2, 3, 4, 5, 6
    union all
    select true, planting_id, project_slug, planted_on, species, place, sum(trees) from credited group by 2, 3, 4, 5, 6
  ), standing as materialized (
    select false as is_credited, planting_id, project_slug, planted_on, photo_path, latitude, longitude, 1 as trees
    from own where is_chosen and planted_on is not null
    union all
    select true, planting_id, project_slug, planted_on, case when ended_at is null then photo_path end, latitude,
      longitude, trees
    from credited
  ), spots as materialized (
    select is_credited, row(
      coalesce(latitude, (select latitude from public.plantings where id = planting_id)),
      coalesce(longitude, (select longitude from public.plantings where id = planting_id)),
      sum(trees), project_slug, null)::private.map_point as spot
    from standing group by is_credited, planting_id, project_slug, latitude, longitude
  ), photos as (
    select distinct on (path) * from (
      select photo_path as path, 'tree' as subject, planted_on as day, planting_id, project_slug, is_credited
      from standing where photo_path is not null
      union all
      select path, 'count', counted_on, planting_id, project_slug, is_credited
      from (
        select planting_id, min(first_project) as project_slug, bool_and(is_credited) as is_credited
        from alike group by planting_id
      ) part join public.planting_counts using (planting_id), unnest(photo_paths) path
      where withdrawn_at is null
    ) taken order by path, day desc
  )
  select array(select row(alike.*)::private.report_lot from alike), jsonb_build_object(
    'given', count(*) filter (where given_on between since and until),
    'givenToEnd', count(*) filter (where given_on <= until),
    'plantedToEnd', count(*) filter (where own.first_day <= until),
    'waiting', count(*) filter (where given_on <= until and coalesce(own.first_day > until, true)),
    'awaitingReplacement', count(*) filter (where is_chosen and planted_on is null),
    'replacements', (select count(*) from own, unnest(replanted_on) day where day between since and until),
    'months', array(
      select jsonb_build_object('month', to_char(day, 'YYYY-MM'), 'given', sum(given), 'planted', sum(planted))
      from (
        select given_on, count(*), 0 from own where given_on between since and until group by 1
        union all
        select alike.first_day, 0, trees from alike where not is_credited
      ) days (day, given, planted)
      group by to_char(day, 'YYYY-MM') order by min(day)),
    'map', private.report_map(array(select spot from spots where not is_credited)),
    'creditedMap', private.report_map(array(select spot from spots where is_credited)),
    -- Each planting's newest comes before any planting's second.
    'photos', array(
      select jsonb_build_object(
        'path', path, 'subject', subject, 'on', day, 'projectSlug', project_slug, 'isCredited', is_credited)
      from photos order by row_number() over (partition by planting_id order by day desc, path), day desc, path
      limit 12))
  into lots, figures from own;

  return figures || private.report_species(lots) || jsonb_build_object(
    'plantings', private.report_plantings(lots),
    'forest', private.forest_summary(forest),
    'today', private.day_of(now()),
    'roundedToMetres', private.position_metres(),
    'own', private.report_total(lots, false),
    'credited', private.report_total(lots, true),
    'projects', array(
      select jsonb_build_object(
        'slug', project_slug, 'own', coalesce(sum(trees) filter (where not is_credited), 0),
        'credited', coalesce(sum(trees) filter (where is_credited), 0))
      from unnest(lots) group by project_slug order by sum(trees) desc, project_slug));
end $$;

revoke execute on function private.report_trees, private.credited_seedlings, private.report_total,
  private.report_species, private.report_plantings, private.report_map, public.forest_report
  from public, anon, authenticated, service_role;
-- It reads every tree of a forest, so visitors reach it only through the function that limits them.
grant execute on function public.forest_report to service_role;
