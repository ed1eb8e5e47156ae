create function public.desk_planting_credit(planting_id uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select private.named_forest(credited_forest_id) from public.plantings where id = planting_id;
$$;

create function public.desk_credited_plantings(forest uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'number', number, 'projectSlug', project_slug) from public.plantings
    where credited_forest_id = forest order by number desc));
$$;

create function public.desk_credit_planting(planting_id uuid, to_forest uuid default null, seen_forest uuid default null)
returns void
language plpgsql security definer set search_path = '' as $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  if planting.credited_forest_id is not distinct from to_forest then return; end if;
  perform private.refuse_if(planting.credited_forest_id is distinct from seen_forest, 'changed_meanwhile');
  perform private.require_forest(to_forest);
  update public.plantings set credited_forest_id = to_forest where id = planting.id;
  perform private.audit('planting_credited', planting.number::text,
    jsonb_build_object('forestId', jsonb_build_object('from', planting.credited_forest_id, 'to', to_forest)));
end $$;

revoke execute on function public.desk_planting_credit, public.desk_credited_plantings, public.desk_credit_planting
from public, anon, authenticated;
grant execute on function public.desk_planting_credit, public.desk_credited_plantings, public.desk_credit_planting
to authenticated;

-- The trees that stay reserved keep the credit.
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
    insert into public.plantings (
      project_slug, was_reserved, origin_id, latitude, longitude, is_centre_derived, credited_forest_id)
    values (planting.project_slug, true, coalesce(planting.origin_id, planting.id), planting.latitude, planting.longitude,
      planting.is_centre_derived, planting.credited_forest_id)
    returning id into remainder;
    perform private.share_crew(planting.id, remainder);
  end if;
  update public.trees tree set planting_id = remainder where tree.planting_id = planting.id and planted_on is null;

  update public.plantings set notified_at = now() where id = planting.id returning * into planting;
  perform private.mail_planting(planting);
  perform private.audit('planting_notified', planting.number::text);
  return private.planting_summary(planting);
end $$;

-- So does a seedling of the batch whose record comes late. A replacement is not the team's work.
create or replace function private.planting_for(sent private.field_records) returns uuid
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
    insert into public.plantings (
      project_slug, origin_id, replaces_id, latitude, longitude, is_centre_derived, credited_forest_id)
    select batch.project_slug, batch.origin_id, replaces, latitude, longitude, latitude is not null,
      case when replaces is null then credited_forest_id end
    from (select) nothing left join public.plantings on id = batch.id
    returning id into planting;
  end if;
  perform private.share_crew(coalesce(replaces, batch.id), planting);
  return planting;
end $$;
