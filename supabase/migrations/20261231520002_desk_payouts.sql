-- A payout's lines beside their movements. No match is stored, so one that the ledger learns of later is found too.
-- A lost dispute is one line at Stripe and two movements here, so `booked_…` are sums and `movement` is the larger.
create function private.payout_matches(payout public.payouts)
returns table (line public.payout_lines, movement public.movements, booked_gross numeric, booked_fee numeric, is_matched boolean)
language sql stable set search_path = '' set jit = off as $$
  select line, movement, booked_gross, booked_fee,
    ((movement).currency, booked_gross, booked_fee) is not distinct from (payout.currency, line.gross, line.fee)
  from public.payout_lines line
  left join lateral (
    select movement, sum(gross) over () as booked_gross, sum(fee) over () as booked_fee
    from public.movements movement where balance_transaction_id = line.id and voided_at is null
    order by abs(gross) desc limit 1
  ) ours on true
  where payout_id = payout.id
$$;

-- Why a line does not match. The names are MISMATCH_CAUSES (packages/desk/port/payouts.ts).
create function private.mismatch_cause(line public.payout_lines, movement public.movements, currency text) returns text
language sql stable set search_path = '' as $$
  select case
    -- A dispute that is not lost has only its fee in the ledger.
    when movement.kind <> 'dispute_fee' or line.gross = 0 and movement.id is not null then
      case when (movement.currency, movement.gross) <> (currency, line.gross) then 'other_amount' else 'other_fee' end
    when line.category in ('charge', 'refund', 'refund_failure') and exists (
      select from public.movements alike join private.movements_to_pay_out on movement_id = alike.id
      where happened_at between line.happened_at - interval '1 day' and line.happened_at + interval '1 day'
        and gross = line.gross and balance_transaction_id is null and voided_at is null
    ) then 'not_linked_yet'
    when line.category = 'charge' then 'outside_charge'
    when line.category in ('refund', 'refund_failure') then 'outside_refund'
    when line.category in ('fee', 'tax') then 'stripe_fee'
    when line.category = 'dispute' then 'dispute_held'
    when line.category = 'dispute_reversal' then 'dispute_returned'
    when line.category = 'payout' then 'manual_payout'
    when line.category = 'payout_reversal' then 'failed_payout'
    else 'other'
  end
$$;

create function private.payout_json(payout public.payouts) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', payout.id, 'amount', payout.amount, 'currency', payout.currency, 'status', payout.status,
    'arrivesOn', payout.arrives_on, 'bankReference', payout.bank_reference, 'descriptor', payout.descriptor,
    'failure', payout.failure,
    'match', case
      when payout.lines = 'never' then 'manual'
      when payout.lines <> 'stored' then 'unread'
      when unmatched > 0 or gross - fee <> payout.amount then 'differs'
      else 'matches'
    end,
    'lines', case when payout.lines = 'stored' then jsonb_build_object(
      'count', count, 'gross', gross, 'fee', fee, 'unmatched', unmatched, 'unmatchedNet', unmatched_net) end)
  from (
    select count(*), coalesce(sum((line).gross), 0) as gross, coalesce(sum((line).fee), 0) as fee,
      count(*) filter (where not is_matched) as unmatched,
      coalesce(sum((line).gross - (line).fee) filter (where not is_matched), 0) as unmatched_net
    from private.payout_matches(payout)
  ) sums
$$;

