-- A verdict is 'changed', 'completed', 'detailed', 'unchanged', 'blank' or the code of a problem.

-- `surroundings` is { metres, centres: { slug: [latitude, longitude] } }, since the projects are in content/.
create function private.judge_distances(judged jsonb, surroundings jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select case when not judged @? '$[*].position.latitude' then judged else (
    select jsonb_agg(case
      when verdict in ('changed', 'completed', 'detailed') and metres > (surroundings ->> 'metres')::integer
      then given || '{"verdict": "far_from_project"}' else given end)
    from jsonb_array_elements(judged) given,
      jsonb_to_record(given) as cells (verdict text, "projectSlug" text, position jsonb),
      jsonb_to_record(position) as point (latitude double precision, longitude double precision),
      cast(surroundings -> 'centres' -> "projectSlug" ->> 0 as double precision) centre_latitude,
      cast(surroundings -> 'centres' -> "projectSlug" ->> 1 as double precision) centre_longitude,
      -- Within a project's reach the Earth is as good as flat.
      cast(111195 * sqrt((latitude - centre_latitude) ^ 2 + ((longitude - centre_longitude) * cosd(centre_latitude)) ^ 2)
        as integer) metres
  ) end
$$;

-- `seen` stands for all that the report rests on. An import that is given it refuses if any of that has changed.
create or replace function private.import_report(judged jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select jsonb_build_object(
    'problems', coalesce(
      jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'code', verdict, 'line', line, 'otherLine', nullif(first_line, line), 'donatedOn', given_on)) order by line)
      filter (where not is_change and verdict not in ('unchanged', 'blank')), '[]'),
    'changed', coalesce(sum(coalesce(count, 1)) filter (where is_change), 0),
    'completed', coalesce(sum(count) filter (where verdict = 'completed'), 0),
    'detailed', coalesce(sum(coalesce(count, 1)) filter (where verdict = 'detailed'), 0),
    'visits', count(*) filter (where is_change and visit in ('changed', 'death')),
    'deaths', count(*) filter (where is_change and visit = 'death'),
    'unchanged', coalesce(sum(coalesce(count, 1)) filter (where verdict = 'unchanged'), 0),
    'unplanted', coalesce(
      sum(coalesce(count, 1)) filter (where verdict in ('changed', 'blank') and "plantedOn" is null and visit is null), 0),
    'amount', coalesce(sum(amount) filter (where verdict = 'changed'), 0),
    'misreadLines', coalesce(jsonb_agg(line order by line) filter (where is_misread), '[]'),
    'seen', md5(coalesce(string_agg(concat(line, verdict, visit, replaces), '' order by line), '')))
  from jsonb_to_recordset(judged) as sheet (
    line integer, first_line integer, verdict text, visit text, count integer, amount bigint, "plantedOn" date,
    "donatedOn" date, is_misread boolean, replaces text),
    lateral (select case when verdict = 'before_donation' then "donatedOn" end as given_on,
      verdict in ('changed', 'completed', 'detailed') as is_change) cause
$$;

-- `sheet` is { kind, rows, treePrice, surroundings, seen }. A table that is nearly empty would be scanned for
-- every row while the import fills it, so scans are ruled out.
create or replace function public.desk_import(sheet jsonb, apply boolean) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s'
set enable_seqscan = off set jit = off as $$
declare
  kind text := sheet ->> 'kind';
  judged jsonb;
  report jsonb;
  figures jsonb;
begin
  perform private.require_staff();
  perform private.refuse_if(jsonb_array_length(sheet -> 'rows') > 50000, 'too_large');
  if apply then perform private.lock_plantings(); end if;
  judged := private.judge_distances(case kind
    when 'history' then private.judge_history(sheet -> 'rows')
    when 'visits' then private.judge_visits(sheet -> 'rows')
    else private.judge_planting(sheet -> 'rows')
  end, sheet -> 'surroundings');
  report := private.import_report(judged);
  if not apply then return report; end if;

  perform private.refuse_if(report -> 'problems' <> '[]', 'import_refused');
  if report -> 'changed' = '0' then return report; end if;
  perform private.refuse_if(sheet ->> 'seen' <> report ->> 'seen', 'import_refused');
  figures := report - '{problems,misreadLines,seen}'::text[];
  if kind = 'history' then
    perform private.apply_history(judged, (sheet ->> 'treePrice')::integer);
    perform private.audit('history_imported', null, figures);
  elsif kind = 'visits' then
    perform private.apply_visits(judged);
    perform private.audit('visits_imported', null, figures - '{amount,completed,detailed}'::text[]);
  else
    perform private.apply_planting(judged);
    perform private.audit(
      'planting_imported', string_agg(number::text, ', ' order by number), figures - '{amount,completed}'::text[])
    from public.plantings where id = any (array(
      select distinct (select planting_id from public.trees where id = given.id)
      from jsonb_to_recordset(judged) as given (id text, verdict text) where verdict in ('changed', 'detailed')));
  end if;
  return report;
end $$;

revoke execute on function private.judge_distances from public, anon, authenticated, service_role;
