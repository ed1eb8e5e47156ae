-- Other income buys no trees when it is corrected, and gets no donor's receipt, certificate or page to share.

-- The gift keeps its ID, its links, its price and the trees that its new amount still pays for.
create or replace function public.desk_correct_gift(donation_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  before public.donations;
  after public.donations;
  payment public.payments;
  is_sale boolean;
  shown_name text;
  changes jsonb;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  perform private.refuse_if(before.method <> 'offline' or before.is_imported or before.is_cancelled, 'not_correctable');
  perform private.refuse_if(before.first_name = '', 'erased_meanwhile');
  perform private.lock_plantings();
  select * into payment from public.payments paid where paid.donation_id = before.id;
  is_sale := exists (select from public.gift_code_batches batch where batch.donation_id = before.id);
  details := private.merge_edit(private.recorded_gift_json(before), details);
  shown_name := private.line_of(details ->> 'publicName');

  update public.donations set
    amount = (details ->> 'amount')::bigint,
    tree_names = array(select private.clean_line(jsonb_array_elements_text(details -> 'treeNames'))),
    created_at = case when (details ->> 'receivedOn')::date = private.day_of(created_at) then created_at
      else private.instant_on(private.past_day(details ->> 'receivedOn')) end,
    reference = private.line_of(details ->> 'reference'),
    project_slug = private.line_of(details ->> 'projectSlug'),
    language = details ->> 'language',
    public_name = case when hidden_public_name is null then shown_name end,
    hidden_public_name = case when hidden_public_name is not null then shown_name end,
    donor_type = case when shown_name is not null then coalesce(details ->> 'donorType', 'person') end
  where id = before.id returning * into after;
  changes := private.changes_between(private.recorded_gift_json(before), private.recorded_gift_json(after));
  if changes is null then return private.desk_donation(after); end if;

  perform private.refuse_if(after.amount <= 0 or (is_sale and changes ? 'amount')
    or (after.kind <> 'single' and after.amount % after.tree_price <> 0)
    or cardinality(after.tree_names) <> case when after.kind = 'photo' then after.amount / after.tree_price else 0 end,
    'invalid');
  perform private.refuse_if(after.amount < payment.repaid_by_hand, 'more_than_paid');
  if changes ? 'receivedOn' then
    perform private.refuse_if(private.day_of(after.created_at) > payment.repaid_on, 'before_payment');
    perform private.refuse_if(after.created_at > before.created_at and exists (
      select from public.trees
      where payment_id = payment.id and voided_at is null and planted_on < private.day_of(after.created_at)
    ), 'before_donation');
  end if;
  perform private.refuse_if(private.trees_paid_for(after) > 50000, 'too_large');

  update public.payments set
    paid_at = after.created_at, gross = after.amount, net = after.amount - repaid_by_hand,
    trees_bought = private.trees_paid_for(after)
  where id = payment.id returning * into payment;
  payment := private.settle_trees(after, payment);
  -- A tree that is reserved or planted stays in its project, and a hidden name stays hidden.
  update public.trees set
    donated_at = after.created_at,
    project_slug = case when planting_id is null and planted_on is null then after.project_slug else project_slug end,
    name = case when hidden_name is null then coalesce(after.tree_names[position], name) end,
    hidden_name = case when hidden_name is not null then coalesce(after.tree_names[position], hidden_name) end
  where payment_id = payment.id and changes ?| '{receivedOn,projectSlug,treeNames}';

  if changes ?| '{amount,treeNames,receivedOn,projectSlug,language}' and payment.is_paid then
    delete from public.outbox where recipient = after.email and status <> 'sent' and kind = 'donation-receipt'
      and payload ->> 'confirmationId' = after.confirmation_id;
    perform private.mail_receipt(after, payment);
  end if;
  perform private.audit('gift_corrected', after.confirmation_id, changes);
  return private.desk_donation(private.locked_donation(after.id));
end $$;

create or replace function private.mail_donor(donation public.donations, kind text, details jsonb DEFAULT '{}'::jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if donation.email is null then return; end if;
  if donation.income_kind is not null and kind in ('donation-receipt', 'donation-refunded') then return; end if;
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

create or replace function public.desk_resend_receipt(payment_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  payment public.payments;
  donation public.donations;
begin
  perform private.require_staff();
  select * into payment from public.payments where id = payment_id;
  donation := private.locked_donation(payment.donation_id);
  perform private.refuse_if(not payment.is_paid or donation.income_kind is not null, 'not_paid');
  perform private.refuse_if(donation.email is null, 'no_email');
  perform private.mail_receipt(donation, payment);
  perform private.audit('receipt_resent', donation.confirmation_id);
end $$;

-- An abandoned checkout is not a gift.
create or replace function private.gifts_of(mailbox text) RETURNS SETOF public.donations
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from public.donations where email = mailbox and checkout_status in ('waiting', 'complete') and income_kind is null
$$;

create or replace function public.donation_certificate(token text, payment_number integer DEFAULT NULL::integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.donation_details(donation) || jsonb_build_object(
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'confirmationId', donation.confirmation_id,
    'giftToken', donation.gift_token,
    'paidAt', payment.paid_at,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 999)
  )
  from public.donations donation join public.payments payment on payment.donation_id = donation.id
  where donation.receipt_token = token and payment.is_paid and not donation.is_present and donation.income_kind is null
    and payment.number = coalesce(payment_number, payment.number)
  order by payment.number desc limit 1
$$;

-- Anyone with the link reads it, so it names the details that it shows.
create or replace function public.gift_page(token text, skip integer, page_size integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'dedication', dedication,
    'projectSlug', project_slug,
    'treeCount', tree_count,
    'plantedCount', (select count((tree).planted_on) from private.standing_trees(donation.id)),
    'trees', private.page_of_trees(id, skip, page_size),
    'map', private.map_of_gifts(array[id])
  )
  from public.donations donation
  where gift_token = token and income_kind is null
    and exists (select from public.payments where donation_id = donation.id and is_paid)
$$;
