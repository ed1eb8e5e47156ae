-- What Stripe sent to the bank, as Stripe tells it. Nothing here is income: the ledger has that.
create table public.payouts (
  id text primary key,
  -- Negative when Stripe took money from the bank account.
  amount bigint not null,
  currency text not null,
  status text not null check (status in ('pending', 'in_transit', 'paid', 'failed', 'canceled')),
  created_at timestamptz not null,
  arrives_on date not null,
  bank_reference text,
  descriptor text,
  failure text,
  -- Stripe lists the lines of an automatic payout once it has worked them out, and never those of a manual one.
  lines text not null check (lines in ('never', 'awaited', 'listed', 'stored')),
  -- While they are `listed`: when to read their next page, and the last line of the page before.
  lines_due_at timestamptz,
  lines_after text,
  constraint listed_lines_are_read check ((lines = 'listed') = (lines_due_at is not null))
);
create index payouts_in_order on public.payouts (arrives_on, id);
create index payouts_to_read on public.payouts (lines_due_at) where lines_due_at is not null;

-- A balance transaction of Stripe's, in its payout's currency. It names no person.
create table public.payout_lines (
  payout_id text not null references public.payouts on delete cascade,
  id text not null,
  category text not null,
  source_id text,
  description text,
  happened_at timestamptz not null,
  gross bigint not null,
  fee bigint not null,
  primary key (payout_id, id)
);
create index payout_lines_by_id on public.payout_lines (id);
create index movements_by_balance_transaction on public.movements (balance_transaction_id)
  where balance_transaction_id is not null;

-- Stripe's movements that may be in no payout, so that finding those does not read the whole ledger.
-- A row may outstay its payout, and is then passed over.
create table private.movements_to_pay_out (
  movement_id uuid primary key references public.movements on delete cascade
);

insert into private.movements_to_pay_out
select line.id from public.movements line join public.payments payment on payment.id = payment_id
where provider = 'stripe' and kind <> 'repayment';

create function private.await_payout() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.movements_to_pay_out
  select line.id from added line join public.payments payment on payment.id = payment_id
  where provider = 'stripe' and kind <> 'repayment';
  return null;
end $$;
revoke execute on function private.await_payout from public, anon, authenticated;

create trigger await_payout after insert on public.movements referencing new table as added
for each statement execute function private.await_payout();

alter table public.payouts enable row level security;
alter table public.payout_lines enable row level security;
alter table private.movements_to_pay_out enable row level security;
grant select on public.payouts, public.payout_lines to service_role;
