-- A buyer's pages and e-mails tell of the present. It has no certificate, since it has planted nothing.
create or replace function private.donation_json(donation public.donations) returns jsonb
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
    'subscription', donation.subscription_status,
    'isCancelled', donation.is_cancelled,
    'present', case when donation.is_present then private.present_json(donation) end
  );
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
    'hasCertificate', payment.is_paid and not (select is_present from public.donations where id = payment.donation_id),
    'taxReceipt', coalesce(
      (select case when issued_at is not null then 'issued' when payment.net > 0 then 'requested' end
        from public.tax_receipts where payment_id = payment.id),
      case when payment.accepted and payment.net > 0 and payment.provider <> 'gift'
        then 'available' else 'unavailable' end
    )
  )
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
  where donation.receipt_token = token and payment.is_paid and not donation.is_present
    and payment.number = coalesce(payment_number, payment.number)
  order by payment.number desc limit 1
$$;

create or replace function private.mail_donor(donation public.donations, kind text, details jsonb default '{}')
returns void language plpgsql set search_path = '' as $$
begin
  if donation.email is null then return; end if;
  if kind in ('donation-receipt', 'donation-voucher', 'donation-expired', 'donation-refunded', 'present-bounced') then
    details := details
      || jsonb_build_object('present', case when donation.is_present then private.present_json(donation) end);
  end if;
  perform private.queue_mail(kind, donation.email, donation.language, details || jsonb_build_object(
    'firstName', donation.first_name,
    'confirmationId', donation.confirmation_id,
    'receiptToken', donation.receipt_token,
    'kind', donation.kind,
    'amount', donation.amount
  ));
end $$;

update public.outbox set payload = '{"present": null}' || payload
where kind in ('donation-receipt', 'donation-voucher', 'donation-expired', 'donation-refunded');

-- Neither is a present, or both are presents to one address.
create function private.is_for_same_person(one public.donations, other public.donations) returns boolean
language sql stable set search_path = '' as $$
  select one.is_present = other.is_present and (not one.is_present or (
    select count(distinct coalesce(recipient_email, '')) = 1 from public.presents where donation_id in (one.id, other.id)))
$$;
revoke execute on function private.is_for_same_person from public, anon, authenticated;

create or replace function private.replacement_of(donation public.donations) returns jsonb
language plpgsql stable set search_path = '' as $$
declare
  latest public.donations;
  token text;
begin
  if donation.checkout_status in ('waiting', 'complete') then return null; end if;
  select * into latest from private.attempts_of(donation) attempt
  order by private.is_given(attempt) desc, withdrawn_at is null desc, created_at desc limit 1;
  -- Anyone can begin a gift under another's address, so the token opens nothing that its holder did not type.
  token := case when latest.id <> donation.id and latest.email = donation.email
    and (latest.first_name, latest.last_name, latest.phone, latest.kind = 'monthly')
      is not distinct from (donation.first_name, donation.last_name, donation.phone, donation.kind = 'monthly')
    and private.is_for_same_person(latest, donation)
    then latest.receipt_token end;
  if private.is_given(latest) then return jsonb_build_object('isGiven', true, 'receiptToken', token); end if;

  -- Someone whose payment lapsed may type the same gift afresh. Anyone can type an address, so it stays shut.
  if (donation.voucher is not null or donation.checkout_status = 'failed') and exists (
    select from public.donations later
    where email = donation.email and private.is_given(later) and private.is_for_same_person(later, donation)
      and created_at between donation.created_at and donation.created_at + interval '60 days'
      and (kind, (private.repriced(later, donation.tree_price)).amount, lower(dedication), lower(tree_names::text))
      is not distinct from
        (donation.kind, donation.amount, lower(donation.dedication), lower(donation.tree_names::text))
  ) then
    return jsonb_build_object('isGiven', true, 'receiptToken', null);
  end if;
  return case when token is not null then jsonb_build_object('isGiven', false, 'receiptToken', token) end;
end $$;
