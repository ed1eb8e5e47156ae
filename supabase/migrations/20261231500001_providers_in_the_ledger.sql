-- Notes what the provider has said of a line. It never unsays a fee: PayPal hides one while a payment is disputed.
create function private.enter_fee(line uuid, reported jsonb) returns void
language sql set search_path = '' as $$
  update public.movements set fee = coalesce(stated_fee, fee), balance_transaction_id = coalesce(named, balance_transaction_id)
  from (values ((reported ->> 'fee')::bigint, reported ->> 'balanceTransactionId')) said (stated_fee, named)
  where id = line
    and (fee, balance_transaction_id) is distinct from (coalesce(stated_fee, fee), coalesce(named, balance_transaction_id))
$$;

-- `reported` is a ProviderReversal (packages/server/providers/types.ts). Gives the line, if the reversal is news.
create function private.enter_reversal(payment public.payments, reported jsonb) returns uuid
language plpgsql set search_path = '' as $$
declare
  moment timestamptz := reported ->> 'at';
  new_kind text := reported ->> 'kind';
  amount bigint := (reported ->> 'amount')::bigint * case when new_kind = 'refund_failed' then 1 else -1 end;
  known public.movements;
  entered uuid;
begin
  if amount = 0 and new_kind <> 'dispute_fee' then return null; end if;
  -- A line that was entered without its ID, for the right amount and day, is this one.
  select * into known from public.movements
  where payment_id = payment.id and voided_at is null and kind not in ('payment', 'repayment') and case
    when provider_id is null then gross = amount and day = coalesce(private.day_of(moment), day)
    else provider_id = reported ->> 'id' and sign(gross) = sign(amount)
  end
  order by provider_id nulls last, happened_at limit 1;
  -- PayPal tells a chargeback from a refund only for as long as it lists the event.
  if known.kind = 'lost_dispute' and payment.provider = 'paypal' then new_kind := known.kind; end if;

  if not known.is_day_known and known.day <> private.day_of(moment) then
    -- Its guessed day was wrong. No line changes its month unseen, so it is voided and written anew.
    update public.movements set voided_at = now() where id = known.id;
  elsif known.id is not null then
    update public.movements set
      provider_id = reported ->> 'id', kind = new_kind, is_day_known = is_day_known or moment is not null
    where id = known.id and (provider_id is null or kind <> new_kind or (not is_day_known and moment is not null));
    perform private.enter_fee(known.id, reported);
    return null;
  end if;

  insert into public.movements (
    payment_id, kind, happened_at, is_day_known, currency, gross, fee, provider_id, balance_transaction_id
  ) values (
    payment.id, new_kind, coalesce(moment, now()), moment is not null, payment.currency, amount,
    coalesce((reported ->> 'fee')::bigint, known.fee), reported ->> 'id',
    coalesce(reported ->> 'balanceTransactionId', known.balance_transaction_id)
  ) returning id into entered;
  return case when known.id is null then entered end;
end $$;

-- How much more the provider says is left of a payment than these lines do. It never says less than nothing,
-- although a bank may claim a payment that was refunded already.
create function private.unexplained(of_payment uuid, reported_net bigint, leaving_out uuid[] default '{}') returns bigint
language sql stable set search_path = '' as $$
  select case when reported_net = 0 and sum(gross) < 0 then 0 else reported_net - sum(gross) end::bigint
  from public.movements
  where payment_id = of_payment and voided_at is null and kind <> 'repayment' and id <> all (leaving_out)
$$;

-- Voids the lines that were only worked out from a total, if `news` are what they stood for. Gives their first instant.
create function private.void_guesses(of_payment uuid, reported_net bigint, news uuid[]) returns timestamptz
language sql set search_path = '' as $$
  with guess as (
    select id, gross from public.movements
    where payment_id = of_payment and voided_at is null and provider_id is null and kind not in ('payment', 'repayment')
  ), total as (
    select sum(gross) as guessed, private.unexplained(of_payment, reported_net, array_agg(id)) as needed from guess
  ), voided as (
    update public.movements set voided_at = now() from total
    where id in (select id from guess) and case
      -- A refund and its failure, which cancel out.
      when guessed = 0 then needed = 0 and exists (select from public.movements join guess using (gross) where movements.id = any (news))
      else needed * sign(guessed) < abs(guessed)
    end
    returning happened_at
  )
  select min(happened_at) from voided
$$;

-- Makes a payment's lines add up to what its provider says is left of it. `reported` is a ProviderPayment.
create function private.follow_provider(payment public.payments, reported jsonb) returns void
language plpgsql set search_path = '' as $$
declare
  reported_net bigint := reported ->> 'net';
  reversal jsonb;
  news uuid[] := '{}';
  guessed_at timestamptz;
  rest bigint;
begin
  if payment.provider not in ('stripe', 'paypal') then return; end if;
  perform private.enter_fee(id, reported) from public.movements
  where payment_id = payment.id and kind = 'payment' and voided_at is null;
  for reversal in select jsonb_array_elements(reported -> 'reversals') loop
    news := array_remove(news || private.enter_reversal(payment, reversal), null);
  end loop;

  if news <> '{}' then
    guessed_at := private.void_guesses(payment.id, reported_net, news);
    -- What still has no day stays on the day that was guessed for it.
    update public.movements set happened_at = guessed_at
    where id = any (news) and not is_day_known and gross < 0 and guessed_at is not null;
  end if;
  rest := private.unexplained(payment.id, reported_net);
  if rest <> 0 then
    insert into public.movements (payment_id, kind, happened_at, is_day_known, currency, gross)
    values (payment.id, case when rest < 0 then 'refund' else 'refund_failed' end,
      coalesce(case when rest < 0 then guessed_at end, now()), false, payment.currency, rest);
  end if;
  perform private.plan_rereading(payment);
end $$;

revoke execute on function
  private.enter_fee, private.enter_reversal, private.unexplained, private.void_guesses, private.follow_provider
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

