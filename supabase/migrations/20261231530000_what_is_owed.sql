-- How the trees and the gift codes that are owed are counted, month by month. docs/figures.md has the rules.

-- What each source adds to the totals of a month. A source is the ID of a planting or a payment, or a gift code.
create table private.owed_parts (
  source text not null,
  month text not null,
  figure text not null,
  amount numeric not null
);
create index owed_parts_of_source on private.owed_parts (source);
alter table private.owed_parts enable row level security;
revoke all on private.owed_parts from public, anon, authenticated, service_role;

create index reversals_of_payment on public.movements (payment_id) where kind <> 'payment';
create index gift_codes_by_expiry on public.gift_codes (expires_at) where expires_at is not null and not is_cancelled;

-- Each moment at which the code was cancelled or restored.
alter table public.gift_codes add switched_at timestamptz[] not null default '{}';
update public.gift_codes set switched_at = moments
from (
  select details ->> 'batchId' as batch, array_agg(created_at order by created_at) as moments from public.audit_log
  where action in ('gift_codes_cancelled', 'gift_codes_restored') group by 1
) logged
where batch = batch_id::text;

create function private.date_code_switch() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.switched_at := old.switched_at || now();
  return new;
end $$;

create trigger date_code_switch before update of is_cancelled on public.gift_codes
for each row when (old.is_cancelled <> new.is_cancelled) execute function private.date_code_switch();

create function private.month_of(instant timestamptz) returns text
language sql stable set search_path = '' as $$
  select to_char(instant at time zone 'America/Mexico_City', 'YYYY-MM')
$$;

-- The first seedlings of the trees that are paid for today. One that was planted before its gift was never owed,
-- so it counts in the month of the gift.
create function private.counted_first_plantings(plantings uuid[], payments uuid[]) returns setof private.owed_parts
language plpgsql stable set search_path = '' set jit = off
set enable_seqscan = off set enable_nestloop = on set enable_hashjoin = off set enable_mergejoin = off as $$
begin
  return query
  select id::text, greatest(to_char(planted_on, 'YYYY-MM'), private.month_of(donated_at)), 'owed_planted', sum(trees)
  from (
    select planting_id, planted_on, donated_at, count(*) from public.trees
    where planting_id = any (plantings) and life = 1 and voided_at is null group by 1, 2, 3
    union all
    select ended.planting_id, ended.planted_on, donated_at, 1
    from public.tree_lives ended join public.trees tree on tree.id = tree_id
    where ended.planting_id = any (plantings) and ended.life = 1 and voided_at is null
    union all
    select payment_id, coalesce(ended.planted_on, tree.planted_on), donated_at, count(*)
    from public.trees tree left join public.tree_lives ended on tree.life > 1 and (tree_id, ended.life) = (tree.id, 1)
    where payment_id = any (payments) and voided_at is null
      and case tree.life when 1 then tree.planting_id else ended.planting_id end is null
    group by 1, 2, 3
  ) seedlings (id, planted_on, donated_at, trees)
  where planted_on is not null
  group by 1, 2;
end $$;

-- The other counts take a payment as it stands today. Where money went back, this adds the difference from how it
-- stood at the end of each month, by the days of its lines in the ledger.
create function private.counted_reversals(payment public.payments) returns setof private.owed_parts
language plpgsql stable set search_path = '' set jit = off as $$
declare
  price integer := (select tree_price from public.donations where id = payment.donation_id);
  gift_month text := private.month_of(payment.paid_at);
  -- A refund takes unplanted trees first. While one is left, a voided seedling stands for no tree of this payment.
  has_waiting_trees boolean := exists (
    select from public.trees where payment_id = payment.id and life = 1 and planted_on is null and voided_at is null);
begin
  return query
  with events as (
    select greatest(month, gift_month) as month, sum(money) as money, sum(seedlings) as seedlings,
      sum(standing) as standing
    from (
      select gift_month, payment.gross, 0, 0
      union all
      select private.month_of(happened_at), gross, 0, 0 from public.movements
      where payment_id = payment.id and kind <> 'payment' and voided_at is null
      union all
      select to_char(first_day, 'YYYY-MM'), 0, count(*), count(*) filter (where voided_at is null)
      from public.trees tree, coalesce(
        case when life > 1 then (select planted_on from public.tree_lives where (tree_id, life) = (tree.id, 1)) end,
        planted_on) first_day
      where payment_id = payment.id and first_day is not null
        and (voided_at is null or (not has_waiting_trees and first_day <= private.day_of(voided_at)))
      group by first_day
    ) happened (month, money, seedlings, standing)
    group by 1
  ), month_ends as (
    select month, standing, sum(seedlings) over so_far as seedlings, private.trees_earned(
      jsonb_populate_record(payment, jsonb_build_object('net', greatest(sum(money) over so_far, 0))), price) as paid_for
    from events window so_far as (order by month)
  ), delivered as (
    select month, standing, paid_for, max(least(seedlings, paid_for)) over (order by month) as planted from month_ends
  ), changes as (
    select month, case when month = gift_month then paid_for - payment.tree_count end as given,
      planted - lag(planted, 1, 0) over in_order - standing as planted,
      lag(greatest(paid_for, planted)) over in_order - greatest(paid_for, planted) as voided
    from delivered window in_order as (order by month)
  )
  select payment.id::text, month, figure, amount::numeric
  from changes, lateral (values ('donated', given), ('owed_planted', planted), ('owed_voided', voided)) figures (figure, amount)
  where amount <> 0;
