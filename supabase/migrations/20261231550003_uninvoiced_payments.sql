-- SQL about a payment called `entry`: it has money standing and no valid CFDI, and fits an UninvoicedFilter
-- (packages/desk/port/invoicing.ts). Each subquery is a look-up by key, so only the period's payments are read.
create function private.is_uninvoiced(filter jsonb) returns text
language sql stable set search_path = '' as $$
  select concat_ws(' and ', $sql$ net > 0 and provider <> 'gift'
    and (select true from public.outside_invoice_payments where payment_id = entry.id) is null
    and (select issued_at is not null and entry.net = coalesce(invoiced_amount, entry.gross)
      from public.tax_receipts where payment_id = entry.id) is not true $sql$,
    'id = ' || quote_literal((filter ->> 'id')::uuid),
    'paid_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
    'paid_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
    '(select true from public.tax_receipts where payment_id = entry.id) is '
      || case filter ->> 'details' when 'with' then 'true' when 'without' then 'null' end,
    '(select income_kind from public.donations where id = donation_id) is '
      || case filter ->> 'nature' when 'donation' then 'null' when 'other' then 'not null' end)
$$;

-- Of those, the ones that an outside invoice can cover. A request waits for its own CFDI, and a total is in pesos.
create function private.is_coverable(filter jsonb) returns text
language sql stable set search_path = '' as $$
  select '(select true from public.tax_receipts where payment_id = entry.id) is null'
    || case when filter ? 'id' then '' else $sql$ and currency = 'MXN' $sql$ end
$$;

create function private.uninvoiced_json(payment public.payments) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'paymentId', payment.id, 'paymentNumber', payment.number, 'paidAt', payment.paid_at, 'amount', payment.net,
    'currency', payment.currency, 'channel', payment.channel, 'needsAttention', payment.attention is not null,
    'donationId', donation.id, 'confirmationId', confirmation_id, 'email', email, 'reference', reference,
    'donor', nullif(trim(first_name || ' ' || last_name), ''),
    'purpose', private.purpose_of(donation), 'concept', income_concept,
    'details', private.tax_details_json(receipt), 'needsCancelling', issued_at is not null,
    'cursor', jsonb_build_object('at', payment.paid_at, 'id', payment.id))
  from public.donations donation left join public.tax_receipts receipt on payment_id = payment.id
  where donation.id = payment.donation_id
$$;

