-- States once whether a payment counts as paid, and builds a donation's JSON in one place.

-- A gross of 0 is a gift from the history whose amount is unknown.
alter table public.payments
  add column is_paid boolean not null generated always as (accepted and (net > 0 or gross = 0)) stored;
drop index public.payments_not_kept;
create index payments_not_kept on public.payments (donation_id) where not is_paid;
analyze public.payments;

-- What a donor may add to a gift. A new field goes here, and is then in the data of pages, e-mails and the desk.
create function private.donation_details(donation public.donations) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object('projectSlug', donation.project_slug, 'dedication', donation.dedication);
end $$;

-- What the donor's pages and the desk both show. A list calls it for each row, and PL/pgSQL plans it only once.
create function private.donation_json(donation public.donations) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return private.donation_details(donation) || jsonb_build_object(
    'confirmationId', donation.confirmation_id,
    'receiptToken', donation.receipt_token,
    'createdAt', donation.created_at,
    'kind', donation.kind,
    'method', donation.method,
    'amount', donation.amount,
    'treeCount', donation.tree_count,
    'subscription', donation.subscription_status
  );
end $$;

create function private.donation_status(donation public.donations) returns text
language plpgsql stable set search_path = '' as $$
begin
  return case
    when bool_or(is_paid) then 'paid'
    when bool_or(net > 0) then 'review'
    when count(*) > 0 then 'refunded'
    when donation.checkout_status = 'open' then 'pending'
    when donation.checkout_status = 'complete' then 'waiting'
    else donation.checkout_status
  end
  from public.payments where donation_id = donation.id;
end $$;

revoke execute on function private.donation_details, private.donation_json, private.donation_status
  from public, anon, authenticated, service_role;

create or replace function private.desk_status(donation public.donations) returns text
language sql stable set search_path = '' as $$
  select case when status in ('pending', 'failed', 'expired') then 'unpaid' else status end
  from private.donation_status(donation) status
$$;

create or replace function private.donation_summary(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select private.donation_json(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'status', private.donation_status(donation),
    'payments', coalesce(jsonb_agg(private.payment_summary(payment) order by number desc), '[]'),
    'voucher', case when donation.checkout_status = 'waiting' then donation.voucher end
  )
  from public.payments payment where donation_id = donation.id
$$;

create or replace function private.desk_donation(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select private.donation_json(donation) || jsonb_build_object(
    'id', donation.id,
    'status', private.desk_status(donation),
    'isImported', donation.is_imported,
    'received', coalesce(sum(net) filter (where currency = 'MXN'), 0),
    'email', donation.email,
    'firstName', donation.first_name,
    'lastName', donation.last_name,
    'phone', donation.phone,
    'language', donation.language,
    'publicName', coalesce(donation.public_name, donation.hidden_public_name),
    'isPublicNameHidden', donation.hidden_public_name is not null,
    'reference', donation.reference,
    'payments', coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'number', number, 'paidAt', paid_at, 'channel', channel, 'providerPaymentId', provider_payment_id,
      'currency', currency, 'gross', gross, 'net', net, 'treeCount', tree_count, 'attention', attention
    ) order by number desc), '[]')
  )
  from public.payments where donation_id = donation.id
$$;

create or replace function public.donation_receipt(token text, page_size integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.donation_summary(donation) || jsonb_build_object(
    'trees', private.page_of_trees(id, 0, page_size),
    'checkoutUrl', case when checkout_status = 'open' then checkout_url end,
    'form', jsonb_strip_nulls(private.donation_details(donation) || jsonb_build_object(
      'pledge', case kind
        when 'tree' then jsonb_build_object('kind', kind, 'treeCount', amount / tree_price)
        when 'photo' then jsonb_build_object('kind', kind, 'treeNames', tree_names)
        else jsonb_build_object('kind', kind, 'amount', amount)
      end,
      'donor', jsonb_build_object(
        'email', coalesce(email, ''), 'firstName', first_name, 'lastName', last_name, 'phone', phone
      ),
      'listing', case when public_name is not null
        then jsonb_build_object('publicName', public_name, 'donorType', donor_type) end
    ))
  )
  from public.donations donation where receipt_token = token
$$;

create or replace function public.donation_certificate(token text, payment_number integer default null) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.donation_details(donation) || jsonb_build_object(
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'confirmationId', donation.confirmation_id,
    'giftToken', donation.gift_token,
    'paidAt', payment.paid_at,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 999)
  )
  from public.donations donation join public.payments payment on payment.donation_id = donation.id
  where donation.receipt_token = token and payment.is_paid
    and payment.number = coalesce(payment_number, payment.number)
  order by payment.number desc limit 1
$$;

create or replace function private.mail_receipt(donation public.donations, payment public.payments) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.mail_donor(donation, 'donation-receipt', private.donation_details(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'paymentNumber', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 10)
  ));
  update public.payments set receipt_queued_at = now() where id = payment.id;
end $$;

create or replace function private.payment_summary(payment public.payments) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'number', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'amount', payment.gross,
    'refunded', payment.gross - payment.net,
    'treeCount', payment.tree_count,
    'hasCertificate', payment.is_paid,
    'taxReceipt', coalesce(
      (select case when issued_at is null then 'requested' else 'issued' end
        from public.tax_receipts where payment_id = payment.id),
      case when payment.accepted and payment.net > 0 and payment.provider <> 'gift'
        then 'available' else 'unavailable' end
    )
  )
$$;

-- Anyone with the link reads it, so it names the details that it shows.
create or replace function public.gift_page(token text, skip integer, page_size integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'dedication', dedication,
    'projectSlug', project_slug,
    'treeCount', tree_count,
    'plantedCount', (select count((tree).planted_on) from private.standing_trees(donation.id)),
    'trees', private.page_of_trees(id, skip, page_size)
  )
  from public.donations donation
  where gift_token = token
    and exists (select from public.payments where donation_id = donation.id and is_paid)
$$;

create or replace function public.desk_resend_receipt(payment_id uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  payment public.payments;
  donation public.donations;
begin
  perform private.require_staff();
  select * into payment from public.payments where id = payment_id;
  donation := private.locked_donation(payment.donation_id);
  perform private.refuse_if(not payment.is_paid, 'not_paid');
  perform private.refuse_if(donation.email is null, 'no_email');
  perform private.mail_receipt(donation, payment);
  perform private.audit('receipt_resent', donation.confirmation_id);
end $$;

create or replace function public.desk_donations(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  status text := filter ->> 'status';
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.desk_donation(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      case
        when status = 'refunded' then 'tree_count = 0 and checkout_status = ''complete'''
        when status = 'review' then 'id = any (array(select donation_id from public.payments where not is_paid))'
        when status = 'waiting' then
          'tree_count = 0 and (checkout_status = ''waiting'' or (checkout_status = ''complete'' and next_check_at is not null))'
        when status = 'unpaid' then '(checkout_status <> ''complete'' or next_check_at is not null)'
        when not filter ?| '{id,confirmationId}' then 'checkout_status in (''waiting'', ''complete'')'
      end,
      'private.desk_status(entry) = ' || quote_literal(status),
      'id = ' || quote_literal(filter ->> 'id'),
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      'kind = ' || quote_literal(filter ->> 'kind'),
      'method = ' || quote_literal(filter ->> 'method'),
      'created_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'created_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case when filter -> 'needsAttention' = 'true'
        then 'id = any (array(select donation_id from public.payments where attention is not null))' end,
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index donations_by_donor.
    $sql$ private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
      || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$
      || quote_literal(private.search_of(query)),
    'created_at desc, id desc',
    private.page_size(query));
end $$;