end $$;

-- What went onto each code, was spent from it and was lost in each month. An expiry counts even if it is yet to come.
create function private.counted_codes(codes text[]) returns setof private.owed_parts
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return query
  with issued as materialized (
    select code, gift.amount, gift.is_cancelled, switched_at, sale.payment_id,
      private.month_of(least(gift.created_at, sale.paid_at)) as first_month,
      private.month_of(expires_at - interval '1 microsecond') as last_month
    from unnest(codes) code join public.gift_codes gift using (code)
    left join lateral (
      select payment.id as payment_id, paid_at, donation.is_cancelled as is_void
      from public.gift_code_batches batch
      join public.donations donation on donation.id = batch.donation_id
      join public.payments payment on payment.donation_id = donation.id and (accepted or not is_present)
      where batch.id = gift.batch_id limit 1
    ) sale on true
    where is_void is not true
  ), events as (
    select code, greatest(month, first_month) as month, sum(added) as added, sum(spent) as spent,
      sum(returned) as returned, sum(switches) as switches, bool_or(expires) as expires,
      -- Every switch turns it over, and it ends as it is today.
      bool_or(is_cancelled <> (cardinality(switched_at) % 2 = 1)) as began_cancelled
    from issued, lateral (
      select first_month, amount, 0, 0, 0, false
      union all
      select last_month, 0, 0, 0, 0, true where last_month is not null
      union all
      select private.month_of(moment), 0, 0, 0, 1, false from unnest(switched_at) moment
      union all
      select private.month_of(paid_at), 0, net, 0, 0, false from public.payments where gift_code = code
      union all
      select private.month_of(happened_at), 0, 0, -gross, 0, false from public.movements
      where payment_id = issued.payment_id and kind <> 'payment' and voided_at is null
    ) happened (month, added, spent, returned, switches, expires)
    group by 1, 2
  ), month_ends as (
    select code, month, added, spent, case
      when bool_or(expires) over so_far or began_cancelled <> (sum(switches) over so_far % 2 = 1) then 0
      else greatest(sum(added - spent - returned) over so_far, 0)
    end as held
    from events window so_far as (partition by code order by month)
  ), changes as (
    select *, lag(held, 1, 0) over (partition by code order by month) + added - spent - held as ended from month_ends
  )
  select code, month, figure, amount
  from changes, lateral (values ('codes_issued', added), ('codes_spent', spent), ('codes_ended', ended)) figures (figure, amount)
  where amount <> 0;
end $$;

create function private.counted_owed(plantings uuid[], payments uuid[], codes text[]) returns setof private.owed_parts
language plpgsql stable set search_path = '' set jit = off as $$
begin
  if plantings || payments <> '{}' then
    return query select * from private.counted_first_plantings(plantings, payments);
    return query
    select counted.* from public.payments payment, private.counted_reversals(payment) counted
    where payment.id in (
      select payment_id from public.movements where payment_id = any (payments) and kind <> 'payment' and voided_at is null);
  end if;
  if codes <> '{}' then return query select * from private.counted_codes(codes); end if;
end $$;

create function private.all_owed() returns setof private.owed_parts
language sql stable set search_path = '' set jit = off as $$
  select counted.* from private.all_sources(), private.counted_first_plantings(plantings, payments) counted
  union all
  select counted.* from public.payments payment, private.counted_reversals(payment) counted
  where payment.id in (select payment_id from public.movements where kind <> 'payment' and voided_at is null)
  union all
  select * from private.counted_codes(array(select code from public.gift_codes))
$$;

revoke execute on function private.date_code_switch, private.month_of, private.counted_first_plantings,
  private.counted_reversals, private.counted_codes, private.counted_owed, private.all_owed
from public, anon, authenticated, service_role;
