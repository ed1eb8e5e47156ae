-- What is owed is kept like the other figures: a statement notes its sources, and they are counted again at commit.
alter table private.pending_figures add codes text[] not null default '{}';

create function private.note_codes(codes text[]) returns void
language plpgsql set search_path = '' as $$
begin
  if codes = '{}' then return; end if;
  insert into private.pending_figures (changes, plantings, payments, codes) values ('{}', '{}', '{}', codes);
end $$;

-- Notes those of these payments of which money has ever gone back.
create function private.note_reversed(payments uuid[]) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.note_figures(payments => array(
    select distinct payment_id from public.movements where payment_id = any (payments) and kind <> 'payment'));
end $$;

create function private.note_owed() returns trigger
language plpgsql security definer set search_path = '' set jit = off as $$
declare
  payment public.payments;
begin
  case tg_table_name
  when 'gift_codes' then
    perform private.note_codes(array(select code from changed));
  when 'trees' then
    perform private.note_reversed(array(select distinct payment_id from changed));
  when 'tree_lives' then
    perform private.note_reversed(array(select payment_id from public.trees where id = new.tree_id));
  when 'payments' then
    payment := new;
  when 'movements' then
    select * into payment from public.payments where id = new.payment_id;
  end case;
  if payment.id is null then return null; end if;
  perform private.note_reversed(array[payment.id]);
  -- The code that made this payment, or those that it bought.
  perform private.note_codes(array(
    select code from public.gift_codes where code = payment.gift_code or batch_id = payment.donation_id));
  return null;
end $$;

create trigger note_owed_on_insert after insert on public.gift_codes referencing new table as changed
for each statement execute function private.note_owed();
create trigger note_owed_on_update after update on public.gift_codes referencing new table as changed
for each statement execute function private.note_owed();
-- A code that was mailed to the wrong address gets new characters.
create trigger note_owed_before_update after update on public.gift_codes referencing old table as changed
for each statement execute function private.note_owed();
create trigger note_owed_on_delete after delete on public.gift_codes referencing old table as changed
for each statement execute function private.note_owed();
create trigger note_owed after update on public.trees referencing new table as changed
for each statement execute function private.note_owed();
create trigger note_owed after update of planted_on on public.tree_lives
for each row when (new.life = 1 and old.planted_on <> new.planted_on) execute function private.note_owed();
create trigger note_owed after update of paid_at, gross, net, trees_bought, tree_count on public.payments
for each row execute function private.note_owed();
create trigger note_owed after insert or update of happened_at, gross, voided_at on public.movements
for each row when (new.kind <> 'payment') execute function private.note_owed();

-- Counts these sources again, and moves the totals by the difference.
create function private.recount_owed(plantings uuid[], payments uuid[], codes text[]) returns void
language plpgsql set search_path = '' set jit = off as $$
declare
  sources text[] := (plantings || payments)::text[] || codes;
  changes private.figure_totals[];
begin
  if sources = '{}' then return; end if;
  with gone as (delete from private.owed_parts where source = any (sources) returning month, figure, -amount as amount),
  come as (
    insert into private.owed_parts select * from private.counted_owed(plantings, payments, codes)
    returning month, figure, amount)
  select array_agg(row('month', month, figure, amount)::private.figure_totals) into changes
  from (table gone union all table come) parts;
  perform private.add_to_totals(changes);
end $$;

revoke execute on function private.note_codes, private.note_reversed, private.note_owed, private.recount_owed
from public, anon, authenticated, service_role;

-- A function that answers with figures which it has just changed calls this, after its last write.
create or replace function private.settle_figures() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  net private.figure_totals[];
  stale_plantings uuid[];
  stale_payments uuid[];
  stale_givers private.forest_givers[];
  moved uuid[];
  stale_codes text[];
begin
  with noted as (delete from private.pending_figures where transaction_id = pg_current_xact_id() returning *)
  select
    array(
      select row(scope, key, figure, sum(amount))::private.figure_totals from noted, unnest(changes)
      group by scope, key, figure having sum(amount) <> 0),
    array(select distinct unnest(plantings) from noted),
    array(select distinct unnest(payments) from noted),
    array(select distinct unnest(givers) from noted),
    array(select distinct unnest(moved_gifts) from noted),
    array(select distinct unnest(codes) from noted)
  into net, stale_plantings, stale_payments, stale_givers, moved, stale_codes;
  if net = '{}' and stale_givers = '{}' and stale_codes = '{}' and stale_plantings || stale_payments || moved = '{}' then
    return;
  end if;

  perform private.lock_figures();
  perform private.add_to_totals(net);
  perform private.recount_forest_giver(giver) from unnest(stale_givers) giver;
  perform private.recount_owed(stale_plantings, stale_payments, stale_codes);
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

-- Makes every kept figure again from the rows. Others' changes wait to commit until it is done.
create or replace function private.recount_figures() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.lock_figures();
  delete from private.pending_figures where true;
  delete from private.figure_parts where true;
  delete from private.map_parts where true;
  delete from private.planting_figures where true;
  perform private.recount_sources(plantings, payments) from private.all_sources();
  perform private.redraw_whole_map();
  delete from private.owed_parts where true;
  insert into private.owed_parts select * from private.all_owed();
  delete from private.figure_totals where true;
  insert into private.figure_totals select * from private.counted_totals();
  delete from private.forest_givers where true;
  insert into private.forest_givers select * from private.counted_forest_givers;
  perform private.recount_planted_forests();
end $$;

-- The totals as they should be, given the parts.
create or replace function private.counted_totals() RETURNS SETOF private.figure_totals
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select scope, key, figure, sum(amount) from (
    select scope, key, figure, amount from private.figure_parts
    union all
    select counted.* from (
      select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
        planting_id is not null, life = 1, with_photo and photo_path is null, count(*)
      from public.trees where voided_at is null group by 1, 2, 3, 4, 5, 6
    ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
      private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted
    union all
    select 'month', to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM'), 'donated', tree_count
    from public.payments
    union all
    select 'month', to_char(day, 'YYYY-MM'), 'income', private.income_of(line) from public.movements line
    union all
    select 'month', month, figure, amount from private.all_owed()
    union all
    select 'desk', '', 'new_messages', count(*) from public.messages where status = 'nuevo'
    union all
    select counted.* from public.donations gift, private.forest_figures_of(gift, 1) counted where forest_id is not null
  ) parts
  group by 1, 2, 3 having sum(amount) <> 0
$$;

insert into private.owed_parts select * from private.all_owed();
select private.add_to_totals(array(
  select row('month', month, figure, sum(amount))::private.figure_totals from private.owed_parts group by month, figure));
