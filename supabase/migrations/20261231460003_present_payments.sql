-- Makes a present's code once its money is in, and keeps the code in step with what has been refunded.
create function private.settle_present(donation public.donations, payment public.payments) returns void
language plpgsql set search_path = '' as $$
declare
  before public.gift_codes;
  after public.gift_codes;
begin
  if not (donation.is_present and payment.accepted) then return; end if;
  select * into before from public.gift_codes where batch_id = donation.id for no key update;
  if found then
    update public.gift_codes set refunded = payment.gross - payment.net
    where code = before.code and refunded <> payment.gross - payment.net returning * into after;
    -- The refund has reached money that is already trees. They stay, and a person decides.
    update public.payments set attention = 'planted_trees_voided'
    where id = payment.id and after.refunded - after.taken_back > before.refunded - before.taken_back;
  elsif payment.net > 0 then
    insert into public.gift_code_batches (id, label, donation_id)
    values (donation.id, donation.confirmation_id, donation.id);
    -- A code that is taken, or that a spreadsheet would turn into a number, is made again.
    loop
      insert into public.gift_codes (code, batch_id, amount, balance, refunded, taken_back, tree_price, photo_price)
      select drawn, donation.id, payment.gross, payment.net, payment.gross - payment.net, payment.gross - payment.net,
        donation.tree_price, (select photo_price from public.presents where donation_id = donation.id)
      from private.six_random_symbols() drawn where drawn !~ '^[0-9]+(E[0-9]+)?$'
      on conflict do nothing;
      exit when found;
    end loop;
    perform private.write_present_mail(donation.id, anew => true);
  end if;
end $$;

revoke execute on function private.settle_present from public, anon, authenticated;

create or replace function private.record_payment(donation public.donations, reported jsonb, paying_code text default null) returns void
language plpgsql set search_path = '' as $$
declare
  payment public.payments;
  net_before bigint;
  net_now bigint;
  disputed_now boolean := coalesce((reported ->> 'disputed')::boolean, false);
  surprise text;
begin
  select * into payment from public.payments
  where (provider, provider_payment_id, donation_id) = (donation.method, reported ->> 'id', donation.id);
  net_before := coalesce(payment.net, (reported ->> 'gross')::bigint);
  net_now := greatest((reported ->> 'net')::bigint - coalesce(payment.repaid_by_hand, 0), 0);

  if payment.id is null then
    surprise := case
      when reported ->> 'currency' <> 'MXN' or net_before <> donation.amount then 'wrong_amount'
      when donation.kind <> 'monthly'
        and exists (select from public.payments where donation_id = donation.id and accepted) then 'extra_payment'
    end;
    insert into public.payments (
      donation_id, number, provider, provider_payment_id, channel, gift_code, paid_at, currency, gross, net,
      disputed, accepted, trees_bought, attention
    ) values (
      donation.id, (select count(*) + 1 from public.payments where donation_id = donation.id),
      donation.method, reported ->> 'id', reported ->> 'channel', paying_code,
      (reported ->> 'paidAt')::timestamptz, reported ->> 'currency', net_before, net_now, disputed_now,
      surprise is null,
      case when surprise is null and not donation.is_present then donation.amount / donation.tree_price else 0 end,
      case
        when surprise is not null then surprise
        when disputed_now then 'disputed'
        when donation.checkout_status in ('expired', 'failed') then 'late'
        when donation.replaced_at is not null and donation.checkout_status <> 'complete' then 'late'
      end
    ) returning * into payment;
  elsif (payment.net, payment.disputed) <> (net_now, disputed_now) then
    update public.payments set net = net_now, disputed = disputed_now, attention = case
      when disputed_now and not disputed then 'disputed'
      when net_now > net then 'refund_failed'
      else attention
    end
    where id = payment.id returning * into payment;
  end if;

  if reported -> 'refundIds' <> '[]' then
    update public.payments set refund_ids = array(select jsonb_array_elements_text(reported -> 'refundIds'))
    where id = payment.id;
  end if;

  if not payment.accepted then return; end if;
  payment := private.settle_trees(donation, payment);
  perform private.settle_present(donation, payment);
  if payment.receipt_queued_at is null and net_now > 0 then
    perform private.mail_receipt(donation, payment);
  end if;
  if net_now < net_before then perform private.mail_refund(donation, payment); end if;
end $$;

-- A present that was paid in cash can only be given back by hand.
create or replace function public.desk_set_repayment(payment_id uuid, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  donation public.donations;
  before public.payments;
  after public.payments;
  repaid bigint;
  day date;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = payment_id));
  select * into before from public.payments where id = payment_id;
  perform private.refuse_if(before.channel not in ('oxxo', 'spei', 'offline') or donation.is_cancelled
    or (not donation.is_present and exists (select from public.gift_code_batches where donation_id = donation.id)),
    'not_repayable');
  details := private.merge_edit(jsonb_build_object('amount', before.repaid_by_hand, 'repaidOn', before.repaid_on), details);
  repaid := details ->> 'amount';
  perform private.refuse_if(repaid > before.net + before.repaid_by_hand, 'more_than_paid');
  if repaid > 0 then day := private.past_day(details ->> 'repaidOn'); end if;
  perform private.refuse_if(day < private.day_of(before.paid_at), 'before_payment');
  if (repaid, day) is not distinct from (before.repaid_by_hand, before.repaid_on) then
    return private.desk_donation(donation);
  end if;

  update public.payments set net = least(gross, net + repaid_by_hand - repaid), repaid_by_hand = repaid, repaid_on = day
  where id = before.id returning * into after;
  after := private.settle_trees(donation, after);
  perform private.settle_present(donation, after);
  if after.net <> before.net then
    delete from public.outbox where recipient = donation.email and status <> 'sent' and kind = 'donation-refunded'
      and payload ->> 'confirmationId' = donation.confirmation_id;
    if after.accepted and after.net < after.gross then
      perform private.mail_refund(donation, after);
    elsif after.accepted and not found then
      -- The donor has been told of a repayment that never was.
      perform private.mail_receipt(donation, after);
    end if;
  end if;
  perform private.audit('repayment_set', donation.confirmation_id, private.changes_between(
    jsonb_build_object('repaid', before.repaid_by_hand, 'repaidOn', before.repaid_on),
    jsonb_build_object('repaid', repaid, 'repaidOn', day)));
  return private.desk_donation(private.locked_donation(donation.id));
end $$;
