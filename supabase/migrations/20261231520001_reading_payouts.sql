-- The hourly search for payouts whose webhook never came. It has one row, from the first search on.
create table private.payout_search (
  is_the_row boolean primary key default true check (is_the_row),
  due_at timestamptz not null,
  began_at timestamptz not null,
  -- The last payout of the page before, while a search is under way.
  after_id text,
  -- When the last search that reached its end began.
  complete_at timestamptz
);
alter table private.payout_search enable row level security;

create function private.are_payouts_due() returns boolean
language sql stable set search_path = '' as $$
  select not exists (select from private.payout_search where due_at > now())
    or exists (select from public.payouts where lines_due_at <= now())
$$;

-- `reported` is a list of ProviderPayout (packages/server/providers/payoutTypes.ts).
-- A payout only moves forward, so a slow answer cannot undo a later one.
create function public.store_payouts(reported jsonb) returns void
language plpgsql security definer set search_path = '' as $$
declare
  stages constant text[] := array['pending', 'in_transit', 'paid', 'failed', 'canceled'];
begin
  insert into public.payouts as known (
    id, amount, currency, status, created_at, arrives_on, bank_reference, descriptor, failure, lines, lines_due_at)
  select id, amount, currency, status, "createdAt", "arrivesOn", "bankReference", descriptor, failure, lines,
    case when lines = 'listed' then now() end
  from jsonb_to_recordset(reported) as payout (
    id text, amount bigint, currency text, status text, "createdAt" timestamptz, "arrivesOn" date,
    "bankReference" text, descriptor text, failure text, lines text)
  order by id
  on conflict (id) do update set
    status = excluded.status, arrives_on = excluded.arrives_on, descriptor = excluded.descriptor,
    failure = excluded.failure, bank_reference = coalesce(excluded.bank_reference, known.bank_reference),
    lines = case when known.lines in ('listed', 'stored') then known.lines else excluded.lines end,
    lines_due_at = case when known.lines in ('listed', 'stored') then known.lines_due_at else excluded.lines_due_at end
  where array_position(stages, excluded.status) >= array_position(stages, known.status);
end $$;

-- The page of payouts to read next, or null. A search whose caller fails starts again in an hour.
-- The first one reads every payout. Later ones go back 30 days, since a paid payout can still fail or gain its reference.
create function public.claim_payout_search() returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  search private.payout_search;
begin
  insert into private.payout_search (due_at, began_at) values (now(), now()) on conflict do nothing;
  select * into search from private.payout_search where due_at <= now() for update skip locked;
  if not found then return null; end if;
  update private.payout_search
  set due_at = now() + interval '1 hour', after_id = null, began_at = case when after_id is null then now() else began_at end
  where is_the_row;
  return jsonb_build_object('after', search.after_id, 'since', case when search.complete_at is not null then least(
    search.complete_at - interval '30 days',
    (select min(created_at) from public.payouts where status in ('pending', 'in_transit') or lines = 'awaited')) end);
end $$;

-- Without `next_after`, this page was the last.
create function public.store_payout_search(reported jsonb, next_after text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform public.store_payouts(reported);
  if next_after is not null then
    update private.payout_search set due_at = now(), after_id = next_after where is_the_row;
    return;
  end if;
  update private.payout_search set complete_at = began_at where is_the_row;
  delete from private.movements_to_pay_out using public.movements line
  where line.id = movement_id
    and (voided_at is not null or exists (select from public.payout_lines where id = balance_transaction_id));
end $$;

-- The page of lines to read next, of this payout or else of the newest that is due. Null if there is none.
-- The retry is set now, so a caller that dies halfway loses nothing.
create function public.claim_payout_lines(of_payout text default null) returns jsonb
language sql security definer set search_path = '' as $$
  update public.payouts set lines_due_at = now() + interval '10 minutes'
  where id = (
    select id from public.payouts where lines_due_at <= now() and id = coalesce(of_payout, id)
    order by created_at desc limit 1 for update skip locked)
  returning jsonb_build_object('payoutId', id, 'after', lines_after)
$$;

-- `reported` is a list of ProviderPayoutLine. Without `next_after`, this page was the last.
create function public.store_payout_lines(of_payout text, reported jsonb, next_after text default null) returns void
language plpgsql security definer set search_path = '' as $$
begin
  update public.payouts set
    lines = case when next_after is null then 'stored' else lines end,
    lines_due_at = case when next_after is not null then now() end, lines_after = next_after
  where id = of_payout and lines = 'listed';
  insert into public.payout_lines (payout_id, id, category, source_id, description, happened_at, gross, fee)
  select of_payout, id, category, "sourceId", description, at, gross, fee
  from jsonb_to_recordset(reported) as line (
    id text, category text, "sourceId" text, description text, at timestamptz, gross bigint, fee bigint)
  on conflict do nothing;
end $$;

revoke execute on function private.are_payouts_due, public.store_payouts, public.claim_payout_search,
  public.store_payout_search, public.claim_payout_lines, public.store_payout_lines
from public, anon, authenticated;
grant execute on function public.store_payouts, public.claim_payout_search, public.store_payout_search,
  public.claim_payout_lines, public.store_payout_lines
to service_role;
