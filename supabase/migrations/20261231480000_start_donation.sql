-- A gift gets its forest, its source and the project that its forest or its code names.
create or replace function public.start_donation(form jsonb, paying_code text default null) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  given public.donations := jsonb_populate_record(null::public.donations, form);
  donation public.donations;
  gift public.gift_codes;
  batch public.gift_code_batches;
  forest public.forests;
  detour jsonb;
  shown public.donations := private.repriced(given, coalesce((form ->> 'shown_price')::integer, given.tree_price));
  takes_lower boolean := coalesce((form ->> 'takes_lower_price')::boolean, true);
begin
  if given.method = 'gift' then
    select * into gift from public.gift_codes
    where code = paying_code and coalesce(expires_at > now(), true) and not is_cancelled;
    -- A code that cannot pay is refused below, for its own reason.
    given := private.repriced(given, coalesce(
      case given.kind when 'photo' then gift.photo_price else gift.tree_price end, shown.tree_price));
    if (form ->> 'asks_for_detour')::boolean then detour := private.code_detour(gift, form); end if;
  end if;
  if (given.amount, given.amount / given.tree_price) <> (shown.amount, shown.amount / shown.tree_price)
    and not (takes_lower and given.tree_price < shown.tree_price) or detour is not null
  then
    -- A repeat has its price already, and is answered with its donation.
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    return case
      when donation.request_digest = given.request_digest then jsonb_build_object('donation', to_jsonb(donation))
      when gift.code is null then jsonb_build_object('refusal', 'price_changed')
      else jsonb_strip_nulls(jsonb_build_object('refusal', 'price_changed', 'detour', detour,
        'prices', jsonb_build_object('tree', gift.tree_price, 'photo', gift.photo_price)))
    end;
  end if;

  -- A company paid for its codes, so they count for its forest on any page, and after its end too.
  select * into batch from public.gift_code_batches where id = gift.batch_id;
  select * into forest from public.forests
  where case when batch.forest_id is null then slug = form ->> 'forest' and private.takes_gifts(forests)
    else id = batch.forest_id end;

  insert into public.donations (
    idempotency_key, request_digest, kind, method, amount, tree_price, tree_names, project_slug, dedication,
    email, first_name, last_name, phone, language, notice_version, public_name, donor_type,
    forest_id, utm_source, utm_medium, utm_campaign, referring_site, is_present, wants_updates
  ) values (
    given.idempotency_key, given.request_digest, given.kind, given.method, given.amount, given.tree_price,
    given.tree_names, coalesce(batch.project_slug, forest.project_slug, given.project_slug), given.dedication,
    given.email, given.first_name, given.last_name, given.phone, given.language, given.notice_version,
    given.public_name, given.donor_type,
    forest.id, given.utm_source, given.utm_medium, given.utm_campaign, given.referring_site,
    coalesce(given.is_present, false), coalesce(given.wants_updates, false)
  ) on conflict (idempotency_key) do nothing returning * into donation;

  if donation.id is null then
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    if donation.request_digest is distinct from given.request_digest then
      return jsonb_build_object('refusal', 'key_spent');
    end if;
    -- The box is no part of the gift, so a repeat may have changed it.
    update public.donations set wants_updates = given.wants_updates
    where id = donation.id and wants_updates <> given.wants_updates;
  elsif donation.is_present then
    perform private.store_present(donation, form -> 'present');
  elsif donation.method = 'gift' then
    update public.gift_codes set balance = balance - donation.amount
    where code = paying_code and balance >= donation.amount and coalesce(expires_at > now(), true)
      and not is_cancelled;
    if not found then
      delete from public.donations where id = donation.id;
      select * into gift from public.gift_codes where code = paying_code;
      return case
        when gift.code is null then jsonb_build_object('refusal', 'gift_code_unknown')
        when gift.is_cancelled then jsonb_build_object('refusal', 'gift_code_cancelled')
        when gift.expires_at <= now() then jsonb_build_object('refusal', 'gift_code_expired')
        else jsonb_build_object('refusal', 'gift_code_insufficient', 'balance', gift.balance)
      end;
    end if;
    perform private.record_payment(donation, jsonb_build_object(
      'id', donation.id, 'channel', 'gift', 'currency', 'MXN', 'gross', donation.amount,
      'net', donation.amount, 'paidAt', now()
    ), paying_code);
    update public.donations set checkout_status = 'complete' where id = donation.id returning * into donation;
  end if;
  return jsonb_build_object('donation', to_jsonb(donation));
end $$;

