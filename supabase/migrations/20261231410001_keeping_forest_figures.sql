-- A forest's figures follow its gifts as the other figures do: at commit, under their one lock.

alter table private.pending_figures
  -- To count again. Only their keys are read.
  add givers private.forest_givers[] not null default '{}',
  -- Gifts whose forest changed.
  add moved_gifts uuid[] not null default '{}';

create function private.note_forest_gift() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.pending_figures (changes, plantings, payments, givers, moved_gifts) values (
    array(select private.forest_figures_of(old, -1) union all select private.forest_figures_of(new, 1)), '{}', '{}',
    array(
      select row(forest_id, coalesce(email, ''), private.name_key(public_name), donor_type, '', 0)::private.forest_givers
      from unnest(array[old, new]) where forest_id is not null and public_name is not null and tree_count > 0),
    case when tg_op = 'UPDATE' and old.forest_id is distinct from new.forest_id then array[new.id] else '{}' end);
  return null;
end $$;

-- Triggers fire in the order of their names, and those after these may ask for `private.forest_trees`.
create trigger add_to_forest_on_insert after insert on public.donations for each row
when (new.forest_id is not null and new.tree_count > 0) execute function private.note_forest_gift();

create trigger add_to_forest_on_delete after delete on public.donations for each row
when (old.forest_id is not null and old.tree_count > 0) execute function private.note_forest_gift();

create trigger add_to_forest_on_update
after update of forest_id, tree_count, email, public_name, donor_type, created_at on public.donations for each row
when (coalesce(old.forest_id, new.forest_id) is not null and old.tree_count + new.tree_count > 0
  and (old.forest_id, old.tree_count, old.email, old.public_name, old.donor_type, old.created_at)
    is distinct from (new.forest_id, new.tree_count, new.email, new.public_name, new.donor_type, new.created_at))
execute function private.note_forest_gift();

create function private.recount_forest_giver(giver private.forest_givers) returns void
language plpgsql set search_path = '' as $$
begin
  delete from private.forest_givers
  where (forest_id, email, name_key, donor_type) = (giver.forest_id, giver.email, giver.name_key, giver.donor_type);
  insert into private.forest_givers select * from private.counted_forest_givers
  where (forest_id, email, name_key, donor_type) = (giver.forest_id, giver.email, giver.name_key, giver.donor_type);
end $$;

-- Counts the forests' seedlings in these sources again, and gives the forests that have to be redrawn.
create function private.recount_forest_parts(plantings uuid[], payments uuid[]) returns uuid[]
language plpgsql set search_path = '' set jit = off as $$
declare
  was private.forest_parts[];
  has_become private.forest_parts[] := array(select private.counted_forest_parts(plantings, payments));
begin
  with gone as (delete from private.forest_parts part where source = any (plantings || payments) returning part)
  select array_agg(part) into was from gone;
  insert into private.forest_parts select * from unnest(has_become);
  return array(
    select distinct (part).forest_id from (select unnest(was || has_become) as part) versions
    group by part having count(*) = 1);
end $$;

create function private.redraw_forests(forests uuid[]) returns void
language plpgsql set search_path = '' as $$
begin
  delete from private.planted_forests where forest_id = any (forests);
  insert into private.planted_forests select drawn.* from unnest(forests) id, private.counted_planted_forest(id) drawn;
end $$;

-- The plantings and payments that hold seedlings of these gifts.
create function private.sources_of_gifts(gifts uuid[], out plantings uuid[], out payments uuid[])
language plpgsql stable set search_path = '' set jit = off
set enable_seqscan = off set enable_hashjoin = off set enable_mergejoin = off as $$
declare
  paid uuid[] := array(select id from public.payments where donation_id = any (gifts));
begin
  select coalesce(array_agg(distinct planting_id) filter (where planting_id is not null), '{}'),
    coalesce(array_agg(distinct payment_id) filter (where planting_id is null), '{}')
  into plantings, payments from private.seedlings where payment_id = any (paid);
end $$;

create or replace function private.settle_figures() returns void
language plpgsql set search_path = '' as $$
declare
  net private.figure_totals[];
  stale_plantings uuid[];
  stale_payments uuid[];
  stale_givers private.forest_givers[];
  moved uuid[];
