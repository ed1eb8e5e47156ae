-- A gift that was paid with a code has received nothing: its money came in when the code was bought.
create or replace function private.desk_donation(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.donation_json(donation) || jsonb_build_object(
    'id', donation.id,
    'status', private.desk_status(donation),
    'monthlyState', private.monthly_state(donation),
    'isImported', donation.is_imported,
    'received', coalesce(sum(net) filter (where currency = 'MXN' and provider <> 'gift'), 0),
    'incomeKind', donation.income_kind,
    'concept', donation.income_concept,
    'email', donation.email,
    'firstName', donation.first_name,
    'lastName', donation.last_name,
    'phone', donation.phone,
    'language', donation.language,
    'publicName', coalesce(donation.public_name, donation.hidden_public_name),
    'isPublicNameHidden', donation.hidden_public_name is not null,
    'reference', donation.reference,
    'countsFor', private.named_forest(donation.forest_id),
    'source', jsonb_strip_nulls(jsonb_build_object('source', donation.utm_source, 'medium', donation.utm_medium,
      'campaign', donation.utm_campaign, 'site', donation.referring_site)),
    'donorType', donation.donor_type,
    'treePrice', donation.tree_price,
    'treeNames', donation.tree_names,
    'batchId', (select batch.id from public.gift_code_batches batch where batch.donation_id = donation.id),
    'unmatched', case when donation.unmatched_amount > 0 then jsonb_build_object(
      'amount', donation.unmatched_amount, 'isNew', donation.unmatched_amount <> donation.unmatched_amount_seen) end,
    'payments', coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'number', number, 'paidAt', paid_at, 'channel', channel, 'providerPaymentId', provider_payment_id,
      'currency', currency, 'gross', gross, 'net', net, 'treeCount', tree_count, 'attention', attention,
      'giftCode', gift_code, 'repaid', repaid_by_hand, 'repaidOn', repaid_on,
      'fee', (
        select case when count(fee) = count(*) then coalesce(sum(fee), 0) end from public.movements
        where payment_id = payments.id and voided_at is null)
    ) order by number desc), '[]')
  )
  from public.payments where donation_id = donation.id
$$;

-- Trees and pesos by forest and by source, of these days in Mexico City. A null day is no limit.
-- A whole month has the figures of Today: pesos by the ledger, and the trees that its payments still paid for at its
-- end. A code is pesos when it is bought and trees when it is used.
create or replace function public.desk_gift_sources(first_day date DEFAULT NULL::date, last_day date DEFAULT NULL::date) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    SET statement_timeout TO '55s'
    AS $$
declare
  since timestamptz := coalesce(private.start_of(first_day), '-infinity');
  until timestamptz := coalesce(private.start_of(last_day + 1), 'infinity');
begin
  perform private.require_staff();
  perform private.refuse_if(first_day > last_day, 'invalid');
  return (
    with paid as (
      select donation_id, sum(trees) as trees, sum(income) as income from (
        select donation_id, tree_count, 0 from public.payments where paid_at >= since and paid_at < until
        union all
        -- Money that went back after the period took no trees from it.
        select donation_id, private.trees_earned(jsonb_populate_record(payment, jsonb_build_object('net', (
            select greatest(sum(gross), 0) from public.movements
            where payment_id = payment.id and voided_at is null and happened_at < until
          ))), (select tree_price from public.donations where id = donation_id)) - tree_count, 0
        from public.payments payment
        where paid_at >= since and paid_at < until and id in (
          select payment_id from public.movements where kind <> 'payment' and voided_at is null and happened_at >= until)
        union all
        select donation_id, 0, private.income_of(line)
        from public.movements line join public.payments payment on payment.id = payment_id
        where happened_at >= since and happened_at < until
      ) parts (donation_id, trees, income)
      group by donation_id having (sum(trees), sum(income)) <> (0, 0)
    ), sums as (
      select forest_id, utm_source, utm_medium, utm_campaign, referring_site, grouping(forest_id) = 0 as is_of_forest,
        sum(trees) as trees, sum(income) as income,
        jsonb_build_object('gifts', count(*) filter (where income_kind is null and (trees > 0 or income > 0)),
          'trees', sum(trees), 'income', sum(income)) as figures
      from paid join public.donations on id = donation_id
      group by grouping sets ((forest_id), (utm_source, utm_medium, utm_campaign, referring_site))
    )
    select jsonb_build_object(
      'byForest', array(
        select figures || jsonb_build_object('forest', case when forest.id is not null then
          jsonb_build_object('id', forest.id, 'slug', slug, 'title', title, 'kind', kind) end)
        from sums left join public.forests forest on forest.id = forest_id where is_of_forest
        order by forest_id is null, trees desc, income desc, slug),
      'bySource', array(
        select figures || jsonb_build_object(
          'utmSource', utm_source, 'utmMedium', utm_medium, 'utmCampaign', utm_campaign, 'referringSite', referring_site)
        from sums where not is_of_forest
        order by (utm_source, utm_medium, utm_campaign, referring_site) is null, trees desc, income desc, utm_source,
          utm_medium, utm_campaign, referring_site)));
end $$;
