-- The same gift at another price: chosen trees cost another total, and a free amount stays as it is.
create function private.repriced(gift public.donations, price integer) returns public.donations
language plpgsql immutable set search_path = '' as $$
begin
  if gift.kind in ('tree', 'photo') then gift.amount := gift.amount / gift.tree_price * price; end if;
  gift.tree_price := price;
  return gift;
end $$;

revoke execute on function private.repriced from public, anon, authenticated;

-- Answers { donation } or { refusal, balance, prices }. With a gift code, the donation is paid here or never made,
-- and at the code's prices. A new one is refused if its total or its trees are not those of the form's `shown_price`;
-- with `takes_lower_price`, only if the donor would be worse off.
create or replace function public.start_donation(form jsonb, paying_code text default null) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  given public.donations := jsonb_populate_record(null::public.donations, form);
  donation public.donations;
  gift public.gift_codes;
  shown public.donations := private.repriced(given, coalesce((form ->> 'shown_price')::integer, given.tree_price));
  takes_lower boolean := coalesce((form ->> 'takes_lower_price')::boolean, true);
begin
  if given.method = 'gift' then
    select * into gift from public.gift_codes
    where code = paying_code and coalesce(expires_at > now(), true) and not is_cancelled;
    -- A code that cannot pay is refused below, for its own reason.
    given := private.repriced(given, coalesce(
      case given.kind when 'photo' then gift.photo_price else gift.tree_price end, shown.tree_price));
  end if;
  if (given.amount, given.amount / given.tree_price) <> (shown.amount, shown.amount / shown.tree_price)
    and not (takes_lower and given.tree_price < shown.tree_price)
  then
    -- A repeat has its price already, and is answered with its donation.
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    return case
      when donation.request_digest = given.request_digest then jsonb_build_object('donation', to_jsonb(donation))
      when gift.code is null then jsonb_build_object('refusal', 'price_changed')
      else jsonb_build_object('refusal', 'price_changed',
        'prices', jsonb_build_object('tree', gift.tree_price, 'photo', gift.photo_price))
    end;
  end if;

  insert into public.donations (
    idempotency_key, request_digest, kind, method, amount, tree_price, tree_names, project_slug, dedication,
    email, first_name, last_name, phone, language, notice_version, public_name, donor_type
  ) values (
    given.idempotency_key, given.request_digest, given.kind, given.method, given.amount, given.tree_price,
    given.tree_names, given.project_slug, given.dedication, given.email, given.first_name, given.last_name,
    given.phone, given.language, given.notice_version, given.public_name, given.donor_type
  ) on conflict (idempotency_key) do nothing returning * into donation;

  if donation.id is null then
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    if donation.request_digest is distinct from given.request_digest then
      return jsonb_build_object('refusal', 'key_spent');
    end if;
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

-- A gift of trees that is typed afresh is the same gift, also at another price.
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
    then latest.receipt_token end;
  if private.is_given(latest) then return jsonb_build_object('isGiven', true, 'receiptToken', token); end if;

  -- Someone whose payment lapsed may type the same gift afresh. Anyone can type an address, so it stays shut.
  if (donation.voucher is not null or donation.checkout_status = 'failed') and exists (
    select from public.donations later
    where email = donation.email and private.is_given(later)
      and created_at between donation.created_at and donation.created_at + interval '60 days'
      and (kind, (private.repriced(later, donation.tree_price)).amount, lower(dedication), lower(tree_names::text))
      is not distinct from
        (donation.kind, donation.amount, lower(donation.dedication), lower(donation.tree_names::text))
  ) then
    return jsonb_build_object('isGiven', true, 'receiptToken', null);
  end if;
  return case when token is not null then jsonb_build_object('isGiven', false, 'receiptToken', token) end;
end $$;
