-- Trees of a forest's gifts that are neither planted nor reserved.
create function private.waiting_in_forest(forest uuid) returns setof public.trees
language sql stable set search_path = '' as $$
  select tree.* from public.donations donation
  join public.payments payment on payment.donation_id = donation.id
  join public.trees tree on tree.payment_id = payment.id
  where donation.forest_id = forest and planted_on is null and voided_at is null and planting_id is null
$$;

create function public.desk_waiting_in_forest(forest uuid) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('projectSlug', project_slug, 'count', count(*)) from private.waiting_in_forest(forest)
    group by project_slug order by project_slug nulls first));
$$;

-- With a `forest` it takes only that forest's trees. Calls with the first four arguments work as they did.
drop function public.desk_start_planting(uuid, text, integer, jsonb);
create function public.desk_start_planting(
  key uuid, project text, tree_count integer, details jsonb default null, forest uuid default null
) returns jsonb language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  planting public.plantings;
  day date;
  replacements text[];
  of_forest text[];
  taken integer;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(tree_count, 0) < 1, 'invalid');
  perform private.refuse_if(tree_count > 50000, 'too_large');
  perform private.lock_plantings();
  perform private.require_same_request(key, jsonb_build_array(project, tree_count, details)
    || case when forest is null then '[]' else jsonb_build_array(forest) end);
  select * into planting from public.plantings where id = key;
  if found then return private.planting_summary(planting); end if;

  insert into public.plantings (id, project_slug, was_reserved)
  values (key, private.line_of(project, required => true), details is null) returning * into planting;
  day := details ->> 'plantedOn';
  if forest is null then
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
  else
    perform private.require_forest(forest);
    of_forest := array(
      select id from private.waiting_in_forest(forest)
      where (project_slug is null or project_slug = project) and coalesce(last_death_on <= day, true)
      order by last_death_on, donated_at, payment_id, position limit tree_count);
    update public.trees set planting_id = key, project_slug = project where id = any (of_forest);
  end if;
  get diagnostics taken = row_count;

  if details -> 'allowExtra' = 'true' then
    details := details || jsonb_build_object('extraCount', tree_count - taken);
  else
    perform private.refuse_if(taken = 0, 'no_trees_waiting');
  end if;
  if details is null then
    perform private.audit('planting_reserved', planting.number::text,
      jsonb_strip_nulls(jsonb_build_object('projectSlug', project, 'forestId', forest)));
  else
    perform private.plant_reserved(planting, details);
  end if;
  return private.summary_now(key);
end $$;

revoke execute on function private.waiting_in_forest, public.desk_waiting_in_forest, public.desk_start_planting
from public, anon, authenticated;
grant execute on function public.desk_waiting_in_forest, public.desk_start_planting to authenticated;
