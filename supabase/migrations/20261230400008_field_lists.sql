-- What a phone takes to the field. Neither an item nor a cursor says anything of a donor or a payment.

create function public.desk_field_batches(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  wanted uuid;
begin
  perform private.require_role('admin', 'office', 'field');
  wanted := query #>> '{filter,id}';
  perform private.refuse_if(wanted is not null and not private.has_batch(auth.uid(), wanted), 'forbidden');
  return private.page_of(
    'public.plantings',
    $sql$ (
      select jsonb_object_agg(key, value) from jsonb_each(private.planting_summary(entry)) where key = any (
        '{id,number,projectSlug,treeCount,plantedCount,withoutDonor,plantedOn,species,place,centre,survival}')
    ) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'id = ' || quote_literal(wanted),
      case when private.member_role() = 'field' then
        'id in (select planting_id from private.batch_members where user_id = auth.uid() and is_current)' end,
      $sql$ private.searchable(number || ' ' || project_slug) @@ $sql$ || quote_literal(private.search_of(query)),
      case when query ? 'after' then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'created_at desc, id desc', private.page_size(query));
end $$;

-- A tree that died in the batch and has left it is listed as that dead seedling.
create function public.desk_field_trees(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set plan_cache_mode = force_custom_plan as $$
declare
  batch uuid;
  previous public.trees;
begin
  perform private.require_role('admin', 'office', 'field');
  batch := query #>> '{filter,batchId}';
  perform private.refuse_if(batch is null, 'invalid');
  perform private.refuse_if(not private.has_batch(auth.uid(), batch), 'forbidden');
  select * into previous from public.trees where id = query #>> '{after,id}';
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'oldId', old_id, 'name', name, 'state', state, 'life', life, 'needsPhoto', needs_photo,
      'plantedOn', planted_on, 'species', species, 'condition', condition, 'seenOn', seen_on,
      'heightCm', coalesce((
        select height_cm from public.visits
        where tree_id = page.id and life = page.life and withdrawn_at is null and height_cm is not null
        order by visited_on desc, created_at desc limit 1), height_cm),
      'position', private.position_json(latitude, longitude), 'cursor', jsonb_build_object('id', id))
    from (
      select * from (
        select id, old_id, name, donated_at, payment_id, position, life, planted_on, species, height_cm, latitude, longitude,
          case when planted_on is null then 'reserved' else 'planted' end as state,
          with_photo and photo_path is null as needs_photo, condition, seen_on
        from public.trees where planting_id = batch and voided_at is null
        union all
        select id, old_id, name, donated_at, payment_id, position, dead.life, dead.planted_on, dead.species, dead.height_cm,
          dead.latitude, dead.longitude,
          case when tree.planting_id is null and tree.life = dead.life + 1 then 'to_replace' else 'replaced' end,
          with_photo and tree.photo_path is null, 'dead', found_dead_on
        from public.tree_lives dead join public.trees tree on id = tree_id
        where dead.planting_id = batch and voided_at is null and tree.planting_id is distinct from batch
      ) seedling
      where (previous.id is null
          or (donated_at, payment_id, position) > (previous.donated_at, previous.payment_id, previous.position))
        and (not query ? 'search' or private.searchable(concat_ws(' ', id, old_id, name)) @@ private.search_of(query))
      order by donated_at, payment_id, position limit private.page_size(query)
    ) page
    order by donated_at, payment_id, position));
end $$;

revoke execute on function public.desk_field_batches, public.desk_field_trees from public, anon, authenticated, service_role;
grant execute on function public.desk_field_batches, public.desk_field_trees to authenticated;
