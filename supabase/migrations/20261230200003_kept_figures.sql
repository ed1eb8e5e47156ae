-- The figures that are kept, so that no page counts trees, and how each is counted. docs/figures.md describes them.
-- No table here has a foreign key: checking one would wait for a row while the figures' lock is held.

-- The scope is `project`, `year`, `month`, `species` or `desk`. An empty key stands for none.
create table private.figure_totals (
  scope text not null,
  key text not null,
  figure text not null,
  amount numeric not null,
  primary key (scope, key, figure)
);

-- What each source adds to the totals. A source is a planting, or else a payment, which answers for its tax
-- receipt and for its seedlings that are in no planting.
create table private.figure_parts (
  source uuid not null,
  scope text not null,
  key text not null,
  figure text not null,
  amount numeric not null,
  -- For a figure that is shown with its earliest or latest date.
  dated timestamptz,
  primary key (source, scope, key, figure)
);
create index figure_parts_by_date on private.figure_parts (scope, key, figure, dated) where dated is not null;

-- The seedlings of a source that stand at each point of the public grid.
create table private.map_parts (
  source uuid not null,
  project_slug text,
  latitude double precision,
  longitude double precision,
  trees bigint not null
);
create index map_parts_of_source on private.map_parts (source);

-- All those parts as one map. It has no row while nothing is planted.
create table private.whole_map (
  is_the_only_row boolean primary key default true check (is_the_only_row),
  map jsonb not null
);

-- A planting has a row while something is planted in it.
create table private.planting_figures (
  planting_id uuid primary key,
  number integer not null,
  project_slug text not null,
  -- The day of its first seedling.
  planted_on date not null,
  -- First seedlings, with a donor or without.
  trees integer not null,
  without_donor integer not null,
  replacements integer not null,
  species text[] not null,
  place text,
  photo_paths text[] not null,
  -- The day of its last survey that satisfies a due date.
  checked_on date,
  survival jsonb
);
create index planting_figures_by_number on private.planting_figures (number);
create index planting_figures_by_day on private.planting_figures (planted_on, number);
create index planting_figures_of_project on private.planting_figures (project_slug, planted_on, number);

create function private.survival_of(planting uuid) returns jsonb
language sql stable set search_path = '' as $$
  select survival from private.planting_figures where planting_id = planting
$$;

create function private.counted_parts(plantings uuid[], payments uuid[]) returns setof private.figure_parts
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return query
  with alike as materialized (
    select coalesce(planting_id, payment_id) as source, coalesce(project_slug, '') as project, planted_on,
      coalesce(species, '') as species, life = 1 as is_first, has_donor, awaits_replacement, sum(trees) as trees
    from private.seedlings_of(plantings, payments) group by 1, 2, 3, 4, 5, 6, 7
  )
  select source, scope, key, figure, sum(trees), null::timestamptz
  from alike,
    lateral (values
      ('project', project), ('year', to_char(planted_on, 'YYYY')), ('month', to_char(planted_on, 'YYYY-MM')),
      ('species', species)
    ) scopes (scope, key),
    lateral (values
      ('planted', is_first), ('without_donor', is_first and not has_donor), ('replacements', not is_first),
      ('awaiting_replacement', awaits_replacement)
    ) figures (figure, applies)
  where applies and (figure = 'planted' or scope in ('project', 'year'))
  group by 1, 2, 3, 4
  union all
  select planting.id, scope, key, figure, amount,
    case when figure = 'covered' then private.start_of(surveyed_on) end
  from (select source as id, min(project) as project, min(planted_on) as day from alike group by source) planting
  join unnest(plantings) id using (id),
    private.latest_survey(planting.id) survey,
    lateral (values ('project', project), ('year', to_char(day, 'YYYY')), ('species', survey.species)) scopes (scope, key),
    -- A few seedlings say nothing of the others, so they stand only for themselves.
    cast(case when looked_at < 10 and looked_at + died_before < first_seedlings then looked_at else first_seedlings end
      as bigint) covered,
    lateral (values
      ('looked_at', looked_at), ('alive', alive), ('covered', covered), ('surviving', rate * covered)
    ) figures (figure, amount)
  where (scope = 'species') = (survey.species is not null) and first_seedlings > 0;

  if payments = '{}' then return; end if;
  return query
  select id, 'desk', '', case when issued_at is null then 'tax_receipts' else 'tax_receipts_to_cancel' end, 1::numeric,
    coalesce(issued_at, requested_at)
  from public.tax_receipts join public.payments payment on id = payment_id
  where payment_id = any (payments)
    and case when issued_at is null then net > 0 else net <> coalesce(invoiced_amount, gross) end;
