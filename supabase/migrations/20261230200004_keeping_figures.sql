-- Each statement notes what it changed, and the figures follow when its transaction commits. Their one lock is
-- therefore the last that a transaction takes: it is held briefly, and cannot be part of a deadlock.

-- A row never outlives its transaction.
create table private.pending_figures (
  id uuid primary key default gen_random_uuid(),
  transaction_id xid8 not null default pg_current_xact_id(),
  changes private.figure_totals[] not null,
  -- The sources to count again.
  plantings uuid[] not null,
  payments uuid[] not null
);
create index pending_figures_of_transaction on private.pending_figures (transaction_id);
alter table private.pending_figures enable row level security;
revoke all on private.pending_figures from public, anon, authenticated, service_role;

create function private.lock_figures() returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtext('figures'))
$$;

create function private.add_to_totals(changes private.figure_totals[]) returns void
language plpgsql set search_path = '' as $$
begin
  merge into private.figure_totals total
  using (select scope, key, figure, sum(amount) as amount from unnest(changes) group by 1, 2, 3 having sum(amount) <> 0)
    change on (total.scope, total.key, total.figure) = (change.scope, change.key, change.figure)
  when matched and total.amount + change.amount = 0 then delete
  when matched then update set amount = total.amount + change.amount
  when not matched then insert values (change.scope, change.key, change.figure, change.amount);
end $$;

create function private.redraw_whole_map() returns void
language sql set search_path = '' as $$
  delete from private.whole_map where true;
  insert into private.whole_map (map)
  select private.map_of(array_agg(
    row(latitude, longitude, trees, project_slug, null)::private.map_point order by latitude, longitude, project_slug, trees))
  from private.map_parts having count(*) > 0;
$$;

-- Counts these sources again, and moves the totals by the difference. True if the map has to be redrawn.
create function private.recount_sources(plantings uuid[], payments uuid[]) returns boolean
language plpgsql set search_path = '' set jit = off as $$
declare
  was private.figure_totals[];
  has_become private.figure_totals[];
  stood private.map_parts[];
  stands private.map_parts[];
begin
  with gone as (delete from private.figure_parts where source = any (plantings || payments) returning *)
  select array_agg(row(scope, key, figure, -amount)::private.figure_totals) into was from gone;
  with come as (insert into private.figure_parts select * from private.counted_parts(plantings, payments) returning *)
  select array_agg(row(scope, key, figure, amount)::private.figure_totals) into has_become from come;
  perform private.add_to_totals(was || has_become);

  delete from private.planting_figures where planting_id = any (plantings);
  insert into private.planting_figures
  select counted.* from public.plantings planting, private.counted_planting(planting) counted
  where planting.id = any (plantings);

  stood := array(select part from private.map_parts part where source = any (plantings || payments) order by part);
  stands := array(select part from private.counted_map_parts(plantings, payments) part order by part);
  if stood = stands then return false; end if;
  delete from private.map_parts where source = any (plantings || payments);
  insert into private.map_parts select * from unnest(stands);
  return true;
end $$;

-- A function that answers with figures which it has just changed calls this, after its last write.
create function private.settle_figures() returns void
language plpgsql set search_path = '' as $$
declare
  net private.figure_totals[];
  stale_plantings uuid[];
  stale_payments uuid[];
begin
  with noted as (delete from private.pending_figures where transaction_id = pg_current_xact_id() returning *)
  select
    array(
      select row(scope, key, figure, sum(amount))::private.figure_totals from noted, unnest(changes)
      group by scope, key, figure having sum(amount) <> 0),
    array(select distinct unnest(plantings) from noted),
    array(select distinct unnest(payments) from noted)
  into net, stale_plantings, stale_payments;
  if net = '{}' and stale_plantings || stale_payments = '{}' then return; end if;

  perform private.lock_figures();
  perform private.add_to_totals(net);
  if stale_plantings || stale_payments = '{}' then return; end if;
  if private.recount_sources(stale_plantings, stale_payments) then perform private.redraw_whole_map(); end if;
end $$;

