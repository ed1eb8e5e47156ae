create index tax_receipts_by_rfc on public.tax_receipts (rfc);
create index audit_log_cancelled_cfdis on public.audit_log ((details ->> 'cfdiId')) where action = 'tax_receipt_cancelled';

-- When the same donor paid the same amount again, with no request. Such payments are invoiced too.
create function private.unrequested_twins(payment public.payments, mailbox text) returns timestamptz[]
language sql stable set search_path = '' as $$
  select array(
    select twin.paid_at from public.payments twin
    where twin.donation_id = any (payment.donation_id || array(select id from public.donations where email = mailbox))
      and twin.accepted and twin.net = payment.net and twin.paid_at > payment.paid_at - interval '1 day'
      and not exists (select from public.tax_receipts where payment_id = twin.id))
$$;

-- What the desk needs to match many CFDIs at once: the requests of their receivers, and what is known of their folios.
create function public.desk_cfdi_candidates(rfcs text[], cfdi_ids text[]) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select jsonb_build_object(
    'requests', array(
      select jsonb_build_object(
        'paymentId', payment.id, 'paymentNumber', payment.number, 'donationId', donation.id,
        'confirmationId', confirmation_id, 'email', email, 'amount', net, 'paidAt', paid_at, 'issuedAt', issued_at,
        'rfc', rfc, 'legalName', legal_name, 'postalCode', postal_code, 'regime', regime, 'use', cfdi_use,
        'state', private.tax_receipt_state(receipt, payment), 'version', private.tax_receipt_version(receipt),
        'cfdiId', cfdi_id, 'filesKey', md5(coalesce(files_digest, pdf_path)),
        'globalCfdiId', (select cfdi_id from private.outside_invoice_of(payment.id) where kind = 'global'),
        'mail', case when cfdi_id = any (cfdi_ids) then private.tax_receipt_mail(receipt, email) end,
        'unrequestedAt', case when issued_at is null then private.unrequested_twins(payment, email) else '{}' end)
      from public.tax_receipts receipt
      join public.payments payment on payment.id = payment_id
      join public.donations donation on donation.id = payment.donation_id
      where rfc = any (rfcs) or cfdi_id = any (cfdi_ids)),
    'outsideIds', array(select distinct cfdi_id from public.outside_invoices where cfdi_id = any (cfdi_ids)),
    'cancelledIds', array(
      select distinct details ->> 'cfdiId' from public.audit_log
      where action = 'tax_receipt_cancelled' and details ->> 'cfdiId' = any (cfdi_ids)));
$$;

-- `cfdi.seen` has the version that a preview showed of each payment that the CFDI covers. Gives those payments, or
-- null unless they are all as they were and still add up to its total. A second try finds them with this CFDI.
create function private.payments_as_previewed(cfdi jsonb, receipt public.tax_receipts) returns uuid[]
language sql stable set search_path = '' as $$
  select array_agg(sibling.id) from public.payments own
  join public.payments sibling using (donation_id) join public.tax_receipts request on request.payment_id = sibling.id
  where own.id = receipt.payment_id and cfdi -> 'seen' ? sibling.id::text
    and sibling.net > 0 and request.rfc = receipt.rfc
    and (request.issued_at is null or sibling.id = any (private.sharing_cfdi(receipt)))
    and (private.tax_receipt_version(request) = cfdi -> 'seen' ->> sibling.id::text or request.cfdi_id = cfdi ->> 'id')
  having bool_or(sibling.id = own.id) and sum(sibling.net) = (cfdi ->> 'total')::bigint
    and count(*) = (select count(*) from jsonb_object_keys(cfdi -> 'seen'))
$$;

-- `cfdi` is what the `desk-files` function read in the XML. Gives the payments that it answers.
create or replace function private.check_cfdi(cfdi jsonb, receipt public.tax_receipts, payment public.payments)
returns uuid[] language plpgsql set search_path = '' as $$
declare
  covered uuid[];
begin
  perform private.refuse_with(cfdi ->> 'rfc' is distinct from receipt.rfc, 'cfdi_wrong_rfc',
    jsonb_build_object('found', cfdi -> 'rfc', 'expected', receipt.rfc));
  if cfdi ? 'seen' then
    covered := private.payments_as_previewed(cfdi, receipt);
    perform private.refuse_if(covered is null, 'changed_meanwhile');
  else
    covered := private.payments_adding_up_to((cfdi ->> 'total')::bigint, receipt);
  end if;
  perform private.refuse_with(covered is null or cfdi ->> 'currency' <> payment.currency, 'cfdi_wrong_total',
    jsonb_build_object('found', cfdi -> 'total', 'currency', cfdi -> 'currency', 'expected', payment.net));

  -- The donation's lock does not keep out a colleague who attaches the same CFDI to another donation.
  perform pg_advisory_xact_lock(hashtext(cfdi ->> 'id'));
  perform private.refuse_with(true, 'cfdi_in_use', jsonb_build_object('confirmationId', confirmation_id))
  from (
    select payment_id from public.tax_receipts
    where cfdi_id = cfdi ->> 'id' and payment_id <> all (private.sharing_cfdi(receipt))
    union all
    select payment_id from public.outside_invoices join public.outside_invoice_payments on invoice_id = id
    where cfdi_id = cfdi ->> 'id'
  ) held
  join public.payments other on other.id = payment_id join public.donations on donations.id = other.donation_id;
  return covered;
end $$;

-- For a CFDI that is valid, but on the wrong payment. Its payments wait again, and it can be attached to another.
create function public.desk_detach_tax_receipt(of_payment uuid, seen text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  donation public.donations;
  receipt public.tax_receipts;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = of_payment));
  select * into receipt from public.tax_receipts where payment_id = of_payment;
  perform private.refuse_if(not found, 'not_found');
  if receipt.issued_at is null then return; end if;
  perform private.refuse_if(seen is distinct from private.tax_receipt_version(receipt), 'changed_meanwhile');

  perform private.withdraw_cfdi(receipt, donation.email);
  perform private.audit('tax_receipt_detached', donation.confirmation_id,
    jsonb_strip_nulls(jsonb_build_object('cfdiId', receipt.cfdi_id)));
end $$;

revoke execute on function
  private.unrequested_twins, public.desk_cfdi_candidates, private.payments_as_previewed, public.desk_detach_tax_receipt
  from public, anon, authenticated;
grant execute on function public.desk_cfdi_candidates, public.desk_detach_tax_receipt to authenticated;
