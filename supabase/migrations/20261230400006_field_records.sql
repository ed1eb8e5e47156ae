-- A record from the field is judged by its tree as it is now, and then either applied or held.

-- The record that planted the standing seedling, unless the office has changed that planting since.
create function private.planting_record(tree public.trees) returns private.field_records
language sql stable set search_path = '' as $$
  select * from private.field_records
  where tree_id = tree.id and life = tree.life and kind = 'plant' and (held_because is null or decision = 'use')
    and (worked_on, species) = (tree.planted_on, tree.species)
  order by received_at desc limit 1
$$;

create function private.is_same_phone(one private.field_records, other private.field_records) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce((one.recorded_by, one.session_id) = (other.recorded_by, other.session_id), false)
$$;

-- Other members' visits of that day which found something else.
create function private.rival_visits(sent private.field_records) returns setof public.visits
language sql stable set search_path = '' as $$
  select * from public.visits visit
  where tree_id = sent.tree_id and life = sent.life and visited_on = sent.worked_on and withdrawn_at is null
    and condition <> sent.condition
    and not exists (select from private.field_records own where id = visit.id and private.is_same_phone(own, sent))
$$;

-- Whether the planting that it describes fits the tree's history.
create function private.can_plant(sent private.field_records, tree public.trees) returns boolean
language sql stable set search_path = '' as $$
  select coalesce(tree.voided_at is null and case sent.life
    when tree.life + 1 then tree.condition = 'dead' and tree.seen_on <= sent.worked_on
    when tree.life then (tree.last_death_on > sent.worked_on) is not true and not exists (
      select from public.visits
      where tree_id = tree.id and life = tree.life and withdrawn_at is null and visited_on < sent.worked_on)
  end, false)
$$;

-- For a tree that is already planted: a phone's retake of its own record, or only what the desk's record lacks.
create function private.is_harmless(sent private.field_records, tree public.trees) returns boolean
language plpgsql stable set search_path = '' as $$
declare
  earlier private.field_records := private.planting_record(tree);
  agrees boolean := (sent.worked_on, lower(sent.species), coalesce(sent.place, tree.place))
    is not distinct from (tree.planted_on, lower(tree.species), tree.place);
begin
  if earlier.id is not null then
    return private.is_same_phone(earlier, sent) and (agrees or not private.is_final(tree));
  end if;
  return agrees and (tree.photo_path is null or sent.photo_paths = '{}')
    and (tree.latitude is null or sent.latitude is null) and (tree.height_cm <> sent.height_cm) is not true;
end $$;

-- One of HOLD_REASONS (packages/desk/port/field.ts), or null.
create function private.conflict_of(sent private.field_records) returns text
language plpgsql stable set search_path = '' as $$
declare
  tree public.trees;
  planting uuid;
begin
  if sent.kind = 'count' then
    return case when not private.has_batch(sent.recorded_by, sent.batch_id)
      or private.fault_of_count(sent.batch_id, null, null) = 'not_planted'
      -- The phone counted seedlings whose own records are held.
      or (private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at) is not null and exists (
        select from private.field_records
        where held_because is not null and (decision is not null) = false and batch_id = sent.batch_id and kind = 'plant'))
    then 'batch_changed' end;
  end if;
  select * into tree from public.trees where id = sent.tree_id;
  if tree.voided_at is not null then return 'tree_voided'; end if;

  -- A replacement that no planting has yet belongs with the seedling that died.
  planting := coalesce(
    (private.seedling_of(tree.id, sent.life)).planting_id, (private.seedling_of(tree.id, sent.life - 1)).planting_id);
  if planting is null and (sent.kind = 'visit' or sent.life > 1) then return 'tree_changed'; end if;
  if not private.has_batch(sent.recorded_by, planting)
    or ((private.batch_named(planting)).origin_id = (private.batch_named(sent.batch_id)).origin_id) is not true
  then return 'batch_changed'; end if;

  if sent.kind = 'plant' then
    if sent.life = tree.life and tree.planted_on is not null
      and not (private.is_harmless(sent, tree) and private.can_plant(sent, tree))
    then return 'already_planted'; end if;
    if not private.can_plant(sent, tree) then return 'tree_changed'; end if;
  elsif sent.life < tree.life then
    -- Late news of a dead seedling is welcome while it agrees with the death.
    if not exists (
      select from public.tree_lives where tree_id = tree.id and life = sent.life and (sent.worked_on < found_dead_on
        or (sent.condition = 'dead'
          and (sent.worked_on = found_dead_on or (tree.life = life + 1 and tree.planted_on is null))))
    ) then return 'tree_changed'; end if;
  elsif sent.life > tree.life or tree.planted_on is null then
    return 'tree_changed';
  elsif exists (select from private.rival_visits(sent)) then
    return 'visits_disagree';
  end if;
  return null;