create function private.settle_at_commit() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if exists (select from private.pending_figures where id = new.id) then perform private.settle_figures(); end if;
  return null;
end $$;

create constraint trigger settle_at_commit after insert on private.pending_figures
deferrable initially deferred for each row execute function private.settle_at_commit();

create function private.note_figures(
  changes private.figure_totals[] default '{}', plantings uuid[] default '{}', payments uuid[] default '{}'
) returns void
language plpgsql set search_path = '' as $$
begin
  plantings := array_remove(plantings, null);
  if changes = '{}' and plantings || payments = '{}' then return; end if;
  insert into private.pending_figures (changes, plantings, payments) values (changes, plantings, payments);
end $$;

-- `changed` holds the rows of one statement, as they were (the argument is -1) or as they have become (1).
create function private.note_changed_rows() returns trigger
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  sign integer := tg_argv[0];
begin
  case tg_table_name
  when 'trees' then
    perform private.note_figures(array(
      select counted from (
        select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
          planting_id is not null, life = 1, with_photo and photo_path is null, sign * count(*)
        from changed where voided_at is null group by 1, 2, 3, 4, 5, 6
      ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
        private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted),
      coalesce(array_agg(distinct planting_id), '{}'),
      coalesce(array_agg(distinct payment_id) filter (where planting_id is null), '{}'))
    from (
      select planting_id, payment_id from changed where planted_on is not null
      union all
      select unnest(array(select planting_id from public.tree_lives where tree_id = changed.id)), payment_id
      from changed where life > 1
    ) sources;
  when 'tree_lives' then
    perform private.note_figures('{}', array(select distinct planting_id from changed), array(
      select (select payment_id from public.trees where id = tree_id) from changed where planting_id is null));
  when 'visits', 'planting_counts' then
    perform private.note_figures(plantings => array(select distinct planting_id from changed));
  when 'plantings' then
    perform private.note_figures(plantings => array(select id from changed));
  when 'tax_receipts' then
    perform private.note_figures(payments => array(select payment_id from changed));
  when 'payments' then
    perform private.note_figures(array(
      select row('month', month, figure, sign * sum(amount))::private.figure_totals
      from changed, to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM') month, lateral (values
        ('income', case when provider <> 'gift' and currency = 'MXN' then net else 0 end), ('donated', tree_count)
      ) figures (figure, amount)
      group by month, figure));
  when 'messages' then
    perform private.note_figures(array(
      select row('desk', '', 'new_messages', sign * count(*))::private.figure_totals
      from changed where status = 'nuevo' having count(*) > 0));
  end case;
  return null;
end $$;

do $$
declare
  statement text;
begin
  for statement in
    select format(
      'create trigger %I after %s on public.%I referencing %s table as changed '
      'for each statement execute function private.note_changed_rows(%L)',
      'note_' || side || '_rows_on_' || event, event, name, side, sign)
    from unnest('{trees,tree_lives,visits,planting_counts,plantings,tax_receipts,payments,messages}'::text[]) name,
      (values ('insert', 'new', 1), ('update', 'new', 1), ('update', 'old', -1), ('delete', 'old', -1))
        triggers (event, side, sign)
  loop
    execute statement;
  end loop;
end $$;

-- A payment's amounts decide whether its tax receipt stands, and `accepted` whether its voided seedlings count.
create function private.note_changed_payment() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.note_figures('{}', array(
    select planting_id from public.trees where payment_id = new.id and old.accepted <> new.accepted
    union
    select ended.planting_id from public.trees tree join public.tree_lives ended on ended.tree_id = tree.id
    where payment_id = new.id and old.accepted <> new.accepted
  ), array[new.id]);
  return null;
end $$;

create trigger note_changed_payment after update on public.payments for each row
when ((old.gross, old.net, old.accepted) is distinct from (new.gross, new.net, new.accepted))
execute function private.note_changed_payment();

