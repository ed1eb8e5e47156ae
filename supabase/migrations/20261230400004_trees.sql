-- One tree at the desk, with its position, its condition and its earlier seedlings.

create function private.is_imported(tree public.trees) returns boolean
language sql stable set search_path = '' as $$
  select tree.planted_on is not null
    and not exists (select from public.plantings where id = tree.planting_id and not is_imported)
$$;

create or replace function private.desk_tree(tree public.trees) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', tree.id,
    'oldId', tree.old_id,
    'name', coalesce(tree.name, tree.hidden_name),
    'isNameHidden', tree.hidden_name is not null,
    'state', case
      when tree.voided_at is not null then 'voided'
      when tree.planted_on is not null then 'planted'
      when tree.planting_id is not null then 'reserved'
      else 'waiting'
    end,
    'withPhoto', tree.with_photo,
    'photoPath', tree.photo_path,
    'projectSlug', tree.project_slug,
    'donatedAt', tree.donated_at,
    'plantedOn', tree.planted_on,
    'species', tree.species,
    'place', tree.place,
    'plantingId', tree.planting_id,
    'isFinal', private.is_final(tree),
    'isImported', private.is_imported(tree),
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy),
    'heightCm', tree.height_cm,
    'condition', tree.condition,
    'seenOn', tree.seen_on,
    'life', tree.life,
    'pastLives', array(
      select jsonb_build_object(
        'life', life, 'plantingId', planting_id, 'projectSlug', project_slug, 'plantedOn', planted_on, 'species', species,
        'place', place, 'photoPath', photo_path, 'position', private.fix_json(latitude, longitude, accuracy),
        'heightCm', height_cm, 'foundDeadOn', found_dead_on, 'toldAt', told_at)
      from public.tree_lives where tree.life > 1 and tree_id = tree.id order by life),
    'donationId', donation.id,
    'confirmationId', donation.confirmation_id,
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'donorEmail', donation.email
  )
  from public.payments payment join public.donations donation on donation.id = payment.donation_id
  where payment.id = tree.payment_id
$$;

create index trees_by_condition on public.trees (condition, donated_at, payment_id, position) where condition is not null;

