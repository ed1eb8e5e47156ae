-- A line of the ledger, as the desk shows and exports it. Whom and what it was for is read from its donation.
create function private.movement_json(line public.movements) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (select jsonb_build_object(
    'id', line.id, 'kind', line.kind, 'day', line.day, 'isDayKnown', line.is_day_known, 'currency', line.currency,
    'gross', line.gross, 'fee', line.fee, 'net', line.net, 'providerId', line.provider_id,
    'recordedAt', line.recorded_at, 'reclassifiedAt', line.reclassified_at, 'voidedAt', line.voided_at,
    'channel', channel, 'paymentNumber', number, 'donationId', donation.id, 'confirmationId', confirmation_id,
    'donor', nullif(trim(first_name || ' ' || last_name), ''), 'email', email, 'reference', reference,
    'purpose', private.purpose_of(donation), 'concept', income_concept,
    'projectSlug', project_slug, 'forest', private.named_forest(forest_id),
    'utmSource', utm_source, 'utmMedium', utm_medium, 'utmCampaign', utm_campaign, 'referringSite', referring_site,
    'taxReceipt', private.invoice_state(payment))
  from public.payments payment join public.donations donation on donation.id = donation_id
  where payment.id = line.payment_id);
end $$;
revoke execute on function private.movement_json from public, anon, authenticated;

-- `query` is a list's, with a MovementFilter (packages/desk/port/books.ts).
create function public.desk_movements(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  search text := trim(left(query ->> 'search', 200));
  id_start text := private.start_of_id(search, 'PAY', 6);
begin
  perform private.require_staff();
  return private.page_of(
    'public.movements',
    $sql$ private.movement_json(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', happened_at, 'id', id)) $sql$,
    concat_ws(' and ', 'voided_at is null',
      'kind = ' || quote_literal(filter ->> 'kind'),
      '(select channel from public.payments where id = payment_id) = ' || quote_literal(filter ->> 'channel'),
      'happened_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'happened_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case filter ->> 'lacks' when 'fee' then 'fee is null' when 'day' then 'not is_day_known'
        when 'pesos' then 'currency <> ''MXN''' end,
      case when query ? 'after'
        then format('(happened_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index donations_by_donor.
    $sql$ (payment_id in (select payment.id from public.payments payment join public.donations gift on gift.id = donation_id
      where private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
        || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$
      || quote_literal(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '')
      || format(') or provider_id = %L)', search),
    'happened_at desc, id desc',
    private.page_size(query));
end $_$;
revoke execute on function public.desk_movements from public, anon, authenticated;
grant execute on function public.desk_movements to authenticated;