-- `query` is a list's, with a PayoutFilter (packages/desk/port/payouts.ts). `filter.amount` is its search, read as money.
create function public.desk_payouts(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  filter jsonb := query -> 'filter';
  search text := lower(left(query ->> 'search', 200));
  payout public.payouts;
  item jsonb;
  items jsonb[] := '{}';
begin
  perform private.require_staff();
  -- A loop, so that only as many payouts are added up as it takes to fill the page.
  for payout in
    select * from public.payouts
    where id = coalesce(filter ->> 'id', id)
      and arrives_on between coalesce((filter ->> 'from')::date, '-infinity') and coalesce((filter ->> 'to')::date, 'infinity')
      and (not query ? 'after' or (arrives_on, id) < ((query #>> '{after,day}')::date, query #>> '{after,id}'))
      and (search is null or abs(amount) = (filter ->> 'amount')::bigint or lower(id) = search
        or lower(bank_reference) = search or (length(search) > 5 and strpos(lower(bank_reference), search) > 0))
    order by arrives_on desc, id desc
  loop
    exit when cardinality(items) >= private.page_size(query);
    item := private.payout_json(payout);
    continue when item ->> 'match' <> filter ->> 'match';
    items := items || (item || jsonb_build_object('cursor', jsonb_build_object('day', payout.arrives_on, 'id', payout.id)));
  end loop;
  return to_jsonb(items);
end $$;

-- Those that do not match come first, and then the oldest.
create function public.desk_payout_lines(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', (line).id, 'day', private.day_of((line).happened_at), 'sourceId', (line).source_id,
      'description', (line).description, 'gross', (line).gross, 'fee', (line).fee,
      'movement', case when (movement).id is not null then private.movement_json(movement) end,
      'booked', case when (movement).id is not null then jsonb_build_object('gross', booked_gross, 'fee', booked_fee) end,
      'cause', case when not is_matched then private.mismatch_cause(line, movement, currency) end,
      'cursor', jsonb_build_object('isMatched', is_matched, 'at', (line).happened_at, 'id', (line).id))
    from (
      select matches.*, currency from public.payouts payout, private.payout_matches(payout) matches
      where id = query #>> '{filter,payoutId}' and is_matched = coalesce((query #>> '{filter,isMatched}')::boolean, is_matched)
        and (not query ? 'after' or (is_matched, (line).happened_at, (line).id)
          > ((query #>> '{after,isMatched}')::boolean, (query #>> '{after,at}')::timestamptz, query #>> '{after,id}'))
      order by is_matched, (line).happened_at, (line).id limit private.page_size(query)
    ) page));
$$;

-- Stripe's movements that no payout lists.
create function private.unpaid_movements() returns table (line public.movements, is_old boolean)
language sql stable set search_path = '' set jit = off as $$
  select line, day < private.day_of(now()) - 14
  from private.movements_to_pay_out join public.movements line on id = movement_id
  where voided_at is null and not exists (select from public.payout_lines where id = balance_transaction_id)
$$;

-- The oldest first.
create function public.desk_unpaid_movements(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select private.movement_json(line) || jsonb_build_object(
      'isOld', is_old, 'cursor', jsonb_build_object('at', (line).happened_at, 'id', (line).id))
    from (
      select * from private.unpaid_movements()
      where not query ? 'after'
        or ((line).happened_at, (line).id) > ((query #>> '{after,at}')::timestamptz, (query #>> '{after,id}')::uuid)
      order by (line).happened_at, (line).id limit private.page_size(query)
    ) page));
$$;

create function public.desk_payout_overview() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select jsonb_build_object(
    'readAt', (select complete_at from private.payout_search),
    'isOverdue', exists (select from private.payout_search where complete_at < now() - interval '6 hours'),
    'unreadPayouts', (select count(*) from public.payouts where lines in ('awaited', 'listed')),
    'hasManualPayouts', exists (select from public.payouts where lines = 'never'),
    'unpaid', jsonb_build_object(
      'count', count(*), 'old', count(*) filter (where is_old), 'unknownFees', count(*) filter (where (line).fee is null),
      'net', coalesce(sum((line).gross - coalesce((line).fee, 0)) filter (where (line).currency = 'MXN'), 0)))
  from private.unpaid_movements();
$$;

revoke execute on function private.payout_matches, private.mismatch_cause, private.payout_json, private.unpaid_movements,
  public.desk_payouts, public.desk_payout_lines, public.desk_unpaid_movements, public.desk_payout_overview
from public, anon, authenticated;
grant execute on function public.desk_payouts, public.desk_payout_lines, public.desk_unpaid_movements,
  public.desk_payout_overview
to authenticated;
