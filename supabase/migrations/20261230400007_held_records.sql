-- The office decides on the records that met a conflict.

-- A visit to a seedling that has since been replaced is taken to be of the one that stood on its day.
create function private.visited_life(sent private.field_records, tree public.trees) returns smallint
language sql stable set search_path = '' as $$
  select case
    when tree.planted_on <= sent.worked_on and sent.life <= tree.life then tree.life
    -- It either confirms the death or, while nothing has replaced it, takes the death back.
    when tree.planted_on is null and sent.life = tree.life - 1 and sent.kind = 'visit'
      and (private.seedling_of(tree.id, sent.life)).planted_on <= sent.worked_on then sent.life
  end
$$;

create function private.choices_for(sent private.field_records) returns text[]
language sql stable set search_path = '' as $$
  select array_remove(array[
    case when case sent.kind
      when 'count' then private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at) is null
      when 'visit' then private.visited_life(sent, tree) is not null
      -- The seedling stands where the batch was, so the tree must be free to be of that project.
      else private.can_plant(sent, tree) and coalesce(tree.project_slug = (private.batch_named(sent.batch_id)).project_slug, true)
    end then 'use' end,
    case when sent.kind = 'plant' and private.visited_life(sent, tree) = sent.life then 'as_visit' end,
    case when sent.kind = 'plant' then 'without_donor' end,
    case when sent.decision is null then 'set_aside' end
  ], null)
  from (select) nothing left join public.trees tree on tree.id = sent.tree_id
  where coalesce(sent.decision, 'set_aside') = 'set_aside'
$$;

create function private.account_json(
  day date, species text, condition text, height_cm integer, fix jsonb, photo_path text, member uuid
) returns jsonb language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'on', day, 'species', species, 'condition', condition, 'heightCm', height_cm, 'position', fix, 'photoPath', photo_path,
    'recordedBy', (select email from public.staff where user_id = member))
$$;

create function private.held_json(sent private.field_records) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', sent.id, 'receivedAt', sent.received_at, 'kind', sent.kind, 'reason', sent.held_because,
    'treeId', sent.tree_id, 'treeName', coalesce(tree.name, tree.hidden_name),
    'plantingNumber', (private.batch_named(sent.batch_id)).number,
    'sent', private.account_json(sent.worked_on, sent.species, sent.condition, sent.height_cm,
      private.fix_json(sent.latitude, sent.longitude, sent.accuracy), sent.photo_paths[1], sent.recorded_by),
    'standing', coalesce(
      (select private.account_json(visited_on, null, condition, height_cm, private.fix_json(latitude, longitude, accuracy),
        photo_path, recorded_by)
      from private.rival_visits(sent) order by created_at desc limit 1),
      case when tree.planted_on is not null then private.account_json(tree.planted_on, tree.species, null, tree.height_cm,
        private.fix_json(tree.latitude, tree.longitude, tree.accuracy), tree.photo_path,
        (private.planting_record(tree)).recorded_by) end),
    'count', case when sent.kind = 'count' then jsonb_build_object('lookedAt', sent.looked_at, 'alive', sent.alive) end,
    'choices', coalesce(private.choices_for(sent), '{}'),
    'decision', sent.decision)
  from (select) nothing left join public.trees tree on tree.id = sent.tree_id
$$;

create function public.desk_held_records(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  is_decided boolean := coalesce(query #> '{filter,isDecided}' = 'true', false);
begin
  perform private.require_staff();
  return private.page_of(
    'private.field_records',
    $sql$ private.held_json(entry) || jsonb_build_object('cursor', jsonb_build_object('at', received_at, 'id', id)) $sql$,
    concat_ws(' and ', format('held_because is not null and (decision is not null) = %L', is_decided),
      case when query ? 'search' then format('tree_id = %L', private.tree_id_of(query ->> 'search')) end,
      case when query ? 'after' then format('(received_at, id) %s (%L, %L)', case when is_decided then '<' else '>' end,
        query #>> '{after,at}', query #>> '{after,id}') end),
    null, format('(decision is not null) %1$s, received_at %1$s, id %1$s', case when is_decided then 'desc' else 'asc' end),
    private.page_size(query));
end $$;

-- What it displaces is kept: a planting as a record that was set aside, and a visit as a withdrawn one.
create function private.use_record(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
declare
  tree public.trees;
begin
  select * into tree from public.trees where id = sent.tree_id;
  if sent.kind = 'plant' and sent.life = tree.life and tree.planted_on is not null then
    insert into private.field_records (
      id, recorded_by, kind, batch_id, worked_on, tree_id, life, species, place, height_cm, latitude, longitude, accuracy,
      photo_paths, held_because, decision)
    select gen_random_uuid(), (private.planting_record(tree)).recorded_by, 'plant', coalesce(tree.planting_id, sent.batch_id),
      tree.planted_on, tree.id, tree.life, tree.species, tree.place, tree.height_cm, tree.latitude, tree.longitude,
      tree.accuracy, array_remove(array[tree.photo_path], null), 'already_planted', 'set_aside'
    where tree.species is not null;
  elsif sent.kind = 'visit' then
    sent.life := private.visited_life(sent, tree);
  end if;
  perform private.apply_record(sent);
  if sent.kind = 'visit' then
    perform private.set_withdrawn(id, true) from private.rival_visits(sent);
    perform private.review_death(tree.id, sent.life);
  end if;
end $$;

create function private.count_without_donor(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
declare
  planting uuid := coalesce(
    (select id from public.plantings where id = sent.batch_id and sent.life = 1), private.planting_for(sent));
begin
  perform private.set_extras(id, jsonb_build_object(
    'extraCount', extra_count + 1, 'plantedOn', sent.worked_on, 'species', sent.species, 'place', sent.place))
  from public.plantings where id = planting;
end $$;

create function public.desk_decide_record(record_id uuid, choice text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  sent private.field_records;
  later private.field_records;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into sent from private.field_records where id = record_id and held_because is not null;
  perform private.refuse_if(not found, 'not_found');
  if sent.decision = choice then return; end if;
  perform private.refuse_if(sent.decision <> 'set_aside', 'already_decided');
  perform private.refuse_if((choice = any (private.choices_for(sent))) is not true, 'changed_meanwhile');

  if choice = 'use' then
    perform private.use_record(sent);
  elsif choice = 'as_visit' then
    sent.condition := 'alive';
    perform private.apply_visit(sent);
  elsif choice = 'without_donor' then
    perform private.count_without_donor(sent);
  end if;
  update private.field_records set decision = choice where id = sent.id;
  perform private.audit('record_decided', private.subject_of(sent), jsonb_build_object('decision', choice));
  if choice not in ('use', 'as_visit') then return; end if;

  -- The member's later records of that tree follow, unless they have a conflict of their own.
  for later in
    select * from private.field_records
    where tree_id = sent.tree_id and recorded_by = sent.recorded_by and received_at > sent.received_at
      and held_because is not null and decision is null
    order by received_at
  loop
    exit when private.conflict_of(later) is not null or not 'use' = any (private.choices_for(later));
    perform private.apply_record(later);
    update private.field_records set decision = 'use' where id = later.id;
  end loop;
end $$;

revoke execute on function
  private.visited_life, private.choices_for, private.account_json, private.held_json, private.use_record,
  private.count_without_donor, public.desk_held_records, public.desk_decide_record
  from public, anon, authenticated, service_role;
grant execute on function public.desk_held_records, public.desk_decide_record to authenticated;
