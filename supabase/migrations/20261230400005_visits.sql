-- The office's lists of visits and counts, taking one back, and the plantings that are due for one.

create index visits_newest on public.visits (visited_on, created_at, id);

-- Its seedling took its point. It stays set if staff then change that point, which is how theirs is respected.
alter table public.visits add gave_position boolean not null default false;

-- A seedling with no point of its own has that of the earliest standing visit that found it, or none.
create function private.place_by_visits(tree_ids text[]) returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  moved uuid[];
begin
  with moves as materialized (
    select seedling.tree_id, seedling.life, seedling.planting_id, former.id as former_id, earliest.*
    from (
      select id as tree_id, life, planting_id, latitude, longitude from public.trees
      where id = any (tree_ids) and planted_on is not null
      union all
      select tree_id, life, planting_id, latitude, longitude from public.tree_lives where tree_id = any (tree_ids)
    ) seedling
    left join lateral (
      select id from public.visits
      where tree_id = seedling.tree_id and life = seedling.life and gave_position
        and (latitude, longitude) = (seedling.latitude, seedling.longitude) limit 1
    ) former on true
    left join lateral (
      select id, latitude, longitude, accuracy from public.visits
      where tree_id = seedling.tree_id and life = seedling.life and withdrawn_at is null and latitude is not null
        and condition <> 'not_found' and (not gave_position or id = former.id)
      order by visited_on, created_at limit 1
    ) earliest on true
    where (seedling.latitude is null or former.id is not null) and earliest.id is distinct from former.id
  ), marked as (
    update public.visits set gave_position = not gave_position
    where id = any (array(select unnest(array[id, former_id]) from moves))
  ), standing as (
    update public.trees tree set latitude = moves.latitude, longitude = moves.longitude, accuracy = moves.accuracy
    from moves where (tree.id, tree.life) = (moves.tree_id, moves.life)
  ), ended as (
    update public.tree_lives dead set latitude = moves.latitude, longitude = moves.longitude, accuracy = moves.accuracy
    from moves where (dead.tree_id, dead.life) = (moves.tree_id, moves.life)
  )
  select array_agg(distinct planting_id) into moved from moves;
  perform private.derive_centre(planting) from unnest(moved) planting;
end $$;

-- The photo of a living tree stands in for the one that its donor is still owed.
create function private.settle_photo(visit public.visits) returns void
language sql set search_path = '' as $$
  select private.set_photo(tree, visit.photo_path) from public.trees tree
  where id = visit.tree_id and life = visit.life and with_photo and photo_path is null and voided_at is null
    and visit.condition = 'alive'
$$;