end $$;

create function private.counted_map_parts(plantings uuid[], payments uuid[]) returns setof private.map_parts
language plpgsql stable set search_path = '' set jit = off as $$
declare
  metres integer := private.position_metres();
begin
  return query
  select coalesce(planting_id, payment_id), spot.project_slug, shown.latitude, shown.longitude, sum(trees)::bigint
  from (
    select planting_id, case when planting_id is null then payment_id end as payment_id, project_slug, latitude,
      longitude, sum(trees) as trees
    from private.seedlings_of(plantings, payments) where ended_at is null group by 1, 2, 3, 4, 5
  ) spot
  left join public.plantings planting on planting.id = planting_id and planting.id = any (plantings)
  left join private.on_grid(
    coalesce(spot.latitude, planting.latitude), coalesce(spot.longitude, planting.longitude), metres) shown on true
  group by 1, 2, 3, 4;
end $$;

create function private.counted_planting(planting public.plantings) returns setof private.planting_figures
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return query
  with own as materialized (select * from private.seedlings_of(array[planting.id], '{}'))
  select planting.id, planting.number, planting.project_slug, whole.*,
    array(
      select (array_agg(species order by trees desc, species))[1]
      from (select species, sum(trees) as trees from own where species is not null group by species) spellings
      group by private.name_key(species) order by sum(trees) desc, 1),
    (select place from own where place is not null group by place order by sum(trees) desc, place limit 1),
    (array(
      select path from public.planting_counts, unnest(photo_paths) with ordinality photos (path, nth)
      where planting_id = planting.id and withdrawn_at is null order by counted_on desc, created_at desc, nth limit 4
    ) || array(
      select photo_path from own where photo_path is not null and ended_at is null
      group by photo_path order by min(tree_id) limit 4
    ))[1:4],
    survey.checked_on,
    case when survey.surveyed_on is not null then jsonb_build_object(
      'on', survey.surveyed_on, 'source', source, 'lookedAt', looked_at, 'alive', alive, 'diedBefore', died_before,
      'rate', trim_scale(rate)) end
  from (
    select min(planted_on), coalesce(sum(trees) filter (where life = 1), 0)::integer,
      coalesce(sum(trees) filter (where life = 1 and not has_donor), 0)::integer,
      count(*) filter (where life > 1)::integer
    from own having count(*) > 0
  ) whole
  left join private.latest_survey(planting.id) survey on survey.species is null;
end $$;

-- What that many trees of gifts, all alike, add to the totals.
create function private.figures_of_trees(
  project text, year double precision, is_planted boolean, is_reserved boolean, is_first boolean,
  is_owed_a_photo boolean, trees bigint
) returns setof private.figure_totals
language sql immutable set search_path = '' as $$
  select scope, key, figure, trees::numeric
  from (values ('project', coalesce(project, '')), ('year', year::text)) scopes (scope, key),
    (values
      ('given', true), ('waiting', is_first and not is_planted), ('to_plant', not is_planted),
      ('unreserved', not is_planted and not is_reserved), ('photos_owed', is_owed_a_photo)
    ) figures (figure, applies)
  where applies and (scope = 'project' or figure in ('given', 'waiting'))
$$;

-- The totals as they should be, given the parts.
create function private.counted_totals() returns setof private.figure_totals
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
  ) parts
  group by 1, 2, 3 having sum(amount) <> 0
$$;

alter table private.figure_totals enable row level security;
alter table private.figure_parts enable row level security;
alter table private.map_parts enable row level security;
alter table private.whole_map enable row level security;
alter table private.planting_figures enable row level security;
revoke all on private.figure_totals, private.figure_parts, private.map_parts, private.whole_map,
  private.planting_figures from public, anon, authenticated, service_role;
revoke execute on function private.survival_of, private.counted_parts, private.counted_map_parts,
  private.counted_planting, private.figures_of_trees, private.counted_totals
  from public, anon, authenticated, service_role;
