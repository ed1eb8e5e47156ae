-- What staff recorded of a CFDI that answers no request: one `global` invoice for the public at large, or invoices
-- that the donors got `elsewhere`. Its ID is the key of the form that recorded it.
create table public.outside_invoices (
  id uuid primary key,
  kind text not null check (kind in ('global', 'elsewhere')),
  cfdi_id text check (cfdi_id ~ '^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$'),
  -- The days of its first and last payments.
  first_day date not null,
  last_day date not null,
  recorded_at timestamptz not null default now(),
  constraint a_global_invoice_has_a_folio check (kind <> 'global' or cfdi_id is not null)
);
create index outside_invoices_by_day on public.outside_invoices (last_day);
create index outside_invoices_by_cfdi on public.outside_invoices (cfdi_id);

create table public.outside_invoice_payments (
  payment_id uuid primary key references public.payments,
  invoice_id uuid not null references public.outside_invoices on delete cascade,
  -- What stood of the payment when it was invoiced.
  amount bigint not null check (amount > 0)
);
create index payments_of_outside_invoice on public.outside_invoice_payments (invoice_id);

alter table public.outside_invoices enable row level security;
alter table public.outside_invoice_payments enable row level security;
grant select on public.outside_invoices, public.outside_invoice_payments to service_role;

create function private.outside_invoice_of(of_payment uuid) returns public.outside_invoices
language sql stable set search_path = '' as $$
  select invoice.* from public.outside_invoice_payments join public.outside_invoices invoice on id = invoice_id
  where payment_id = of_payment
$$;

-- The state of a payment's request, or else the kind of its outside invoice. Null with neither.
create function private.invoice_state(payment public.payments) returns text
language sql stable set search_path = '' as $$
  select coalesce(nullif(state, 'void'), (private.outside_invoice_of(payment.id)).kind, state)
  from (select (
    select private.tax_receipt_state(receipt, payment) from public.tax_receipts receipt where payment_id = payment.id
  )) request (state)
$$;

-- For payments whose CFDIs are about to be erased, so that nobody invoices them again. A folio would name the donor.
create function private.keep_as_invoiced(of_payments uuid[]) returns void
language sql set search_path = '' as $$
  with invoiced as materialized (
    select gen_random_uuid() as id, payment_id, private.day_of(paid_at) as day, coalesce(invoiced_amount, gross) as amount
    from public.tax_receipts join public.payments on id = payment_id
    where payment_id = any (of_payments) and issued_at is not null and (private.outside_invoice_of(payment_id)).id is null
  ), recorded as (
    insert into public.outside_invoices (id, kind, first_day, last_day) select id, 'elsewhere', day, day from invoiced
  )
  insert into public.outside_invoice_payments (payment_id, invoice_id, amount) select payment_id, id, amount from invoiced
$$;

revoke execute on function private.outside_invoice_of, private.invoice_state, private.keep_as_invoiced
from public, anon, authenticated;

-- A request for a tax receipt ends with its money. A payment in a global invoice can still be asked for by name.
create or replace function private.payment_summary(payment public.payments) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'number', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'amount', payment.gross,
    'refunded', payment.gross - payment.net,
    'treeCount', payment.tree_count,
    'hasCertificate', payment.is_paid
      and (select not is_present and income_kind is null from public.donations where id = payment.donation_id),
    'taxReceipt', case
      when state in ('issued', 'to_cancel', 'elsewhere') then 'issued'
      when state = 'requested' then 'requested'
      when payment.accepted and payment.net > 0 and payment.provider <> 'gift' then 'available'
      else 'unavailable'
    end)
  from private.invoice_state(payment) state
$$;