begin
  with noted as (delete from private.pending_figures where transaction_id = pg_current_xact_id() returning *)
  select
    array(
      select row(scope, key, figure, sum(amount))::private.figure_totals from noted, unnest(changes)
      group by scope, key, figure having sum(amount) <> 0),
    array(select distinct unnest(plantings) from noted),
    array(select distinct unnest(payments) from noted),
    array(select distinct unnest(givers) from noted),
    array(select distinct unnest(moved_gifts) from noted)
  into net, stale_plantings, stale_payments, stale_givers, moved;
  if net = '{}' and stale_givers = '{}' and stale_plantings || stale_payments || moved = '{}' then return; end if;

  perform private.lock_figures();
  perform private.add_to_totals(net);
  perform private.recount_forest_giver(giver) from unnest(stale_givers) giver;
  if stale_plantings || stale_payments <> '{}' then
    if private.recount_sources(stale_plantings, stale_payments) then perform private.redraw_whole_map(); end if;
  end if;
  -- Asked only under the lock, since someone else may have planted a gift's trees while it was being moved.
  if moved <> '{}' then
    select stale_plantings || plantings, stale_payments || payments into stale_plantings, stale_payments
    from private.sources_of_gifts(moved);
  end if;
  if stale_plantings || stale_payments <> '{}' then
    perform private.redraw_forests(private.recount_forest_parts(stale_plantings, stale_payments));
  end if;
end $$;

create function private.recount_planted_forests() returns void
language plpgsql set search_path = '' as $$
begin
  delete from private.forest_parts where true;
  delete from private.planted_forests where true;
  if not exists (select from public.donations where forest_id is not null) then return; end if;
  insert into private.forest_parts
  select part.* from private.all_sources(), private.counted_forest_parts(plantings, payments) part;
  perform private.redraw_forests(array(select distinct forest_id from private.forest_parts));
end $$;

create or replace function private.recount_figures() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.lock_figures();
  delete from private.pending_figures where true;
  delete from private.figure_parts where true;
  delete from private.map_parts where true;
  delete from private.planting_figures where true;
  perform private.recount_sources(plantings, payments) from private.all_sources();
  perform private.redraw_whole_map();
  delete from private.figure_totals where true;
  insert into private.figure_totals select * from private.counted_totals();
  delete from private.forest_givers where true;
  insert into private.forest_givers select * from private.counted_forest_givers;
  perform private.recount_planted_forests();
end $$;

create or replace function private.follow_position_setting() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_figures();
  delete from private.map_parts where true;
  insert into private.map_parts
  select part.* from private.all_sources(), private.counted_map_parts(plantings, payments) part;
  perform private.redraw_whole_map();
  perform private.recount_planted_forests();
  return null;
end $$;

-- It names no giver. Of the planted trees only their numbers are checked, as of a planting.
create function private.wrong_forest_figures() returns setof text
language sql stable set search_path = '' set jit = off as $$
  select concat_ws(' ', 'forest', coalesce((select slug from public.forests where id = forest_id), forest_id::text), figure)
  from (
    select forest_id, 'givers' as figure
    from private.forest_givers kept full join private.counted_forest_givers counted
      using (forest_id, email, name_key, donor_type, public_name, trees)
    where kept.trees is null or counted.trees is null
    union
    select forest_id, 'planted' from private.planted_forests kept full join (
      select forest_id, count(*) filter (where life = 1) as planted, count(*) filter (where ended_at is null) as standing
      from private.seedlings join public.payments payment on payment.id = payment_id
      join public.donations gift on gift.id = donation_id
      where has_donor and forest_id is not null group by forest_id
    ) counted using (forest_id)
    where (kept.planted, kept.standing) is distinct from (counted.planted, counted.standing)
  ) wrong
$$;

create or replace function private.wrong_figures() returns setof text
language sql stable set search_path = '' set jit = off as $$
  select concat_ws(' ', scope,
    coalesce((select slug from public.forests where scope = 'forest' and id::text = key), nullif(key, '')), figure)
  from private.figure_totals kept full join private.counted_totals() counted using (scope, key, figure)
  where kept.amount is distinct from counted.amount
  union all
  select 'planting ' || coalesce(kept.number, (select number from public.plantings where id = planting_id))
  from private.planting_figures kept full join (
    select planting_id, sum(trees) as size, coalesce(sum(trees) filter (where life = 1 and not has_donor), 0) as ungiven
    from private.seedlings where planting_id is not null group by planting_id
  ) counted using (planting_id)
  where (trees + replacements, without_donor) is distinct from (size, ungiven) or (survival is null and exists (
    select from public.planting_counts where planting_id = kept.planting_id and withdrawn_at is null))
  union all
  select private.wrong_forest_figures()
$$;

revoke execute on function private.note_forest_gift, private.recount_forest_giver, private.recount_forest_parts,
  private.redraw_forests, private.sources_of_gifts, private.recount_planted_forests, private.wrong_forest_figures
  from public, anon, authenticated, service_role;