create function public.desk_uninvoiced_payments(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select private.page_of('public.payments', 'private.uninvoiced_json(entry)',
    concat_ws(' and ', private.is_uninvoiced(query -> 'filter'), case when query ? 'after' then
      format('paid_at >= %1$L and (paid_at, id) > (%1$L, %2$L)', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'paid_at, id', private.page_size(query));
$$;

-- An UninvoicedTotals. The `version` changes with which payments can be covered, and for how much.
create function public.desk_uninvoiced_totals(filter jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off as $$
declare
  totals jsonb;
begin
  perform private.require_staff();
  execute format($sql$
    select jsonb_build_object(
      'count', count(*), 'total', coalesce(sum(net) filter (where currency = 'MXN'), 0),
      'foreignCount', count(*) filter (where currency <> 'MXN'),
      'coverable', jsonb_build_object(
        'count', count(*) filter (where is_coverable), 'total', coalesce(sum(net) filter (where is_coverable), 0),
        'version', coalesce(sum(hashtextextended(id::text, net)) filter (where is_coverable), 0)::text))
    from (select id, net, currency, %s as is_coverable from public.payments entry where %s offset 0) listed $sql$,
    private.is_coverable(filter), private.is_uninvoiced(filter)) into totals;
  return totals;
end $$;

-- `invoice` is a NewOutsideInvoice. Gives how many payments it covers.
create function public.desk_record_outside_invoice(invoice jsonb) returns integer
language plpgsql security definer set search_path = '' set jit = off set statement_timeout = '55s' as $$
declare
  given public.outside_invoices;
  stored public.outside_invoices;
  filter jsonb := invoice -> 'filter';
  coverable text := format('public.payments entry where %s and %s', private.is_uninvoiced(filter), private.is_coverable(filter));
  covered uuid[];
  version text;
begin
  perform private.require_staff();
  perform private.refuse_if((filter ? 'id' or filter ?& '{from,to}') is not true, 'invalid');
  given.id := invoice ->> 'key';
  given.kind := invoice ->> 'kind';
  given.cfdi_id := upper(invoice ->> 'cfdiId');
  -- Requests, refunds and colleagues wait, so the payments stay as they are read here.
  execute format('select from public.donations where id in (select donation_id from %s) order by id for no key update', coverable);
  perform pg_advisory_xact_lock(hashtext(given.cfdi_id));

  select * into stored from public.outside_invoices where id = given.id;
  if found then
    perform private.refuse_if((stored.kind, stored.cfdi_id) is distinct from (given.kind, given.cfdi_id), 'saved_before_edit');
    return (select count(*) from public.outside_invoice_payments where invoice_id = given.id);
  end if;

  execute 'select array_agg(id), private.day_of(min(paid_at)), private.day_of(max(paid_at)),
    sum(hashtextextended(id::text, net))::text from ' || coverable
  into covered, given.first_day, given.last_day, version;
  perform private.refuse_if(
    covered is null or (not filter ? 'id' and version is distinct from invoice ->> 'seen'), 'changed_meanwhile');
  -- One CFDI from elsewhere may cover payments that are recorded one by one.
  perform private.refuse_if(exists (select from public.tax_receipts where cfdi_id = given.cfdi_id) or exists (
    select from public.outside_invoices where cfdi_id = given.cfdi_id and 'global' in (kind, given.kind)), 'cfdi_in_use');

  given.recorded_at := now();
  insert into public.outside_invoices select given.*;
  insert into public.outside_invoice_payments select id, given.id, net from public.payments where id = any (covered);
  perform private.audit('outside_invoice_recorded', given.cfdi_id,
    jsonb_build_object('firstPaidOn', given.first_day, 'lastPaidOn', given.last_day, 'paymentCount', cardinality(covered)));
  return cardinality(covered);
end $$;

create function public.desk_undo_outside_invoice(invoice_id uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  undone public.outside_invoices;
begin
  perform private.require_staff();
  delete from public.outside_invoices where id = invoice_id returning * into undone;
  if not found then return; end if;
  perform private.audit('outside_invoice_undone', undone.cfdi_id,
    jsonb_build_object('firstPaidOn', undone.first_day, 'lastPaidOn', undone.last_day));
end $$;

create function private.named_gift(of_donation uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('donationId', id, 'confirmationId', confirmation_id) from public.donations where id = of_donation
$$;

-- Those whose days meet the period. `changed` names the first payments that an invoice no longer describes.
create function public.desk_outside_invoices(query jsonb) returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', invoice.id, 'kind', kind, 'cfdiId', cfdi_id, 'from', first_day, 'to', last_day, 'recordedAt', recorded_at,
      'cursor', jsonb_build_object('at', recorded_at, 'id', invoice.id)
    ) || (
      select jsonb_build_object(
        'paymentCount', count(*), 'total', sum(amount), 'currency', min(currency),
        'changedCount', count(*) filter (where is_changed),
        'changed', coalesce((array_agg(private.named_gift(donation_id) order by paid_at) filter (where is_changed))[:20], '{}'),
        'gift', case when count(*) = 1 then private.named_gift(min(donation_id::text)::uuid) end)
      from public.outside_invoice_payments part,
        lateral (select * from public.payments where id = part.payment_id offset 0) payment,
        lateral (select net <> amount or (select true from public.tax_receipts where payment_id = payment.id)) since (is_changed)
      where invoice_id = invoice.id)
    from (
      select * from public.outside_invoices
      where last_day >= coalesce((query #>> '{filter,from}')::date, '-infinity')
        and first_day <= coalesce((query #>> '{filter,to}')::date, 'infinity')
        and (recorded_at, id) < (private.after_instant(query), private.after_id(query))
      order by recorded_at desc, id desc limit private.page_size(query)
    ) invoice order by recorded_at desc, invoice.id desc));
$$;

revoke execute on function
  private.is_uninvoiced, private.is_coverable, private.uninvoiced_json, private.named_gift, public.desk_uninvoiced_payments,
  public.desk_uninvoiced_totals, public.desk_record_outside_invoice, public.desk_undo_outside_invoice,
  public.desk_outside_invoices
  from public, anon, authenticated;
grant execute on function
  public.desk_uninvoiced_payments, public.desk_uninvoiced_totals, public.desk_record_outside_invoice,
  public.desk_undo_outside_invoice, public.desk_outside_invoices
  to authenticated;
