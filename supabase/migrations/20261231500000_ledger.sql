-- The ledger has a line for each movement of money. Triggers on `payments` and `private.follow_provider` write it.
-- A gift that is paid with a code has no line: its money came in when the code was bought.
create table public.movements (
  id uuid primary key default gen_random_uuid(),
  payment_id uuid not null references public.payments,
  kind text not null check (kind in ('payment', 'refund', 'lost_dispute', 'repayment', 'refund_failed', 'dispute_fee')),
  happened_at timestamptz not null,
  day date not null generated always as ((happened_at at time zone 'America/Mexico_City')::date) stored,
  -- False where the day is a guess: that of the payment, or that on which the provider first spoke of it.
  is_day_known boolean not null default true,
  currency text not null,
  -- Money that leaves is negative, and so is a fee that the provider gives back. A null fee is unknown.
  gross bigint not null,
  fee bigint,
  net bigint generated always as (gross - fee) stored,
  provider_id text,
  -- Stripe's name for this line in its balance, by which a payout lists it.
  balance_transaction_id text,
  -- Null for a line that was worked out from the payments that were there before the ledger.
  recorded_at timestamptz default now(),
  -- A line that was a mistake stays on record, and counts for nothing.
  voided_at timestamptz,
  -- When its donation last changed purpose, project or forest, which moves it between the rows of a statement.
  reclassified_at timestamptz,
  constraint money_leaves_as_a_negative check (
    sign(gross) = case when kind in ('payment', 'refund_failed') then 1 when kind = 'dispute_fee' then 0 else -1 end)
);
alter table public.movements enable row level security;
grant select on public.movements to service_role;

insert into public.movements (payment_id, kind, happened_at, currency, gross, fee, provider_id, recorded_at)
select payment.id, 'payment', paid_at, currency, gross, case when provider = 'offline' then 0 end,
  case when provider <> 'offline' then provider_payment_id end, null::timestamptz
from public.payments payment join public.donations donation on donation.id = donation_id
where provider <> 'gift' and gross > 0 and not is_cancelled
union all
select payment.id, 'repayment', private.start_of(repaid_on) + interval '12 hours', currency, -repaid_by_hand, 0, null, null
from public.payments payment join public.donations donation on donation.id = donation_id
where provider <> 'gift' and repaid_by_hand > 0 and not is_cancelled;

-- A payment knew how much had gone back, but not when. The day is known only where one webhook can be its cause.
-- Any other takes the day of its payment, where the monthly figures had it, until the provider is read again.
insert into public.movements (payment_id, kind, happened_at, is_day_known, currency, gross, fee, recorded_at)
select payment.id, case when events = 1 and type in ('charge.dispute.closed', 'PAYMENT.CAPTURE.REVERSED')
    then 'lost_dispute' else 'refund' end,
  case when events = 1 then greatest(received_at, paid_at) else paid_at end, coalesce(events = 1, false),
  currency, net + repaid_by_hand - gross, case when provider = 'offline' then 0 end, null
from public.payments payment
join public.donations donation on donation.id = donation_id
left join (
  select donation_id as gift, count(*) as events, min(type) as type, min(received_at) as received_at
  from public.provider_events where type in (
    'charge.refunded', 'charge.dispute.closed', 'refund.failed',
    'PAYMENT.CAPTURE.REFUNDED', 'PAYMENT.CAPTURE.REVERSED', 'PAYMENT.REFUND.FAILED')
  group by donation_id
) told on gift = donation.id and donation.kind <> 'monthly'
where provider <> 'gift' and net + repaid_by_hand < gross and not is_cancelled;

create index movements_of_payment on public.movements (payment_id);
create index movements_in_order on public.movements (happened_at, id);
create unique index one_movement_for_each_provider_id on public.movements (payment_id, kind, provider_id)
  where voided_at is null;

create function private.enter_new_payments() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.movements (payment_id, kind, happened_at, currency, gross, fee, provider_id)
  select id, 'payment', paid_at, currency, gross, case when provider = 'offline' then 0 end,
    case when provider <> 'offline' then provider_payment_id end
  from added where provider <> 'gift' and gross > 0;
  return null;
end $$;

create trigger enter_new_payments after insert on public.payments referencing new table as added
for each statement execute function private.enter_new_payments();

-- What staff correct was never so. Its line is voided and written anew, so a month can say what changed in it.
create function private.enter_corrected_payment() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if (old.paid_at, old.gross) <> (new.paid_at, new.gross) then
    with wrong as (
      update public.movements set voided_at = now()
      where payment_id = new.id and kind = 'payment' and voided_at is null returning *
    )
    insert into public.movements (payment_id, kind, happened_at, currency, gross, fee, provider_id, balance_transaction_id)
    select payment_id, kind, new.paid_at, currency, new.gross, fee, provider_id, balance_transaction_id from wrong;
  end if;
  if (old.repaid_by_hand, old.repaid_on) is distinct from (new.repaid_by_hand, new.repaid_on) then
    update public.movements set voided_at = now() where payment_id = new.id and kind = 'repayment' and voided_at is null;
    insert into public.movements (payment_id, kind, happened_at, currency, gross, fee)
    select new.id, 'repayment', greatest(private.instant_on(new.repaid_on), new.paid_at), new.currency, -new.repaid_by_hand, 0
    where new.repaid_by_hand > 0;
  end if;
  return null;
end $$;

create trigger enter_corrected_payment after update of paid_at, gross, repaid_by_hand, repaid_on on public.payments
for each row execute function private.enter_corrected_payment();

-- The money of a gift that staff void never came, so none goes back.
create function private.void_movements() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.movements set voided_at = now()
  where payment_id in (select id from public.payments where donation_id = new.id) and voided_at is null;
  return null;
end $$;

create trigger void_movements after update of is_cancelled on public.donations
for each row when (new.is_cancelled) execute function private.void_movements();

revoke execute on function private.enter_new_payments, private.enter_corrected_payment, private.void_movements
from public, anon, authenticated;
