-- Changes with a gift's requests, its standing details and its address. A renewal that repeats them does not count.
create function private.tax_request_version(donation public.donations) returns text
language sql stable set search_path = '' as $$
  select md5(row(donation.receipt_token, private.standing_details_of(donation.id), array(
    select distinct private.tax_receipt_version(receipt)
    from public.tax_receipts receipt join public.payments on id = payment_id where donation_id = donation.id order by 1
  ))::text)
$$;

-- A GiftInvoicing (packages/desk/port/invoicing.ts).
create function public.desk_gift_invoicing(of_donation uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  donation public.donations;
  standing jsonb := private.standing_details_of(of_donation);
begin
  perform private.require_staff();
  select * into donation from public.donations where id = of_donation;
  perform private.refuse_if(not found, 'not_found');
  return jsonb_build_object(
    'donationId', donation.id, 'confirmationId', donation.confirmation_id, 'email', donation.email,
    'donor', nullif(trim(donation.first_name || ' ' || donation.last_name), ''),
    'isOtherIncome', donation.income_kind is not null, 'isPaidWithCode', donation.method = 'gift',
    'willRenew', private.will_renew(donation), 'standing', standing, 'version', private.tax_request_version(donation),
    'details', coalesce(standing, (
      select details from private.open_to_request(donation.id, by_staff => true)
      where details is not null order by number desc limit 1)),
    'latestDetails', (
      select details from (select donation.id union select id from public.donations where email = donation.email) gift,
        lateral (
          select private.tax_details_json(kept), given_at from public.standing_tax_details kept where donation_id = gift.id
          union all
          select private.tax_details_json(receipt), requested_at
          from public.tax_receipts receipt join public.payments on id = payment_id where donation_id = gift.id
        ) known (details, given_at)
      order by given_at desc limit 1),
    'payments', array(
      select jsonb_build_object(
        'id', payment.id, 'paidAt', paid_at, 'amount', net, 'currency', currency,
        'state', private.invoice_state(payment), 'isOpen', open.id is not null,
        'globalCfdiId', case when invoice.kind = 'global' then invoice.cfdi_id end)
      from public.payments payment
      left join private.open_to_request(donation.id, by_staff => true) open on open.id = payment.id,
        private.outside_invoice_of(payment.id) invoice
      where donation_id = donation.id and net > 0 order by payment.number desc));
end $$;

-- `request` is a StaffTaxRequest (packages/desk/port/invoicing.ts).
create function public.desk_request_tax_receipt(of_donation uuid, request jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  donation public.donations;
  given public.tax_receipts;
  covered uuid[];
  stands boolean;
  is_stale boolean;
  was_requested boolean;
  has_changed boolean;
  is_mailed boolean;
begin
  perform private.require_staff();
  donation := private.locked_donation(of_donation);
  perform private.refuse_if(donation.method = 'gift', 'not_paid');
  given.rfc := request ->> 'rfc';
  given.legal_name := private.line_of(request ->> 'legalName', required => true);
  given.postal_code := request ->> 'postalCode';
  given.regime := request ->> 'regime';
  given.cfdi_use := request ->> 'use';
  given.language := donation.language;
  perform private.refuse_if((given.regime ~ '^6[0-9]{2}$' and given.cfdi_use ~ '^[A-Z]+[0-9]{2}$') is not true, 'invalid');

  select coalesce(array_agg(id), '{}'), count(details) > 0 or private.standing_details_of(donation.id) is not null
  into covered, was_requested from private.open_to_request(donation.id, by_staff => true);
  stands := private.will_renew(donation)
    and (private.standing_details_of(donation.id) is not null or request -> 'coversRenewals' is distinct from 'false');
  is_stale := request ->> 'seen' is distinct from private.tax_request_version(donation);
  perform private.refuse_if(covered = '{}' and not stands, case when is_stale then 'changed_meanwhile' else 'not_paid' end);

  has_changed := private.store_tax_request(donation.id, given, covered, stands);
  -- A second try changes nothing, so it is not refused for having seen what was there before the first.
  perform private.refuse_if(has_changed and is_stale, 'changed_meanwhile');
  is_mailed := has_changed and donation.email is not null and request @> '{"tellsDonor": true}';
  if is_mailed then perform private.mail_tax_request(donation, private.tax_details_json(given), cardinality(covered)); end if;
  if has_changed then
    perform private.audit(
      case when was_requested then 'tax_request_corrected' else 'tax_request_made' end, donation.confirmation_id);
  end if;
  return jsonb_build_object('hasChanged', has_changed, 'mailedTo', case when is_mailed then donation.email end);
end $$;

-- `part` is `all` that waits, only the `renewals`, or the ID of one payment. A CFDI that was issued stays.
create function public.desk_withdraw_tax_request(of_donation uuid, part text, seen text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  donation public.donations;
  is_stale boolean;
  has_withdrawn boolean;
  has_stopped boolean;
begin
  perform private.require_staff();
  donation := private.locked_donation(of_donation);
  is_stale := seen is distinct from private.tax_request_version(donation);
  delete from public.tax_receipts using public.payments payment
  where payment.id = payment_id and donation_id = donation.id and issued_at is null and part in ('all', payment.id::text);
  has_withdrawn := found;
  delete from public.standing_tax_details where donation_id = donation.id and part in ('all', 'renewals');
  has_stopped := found;

  -- With nothing left to withdraw it is a second try, unless a colleague has issued the CFDI.
  perform private.refuse_if(is_stale and (has_withdrawn or has_stopped or exists (
    select from public.tax_receipts join public.payments payment on payment.id = payment_id
    where donation_id = donation.id and (part = payment.id::text or (part = 'all' and number = (
      select max(number) from public.payments where donation_id = donation.id))))), 'changed_meanwhile');
  if not (has_withdrawn or has_stopped) then return; end if;

  delete from public.outbox
  where part = 'all' and recipient = donation.email and kind = 'tax-receipt-requested' and status <> 'sent'
    and payload ->> 'confirmationId' = donation.confirmation_id;
  perform private.audit(
    case when has_withdrawn then 'tax_request_withdrawn' else 'tax_renewals_stopped' end, donation.confirmation_id);
end $$;

revoke execute on function
  private.tax_request_version, public.desk_gift_invoicing, public.desk_request_tax_receipt, public.desk_withdraw_tax_request
  from public, anon, authenticated;
grant execute on function public.desk_gift_invoicing, public.desk_request_tax_receipt, public.desk_withdraw_tax_request
  to authenticated;
