-- A planting with a centre, trees with no donor and dead seedlings, which can be corrected after its donors were told.

create or replace function private.planting_summary(planting public.plantings) returns jsonb
language sql stable set search_path = '' as $$
  with seedling as (
    select payment_id, voided_at is null as has_donor, life, planted_on, species, place, photo_path is not null as has_photo,
      with_photo and photo_path is null as is_owed, condition = 'dead' as is_dead, true as stands
    from public.trees where planting_id = planting.id
    union all
    select payment_id, voided_at is null, dead.life, dead.planted_on, dead.species, dead.place, false, false, true, false
    from public.tree_lives dead join public.trees on id = tree_id where dead.planting_id = planting.id
  ), alike as (
    select *, count(*) as trees from seedling
    -- A cancelled imported gift comes back with trees of its own.
    where has_donor or (planted_on is not null and not exists (
      select from public.donations where id = payment_id and is_imported))
    group by payment_id, has_donor, life, planted_on, species, place, has_photo, is_owed, is_dead, stands
    union all
    select null, false, 1, planting.extra_planted_on, planting.extra_species, planting.extra_place, false, false, false, true,
      planting.extra_count
    where planting.extra_count > 0
  )
  select jsonb_build_object(
    'id', planting.id,
    'number', planting.number,
    'status', case
      when planting.notified_at is not null then 'notified'
      when count(planted_on) > 0 then 'planted'
      else 'reserved'
    end,
    'projectSlug', planting.project_slug,
    'createdAt', planting.created_at,
    'notifiedAt', planting.notified_at,
    'treeCount', coalesce(sum(trees) filter (where has_donor), 0),
    'plantedCount', coalesce(sum(trees) filter (where has_donor and planted_on is not null), 0),
    'photosOwed', coalesce(sum(trees) filter (where has_donor and is_owed), 0),
    'photoCount', coalesce(sum(trees) filter (where has_donor and has_photo), 0),
    'replacements', coalesce(sum(trees) filter (where has_donor and life > 1), 0),
    'deadCount', coalesce(sum(trees) filter (where has_donor and is_dead), 0),
    'withoutDonor', coalesce(sum(trees) filter (where not has_donor), 0),
    'extraCount', planting.extra_count,
    'wasReserved', planting.was_reserved,
    'isImported', planting.is_imported,
    'donorCount', (
      select count(distinct donation.email)
      from public.payments payment join public.donations donation on donation.id = payment.donation_id
      where payment.id in (select payment_id from alike where has_donor and stands and planted_on is not null)),
    'plantedOn', max(planted_on),
    'species', (select species from alike where species is not null group by species order by sum(trees) desc, species limit 1),
    'place', (select place from alike where place is not null group by place order by sum(trees) desc, place limit 1),
    'centre', private.position_json(planting.latitude, planting.longitude),
    'survival', private.survival_of(planting.id)
  )
  from alike
$$;

-- For the answer of a call that has changed it.
create function private.summary_now(planting uuid) returns jsonb
language sql set search_path = '' as $$
  select private.settle_figures();
  select private.planting_summary(plantings) from public.plantings where id = planting;
$$;

-- After a day of planting has changed. A tree's history must stay in order.
create function private.check_days(tree_ids text[]) returns void
language sql set search_path = '' as $$
  select private.refuse_if(planted_on < last_death_on, 'before_death'),
    private.refuse_if(exists (
      select from public.visits
      where tree_id = tree.id and life = tree.life and withdrawn_at is null and visited_on < tree.planted_on
    ), 'after_visit')
  from public.trees tree where id = any (tree_ids) and (last_death_on is not null or seen_on is not null)
$$;

