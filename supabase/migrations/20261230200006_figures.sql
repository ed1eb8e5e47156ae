-- The figures of a project, of the whole organisation and of Today. Each reads only what is kept.

-- Over all the keys of a scope.
create function private.total_of(of_scope text, of_figure text) returns numeric
language sql stable set search_path = '' as $$
  select coalesce(sum(amount), 0) from private.figure_totals where scope = of_scope and figure = of_figure
$$;

create function private.tree_figures(of_scope text, of_keys text[]) returns jsonb
language plpgsql stable set search_path = '' set plan_cache_mode = force_generic_plan as $$
declare
  total jsonb := (
    select jsonb_object_agg(figure, amount) from (
      select figure, round(sum(amount)) as amount from private.figure_totals
      where scope = of_scope and key = any (of_keys) group by figure
    ) sums);
begin
  return jsonb_build_object(
    'given', coalesce(total -> 'given', '0'),
    'waiting', coalesce(total -> 'waiting', '0'),
    'planted', coalesce(total -> 'planted', '0'),
    'withoutDonor', coalesce(total -> 'without_donor', '0'),
    'replacements', coalesce(total -> 'replacements', '0'),
    'awaitingReplacement', coalesce(total -> 'awaiting_replacement', '0'),
    'survival', case when total ? 'covered' then jsonb_build_object(
      'on', (
        select private.day_of(max((
          select max(dated) from private.figure_parts where (scope, key, figure) = (of_scope, of_key, 'covered'))))
        from unnest(of_keys) of_key),
      'lookedAt', total -> 'looked_at',
      'alive', coalesce(total -> 'alive', '0'),
      'covered', total -> 'covered',
      'surviving', coalesce(total -> 'surviving', '0')) end
  );
end $$;

create function private.public_planting(planting private.planting_figures) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'number', planting.number,
    'projectSlug', planting.project_slug,
    'plantedOn', planting.planted_on,
    'species', planting.species,
    'place', planting.place,
    'trees', planting.trees,
    'withoutDonor', planting.without_donor,
    'replacements', planting.replacements,
    'position', (select private.public_position(latitude, longitude) from public.plantings where id = planting.planting_id),
    'survival', planting.survival,
    'photoPaths', planting.photo_paths
  )
$$;

create function public.project_figures(project text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'figures', private.tree_figures('project', array[nullif(project, '')]),
    'plantings', array(
      select private.public_planting(planting) from private.planting_figures planting
      where project_slug = project order by planted_on desc, number desc limit 6))
$$;

-- In the order of their numbers, at most 500 at once.
create function public.public_plantings(after integer default 0, size integer default 500) returns jsonb
language sql stable security definer set search_path = '' as $$
  select to_jsonb(array(
    select private.public_planting(planting) from private.planting_figures planting
    where number > coalesce(after, 0) order by number limit greatest(least(size, 500), 0)))
$$;

-- The twelve commonest, each by its commonest spelling, and then the rest.
create function private.species_figures() returns jsonb
language sql stable set search_path = '' as $$
  with spellings as (
    select key, coalesce(sum(amount) filter (where figure = 'planted'), 0) as planted
    from private.figure_totals where scope = 'species' group by key
  ), kinds as (
    select nullif((array_agg(key order by planted desc, key))[1], '') as name, array_agg(key) as keys,
      row_number() over (order by min(key) = '', sum(planted) desc, min(key)) as rank
    from spellings group by private.name_key(key)
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'species', name, 'planted', figures -> 'planted', 'survival', figures -> 'survival') order by rank), '[]')
  from (
    select case when rank <= 12 then name end as name, min(rank) as rank,
      private.tree_figures('species', array_agg(key)) as figures
    from kinds, unnest(keys) key group by 1
  ) shown
$$;

create function public.impact() returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  with keys as (select distinct scope, key from private.figure_totals where scope in ('project', 'year'))
  select jsonb_build_object(
    'total', private.tree_figures('project', array(select key from keys where scope = 'project')),
    'byProject', array(
      select jsonb_build_object('projectSlug', nullif(key, '')) || private.tree_figures(scope, array[key])
      from keys where scope = 'project' order by key = '', key),
    'bySpecies', private.species_figures(),
    'byYear', array(
      select jsonb_build_object('year', key::integer) || private.tree_figures(scope, array[key])
      from keys where scope = 'year' order by key),
    'map', coalesce((select map from private.whole_map), '{"points": [], "unplaced": []}')
      || jsonb_build_object('waiting', private.total_of('project', 'to_plant')),
    'roundedToMetres', private.position_metres())
$$;

create index messages_unread on public.messages (created_at) where status = 'nuevo';
create index plantings_to_notify on public.plantings (created_at) where notified_at is null and not is_imported;

create or replace function public.desk_today() returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_staff();
  select jsonb_object_agg(name, jsonb_build_object('count', total, 'since', since))
    || jsonb_build_object('refusingLimits', private.refusing_limits(),
      'mailAwaitingQuota', (select count(*) from public.outbox where status = 'pending' and waits_for_quota),
      'months', (
    select jsonb_agg(jsonb_build_object(
      'month', month,
      'income', coalesce(total -> 'income', '0'),
      'treesDonated', coalesce(total -> 'donated', '0'),
      'treesPlanted', coalesce(total -> 'planted', '0')
    ) order by month)
    from generate_series(0, 11) back,
      to_char(date_trunc('month', private.day_of(now())::timestamp) - make_interval(months => back), 'YYYY-MM') month,
      lateral (
        select jsonb_object_agg(figure, amount) as total from private.figure_totals where scope = 'month' and key = month
      ) kept))
  from (
    select 'newMessages', private.total_of('desk', 'new_messages'),
      (select min(created_at) from public.messages where status = 'nuevo')
    union all
    select 'treesToPlant', private.total_of('project', 'to_plant'),
      (select min(donated_at) from public.trees where planted_on is null and voided_at is null)
    union all
    select 'photosOwed', private.total_of('project', 'photos_owed'),
      (select min(donated_at) from public.trees where with_photo and photo_path is null and voided_at is null)
    union all
    select 'plantingsToNotify', count(*), min(created_at) from public.plantings planting
    where notified_at is null and not is_imported and (
      select true from public.trees
      where planting_id = planting.id and planted_on is not null and voided_at is null limit 1)
    union all
    select name, private.total_of('desk', kept),
      (select min(dated) from private.figure_parts where (scope, key, figure) = ('desk', '', kept))
    from (values ('taxReceipts', 'tax_receipts'), ('taxReceiptsToCancel', 'tax_receipts_to_cancel')) names (name, kept)
    union all
    select 'failedMail', count(*), min(created_at) from public.outbox
    where status = 'failed' or (status = 'pending' and attempts >= 5)
    union all
    select 'paymentsNeedingAttention', count(*), min(since) from (
      select paid_at from public.payments where attention is not null
      union all
      select created_at from public.donations where unmatched_amount not in (0, unmatched_amount_seen)
    ) flagged (since)
  ) waiting (name, total, since);
$$;

create or replace function public.desk_waiting_trees() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('projectSlug', nullif(key, ''), 'count', amount)
    from private.figure_totals where scope = 'project' and figure = 'unreserved' order by key));
$$;

revoke execute on function private.total_of, private.tree_figures, private.public_planting, private.species_figures,
  public.project_figures, public.public_plantings, public.impact from public, anon, authenticated, service_role;
grant execute on function public.project_figures, public.public_plantings, public.impact
  to anon, authenticated, service_role;
