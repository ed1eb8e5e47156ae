-- In place of a search, the filter may have `id`, `email` or `confirmationId`.
create or replace function public.desk_donations(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  status text := filter ->> 'status';
  id_start text := private.start_of_id(query ->> 'search', 'PAY', 6);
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
        when not filter ?| '{id,confirmationId}' and filter -> 'needsAttention' is distinct from 'true'
          then format('(checkout_status in (''waiting'', ''complete'') or confirmation_id like %L)', id_start || '%')
      end,
      'private.desk_status(entry) = ' || quote_literal(status),
      'id = ' || quote_literal(filter ->> 'id'),
      'id = any (array(select id from private.donations_of_donor(' || quote_literal(filter ->> 'donorOf') || ')))',
      case filter ->> 'monthlyState' when 'ended' then 'subscription_status = ''cancelled'''
        when 'failing' then 'subscription_status is not null and (subscription_status = ''cancelled'') is false' end,
      'private.monthly_state(entry) = ' || quote_literal(filter ->> 'monthlyState'),
      case when filter -> 'withoutStopped' = 'true' then 'coalesce(private.monthly_state(entry) = ''running'', true)' end,
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      'forest_id = ' || quote_literal(filter ->> 'forestId'),
      'kind = ' || quote_literal(filter ->> 'kind'),
      'method = ' || quote_literal(filter ->> 'method'),
      'created_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'created_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case when filter -> 'needsAttention' = 'true'
        then $sql$ id = any (array(
          select donation_id from public.payments where attention is not null
          union select id from public.donations where unmatched_amount not in (0, unmatched_amount_seen))) $sql$ end,
      $sql$ id = any (array(
        select donation_id from public.payments join public.gift_codes on code = gift_code where batch_id = $sql$
        || quote_literal(filter ->> 'batchId') || '))',
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index donations_by_donor.
    $sql$ (private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
      || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$
      || quote_literal(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '') || ')',
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- In place of a search, the filter may have `id`, `email` or `confirmationId`.
create or replace function public.desk_trees(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  photo_owed boolean := coalesce(filter -> 'photoOwed' = 'true', false);
  oldest_first boolean :=
    photo_owed or filter ?| '{plantingId,donationId}' or filter @> '{"state": "waiting"}';
  named_tree text;
  of_payments uuid[];
  gift_start text := private.start_of_id(query ->> 'search', 'PAY', 6) || '%';
  tree_start text := private.start_of_id(query ->> 'search', 'ARB', 4) || '%';
begin
  perform private.require_staff();
  named_tree := private.tree_id_of(coalesce(filter ->> 'id', query ->> 'search'));
  of_payments := array(
    select id from public.payments where donation_id = any (array(
      select id from public.donations
      where id = (filter ->> 'donationId')::uuid
        or email = filter ->> 'email' or confirmation_id = filter ->> 'confirmationId'
      union all select id from private.donations_of_donor((filter ->> 'donorOf')::uuid))));

  return private.page_of(
    'public.trees',
    $sql$ private.desk_tree(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', donated_at, 'id', payment_id, 'position', position)) $sql$,
    concat_ws(' and ', 'true',
      case filter ->> 'state'
        when 'waiting' then 'planted_on is null and voided_at is null and planting_id is null'
        when 'reserved' then 'planted_on is null and voided_at is null and planting_id is not null'
        when 'planted' then 'planted_on is not null and voided_at is null'
        when 'voided' then 'voided_at is not null'
      end,
      case when photo_owed then 'with_photo and photo_path is null and voided_at is null' end,
      'project_slug = ' || quote_literal(filter ->> 'projectSlug'),
      'planting_id = ' || quote_literal(filter ->> 'plantingId'),
      'condition = ' || quote_literal(filter ->> 'condition'),
      case when filter ?| '{donationId,donorOf,email,confirmationId}' then format('payment_id = any (%L)', of_payments) end,
      case when named_tree is not null or filter ? 'id' then format('id = %L', named_tree) end,
      case when query ? 'after' then format(
        '(donated_at, payment_id, position) %s (%L, %L, %L)', case when oldest_first then '>' else '<' end,
        query #>> '{after,at}', query #>> '{after,id}', query #>> '{after,position}') end),
    case when named_tree is null then
      '(coalesce(name, hidden_name) is not null and private.searchable(coalesce(name, hidden_name)) @@ '
        || quote_literal(private.search_of(query))
        || coalesce(' or id like ' || quote_literal(tree_start), '')
        || coalesce($sql$ or payment_id = any (array(
          select paid.id from public.payments paid join public.donations gift on gift.id = paid.donation_id
          where confirmation_id like $sql$ || quote_literal(gift_start) || '))', '') || ')' end,
    format('donated_at %1$s, payment_id %1$s, position %1$s', case when oldest_first then 'asc' else 'desc' end),
    private.page_size(query));
end $_$;

create or replace function public.desk_tax_receipts(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'paymentId', payment.id, 'donationId', donation.id, 'confirmationId', confirmation_id, 'email', email,
      'amount', net, 'paidAt', paid_at, 'channel', channel, 'requestedAt', requested_at, 'issuedAt', issued_at,
      'rfc', rfc, 'legalName', legal_name, 'postalCode', postal_code, 'regime', regime, 'use', cfdi_use,
      'state', private.tax_receipt_state(receipt, payment), 'mail', private.tax_receipt_mail(receipt, email),
      'version', private.tax_receipt_version(receipt),
      'globalCfdiId', (select cfdi_id from private.outside_invoice_of(payment.id) where kind = 'global'),
      'cfdiId', cfdi_id, 'paymentCount', cardinality(private.sharing_cfdi(receipt)),
      'invoicedAmount', case when issued_at is not null then coalesce(invoiced_amount, gross) end,
      'paths', jsonb_build_object('pdf', pdf_path, 'xml', xml_path),
      'cursor', jsonb_build_object('at', requested_at, 'id', payment_id))
    from public.tax_receipts receipt
    join public.payments payment on payment.id = payment_id
    join public.donations donation on donation.id = payment.donation_id
    where (requested_at, payment_id) < (private.after_instant(query), private.after_id(query))
      and coalesce(payment_id = (query #>> '{filter,id}')::uuid, true)
      and (query #>> '{filter,donorOf}' is null or payment_id = any (array(
        select paid.id from private.donations_of_donor((query #>> '{filter,donorOf}')::uuid) theirs
        join public.payments paid on paid.donation_id = theirs.id)))
      -- These repeat `tax_receipt_state`, which would be slow to call for every row.
      and (issued_at is not null or net > 0)
      and coalesce((query #>> '{filter,status}' = 'issued') = (issued_at is not null), true)
      and coalesce((query #>> '{filter,needsCancelling}')::boolean
        = (issued_at is not null and net <> coalesce(invoiced_amount, gross)), true)
      and ((select private.search_of(query)) is null
        or private.searchable(concat_ws(' ', legal_name, rfc, email, confirmation_id)) @@ (select private.search_of(query)))
    order by requested_at desc, payment_id desc limit private.page_size(query)));
$$;
