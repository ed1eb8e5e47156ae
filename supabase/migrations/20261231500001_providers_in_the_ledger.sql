-- `reported` is a ProviderReversal (packages/server/providers/types.ts). True if the ledger gained a line.
create function private.enter_reversal(payment public.payments, reported jsonb) returns boolean
language plpgsql set search_path = '' as $$
declare
  moment timestamptz := reported ->> 'at';
  amount bigint := (reported ->> 'amount')::bigint * case when reported ->> 'kind' = 'refund_failed' then 1 else -1 end;
begin
  -- A line that was entered without its ID, for the right amount and day, is this one.
  update public.movements set
    provider_id = reported ->> 'id', kind = reported ->> 'kind', is_day_known = is_day_known or moment is not null,
    fee = coalesce((reported ->> 'fee')::bigint, fee),
    balance_transaction_id = coalesce(reported ->> 'balanceTransactionId', balance_transaction_id)
  where id = (
    select id from public.movements
    where payment_id = payment.id and voided_at is null and kind not in ('payment', 'repayment') and case
      when provider_id is null then gross = amount and day = coalesce(private.day_of(moment), day)
      else (provider_id, kind) = (reported ->> 'id', reported ->> 'kind')
    end
    order by provider_id nulls last limit 1);
  if found or (amount = 0 and reported ->> 'kind' <> 'dispute_fee') then return false; end if;

  insert into public.movements (
    payment_id, kind, happened_at, is_day_known, currency, gross, fee, provider_id, balance_transaction_id
  ) values (
    payment.id, reported ->> 'kind', coalesce(moment, now()), moment is not null, payment.currency, amount,
    (reported ->> 'fee')::bigint, reported ->> 'id', reported ->> 'balanceTransactionId');
  return true;
end $$;

-- How much more the provider says is left of a payment than its lines do.
create function private.unexplained(of_payment uuid, reported_net bigint) returns bigint
language sql stable set search_path = '' as $$
  select reported_net - greatest(sum(gross), 0)::bigint from public.movements
  where payment_id = of_payment and voided_at is null and kind <> 'repayment'
$$;

-- Makes a payment's lines add up to what its provider says is left of it. `reported` is a ProviderPayment.
create function private.follow_provider(payment public.payments, reported jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  reversal jsonb;
  has_new_lines boolean := false;
  reported_net bigint := reported ->> 'net';
  rest bigint;
  guessed_at timestamptz;
begin
  if payment.provider not in ('stripe', 'paypal') then return; end if;
  update public.movements set
    fee = coalesce((reported ->> 'fee')::bigint, fee),
    balance_transaction_id = coalesce(reported ->> 'balanceTransactionId', balance_transaction_id)
  where payment_id = payment.id and kind = 'payment' and voided_at is null
    and (fee <> (reported ->> 'fee')::bigint or fee is null or balance_transaction_id is null);
  for reversal in select jsonb_array_elements(reported -> 'reversals') loop
    has_new_lines := private.enter_reversal(payment, reversal) or has_new_lines;
  end loop;

  rest := private.unexplained(payment.id, reported_net);
  if has_new_lines then
    -- The provider has now named what was only worked out before, so those lines give way.
    with guessed as (
      update public.movements set voided_at = now()
      where payment_id = payment.id and voided_at is null and provider_id is null and kind not in ('payment', 'repayment')
        and (select sum(gross) from public.movements
          where payment_id = payment.id and voided_at is null and kind <> 'repayment') <> reported_net
      returning happened_at
    )
    select min(happened_at) into guessed_at from guessed;
    rest := private.unexplained(payment.id, reported_net);
  end if;
  insert into public.movements (payment_id, kind, happened_at, is_day_known, currency, gross)
  select payment.id, case when rest < 0 then 'refund' else 'refund_failed' end, coalesce(guessed_at, now()), false,
    payment.currency, rest
  where rest <> 0;
end $$;

revoke execute on function private.enter_reversal, private.unexplained, private.follow_provider
from public, anon, authenticated;

-- `reported` is a ProviderPayment (packages/server/providers/types.ts).
create or replace function private.record_payment(donation public.donations, reported jsonb, paying_code text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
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
      case when surprise is null then private.trees_paid_for(donation) else 0 end,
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

  perform private.follow_provider(payment, reported);
  if not payment.accepted then return; end if;
  payment := private.settle_trees(donation, payment);
  perform private.settle_present(donation, payment);
  if payment.receipt_queued_at is null and net_now > 0 then
    perform private.mail_receipt(donation, payment);
  end if;
  if net_now < net_before then perform private.mail_refund(donation, payment); end if;
end $$;

