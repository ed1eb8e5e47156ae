-- The details with which each renewal of a running monthly gift makes its own request. Stopping them deletes the row.
-- Earlier requests get none: their donors were told that a request covers the payments made so far.
create table public.standing_tax_details (
  donation_id uuid primary key references public.donations,
  given_at timestamptz not null default now(),
  rfc text not null check (rfc ~ '^[A-ZÑ&]{3,4}[0-9]{6}[A-Z0-9]{3}$'),
  legal_name text not null check (private.character_count(legal_name) between 1 and 200),
  postal_code text not null check (postal_code ~ '^[0-9]{5}$'),
  regime text not null,
  cfdi_use text not null,
  language text not null check (language in ('es', 'en')),
  notice_version text
);
alter table public.standing_tax_details enable row level security;
grant select on public.standing_tax_details to service_role;

-- The TaxDetails (packages/domain/donations/api.ts) of a request or of standing details.
create function private.tax_details_json(holder anyelement) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('rfc', holder.rfc, 'legalName', holder.legal_name, 'postalCode', holder.postal_code,
    'regime', holder.regime, 'use', holder.cfdi_use)
  where holder.rfc is not null
$$;

create function private.standing_details_of(of_donation uuid) returns jsonb
language sql stable set search_path = '' as $$
  select private.tax_details_json(standing) from public.standing_tax_details standing where donation_id = of_donation
$$;

create function private.will_renew(donation public.donations) returns boolean
language sql immutable set search_path = '' as $$
  select coalesce(donation.subscription_status in ('active', 'past_due'), false) and donation.withdrawn_at is null
$$;