-- Every source, in batches that fit in memory.
create function private.all_sources() returns table (plantings uuid[], payments uuid[])
language sql stable set search_path = '' as $$
  select array_agg(id), '{}'::uuid[] from public.plantings group by number / 20
  union all
  select '{}', array_agg(payment_id) from (
    select payment_id, row_number() over () as nth from (
      select payment_id from private.seedlings where planting_id is null
      union
      select payment_id from public.tax_receipts
    ) sources
  ) numbered group by nth / 2000
$$;

-- Makes every kept figure again from the rows. Others' changes wait to commit until it is done.
create function private.recount_figures() returns void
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
end $$;

create function private.follow_position_setting() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_figures();
  delete from private.map_parts where true;
  insert into private.map_parts
  select part.* from private.all_sources(), private.counted_map_parts(plantings, payments) part;
  perform private.redraw_whole_map();
  return null;
end $$;

create trigger follow_position_setting after update on private.settings for each row
when (old.public_position_metres <> new.public_position_metres) execute function private.follow_position_setting();

-- Names what differs from a count of the rows. Working out every survey again would take too long for the
-- doctor, so of each planting only its size is checked, and that it has a survey when it has a count.
create function private.wrong_figures() returns setof text
language sql stable set search_path = '' set jit = off as $$
  select concat_ws(' ', scope, nullif(key, ''), figure)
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
$$;

create or replace function private.broken_invariants() returns table (invariant text, subject text)
language sql stable set search_path = '' as $$
  select 'payment_trees', donation.confirmation_id
  from public.payments payment
  join public.donations donation on donation.id = payment.donation_id
  left join (
    select payment_id, count(*) as standing from public.trees where voided_at is null group by payment_id
  ) counted on counted.payment_id = payment.id
  where payment.tree_count <> coalesce(standing, 0)
    or payment.tree_count <> private.trees_earned(payment, donation.tree_price)
  union all
  select 'donation_trees', confirmation_id
  from public.donations donation
  left join (select donation_id, sum(tree_count) as trees from public.payments group by donation_id) counted
    on counted.donation_id = donation.id
  where donation.tree_count <> coalesce(trees, 0)
  union all
  select 'donor_totals', null
  from public.donor_totals kept
  full join private.counted_donor_totals() counted
    on (kept.email, private.name_key(kept.public_name), kept.donor_type)
      = (counted.email, private.name_key(counted.public_name), counted.donor_type)
  where kept.trees is distinct from counted.trees
  union all
  select 'code_balances', left(code, 3) || '…'
  from public.gift_codes
  left join (select gift_code, sum(net) as spent from public.payments group by gift_code) counted on gift_code = code
  where amount - balance <> coalesce(spent, 0)
  union all
  -- Release 0.1.0 let this happen.
  select 'unreachable_subscribers', confirmation_id from public.donations
  where subscription_status in ('active', 'past_due') and email is null and withdrawn_at is null
  union all
  select 'kept_figures', * from private.wrong_figures()
$$;

create or replace function private.recount_trees() returns void
language plpgsql set search_path = '' as $$
declare
  donation public.donations;
  payment public.payments;
begin
  lock public.donations in exclusive mode;
  perform private.lock_plantings();
  for donation in
    select * from public.donations where confirmation_id in (select subject from private.broken_invariants())
  loop
    for payment in
      update public.payments counted
      set tree_count = (select count(*) from public.trees where payment_id = counted.id and voided_at is null)
      where donation_id = donation.id returning *
    loop
      perform private.settle_trees(donation, payment);
    end loop;
    update public.donations
    set tree_count = (select coalesce(sum(tree_count), 0) from public.payments where donation_id = donation.id)
    where id = donation.id;
  end loop;
  delete from public.donor_totals where true;
  insert into public.donor_totals select * from private.counted_donor_totals();
  perform private.recount_figures();
end $$;

revoke execute on function private.lock_figures, private.add_to_totals, private.redraw_whole_map,
  private.recount_sources, private.settle_figures, private.settle_at_commit, private.note_figures,
  private.note_changed_rows, private.note_changed_payment, private.all_sources, private.recount_figures,
  private.follow_position_setting, private.wrong_figures from public, anon, authenticated, service_role;

select private.recount_figures();
