-- Every figure that disagrees with the rows it counts, and every donor who is charged untold. It names no person.
create or replace function private.broken_invariants() RETURNS TABLE(invariant text, subject text)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select 'payment_trees', donation.confirmation_id
  from public.payments payment
  join public.donations donation on donation.id = payment.donation_id
  left join (
    select payment_id, count(*) as standing from public.trees where voided_at is null group by payment_id
  ) counted on counted.payment_id = payment.id
  where payment.tree_count <> coalesce(standing, 0)
    or payment.tree_count <> private.trees_earned(payment, donation.tree_price)
  union all
  select 'donation_trees', confirmation_id
  from public.donations donation
  left join (select donation_id, sum(tree_count) as trees from public.payments group by donation_id) counted
    on counted.donation_id = donation.id
  where donation.tree_count <> coalesce(trees, 0)
  union all
  select 'donor_totals', null
  from public.donor_totals kept
  full join private.counted_donor_totals() counted
    on (kept.email, private.name_key(kept.public_name), kept.donor_type)
      = (counted.email, private.name_key(counted.public_name), counted.donor_type)
  where kept.trees is distinct from counted.trees
  union all
  select 'code_balances', left(code, 3) || '…'
  from public.gift_codes
  left join (select gift_code, sum(net) as spent from public.payments group by gift_code) counted on gift_code = code
  where amount - balance - taken_back <> coalesce(spent, 0)
  union all
  select 'present_codes', confirmation_id
  from public.donations donation
  left join public.payments payment on payment.donation_id = donation.id and accepted
  left join public.gift_codes gift on batch_id = donation.id
  where is_present and (trees_bought > 0 or case when code is null then net > 0
    else (gift.amount, refunded, gift.tree_price) is distinct from (gross, gross - net, donation.tree_price) end)
  union all
  select 'ledger', confirmation_id
  from public.payments payment
  join public.donations donation on donation.id = donation_id
  left join (
    select payment_id, sum(gross) as entered from public.movements where voided_at is null group by payment_id
  ) counted on payment_id = payment.id
  where greatest(entered, 0) <> case when provider = 'gift' then 0 else net end
  union all
  -- Release 0.1.0 let this happen.
  select 'unreachable_subscribers', confirmation_id from public.donations
  where subscription_status in ('active', 'past_due') and email is null and withdrawn_at is null
  union all
  select 'kept_figures', * from private.wrong_figures()
$$;