-- Whoever records a payment holds its donation's lock, as does whoever changes the details, so they take turns.
create function private.request_for_renewal() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into public.tax_receipts as receipt (
    payment_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select new.id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version
  from public.standing_tax_details
  where donation_id = new.donation_id and (private.outside_invoice_of(new.id)).id is null
  on conflict (payment_id) do update
  set (rfc, legal_name, postal_code, regime, cfdi_use)
    = (excluded.rfc, excluded.legal_name, excluded.postal_code, excluded.regime, excluded.cfdi_use)
  where receipt.issued_at is null;
  return null;
end $$;

create trigger request_for_renewal after insert on public.payments
for each row when (new.number > 1 and new.accepted and new.net > 0) execute function private.request_for_renewal();
create trigger request_after_failed_refund after update of net on public.payments
for each row when (new.accepted and old.net = 0 and new.net > 0) execute function private.request_for_renewal();

create function private.end_standing_details() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.standing_tax_details where donation_id = new.id;
  return null;
end $$;

create trigger end_standing_details after update of subscription_status on public.donations
for each row when (new.subscription_status = 'cancelled' and old.subscription_status <> 'cancelled')
execute function private.end_standing_details();

-- The payments for which a request can be made or corrected, with the details that each has so far.
-- Money that was not accepted is left to staff, who know whether it is to be kept.
create function private.open_to_request(of_donation uuid, by_staff boolean)
returns table (id uuid, number integer, details jsonb)
language sql stable set search_path = '' as $$
  select payment.id, payment.number, private.tax_details_json(receipt)
  from public.payments payment left join public.tax_receipts receipt on payment_id = payment.id
  where donation_id = of_donation and net > 0 and provider <> 'gift' and issued_at is null
    and (accepted or payment_id is not null or (by_staff and currency = 'MXN'))
    and (private.outside_invoice_of(payment.id)).kind is distinct from 'elsewhere'
$$;

-- Gives these payments, and if it `stands` the later renewals, the details of `given`. False if they all had them.
create function private.store_tax_request(of_donation uuid, given public.tax_receipts, payments uuid[], stands boolean)
returns boolean language plpgsql set search_path = '' as $$
declare
  has_changed boolean;
begin
  insert into public.tax_receipts as receipt (
    payment_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select unnest(payments), given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use,
    given.language, given.notice_version
  on conflict (payment_id) do update
  set (rfc, legal_name, postal_code, regime, cfdi_use)
    = (given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use)
  where private.tax_details_json(receipt) <> private.tax_details_json(given);
  has_changed := found;

  insert into public.standing_tax_details as standing (
    donation_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select of_donation, given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use,
    given.language, given.notice_version
  where stands
  on conflict (donation_id) do update
  set (given_at, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version) = (
    now(), given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use, given.language,
    coalesce(given.notice_version, standing.notice_version))
  where private.tax_details_json(standing) <> private.tax_details_json(given);
  return has_changed or found;
end $$;

create function private.mail_tax_request(donation public.donations, details jsonb, payment_count integer) returns void
language sql set search_path = '' as $$
  select private.mail_donor(donation, 'tax-receipt-requested', jsonb_build_object(
    'rfc', details -> 'rfc', 'legalName', details -> 'legalName', 'paymentCount', payment_count,
    'coversRenewals', coalesce(private.standing_details_of(donation.id) = details, false)))
$$;

update public.outbox set payload = '{"coversRenewals": false}' || payload where kind = 'tax-receipt-requested';

-- Without `may_replace`, the caller has only the confirmation ID and the e-mail, which others may know.
-- `details` has the columns of a request. With `covers_renewals: false` it starts no standing details.
create or replace function public.request_tax_receipt(of_donation uuid, details jsonb, may_replace boolean default true)
returns jsonb language plpgsql security definer set search_path = '' as $$
declare
  given public.tax_receipts := jsonb_populate_record(null::public.tax_receipts, details);
  wanted jsonb := private.tax_details_json(given);
  donation public.donations;
  standing jsonb;
  stands boolean;
  covered uuid[];
  held_by_others uuid[];
  earlier public.tax_receipts;
begin
  select * into strict donation from public.donations where id = of_donation for no key update;
  standing := private.standing_details_of(donation.id);
  if standing is null and not exists (
    select from public.payments where donation_id = donation.id and accepted and net > 0
  ) then return jsonb_build_object('refusal', 'not_paid'); end if;
  if donation.method = 'gift' then return jsonb_build_object('refusal', 'not_invoiceable'); end if;

  select array_agg(id) filter (where is_free), array_agg(id order by number desc) filter (where not is_free)
  into covered, held_by_others
  from private.open_to_request(donation.id, by_staff => false) open,
    lateral (select may_replace or coalesce(open.details = wanted, true)) compared (is_free);
  stands := private.will_renew(donation) and case
    when standing is not null then may_replace
    when details -> 'covers_renewals' = 'false' then false
    -- The confirmation ID starts them only with a gift's first request, so it cannot undo a stop.
    else may_replace or not exists (
      select from public.tax_receipts join public.payments on id = payment_id where donation_id = donation.id)
  end;

  if covered is null and not stands then
    if held_by_others is null and standing is null then return jsonb_build_object('refusal', 'already_invoiced'); end if;
    -- The real donor gets the link that can correct it, at most once an hour.
    select * into earlier from public.tax_receipts where payment_id = held_by_others[1];
    donation.language := coalesce(earlier.language, donation.language);
    perform private.mail_tax_request(
      donation, coalesce(private.tax_details_json(earlier), standing), coalesce(cardinality(held_by_others), 0))
    where not exists (
      select from public.outbox
      where recipient = donation.email and kind = 'tax-receipt-requested'
        and payload ->> 'confirmationId' = donation.confirmation_id and created_at > now() - interval '1 hour');
    return jsonb_build_object('refusal', 'already_requested');
  end if;

  covered := coalesce(covered, '{}');
  donation.language := given.language;
  if private.store_tax_request(donation.id, given, covered, stands) then
    perform private.mail_tax_request(donation, wanted, cardinality(covered));
  end if;
  return jsonb_build_object('paymentCount', cardinality(covered), 'coversRenewals', stands or coalesce(standing = wanted, false));
end $$;

create or replace function public.donation_tax_requests(token text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'receiptToken', receipt_token, 'confirmationId', confirmation_id, 'email', email,
    'willRenew', private.will_renew(donation), 'standing', private.standing_details_of(donation.id),
    'unrequestedPayments', (
      select count(*) from private.open_to_request(donation.id, by_staff => false) where details is null),
    'requests', array(
      select jsonb_build_object(
        'paymentNumber', payment.number, 'paidAt', paid_at, 'amount', coalesce(invoiced_amount, nullif(net, 0), gross),
        'state', private.tax_receipt_state(receipt, payment),
        'isMailed', private.tax_receipt_mail(receipt, donation.email) = 'sent',
        'details', private.tax_details_json(receipt))
      from public.payments payment join public.tax_receipts receipt on receipt.payment_id = payment.id
      where donation_id = donation.id order by payment.number desc))
  from public.donations donation where receipt_token = token
$$;

-- The requests that were already made stay. Answers as `donation_tax_requests` does.
create function public.stop_standing_tax_details(token text) returns jsonb
language sql security definer set search_path = '' as $$
  select from public.donations where receipt_token = token for no key update;
  delete from public.standing_tax_details where donation_id = (select id from public.donations where receipt_token = token);
  select public.donation_tax_requests(token);
$$;

revoke execute on function
  private.tax_details_json, private.standing_details_of, private.will_renew, private.request_for_renewal,
  private.end_standing_details, private.open_to_request, private.store_tax_request, private.mail_tax_request,
  public.stop_standing_tax_details
  from public, anon, authenticated;
grant execute on function public.stop_standing_tax_details to service_role;

update public.outbox set payload = '{"isTaxRequested": false}' || payload where kind = 'donation-receipt';

-- The receipt of a renewal says that its request is made, so that takes no e-mail of its own.
create or replace function private.mail_receipt(donation public.donations, payment public.payments) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.mail_donor(donation, 'donation-receipt', private.donation_details(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'paymentNumber', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 10),
    'forest', private.forest_of(donation),
    'isTaxRequested', exists (select from public.tax_receipts where payment_id = payment.id)
  ));
  update public.payments set receipt_queued_at = now() where id = payment.id;
end $$;
