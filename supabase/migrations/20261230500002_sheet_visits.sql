-- What any kind of sheet may say of a tree besides its planting: `position`, `heightCm`, and a visit
-- (`visitedOn` and `condition`). In a row with a visit, the position and the height are the visit's.

-- 'same', 'fills' (it only adds what was not known) or 'differs'. A sheet shows six decimals of a degree.
create function private.compare_measures(
  latitude double precision, longitude double precision, height_cm integer, given jsonb
) returns text
language sql immutable set search_path = '' as $$
  select case
    when height_cm <> new_height or greatest(abs(latitude - new_latitude), abs(longitude - new_longitude)) > 1e-6
      then 'differs'
    when (height_cm is null and new_height is not null) or (latitude is null and new_latitude is not null) then 'fills'
    else 'same'
  end
  from (values (
    (given #>> '{position,latitude}')::double precision, (given #>> '{position,longitude}')::double precision,
    (given ->> 'heightCm')::integer)) measured (new_latitude, new_longitude, new_height)
$$;

-- The seedling that a visit was to, or null if there was none yet. On the day of a replacement, only a living
-- one is the new one.
create function private.life_visited(tree public.trees, day date, condition text) returns smallint
language sql stable set search_path = '' as $$
  select coalesce(
    (select min(life) from public.tree_lives
      where tree_id = tree.id and condition <> 'alive' and day between planted_on and found_dead_on),
    case when tree.planted_on <= day then tree.life end,
    (select max(life) from public.tree_lives where tree_id = tree.id and planted_on <= day))
$$;

-- 'unchanged', 'changed', 'death' (a change that makes it a tree to replace), or the code of a problem.
create function private.judge_visit(tree public.trees, given jsonb) returns text
language plpgsql stable set search_path = '' as $$
declare
  day date := given ->> 'visitedOn';
  seen text := given ->> 'condition';
  seedling smallint := private.life_visited(tree, day, seen);
  known record;
begin
  if day > private.day_of(now()) then return 'future_date'; end if;
  if tree.planted_on is null and tree.life = 1 then return 'not_planted'; end if;
  if seedling is null then return 'before_planting'; end if;

  -- A withdrawn visit does not come back with its file, but a mended row takes its place.
  select bool_or(condition = seen and measures = 'same') as is_recorded,
    bool_or(condition = seen and measures = 'fills' and withdrawn_at is null) as is_incomplete,
    bool_or(withdrawn_at is null) as stands
  into known
  from public.visits, private.compare_measures(latitude, longitude, height_cm, given) measures
  where tree_id = tree.id and life = seedling and visited_on = day;

  return case
    when known.is_recorded then 'unchanged'
    when tree.voided_at is not null then 'tree_voided'
    when known.is_incomplete then 'changed'
    when known.stands then 'other_visit'
    when day > (select found_dead_on from public.tree_lives where tree_id = tree.id and life = seedling)
      then case when seen = 'alive' then 'after_death' else 'unchanged' end
    when seen = 'dead' and seedling = tree.life and tree.condition is distinct from 'dead'
      and day >= coalesce(tree.seen_on, day) then 'death'
    else 'changed'
  end;
end $$;

create function private.judge_visits(rows jsonb) returns jsonb
language sql set search_path = '' as $$
  with sheet as materialized (
    select given, (given ->> 'line')::integer as line, (given ->> 'visitedOn')::date as day,
      coalesce(private.tree_with_old_id(given ->> 'typedId'), private.tree_id_of(given ->> 'id')) as id
    from jsonb_array_elements(rows) given
  ), found as materialized (
    select sheet.*, case when day is not null and tree.id is not null then private.judge_visit(tree, given) end as visit,
      case when day is not null and tree.id is not null then min(line) over (partition by sheet.id, day) end as first_line,
      max(day) over (partition by sheet.id) as last_day,
      case when tree.life = 1 then tree.project_slug else (
        select coalesce(min(project_slug), tree.project_slug) from public.tree_lives
        where tree_id = tree.id and life = private.life_visited(tree, day, given ->> 'condition')) end as project
    from sheet left join public.trees tree on tree.id = sheet.id
  )
  select coalesce(jsonb_agg(given || jsonb_build_object(
    'id', id, 'first_line', first_line, 'projectSlug', project,
    'visit', case when visit = 'death' and day < last_day then 'changed' else visit end,
    'verdict', case
      when id is null then 'unknown_tree'
      when day is null then 'blank'
      when first_line < line then 'duplicate_id'
      when visit = 'death' then 'changed'
      else visit
    end)), '[]')
  from found
$$;

-- Stores the visits of judged rows, whose `id` is their tree's.
create function private.apply_visits(judged jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  create temporary table visited on commit drop as
  select tree.id as tree_id, seedling as life, "visitedOn" as visited_on, given.condition, "heightCm" as height_cm,
    point.*, case when seedling = tree.life then tree.planting_id
      else (select planting_id from public.tree_lives where tree_id = tree.id and life = seedling) end as planting_id,
    (select id from public.visits
      where tree_id = tree.id and life = seedling and visited_on = "visitedOn" and condition = given.condition
        and withdrawn_at is null order by created_at desc limit 1) as visit_id
  from jsonb_to_recordset(judged)
    as given (id text, visit text, "visitedOn" date, condition text, "heightCm" integer, position jsonb)
  join public.trees tree on tree.id = given.id,
    private.life_visited(tree, "visitedOn", given.condition) seedling,
    jsonb_to_record(given.position) as point (latitude double precision, longitude double precision, accuracy real)
  where visit in ('changed', 'death');

  update public.visits visit set height_cm = coalesce(visit.height_cm, visited.height_cm),
    latitude = coalesce(visit.latitude, visited.latitude), longitude = coalesce(visit.longitude, visited.longitude),
    accuracy = case when visit.latitude is null then visited.accuracy else visit.accuracy end
  from pg_temp.visited where visit.id = visit_id;

  insert into public.visits (
    tree_id, life, planting_id, visited_on, condition, height_cm, latitude, longitude, accuracy, recorded_by)
  select tree_id, life, planting_id, visited_on, condition, height_cm, latitude, longitude, accuracy, auth.uid()
  from pg_temp.visited where visit_id is null;

  perform private.place_by_visits(array(select tree_id from pg_temp.visited where latitude is not null));
  drop table pg_temp.visited;
end $$;

revoke execute on function
  private.compare_measures, private.life_visited, private.judge_visit, private.judge_visits, private.apply_visits
  from public, anon, authenticated, service_role;