end $$;

-- The planting that a new seedling joins when its tree is reserved in none: one of its batch's whose donors have
-- not been told, or else a new one.
create function private.planting_for(sent private.field_records) returns uuid
language plpgsql set search_path = '' as $$
declare
  batch private.former_plantings := private.batch_named(sent.batch_id);
  replaces uuid := (private.seedling_of(sent.tree_id, sent.life - 1)).planting_id;
  planting uuid;
begin
  select id into planting from public.plantings
  where coalesce(origin_id, id) = batch.origin_id and notified_at is null
    and (replaces_id is not distinct from replaces) order by number limit 1;
  if not found then
    insert into public.plantings (project_slug, origin_id, replaces_id, latitude, longitude, is_centre_derived)
    select batch.project_slug, batch.origin_id, replaces, latitude, longitude, latitude is not null
    from (select) nothing left join public.plantings on id = batch.id
    returning id into planting;
  end if;
  perform private.share_crew(coalesce(replaces, batch.id), planting);
  return planting;
end $$;

create function private.apply_plant(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
declare
  tree public.trees := private.locked_tree(sent.tree_id);
  planting uuid;
begin
  if sent.life > tree.life then
    perform private.end_lives(array[tree.id]);
    tree := private.locked_tree(tree.id);
  end if;
  planting := coalesce(tree.planting_id, private.planting_for(sent));
  update public.trees set
    planting_id = planting, project_slug = (private.batch_named(planting)).project_slug,
    planted_on = sent.worked_on, species = sent.species, place = coalesce(sent.place, place),
    height_cm = coalesce(sent.height_cm, height_cm), latitude = coalesce(sent.latitude, latitude),
    longitude = coalesce(sent.longitude, longitude),
    accuracy = case when sent.latitude is null then accuracy else sent.accuracy end
  where id = tree.id returning * into tree;
  perform private.set_photo(tree, coalesce(sent.photo_paths[1], tree.photo_path));
  if sent.latitude is not null then perform private.derive_centre(planting); end if;
  perform private.audit('tree_planted', tree.id, jsonb_strip_nulls(
    jsonb_build_object('plantedOn', sent.worked_on, 'species', sent.species, 'place', sent.place)));
end $$;

create function private.apply_visit(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
declare
  seedling record := private.seedling_of(sent.tree_id, sent.life);
  visit public.visits;
begin
  perform private.refuse_if(sent.worked_on < seedling.planted_on, 'before_planting');
  insert into public.visits (
    id, tree_id, life, planting_id, visited_on, condition, height_cm, photo_path, latitude, longitude, accuracy, recorded_by)
  values (sent.id, sent.tree_id, sent.life, seedling.planting_id, sent.worked_on, sent.condition, sent.height_cm,
    sent.photo_paths[1], sent.latitude, sent.longitude, sent.accuracy, sent.recorded_by)
  returning * into visit;
  -- A phone that now says otherwise had not found it dead or missing that day after all.
  perform private.set_withdrawn(own.id, true) from private.field_records own
  where tree_id = sent.tree_id and kind = 'visit' and (life, worked_on) = (sent.life, sent.worked_on)
    and condition not in ('alive', sent.condition) and received_at < sent.received_at and private.is_same_phone(own, sent);

  if sent.latitude is not null then perform private.place_by_visits(array[sent.tree_id]); end if;
  perform private.settle_photo(visit);
  perform private.audit('visit_recorded', sent.tree_id, jsonb_build_object('on', sent.worked_on, 'condition', sent.condition));
end $$;

create function private.apply_count(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
declare
  fault text := private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at);
  tally public.planting_counts;
begin
  perform private.refuse_if(fault is not null, fault);
  insert into public.planting_counts (id, planting_id, counted_on, looked_at, alive, photo_paths, recorded_by)
  values (sent.id, sent.batch_id, sent.worked_on, sent.looked_at, sent.alive, sent.photo_paths, sent.recorded_by)
  returning * into tally;
  perform private.audit_count('count_recorded', tally);
end $$;

create function private.apply_record(sent private.field_records) returns void
language plpgsql set search_path = '' as $$
begin
  case sent.kind
    when 'plant' then perform private.apply_plant(sent);
    when 'visit' then perform private.apply_visit(sent);
    else perform private.apply_count(sent);
  end case;
end $$;

-- Its member's earlier planting of the same tree is still undecided, so this may be about another seedling.
create function private.is_behind_held(sent private.field_records) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from private.field_records
    where tree_id = sent.tree_id and recorded_by = sent.recorded_by and kind = 'plant' and received_at < sent.received_at
      and held_because is not null and decision is null)
$$;

create function private.subject_of(sent private.field_records) returns text
language sql stable set search_path = '' as $$
  select coalesce(sent.tree_id, (private.batch_named(sent.batch_id)).number::text)
$$;

-- `entry` is a FieldEntry (packages/desk/port/field.ts), and `photos` are files that `desk-files` has just stored.
create function public.desk_field_send(entry jsonb, photos text[] default '{}') returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  sent private.field_records;
begin
  perform private.require_role('admin', 'office', 'field');
  sent.id := entry ->> 'key';
  -- A record's files are named after it, so nobody can have another's file shown or deleted.
  perform private.refuse_if(sent.id is null or photos is null or exists (
    select from unnest(photos) path where (path ~ ('^' || sent.id || '-[0-9a-f-]{36}\.jpg$')) is not true), 'invalid');
  perform private.lock_plantings();
  perform private.require_same_request(sent.id, entry);

  if exists (select from private.field_records where id = sent.id) then
    select * into sent from private.field_records where id = sent.id;
    perform private.refuse_if(cardinality(photos) > cardinality(sent.photo_paths), 'saved_before_edit');
    perform private.discard_file('tree-photos', path) from unnest(photos) path where path <> all (sent.photo_paths);
    return jsonb_build_object('heldBecause', case when sent.decision is null then sent.held_because end);
  end if;

  sent.batch_id := entry ->> 'batchId';
  perform private.refuse_if(not private.has_batch(auth.uid(), sent.batch_id) and not exists (
    select from private.batch_members where planting_id = sent.batch_id and user_id = auth.uid()), 'forbidden');
  perform private.refuse_if((private.batch_named(sent.batch_id)).id is null
    or (entry ? 'treeId' and not exists (select from public.trees where id = entry ->> 'treeId')), 'not_found');

  select clock_timestamp(), auth.uid(), (auth.jwt() ->> 'session_id')::uuid, kind, private.past_day("on"),
    case when kind <> 'count' then "treeId" end, life, private.line_of(species), private.line_of(place), condition,
    "heightCm", latitude, longitude, accuracy, "lookedAt", alive, photos
  into sent.received_at, sent.recorded_by, sent.session_id, sent.kind, sent.worked_on,
    sent.tree_id, sent.life, sent.species, sent.place, sent.condition,
    sent.height_cm, sent.latitude, sent.longitude, sent.accuracy, sent.looked_at, sent.alive, sent.photo_paths
  from jsonb_to_record(entry) as given (
      kind text, "on" text, "treeId" text, life smallint, species text, place text, condition text, "heightCm" integer,
      "lookedAt" integer, alive integer),
    jsonb_to_record(coalesce(nullif(entry -> 'position', 'null'), '{}')) as fix (
      latitude double precision, longitude double precision, accuracy real);

  -- It is judged before it is stored, or it would pass for its own earlier record.
  sent.held_because := coalesce(private.conflict_of(sent), case when private.is_behind_held(sent) then 'tree_changed' end);
  insert into private.field_records select sent.*;
  if sent.held_because is null then
    perform private.apply_record(sent);
  else
    perform private.audit('record_held', private.subject_of(sent), jsonb_build_object('reason', sent.held_because));
  end if;
  return jsonb_build_object('heldBecause', sent.held_because);
end $$;

revoke execute on function
  private.planting_record, private.is_same_phone, private.rival_visits, private.can_plant, private.is_harmless,
  private.conflict_of, private.planting_for, private.apply_plant, private.apply_visit, private.apply_count,
  private.apply_record, private.is_behind_held, private.subject_of, public.desk_field_send
  from public, anon, authenticated, service_role;
grant execute on function public.desk_field_send to authenticated;