create function public.desk_visits(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_staff();
  return private.page_of(
    'public.visits',
    $sql$ jsonb_build_object(
      'id', id, 'treeId', tree_id, 'treeName', (select coalesce(name, hidden_name) from public.trees where id = tree_id),
      'life', life, 'on', visited_on, 'condition', condition, 'heightCm', height_cm,
      'position', private.fix_json(latitude, longitude, accuracy), 'photoPath', photo_path,
      'recordedBy', (select email from public.staff where user_id = recorded_by), 'isWithdrawn', withdrawn_at is not null,
      'cursor', jsonb_build_object('on', visited_on, 'at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'tree_id = ' || quote_literal(query #>> '{filter,treeId}'),
      'planting_id = ' || quote_literal(query #>> '{filter,plantingId}'),
      case when query ? 'search' then format('tree_id = %L', private.tree_id_of(query ->> 'search')) end,
      case when query ? 'after' then format('(visited_on, created_at, id) < (%L, %L, %L)',
        query #>> '{after,on}', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'visited_on desc, created_at desc, id desc', private.page_size(query));
end $$;

create function public.desk_counts(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_staff();
  return private.page_of(
    'public.planting_counts',
    $sql$ jsonb_build_object(
      'id', id, 'plantingId', planting_id, 'on', counted_on, 'lookedAt', looked_at, 'alive', alive, 'photoPaths', photo_paths,
      'recordedBy', (select email from public.staff where user_id = recorded_by), 'isWithdrawn', withdrawn_at is not null,
      'cursor', jsonb_build_object('on', counted_on, 'at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'planting_id = ' || quote_literal(query #>> '{filter,plantingId}'),
      case when query ? 'after' then format('(counted_on, created_at, id) < (%L, %L, %L)',
        query #>> '{after,on}', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'counted_on desc, created_at desc, id desc', private.page_size(query));
end $$;

-- The seedling that a tree has, or had, as its first, second…
create function private.seedling_of(of_tree text, of_life integer, out planting_id uuid, out planted_on date)
language sql stable set search_path = '' as $$
  select planting_id, planted_on from public.trees where id = of_tree and life = of_life
  union all
  select planting_id, planted_on from public.tree_lives where tree_id = of_tree and life = of_life
$$;

create function private.set_withdrawn(visit_id uuid, withdrawn boolean) returns void
language plpgsql set search_path = '' as $$
declare
  visit public.visits;
  seedling record;
begin
  update public.visits set withdrawn_at = case when withdrawn then now() end
  where id = visit_id and (withdrawn_at is not null) <> withdrawn returning * into visit;
  if not found then return; end if;
  if not withdrawn then
    select * into seedling from private.seedling_of(visit.tree_id, visit.life);
    perform private.refuse_if(
      seedling.planted_on is null or seedling.planting_id is distinct from visit.planting_id, 'not_planted');
    perform private.refuse_if(visit.visited_on < seedling.planted_on, 'before_planting');
  end if;
  perform private.review_death(visit.tree_id, visit.life);
  perform private.place_by_visits(array[visit.tree_id]);
  if withdrawn then
    update public.trees set photo_path = null where id = visit.tree_id and photo_path = visit.photo_path;
    if found then perform private.unmail_photo(visit.tree_id); end if;
    update public.tree_lives set photo_path = null where tree_id = visit.tree_id and photo_path = visit.photo_path;
  else
    perform private.settle_photo(visit);
  end if;
  perform private.audit(case when withdrawn then 'visit_withdrawn' else 'visit_restored' end, visit.tree_id,
    jsonb_build_object('on', visit.visited_on, 'condition', visit.condition));
end $$;

create function public.desk_withdraw_visit(visit_id uuid, withdrawn boolean) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.require_staff();
  perform private.lock_plantings();
  perform private.refuse_if(not exists (select from public.visits where id = visit_id), 'not_found');
  perform private.set_withdrawn(visit_id, withdrawn);
end $$;

-- Why a planting cannot have this count. Null if it can.
create function private.fault_of_count(planting uuid, day date, looked_at integer) returns text
language sql stable set search_path = '' as $$
  select case
    when coalesce(sum(trees), 0) = 0 then 'not_planted'
    when day < min(planted_on) then 'before_planting'
    when looked_at > sum(trees) then 'more_than_planted'
  end
  from (
    select min(planted_on), count(planted_on) from public.trees where planting_id = planting
    union all
    select min(planted_on), count(*) from public.tree_lives where planting_id = planting
    union all
    select extra_planted_on, extra_count from public.plantings where id = planting
  ) seedlings (planted_on, trees)
$$;

create function private.audit_count(action text, tally public.planting_counts) returns void
language sql set search_path = '' as $$
  select private.audit(action, number::text,
    jsonb_build_object('on', tally.counted_on, 'lookedAt', tally.looked_at, 'alive', tally.alive))
  from public.plantings where id = tally.planting_id
$$;

create function public.desk_withdraw_count(count_id uuid, withdrawn boolean) returns void
language plpgsql security definer set search_path = '' as $$
declare
  tally public.planting_counts;
  fault text;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into tally from public.planting_counts where id = count_id;
  perform private.refuse_if(not found, 'not_found');
  if (tally.withdrawn_at is not null) = withdrawn then return; end if;
  if not withdrawn then
    fault := private.fault_of_count(tally.planting_id, tally.counted_on, tally.looked_at);
    perform private.refuse_if(fault is not null, fault);
  end if;
  update public.planting_counts set withdrawn_at = case when withdrawn then now() end where id = count_id;
  perform private.audit_count(case when withdrawn then 'count_withdrawn' else 'count_restored' end, tally);
end $$;

-- A planting is listed under the last age that it has reached, and for a year after the last of all. A survey in
-- the 30 days before a due day counts for it. Each age reads its own stretch of the index, and stops at a page.
create function public.desk_due_visits(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  today date := private.day_of(now());
begin
  perform private.require_staff();
  return to_jsonb(array(
    select jsonb_build_object(
      'plantingId', planting_id, 'number', number, 'projectSlug', project_slug, 'plantedOn', planted_on,
      'treeCount', trees + replacements, 'months', months, 'dueOn', due_on,
      'cursor', jsonb_build_object('on', due_on, 'plantedOn', planted_on, 'number', number))
    from (
      select months, make_interval(months => months) as age,
        make_interval(months => lead(months, 1, months + 12) over (order by months)) as next_age
      from (select distinct value::integer from jsonb_array_elements_text(query #> '{filter,months}')) given (months)
    ) stage, lateral (
      select *, (planted_on + age)::date as due_on from private.planting_figures figures
      -- Months differ in length, so the index is given three days to spare and the sums decide.
      where planted_on between (today - next_age)::date and (today - age)::date + 3
        and planted_on + age <= today and planted_on + next_age > today
        and (checked_on >= (planted_on + age)::date - 30) is not true
        -- Once every seedling has been queued again or replaced, there is nothing to visit.
        and (without_donor > 0 or exists (
          select from public.trees tree where tree.planting_id = figures.planting_id and tree.planted_on is not null))
        and (not query ? 'after' or ((planted_on + age)::date, planted_on, number) > (
          (query #>> '{after,on}')::date, (query #>> '{after,plantedOn}')::date, (query #>> '{after,number}')::integer))
        and (not query ? 'search' or private.searchable(number || ' ' || project_slug) @@ private.search_of(query))
      order by planted_on, number limit private.page_size(query)
    ) due
    order by due_on, planted_on, number limit private.page_size(query)));
end $$;

revoke execute on function
  private.place_by_visits, private.settle_photo, private.seedling_of, private.set_withdrawn, private.fault_of_count,
  private.audit_count,
  public.desk_visits, public.desk_counts, public.desk_withdraw_visit, public.desk_withdraw_count, public.desk_due_visits
  from public, anon, authenticated, service_role;
grant execute on function
  public.desk_visits, public.desk_counts, public.desk_withdraw_visit, public.desk_withdraw_count, public.desk_due_visits
  to authenticated;
