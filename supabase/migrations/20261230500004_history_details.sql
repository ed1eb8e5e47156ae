-- The history also takes positions, heights and visits. Those "details" are no part of the hash by which a row
-- is known, so filling them in completes the same trees.

-- As they were last imported. They tell equal rows apart, and what staff have corrected since is no conflict.
alter table private.history_rows add details jsonb not null default '{}';

-- A row of the history describes a tree's first seedling, which may have died since.
create function private.first_seedling(tree public.trees) returns public.trees
language sql stable set search_path = '' as $$
  select case when tree.life = 1 then tree else jsonb_populate_record(
    tree, (select to_jsonb(past) from public.tree_lives past where tree_id = tree.id and life = 1)) end
$$;

-- Equal rows keep the trees that they had: first by all their details, then by their position.
create function private.match_history_details(left_aside text[]) returns void
language plpgsql set search_path = '' as $$
begin
  with wanted as (
    select line, key, mark, row_number() over (partition by key, mark order by line) as nth from (
      select line, private.history_key(content) as key, details - left_aside as mark from pg_temp.sheet
      where entry is null and content ? 'plantedOn' and not content ? 'id' and details - left_aside <> '{}'
    ) keyed
  ), free as (
    select key, known.id, known.tree_ids, mark, row_number() over (partition by key, mark order by place, known.id) as nth
    from (select distinct key from wanted) keys, lateral (
      select id, tree_ids, details - left_aside as mark, (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where content_key = key and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
    where not exists (select from pg_temp.sheet where entry = known.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids
  from wanted join free using (key, mark, nth) where sheet.line = wanted.line;
end $$;

create or replace function private.match_history_rows(is_dated boolean, filled text[]) returns void
language plpgsql set search_path = '' as $$
begin
  with wanted as (
    select line, key, row_number() over (partition by key order by line) as nth from (
      select line, private.history_key(private.row_without(content, filled)) as key from pg_temp.sheet
      where entry is null and (content ? 'plantedOn') = is_dated and content ?& filled
    ) keyed
  ), standing as (
    select key, known.* from (select distinct key from wanted) keys, lateral (
      select id, tree_ids,
        (select planted_on is null and planting_id is null and life = 1 from public.trees where id = tree_ids[1]) as is_waiting,
        (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where (content_key = key or (waiting_key = key and not is_dated))
        and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
  ), free as (
    -- Among equal rows, the trees that still wait are left for those that have a date now.
    select *, row_number() over (partition by key order by is_waiting = is_dated desc, place, id) as nth from standing
    where not exists (select from pg_temp.sheet where entry = standing.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids, completes = filled <> '{}'
  from wanted join free using (key, nth) where sheet.line = wanted.line;
end $$;

create or replace function private.match_early_ids() returns void
language plpgsql set search_path = '' as $$
begin
  update pg_temp.sheet set tree_ids = (
    select array[tree.id] from public.trees tree, private.first_seedling(tree) first
    where tree.old_id is not null and private.old_id_parts(tree.old_id) = private.old_id_parts(early ->> 'id')
      and (select not has_entry from private.early_trees where tree_id = tree.id)
      and (not early ? 'plantedOn' or (first.planted_on, first.species, first.place)
        is not distinct from ((early ->> 'plantedOn')::date, early ->> 'species', early ->> 'place')))
  where tree_ids is null and early ? 'id';
end $$;

-- What a row's details would do to the trees that it was imported as: a verdict, as for a visit.
create function private.judge_details(tree_ids text[], planted_on date, details jsonb, entry uuid) returns text
language plpgsql stable set search_path = '' as $$
declare
  standing public.trees[] := array(select tree from public.trees tree where id = any (tree_ids) and voided_at is null);
  tree public.trees := standing[1];
  news jsonb;
begin
  if tree_ids is not null and cardinality(standing) = 0 then return 'unchanged'; end if;
  if details ? 'visitedOn' then
    if cardinality(standing) > 1 then return 'visit_with_count'; end if;
    tree.life := coalesce(tree.life, 1);
    if tree.life = 1 then tree.planted_on := coalesce(tree.planted_on, planted_on); end if;
    return private.judge_visit(tree, details);
  end if;

  select jsonb_object_agg(key, value) into news from jsonb_each(details)
  where value is distinct from (select known.details -> key from private.history_rows known where id = entry);
  return (
    select case
      when bool_or(measures = 'differs') then 'other_measures'
      when bool_or(measures = 'fills') then 'changed'
      else 'unchanged'
    end
    from unnest(standing) each_tree, private.first_seedling(each_tree) first,
      private.compare_measures(first.latitude, first.longitude, first.height_cm, news) measures);
end $$;

create or replace function private.judge_history(rows jsonb) returns jsonb
language plpgsql set search_path = '' set enable_nestloop = off as $$
declare
  -- A project or an ID may have been filled in along with the date.
  fillings text[] := array['{plantedOn}', '{plantedOn,projectSlug}', '{plantedOn,id}', '{plantedOn,projectSlug,id}'];
  detail_keys text[] := '{position,heightCm,visitedOn,condition}';
  filled text;
  judged jsonb;
begin
  create temporary table sheet on commit drop as
  select (given ->> 'line')::integer as line,
    jsonb_strip_nulls(given - '{line,asReleased}'::text[] - detail_keys) as content,
    jsonb_strip_nulls(jsonb_build_object('position', given -> 'position', 'heightCm', given -> 'heightCm',
      'visitedOn', given -> 'visitedOn', 'condition', given -> 'condition')) as details,
    jsonb_strip_nulls((given -> 'asReleased') - 'line') as released,
    -- Of a row that was imported before: its entry or its early form, and its trees.
    null::uuid as entry, null::jsonb as early, null::text[] as tree_ids,
    false as completes, false as is_misread, false as is_doubtful
  from jsonb_array_elements(rows) given;

  if exists (select from private.history_rows) then
    perform private.match_history_details('{}');
    perform private.match_history_details('{heightCm,visitedOn,condition}');
    perform private.match_history_rows(true, '{}');
    perform private.match_history_rows(false, '{}');
    foreach filled in array fillings loop
      perform private.match_history_rows(true, filled::text[]);
    end loop;
  end if;
  if exists (select from private.imported_rows) then
    foreach filled in array array['{}'] || fillings loop
      perform private.match_early_rows(false, filled::text[]);
      perform private.match_early_rows(true, filled::text[]);
    end loop;
  end if;

  select coalesce(jsonb_agg(content || details || jsonb_build_object(
    'line', line, 'first_line', first_line, 'entry', entry, 'tree_ids', tree_ids, 'details', details,
    'visit', case when details ? 'visitedOn' then of_details end,
    'content_key', private.history_key(content), 'early_key', case when completes then private.history_key(early) end,
    'count', coalesce(nullif(cardinality(tree_ids), 0), count),
    'is_misread', is_misread or nullif(cardinality(tree_ids), 0) <> count,
    'verdict', case
      when verdict not in ('changed', 'completed', 'unchanged') then verdict
      when of_details not in ('changed', 'death', 'unchanged') then of_details
      when verdict = 'unchanged' and of_details <> 'unchanged' then 'detailed'
      else verdict
    end)), '[]')
  into judged
  from (
    select *, case when old_parts is not null then min(line) over (partition by old_parts) end as first_line
    from (
      select sheet.*, given.*, private.old_id_parts(content ->> 'id') as old_parts,
        case when details <> '{}' then private.judge_details(tree_ids, "plantedOn", details, entry) end as of_details
      from pg_temp.sheet, jsonb_to_record(content)
        as given ("plantedOn" date, "donatedOn" date, species text, place text, count integer)
      offset 0
    ) parsed
  ) marked, lateral (
    select case
      when first_line < line then 'duplicate_id'
      when is_doubtful then 'partly_voided'
      when tree_ids is not null and not completes then 'unchanged'
      when "plantedOn" < "donatedOn" then 'before_donation'
      when (select tree.id <> all (coalesce(tree_ids, '{}')) from public.trees tree
        where old_id is not null and private.old_id_parts(old_id) = old_parts) then 'old_id_taken'
      when tree_ids is null then 'changed'
      else (
        select case
          when count(*) = 0 then 'unchanged'
          when bool_or(first.planted_on is not null or first.planting_id is not null) then 'in_planting'
          else 'completed'
        end
        from public.trees tree, private.first_seedling(tree) first
        where tree.id = any (tree_ids) and tree.voided_at is null
          and (first.planted_on, first.species, first.place) is distinct from
            ("plantedOn", coalesce(marked.species, first.species), coalesce(marked.place, first.place)))
    end as verdict
    offset 0
  ) of_planting;
  drop table pg_temp.sheet;
  return judged;
end $$;

create or replace function private.complete_history(judged jsonb) returns void
language sql set search_path = '' as $$
  with completed as materialized (
    select * from jsonb_to_recordset(judged) as given (
      verdict text, entry uuid, content_key uuid, early_key uuid, tree_ids text[], id text, "projectSlug" text,
      "plantedOn" date, species text, place text, details jsonb)
    where verdict = 'completed'
  ), renamed as (
    update private.history_rows known set content_key = completed.content_key, waiting_key = known.content_key
    from completed where known.id = entry
  ), entered as (
    insert into private.history_rows (content_key, waiting_key, donation_id, tree_ids, details)
    select content_key, early_key, (select payment_id from public.trees where id = tree_ids[1]), tree_ids, details
    from completed where entry is null
  ), marked as (
    update private.early_trees set has_entry = true
    from completed, unnest(tree_ids) given_id where entry is null and tree_id = given_id
  )
  update public.trees tree
  set planted_on = "plantedOn", species = completed.species, place = completed.place,
    project_slug = coalesce("projectSlug", project_slug), old_id = coalesce(old_id, completed.id)
  from completed, unnest(tree_ids) given_id
  where tree.id = given_id and planted_on is null and life = 1 and voided_at is null
$$;

-- Gives the trees of judged rows, all of which have their `tree_ids` by now, their plantings and their details.
create function private.detail_history(judged jsonb) returns void
language plpgsql set search_path = '' as $$
begin
  update private.history_rows known set details = given.details
  from jsonb_to_recordset(judged) as given (entry uuid, details jsonb) where known.id = entry and given.details <> '{}';

  with measured as materialized (
    select unnest(tree_ids) as id, "heightCm", point.*
    from jsonb_to_recordset(judged) as given (tree_ids text[], position jsonb, "heightCm" integer, "visitedOn" date),
      jsonb_to_record(position) as point (latitude double precision, longitude double precision, accuracy real)
    where "visitedOn" is null and (position is not null or "heightCm" is not null)
  ), dead as (
    update public.tree_lives past set height_cm = coalesce(height_cm, "heightCm"),
      latitude = coalesce(past.latitude, measured.latitude), longitude = coalesce(past.longitude, measured.longitude),
      accuracy = case when past.latitude is null then measured.accuracy else past.accuracy end
    from measured where tree_id = measured.id and life = 1
  )
  update public.trees tree set height_cm = coalesce(height_cm, "heightCm"),
    latitude = coalesce(tree.latitude, measured.latitude), longitude = coalesce(tree.longitude, measured.longitude),
    accuracy = case when tree.latitude is null then measured.accuracy else tree.accuracy end
  from measured where tree.id = measured.id and life = 1 and voided_at is null;

  perform private.gather_imported(array(
    select unnest(tree_ids) from jsonb_to_recordset(judged) as given (tree_ids text[], "plantedOn" date)
    where "plantedOn" is not null));
  perform private.derive_centre(planting_id) from (
    select distinct (select (private.first_seedling(tree)).planting_id from public.trees tree where id = tree_ids[1])
    from jsonb_to_recordset(judged) as given (tree_ids text[], position jsonb) where position is not null) placed;
  perform private.apply_visits(jsonb_agg(given || jsonb_build_object('id', given #> '{tree_ids,0}')))
  from jsonb_array_elements(judged) given where given ? 'visitedOn';
end $$;

-- The rows of one donor, day and project become one donation with one payment, under one ID.
create or replace function private.apply_history(judged jsonb, price integer) returns void
language plpgsql set search_path = '' as $$
declare
  run text := gen_random_uuid();
  fresh jsonb;
  stored jsonb;
  missing bigint;
  made bigint;
begin
  perform private.complete_history(judged);

  select jsonb_agg(placed), sum(count) into fresh, missing from (
    select *, sum(count) over (partition by gift order by line) - count as trees_before from (
      select *, least(private.start_of("donatedOn") + interval '12 hours', now()) as donated_at,
        md5(run || row("donorName", email, "donatedOn", "projectSlug", "publicName", "donorType"))::uuid as gift
      from jsonb_to_recordset(judged) as given (
        line integer, verdict text, content_key uuid, id text, "treeName" text, "projectSlug" text,
        "plantedOn" date, species text, place text, "donorName" text, email text, "donatedOn" date,
        count integer, amount bigint, "publicName" text, "donorType" text, details jsonb, visit text)
      where verdict = 'changed'
    ) grouped
  ) placed;
  perform private.refuse_if(missing > 50000, 'too_large');

  with gifts as (
    insert into public.donations (
      id, created_at, kind, method, checkout_status, is_imported, amount, tree_price, tree_count, project_slug,
      email, first_name, public_name, donor_type
    )
    select gift, min(donated_at), 'single', 'offline', 'complete', true, sum(amount), price, sum(count),
      min("projectSlug"), min(email), coalesce(min("donorName"), ''), min("publicName"), min("donorType")
    from jsonb_to_recordset(fresh) as given (
      gift uuid, donated_at timestamptz, amount bigint, count integer, "projectSlug" text, email text,
      "donorName" text, "publicName" text, "donorType" text)
    group by gift
    returning id, created_at, amount, tree_count
  )
  insert into public.payments (
    id, donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought, tree_count,
    receipt_queued_at
  )
  select id, id, 'offline', id, 'offline', created_at, amount, amount, tree_count, tree_count, created_at from gifts;

  -- A random ID that is taken leaves its position empty, for the next round.
  while missing > 0 loop
    insert into public.trees (payment_id, position, donated_at, name, project_slug, planted_on, species, place, old_id)
    select gift, trees_before + nth, donated_at, "treeName", "projectSlug", "plantedOn", species, place, id
    from jsonb_to_recordset(fresh) as given (
      gift uuid, trees_before integer, count integer, donated_at timestamptz, "treeName" text,
      "projectSlug" text, "plantedOn" date, species text, place text, id text), generate_series(1, count) nth
    where (select true from public.trees where (payment_id, position) = (gift, trees_before + nth)) is null
    on conflict (id) do nothing;
    get diagnostics made = row_count;
    missing := missing - made;
  end loop;

  with entries as materialized (
    select *, array(
      select id from public.trees
      where payment_id = gift and position between trees_before + 1 and trees_before + count order by position
    ) as tree_ids
    from jsonb_to_recordset(fresh) as given (
      content_key uuid, gift uuid, trees_before integer, count integer, "plantedOn" date, details jsonb, visit text)
  ), entered as (
    insert into private.history_rows (content_key, donation_id, tree_ids, details)
    select content_key, gift, tree_ids, details from entries
  )
  select coalesce(
    jsonb_agg(details || jsonb_build_object('tree_ids', tree_ids, 'plantedOn', "plantedOn", 'visit', visit)), '[]')
  into stored from entries;

  perform private.detail_history(
    stored || jsonb_path_query_array(judged, '$[*] ? (@.verdict == "completed" || @.verdict == "detailed")'));
end $$;

revoke execute on function
  private.first_seedling, private.match_history_details, private.judge_details, private.detail_history
  from public, anon, authenticated, service_role;
