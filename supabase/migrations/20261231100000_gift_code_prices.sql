-- A gift code keeps the prices of the day it was issued. The defaults are those of the releases that had them
-- in the code: they hold for the codes of those releases, and for a desk of theirs that issues one.
alter table public.gift_codes
  add column tree_price integer not null default 3500 check (tree_price > 0),
  add column photo_price integer not null default 6500 check (photo_price > 0);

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
  insert into public.gift_code_batches (id, label)
  values ((wanted ->> 'key')::uuid, private.line_of(wanted ->> 'label', required => true))
  on conflict (id) do nothing returning * into batch;
  if not found then
    return (select private.batch_summary(made) from public.gift_code_batches made where id = (wanted ->> 'key')::uuid);
  end if;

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
      'key', batch.id, 'kind', 'single', 'amount', each_amount * how_many, 'treePrice', wanted -> 'treePrice'));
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

create or replace function private.batch_summary(batch public.gift_code_batches) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', batch.id, 'createdAt', batch.created_at, 'label', batch.label, 'donationId', batch.donation_id,
    'isCancelled', bool_and(is_cancelled),
    'count', count(*), 'amount', min(amount), 'balance', sum(balance),
    'prices', jsonb_build_object('tree', min(tree_price), 'photo', min(photo_price)),
    'expiresOn', private.day_of(min(expires_at) - interval '1 second'))
  from public.gift_codes where batch_id = batch.id
$$;

create or replace function public.desk_gift_codes(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'code', code, 'batchId', batch_id, 'amount', amount, 'balance', balance, 'createdAt', created_at,
      'expiresOn', private.day_of(expires_at - interval '1 second'),
      'isCancelled', is_cancelled, 'prices', jsonb_build_object('tree', tree_price, 'photo', photo_price),
      'cursor', jsonb_build_object('at', created_at, 'code', code))
    from public.gift_codes
    where (created_at, code) < (private.after_instant(query), query #>> '{after,code}')
      and (query #>> '{filter,batchId}' is null or batch_id = (query #>> '{filter,batchId}')::uuid)
      and coalesce(code = query #>> '{filter,code}', true)
    order by created_at desc, code desc limit private.page_size(query)));
$$;
