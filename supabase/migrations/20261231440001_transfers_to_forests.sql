-- A gift that staff record, and a batch of codes, can be for a forest, at its agreed price.

-- Staff must have been shown the price that holds, since it decides how many trees the money plants.
create function private.require_agreed_price(forest uuid, shown_price integer) returns void
language sql set search_path = '' as $$
  select private.refuse_if(tree_price is distinct from shown_price, 'not_agreed_price')
  from public.forests where id = forest and tree_price is not null
$$;

-- The donation behind money that came outside the site. Null when its key was used before.
create or replace function private.start_offline_donation(gift jsonb) returns public.donations
language plpgsql set search_path = '' as $$
declare
  donation public.donations;
  forest uuid := gift ->> 'forestId';
begin
  perform private.refuse_if((gift ->> 'amount')::bigint <= 0 or gift ->> 'kind' = 'monthly', 'invalid');
  insert into public.donations (
    id, created_at, kind, method, checkout_status, amount, tree_price, tree_names, project_slug, dedication,
    email, first_name, last_name, language, public_name, donor_type, reference, forest_id
  ) values (
    (gift ->> 'key')::uuid, private.instant_on(private.past_day(gift ->> 'receivedOn')), gift ->> 'kind',
    'offline', 'complete', (gift ->> 'amount')::bigint, (gift ->> 'treePrice')::integer,
    array(select private.clean_line(jsonb_array_elements_text(gift -> 'treeNames'))),
    coalesce(private.line_of(gift ->> 'projectSlug'), (select project_slug from public.forests where id = forest)),
    private.line_of(gift ->> 'dedication'),
    lower(private.line_of(gift ->> 'email', longest => 254)),
    private.line_of(gift ->> 'firstName', required => true), coalesce(private.line_of(gift ->> 'lastName'), ''),
    gift ->> 'language', private.line_of(gift #>> '{listing,publicName}'), gift #>> '{listing,donorType}',
    private.line_of(gift ->> 'reference'), forest
  ) on conflict (id) do nothing returning * into donation;
  -- The agreed price is that of a tree without a photo.
  if donation.kind <> 'photo' then perform private.require_agreed_price(forest, donation.tree_price); end if;
  return donation;
end $$;

create or replace function public.desk_issue_gift_codes(wanted jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  batch public.gift_code_batches;
  how_many integer := wanted ->> 'count';
  each_amount bigint := wanted ->> 'amount';
  last_day date := wanted ->> 'expiresOn';
  donation public.donations;
  payment public.payments;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(how_many, 0) < 1 or last_day < private.day_of(now()), 'invalid');
  perform private.refuse_if(how_many > 5000, 'too_large');
  perform private.require_same_request((wanted ->> 'key')::uuid, wanted);
  insert into public.gift_code_batches (id, label, forest_id, project_slug)
  values ((wanted ->> 'key')::uuid, private.line_of(wanted ->> 'label', required => true),
    (wanted ->> 'forestId')::uuid, private.line_of(wanted ->> 'projectSlug'))
  on conflict (id) do nothing returning * into batch;
  if not found then
    return (select private.batch_summary(made) from public.gift_code_batches made where id = (wanted ->> 'key')::uuid);
  end if;
  perform private.require_agreed_price(batch.forest_id, (wanted ->> 'treePrice')::integer);

  -- A code that is taken, or that a spreadsheet would turn into a number, is made again in the next round.
  loop
    insert into public.gift_codes (code, batch_id, amount, balance, expires_at, tree_price, photo_price)
    select code, batch.id, each_amount, each_amount, private.start_of(last_day + 1),
      coalesce((wanted ->> 'treePrice')::integer, 3500), coalesce((wanted ->> 'photoPrice')::integer, 6500)
    from (
      select private.six_random_symbols() as code
      from generate_series((select count(*) + 1 from public.gift_codes where batch_id = batch.id), how_many)
    ) drawn
    where code !~ '^[0-9]+(E[0-9]+)?$'
    on conflict do nothing;
    exit when (select count(*) from public.gift_codes where batch_id = batch.id) = how_many;
  end loop;

  if jsonb_typeof(wanted -> 'buyer') = 'object' then
    donation := private.start_offline_donation((wanted -> 'buyer') || jsonb_build_object(
      'key', batch.id, 'kind', 'single', 'amount', each_amount * how_many, 'treePrice', wanted -> 'treePrice',
      'forestId', batch.forest_id, 'projectSlug', batch.project_slug));
    -- It buys no trees: the codes do, when they are used.
    insert into public.payments (donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought)
    values (donation.id, 'offline', donation.id, 'offline', donation.created_at, donation.amount, donation.amount, 0)
    returning * into payment;
    perform private.mail_receipt(donation, payment);
    update public.gift_code_batches set donation_id = donation.id where id = batch.id returning * into batch;
  end if;
  perform private.audit('gift_codes_issued', donation.confirmation_id,
    jsonb_build_object('batchId', batch.id, 'count', how_many, 'amount', each_amount));
  return private.batch_summary(batch);
end $$;

-- Where its codes plant. Null leaves it to whoever uses them.
create function private.project_of_batch(batch public.gift_code_batches) returns text
language sql stable set search_path = '' as $$
  select coalesce(batch.project_slug, (select project_slug from public.forests where id = batch.forest_id))
$$;

-- How a code would overrule the project or the forest that the donor's form shows. Null if it would not.
create function private.code_detour(gift public.gift_codes, form jsonb) returns jsonb
language sql stable set search_path = '' as $$
  select nullif(jsonb_strip_nulls(jsonb_build_object(
    'projectSlug', case when private.project_of_batch(batch) <> coalesce(chosen.project_slug, form ->> 'project_slug')
      then private.project_of_batch(batch) end,
    'hasOwnForest', case when batch.forest_id <> chosen.id then true end)), '{}')
  from public.gift_code_batches batch
  left join public.forests chosen on chosen.slug = form ->> 'forest' and private.takes_gifts(chosen)
  where batch.id = gift.batch_id
$$;

revoke execute on function
  private.require_agreed_price, private.project_of_batch, private.code_detour
from public, anon, authenticated;
