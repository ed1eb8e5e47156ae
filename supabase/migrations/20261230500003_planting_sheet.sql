-- A planting sheet also takes positions, heights and visits, and knows of seedlings that died.

create or replace function private.judge_planting(rows jsonb) returns jsonb
language sql set search_path = '' as $$
  with sheet as materialized (
    select given, line, coalesce(private.tree_with_old_id("typedId"), private.tree_id_of(id)) as id,
      "projectSlug", "plantedOn", species, place, position, "heightCm", "visitedOn", condition,
      (select rows -> 0 ? 'place') as has_place
    from jsonb_array_elements(rows) given, jsonb_to_record(given) as cells (
      line integer, id text, "typedId" text, "projectSlug" text, "plantedOn" date, species text, place text,
      position jsonb, "heightCm" integer, "visitedOn" date, condition text)
  ), compared as materialized (
    select sheet.*, tree, new_place, is_same, is_past, private.day_of(tree.donated_at) as "donatedOn",
      case when tree.id is not null then min(line) over (partition by sheet.id) end as first_line,
      case when is_past or "visitedOn" is not null or (sheet.position is null and "heightCm" is null) then 'same'
        else private.compare_measures(tree.latitude, tree.longitude, tree.height_cm, given) end as measures,
      case when "visitedOn" is not null and tree.id is not null then private.judge_visit(
        case when is_past then tree else jsonb_populate_record(tree, jsonb_build_object('planted_on', "plantedOn")) end,
        given) end as visit
    from sheet left join public.trees tree on tree.id = sheet.id,
      lateral (select case when has_place then sheet.place else tree.place end as new_place) facts,
      lateral (
        select (tree.planted_on, tree.species, tree.place) is not distinct from ("plantedOn", sheet.species, new_place)
          as is_same) likeness,
      -- The row is about a seedling that has died since, so it must not plant the tree again.
      lateral (
        select tree.life > 1 and not is_same and exists (
          select from public.tree_lives where tree_id = tree.id and planted_on = "plantedOn" and species = sheet.species
        ) as is_past) past
  )
  select coalesce(jsonb_agg(judged), '[]') from (
    select line, id, "plantedOn", species, new_place as place, "donatedOn", first_line,
      position, "heightCm", "visitedOn", condition, visit,
      case when not is_past then coalesce((tree).project_slug, "projectSlug") end as "projectSlug",
      measures <> 'same' as is_measured,
      case when "plantedOn" is not null then row(
        (tree).planted_on, (tree).species, (tree).place, (tree).latitude, (tree).longitude, (tree).height_cm
      )::text end as replaces,
      case
        when id is null then 'unknown_tree'
        when first_line < line then 'duplicate_id'
        when "plantedOn" is null then 'blank'
        when "plantedOn" > (select private.day_of(now())) then 'future_date'
        when "projectSlug" <> (tree).project_slug and not is_past then 'wrong_project'
        when visit not in ('changed', 'death', 'unchanged') then visit
        when (is_same or is_past) and measures = 'same' and coalesce(visit, 'unchanged') = 'unchanged' then 'unchanged'
        when (tree).voided_at is not null then 'tree_voided'
        when is_same and measures = 'differs' and private.is_final(tree) then 'other_measures'
        when is_same or is_past then 'detailed'
        when "plantedOn" < (tree).last_death_on then 'before_death'
        when private.is_final(tree) then 'already_notified'
        -- A recorded planting may have given it such a date on purpose.
        when "plantedOn" < "donatedOn" and "plantedOn" is distinct from (tree).planted_on then 'before_donation'
        when "plantedOn" > (tree).planted_on and exists (
          select from public.visits
          where tree_id = compared.id and life = (tree).life and visited_on < "plantedOn" and withdrawn_at is null
        ) then 'after_visit'
        when coalesce((tree).project_slug, "projectSlug") is null then 'required'
        else 'changed'
      end as verdict
    from compared
  ) judged
$$;

create or replace function private.apply_planting(judged jsonb) returns void
language sql set search_path = '' as $$
  with sheet as materialized (
    select given.*, (select planting_id from public.trees where id = given.id) as planting_id
    from jsonb_to_recordset(judged)
      as given (id text, verdict text, "projectSlug" text, "plantedOn" date, species text, place text)
    where verdict = 'changed'
  ), made as (
    insert into public.plantings (project_slug) select distinct "projectSlug" from sheet where planting_id is null
    returning id, project_slug
  )
  update public.trees tree
  set planted_on = "plantedOn", species = sheet.species, place = sheet.place, project_slug = "projectSlug",
    planting_id = coalesce(sheet.planting_id, (select made.id from made where made.project_slug = "projectSlug"))
  from sheet where tree.id = sheet.id;

  -- A blank leaves what is known, and the same point keeps the accuracy that a phone gave it.
  update public.trees tree set height_cm = coalesce("heightCm", height_cm),
    latitude = coalesce(point.latitude, tree.latitude), longitude = coalesce(point.longitude, tree.longitude),
    accuracy = coalesce(point.accuracy, case
      when private.compare_measures(tree.latitude, tree.longitude, null, jsonb_build_object('position', given.position)) = 'same'
      then tree.accuracy end)
  from jsonb_to_recordset(judged) as given (id text, is_measured boolean, position jsonb, "heightCm" integer),
    jsonb_to_record(given.position) as point (latitude double precision, longitude double precision, accuracy real)
  where is_measured and tree.id = given.id;

  select private.derive_centre(planting_id) from (
    select distinct (select planting_id from public.trees where id = given.id)
    from jsonb_to_recordset(judged) as given (id text, is_measured boolean) where is_measured) placed;
  select private.apply_visits(judged);
$$;