create or replace function public.desk_trees(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $body$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  photo_owed boolean := coalesce(filter -> 'photoOwed' = 'true', false);
  oldest_first boolean :=
    photo_owed or filter ?| '{plantingId,donationId}' or filter @> '{"state": "waiting"}';
  named_tree text;
  of_payments uuid[];
  gift_start text := private.start_of_id(query ->> 'search', 'PAY', 6) || '%';
  tree_start text := private.start_of_id(query ->> 'search', 'ARB', 4) || '%';
begin
  perform private.require_staff();
  named_tree := private.tree_id_of(coalesce(filter ->> 'id', query ->> 'search'));
  of_payments := array(
    select id from public.payments where donation_id = any (array(
      select id from public.donations
      where id = (filter ->> 'donationId')::uuid
        or email = filter ->> 'email' or confirmation_id = filter ->> 'confirmationId')));

  return private.page_of(
    'public.trees',
    $sql$ private.desk_tree(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', donated_at, 'id', payment_id, 'position', position)) $sql$,
    concat_ws(' and ', 'true',
      case filter ->> 'state'
        when 'waiting' then 'planted_on is null and voided_at is null and planting_id is null'
        when 'reserved' then 'planted_on is null and voided_at is null and planting_id is not null'
        when 'planted' then 'planted_on is not null and voided_at is null'
        when 'voided' then 'voided_at is not null'
      end,
      case when photo_owed then 'with_photo and photo_path is null and voided_at is null' end,
      'project_slug = ' || quote_literal(filter ->> 'projectSlug'),
      'planting_id = ' || quote_literal(filter ->> 'plantingId'),
      'condition = ' || quote_literal(filter ->> 'condition'),
      case when filter ?| '{donationId,email,confirmationId}' then format('payment_id = any (%L)', of_payments) end,
      case when named_tree is not null or filter ? 'id' then format('id = %L', named_tree) end,
      case when query ? 'after' then format(
        '(donated_at, payment_id, position) %s (%L, %L, %L)', case when oldest_first then '>' else '<' end,
        query #>> '{after,at}', query #>> '{after,id}', query #>> '{after,position}') end),
    case when named_tree is null then
      '(coalesce(name, hidden_name) is not null and private.searchable(coalesce(name, hidden_name)) @@ '
        || quote_literal(private.search_of(query))
        || coalesce(' or id like ' || quote_literal(tree_start), '')
        || coalesce($sql$ or payment_id = any (array(
          select paid.id from public.payments paid join public.donations gift on gift.id = paid.donation_id
          where confirmation_id like $sql$ || quote_literal(gift_start) || '))', '') || ')' end,
    format('donated_at %1$s, payment_id %1$s, position %1$s', case when oldest_first then 'asc' else 'desc' end),
    private.page_size(query));
end $body$;

-- What a form edits of a tree.
create function private.seedling_json(tree public.trees) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'projectSlug', tree.project_slug, 'plantedOn', tree.planted_on, 'species', tree.species, 'place', tree.place,
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy), 'heightCm', tree.height_cm)
$$;

-- One tree, by the rules of an imported sheet. With `tellAgain`, true or false, also one whose donor was told.
create or replace function public.desk_plant_tree(tree_id text, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  before public.trees;
  after public.trees;
  tells boolean;
  judged jsonb;
  verdict text;
  mailed integer := 0;
  changes jsonb;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  before := private.locked_tree(tree_id);
  -- The form showed a planted tree, and the planting has since been undone.
  perform private.refuse_if(before.planted_on is null and details #>> '{seen,plantedOn}' <> '', 'changed_meanwhile');
  tells := details ->> 'tellAgain';
  details := private.merge_edit(private.seedling_json(before), details - 'tellAgain');
  after.planted_on := private.past_day(details ->> 'plantedOn');
  after.species := private.line_of(details ->> 'species', required => true);
  after.place := private.line_of(details ->> 'place');
  judged := private.judge_planting(jsonb_build_array(jsonb_build_object(
    'line', 1, 'id', tree_id, 'projectSlug', private.line_of(details ->> 'projectSlug', required => true),
    'plantedOn', after.planted_on, 'species', after.species, 'place', after.place)));
  verdict := judged #>> '{0,verdict}';

  if verdict = 'changed' then
    perform private.apply_planting(judged);
  elsif verdict = 'already_notified' and tells is not null then
    perform private.refuse_if(
      after.planted_on < private.day_of(before.donated_at) and after.planted_on <> before.planted_on, 'before_donation');
    update public.trees set planted_on = after.planted_on, species = after.species, place = after.place where id = before.id;
    if tells then mailed := private.tell_again(before.planting_id, array[before.id]); end if;
  else
    perform private.refuse_if(verdict <> 'unchanged', verdict);
    -- A sheet may repeat the planting of a dead seedling, but a form may not.
    perform private.refuse_if(before.planted_on is distinct from after.planted_on, 'before_death');
  end if;
  perform private.check_days(array[before.id]);
  update public.trees set
    latitude = (details #>> '{position,latitude}')::double precision,
    longitude = (details #>> '{position,longitude}')::double precision,
    accuracy = (details #>> '{position,accuracy}')::real,
    height_cm = (details ->> 'heightCm')::integer
  where id = before.id returning * into after;
  perform private.derive_centre(after.planting_id);

  select jsonb_object_agg(key, jsonb_build_object(
    'from', private.spelled_out(value -> 'from'), 'to', private.spelled_out(value -> 'to')))
  into changes from jsonb_each(private.changes_between(private.seedling_json(before), private.seedling_json(after)));
  if before.planted_on is null then
    perform private.audit('tree_planted', tree_id, (
      select jsonb_object_agg(key, private.spelled_out(value)) from jsonb_each(jsonb_strip_nulls(details))));
  elsif changes is not null then
    perform private.audit('tree_corrected', tree_id,
      changes || case when private.is_final(before) then jsonb_build_object('mailed', mailed) else '{}' end);
  end if;
  return private.desk_tree(after) || case when tells is null then '{}' else jsonb_build_object('mailed', mailed) end;
end $$;

-- The tree has no photo after all, so an e-mail that has not left must not announce one.
create function private.unmail_photo(tree_id text) returns void
language sql set search_path = '' as $$
  update public.outbox set payload = payload || jsonb_build_object(
    'trees', array(select listed from jsonb_array_elements(payload -> 'trees') listed where listed ->> 'id' <> tree_id))
  where kind = 'photos-ready' and status = 'pending' and attempts = 0
    and payload -> 'trees' @> jsonb_build_array(jsonb_build_object('id', tree_id));
  delete from public.outbox where kind = 'photos-ready' and status = 'pending' and payload -> 'trees' = '[]';
$$;

-- Null removes the photo. One that was still owed when its donor was told is mailed.
create function private.set_photo(tree public.trees, path text) returns void
language plpgsql set search_path = '' as $$
begin
  if tree.photo_path is not distinct from path then return; end if;
  if tree.photo_path is null and private.is_final(tree) and not private.is_imported(tree) then
    perform private.mail_photo(tree);
  end if;
  if path is null then perform private.unmail_photo(tree.id); end if;
  update public.trees set photo_path = path where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
end $$;

create or replace function public.desk_set_photo(tree_id text, path text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  tree public.trees;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  tree := private.locked_tree(tree_id);
  if tree.photo_path is not distinct from path then return private.desk_tree(tree); end if;
  perform private.refuse_if(path is not null and tree.voided_at is not null, 'tree_voided');
  perform private.refuse_if(path is not null and tree.planted_on is null and tree.planting_id is null, 'not_planted');
  perform private.set_photo(tree, path);
  perform private.audit(case when path is null then 'photo_removed' else 'photo_set' end, tree.id);
  return private.desk_tree(private.locked_tree(tree_id));
end $$;

-- Takes back one seedling, as undoing its whole planting would. Its photo goes too, since it is of another plant.
create function public.desk_undo_tree(tree_id text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  tree public.trees;
  planting public.plantings;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  tree := private.locked_tree(tree_id);
  if tree.planted_on is null then return; end if;
  perform private.refuse_if(private.is_final(tree), 'already_notified');
  perform private.refuse_if(tree.condition is not null, 'has_visits');
  select * into planting from public.plantings where id = tree.planting_id;

  update public.trees set
    planting_id = case when planting.was_reserved then planting.id end,
    project_slug = case when planting.was_reserved then project_slug else private.chosen_project(tree) end,
    planted_on = null, species = null, place = null, photo_path = null, latitude = null, longitude = null,
    accuracy = null, height_cm = null
  where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
  -- Its donor has not heard of the death, so the dead seedling is under review again.
  perform private.resume_life(tree.id) from public.tree_lives dead
  where planting.replaces_id is not null and (dead.tree_id, dead.life) = (tree.id, tree.life - 1) and told_at is null;
  perform private.derive_centre(planting.id);

  if private.fault_of_count(planting.id, null, null) = 'not_planted' then
    perform private.refuse_if_visited(planting.id);
    if not planting.was_reserved then perform private.dissolve_planting(planting); end if;
  end if;
  perform private.audit('tree_undone', tree.id, jsonb_strip_nulls(
    jsonb_build_object('plantedOn', tree.planted_on, 'species', tree.species, 'place', tree.place)));
end $$;

revoke execute on function
  private.is_imported, private.seedling_json, private.unmail_photo, private.set_photo, public.desk_undo_tree
  from public, anon, authenticated, service_role;
grant execute on function public.desk_undo_tree to authenticated;