-- Sets the `centre` and the `extraCount` where the details have them.
create function private.set_extras(planting uuid, details jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  extras integer := details ->> 'extraCount';
  shown jsonb;
begin
  if details ? 'centre' then
    update public.plantings set is_centre_derived = false,
      latitude = (details #>> '{centre,latitude}')::double precision,
      longitude = (details #>> '{centre,longitude}')::double precision
    where id = planting;
    perform private.derive_centre(planting);
  end if;
  if extras is null then return; end if;
  perform private.refuse_if(extras > 50000, 'too_large');
  select private.planting_summary(plantings) || details into shown from public.plantings where id = planting;
  perform private.refuse_if(extras > 0 and num_nulls(shown ->> 'plantedOn', shown ->> 'species') > 0, 'not_planted');
  update public.plantings set
    extra_count = extras,
    extra_planted_on = case when extras > 0 then coalesce(extra_planted_on, (shown ->> 'plantedOn')::date) end,
    extra_species = case when extras > 0 then coalesce(extra_species, private.line_of(shown ->> 'species')) end,
    extra_place = case when extras > 0 then coalesce(extra_place, private.line_of(shown ->> 'place')) end
  where id = planting;
end $$;

-- A position, as the audit log shows it.
create function private.spelled_out(value jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select case when jsonb_typeof(value) = 'object'
    then to_jsonb(round((value ->> 'latitude')::numeric, 5) || ', ' || round((value ->> 'longitude')::numeric, 5))
    else value
  end
$$;

create or replace function private.plant_reserved(planting public.plantings, details jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  day date := private.past_day(details ->> 'plantedOn');
  new_species text := private.line_of(details ->> 'species', required => true);
  new_place text := private.line_of(details ->> 'place');
  planted text[];
begin
  with updated as (
    update public.trees set planted_on = day, species = new_species, place = new_place
    where planting_id = planting.id and planted_on is null and voided_at is null returning id)
  select array_agg(id) into planted from updated;
  perform private.check_days(planted);
  perform private.set_extras(planting.id, details);
  if planted is not null or planting is distinct from (select plantings from public.plantings where id = planting.id) then
    perform private.audit('planting_recorded', planting.number::text, (
      select jsonb_object_agg(key, private.spelled_out(value)) from jsonb_each(details - 'allowExtra')));
  end if;
end $$;

create or replace function public.desk_start_planting(key uuid, project text, tree_count integer, details jsonb default null)
returns jsonb language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
  day date;
  replacements text[];
  taken integer;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(tree_count, 0) < 1, 'invalid');
  perform private.refuse_if(tree_count > 50000, 'too_large');
  perform private.lock_plantings();
  perform private.require_same_request(key, jsonb_build_array(project, tree_count, details));
  select * into planting from public.plantings where id = key;
  if found then return private.planting_summary(planting); end if;

  insert into public.plantings (id, project_slug, was_reserved)
  values (key, private.line_of(project, required => true), details is null) returning * into planting;
  day := details ->> 'plantedOn';
  -- Trees that await a replacement go first. One query for both kinds would have to sort the whole queue.
  replacements := array(
    select id from public.trees
    where planted_on is null and voided_at is null and planting_id is null
      and (project_slug is null or project_slug = project)
      -- A planting that is recorded late cannot replace a tree that died after it.
      and last_death_on <= coalesce(day, 'infinity')
    order by last_death_on, id limit tree_count for no key update);
  update public.trees set planting_id = key, project_slug = project
  where id = any (replacements || array(
    select id from public.trees
    where planted_on is null and voided_at is null and planting_id is null
      and (project_slug is null or project_slug = project) and last_death_on is null
    order by donated_at, payment_id, position limit tree_count - cardinality(replacements) for no key update));
  get diagnostics taken = row_count;

  if details -> 'allowExtra' = 'true' then
    details := details || jsonb_build_object('extraCount', tree_count - taken);
  else
    perform private.refuse_if(taken = 0, 'no_trees_waiting');
  end if;
  if details is null then
    perform private.audit('planting_reserved', planting.number::text, jsonb_build_object('projectSlug', project));
  else
    perform private.plant_reserved(planting, details);
  end if;
  return private.summary_now(key);
end $$;

create or replace function public.desk_plant_reserved(planting_id uuid, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  planting := private.open_planting(planting_id);
  perform private.plant_reserved(planting, details);
  -- If a colleague has planted them all with other details, these were not stored.
  perform private.refuse_if(not exists (
    select from public.trees tree
    where tree.planting_id = planting.id and (planted_on, species, place) is not distinct from (
      (details ->> 'plantedOn')::date, private.line_of(details ->> 'species'), private.line_of(details ->> 'place'))
  ), 'changed_meanwhile');
  return private.summary_now(planting.id);
end $$;

-- Writes the day, species and place that the details have over all its seedlings. Gives the trees that changed.
create function private.correct_seedlings(planting uuid, details jsonb) returns text[]
language plpgsql set search_path = '' as $$
declare
  day date := case when details ? 'plantedOn' then private.past_day(details ->> 'plantedOn') end;
  new_species text := private.line_of(details ->> 'species', required => details ? 'species');
  new_place text := private.line_of(details ->> 'place');
  has_place boolean := details ? 'place';
  corrected text[];
begin
  perform private.refuse_if(
    exists (select from public.visits where planting_id = planting and withdrawn_at is null and visited_on < day)
    or exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null and counted_on < day),
    'after_visit');
  with updated as (
    update public.trees set planted_on = coalesce(day, planted_on), species = coalesce(new_species, species),
      place = case when has_place then new_place else place end
    where planting_id = planting and planted_on is not null and (planted_on <> day
      or species is distinct from coalesce(new_species, species) or (has_place and place is distinct from new_place))
    returning id)
  select coalesce(array_agg(id), '{}') into corrected from updated;
  perform private.check_days(corrected);
  update public.tree_lives set planted_on = coalesce(day, planted_on), species = coalesce(new_species, species),
    place = case when has_place then new_place else place end
  where planting_id = planting;
  update public.plantings set extra_planted_on = coalesce(day, extra_planted_on),
    extra_species = coalesce(new_species, extra_species),
    extra_place = case when has_place then new_place else extra_place end
  where id = planting and extra_count > 0;
  return corrected;
end $$;

-- Gives how many e-mails it queued.
create function private.tell_again(planting uuid, tree_ids text[]) returns integer
language plpgsql set search_path = '' as $$
begin
  perform private.mail_correction(plantings, tree_ids) from public.plantings
  where id = planting and notified_at is not null and not is_imported;
  return case when found then (select count(distinct email) from private.mailable_trees(tree_ids)) else 0 end;
end $$;

create or replace function public.desk_correct_planting(planting_id uuid, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
  shown jsonb;
  tells boolean;
  is_of_trees boolean;
  corrected text[] := '{}';
  mailed integer := 0;
  changes jsonb;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  tells := details ->> 'tellAgain';
  is_of_trees := details ?| '{plantedOn,species,place}';
  perform private.refuse_if(planting.notified_at is not null and tells is null
    and (is_of_trees or not details ?| '{centre,extraCount}'), 'already_notified');
  shown := private.planting_summary(planting);
  perform private.refuse_if(shown ->> 'status' = 'reserved' and coalesce(details ->> 'extraCount', '0') = '0'
    and (is_of_trees or not details ?| '{centre,extraCount}'), 'not_planted');
  -- Its trees may differ from each other, so only the details that were sent are written over them.
  perform private.merge_edit(shown, details || jsonb_build_object('seen', (
    select jsonb_object_agg(key, value) from jsonb_each(details -> 'seen') where details ? key)));
  details := details - '{seen,tellAgain}'::text[];

  if is_of_trees then corrected := private.correct_seedlings(planting.id, details); end if;
  perform private.set_extras(planting.id, details);
  if tells then mailed := private.tell_again(planting.id, corrected); end if;
  select jsonb_object_agg(key, jsonb_build_object('from', private.spelled_out(shown -> key), 'to', private.spelled_out(value)))
  into changes from jsonb_each(details) where corrected <> '{}' or coalesce(shown ->> key, '') <> coalesce(details ->> key, '');
  if changes is not null then
    perform private.audit('planting_corrected', planting.number::text,
      changes || case when planting.notified_at is null then '{}' else jsonb_build_object('mailed', mailed) end);
  end if;
  return private.summary_now(planting.id) || case when tells is null then '{}' else jsonb_build_object('mailed', mailed) end;
end $$;

create or replace function private.dissolve_planting(planting public.plantings) returns void
language plpgsql set search_path = '' as $$
declare
  photographed public.trees[] := array(select tree from public.trees tree where planting_id = planting.id and photo_path is not null);
  -- Their donors have not heard of the deaths, so the dead seedlings are under review again.
  untold text[] := array(
    select id from public.trees tree join public.tree_lives dead on (tree_id, dead.life) = (id, tree.life - 1)
    where planting.replaces_id is not null and tree.planting_id = planting.id and told_at is null);
begin
  update public.trees tree set
    project_slug = private.chosen_project(tree), planting_id = null, planted_on = null, species = null, place = null,
    photo_path = null, latitude = null, longitude = null, accuracy = null, height_cm = null
  where planting_id = planting.id;
  perform private.discard_photo(id, photo_path) from unnest(photographed);
  perform private.resume_life(id) from unnest(untold) id;

  -- Only withdrawn visits and counts are left.
  update public.visits set planting_id = null where planting_id = planting.id;
  perform private.discard_file('tree-photos', path)
  from public.planting_counts, unnest(photo_paths) path where planting_id = planting.id;
  update private.field_records set photo_paths = '{}'
  where id in (select id from public.planting_counts where planting_id = planting.id);
  delete from public.planting_counts where planting_id = planting.id;

  update private.batch_members set is_current = false where planting_id = planting.id;
  insert into private.former_plantings values (planting.id, planting.number, planting.project_slug, planting.origin_id)
  on conflict do nothing;
  delete from public.plantings where id = planting.id;
end $$;

create function private.refuse_if_visited(planting uuid) returns void
language sql set search_path = '' as $$
  select private.refuse_if(
    exists (select from public.visits where planting_id = planting and withdrawn_at is null)
    or exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null), 'has_visits')
$$;

create or replace function public.desk_undo_planting(planting_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  planting := private.open_planting(planting_id);
  perform private.refuse_if_visited(planting.id);
  perform private.audit('planting_undone', planting.number::text,
    private.planting_summary(planting) - '{centre,survival,isImported,deadCount,extraCount}'::text[]);
  if not planting.was_reserved then
    perform private.dissolve_planting(planting);
    return null;
  end if;
  update public.trees tree set
    planted_on = null, species = null, place = null, latitude = null, longitude = null, accuracy = null, height_cm = null
  where tree.planting_id = planting.id;
  perform private.set_extras(planting.id, '{"extraCount": 0}');
  perform private.derive_centre(planting.id);
  return private.summary_now(planting.id);
end $$;

create or replace function public.desk_notify_planting(planting_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
  remainder uuid;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  if planting.notified_at is not null then return private.planting_summary(planting); end if;
  perform private.refuse_if(private.planting_summary(planting) ->> 'status' = 'reserved', 'not_planted');

  -- Trees that were not planted stay reserved, so their printed tags remain good, and stay with their crew.
  if exists (
    select from public.trees tree where tree.planting_id = planting.id and planted_on is null and voided_at is null
  ) then
    insert into public.plantings (project_slug, was_reserved, origin_id, latitude, longitude, is_centre_derived)
    values (planting.project_slug, true, coalesce(planting.origin_id, planting.id), planting.latitude, planting.longitude,
      planting.is_centre_derived)
    returning id into remainder;
    perform private.share_crew(planting.id, remainder);
  end if;
  update public.trees tree set planting_id = remainder where tree.planting_id = planting.id and planted_on is null;

  update public.plantings set notified_at = now() where id = planting.id returning * into planting;
  perform private.mail_planting(planting);
  perform private.audit('planting_notified', planting.number::text);
  return private.planting_summary(planting);
end $$;

revoke execute on function
  private.summary_now, private.check_days, private.set_extras, private.spelled_out, private.correct_seedlings,
  private.tell_again, private.refuse_if_visited
  from public, anon, authenticated, service_role;
