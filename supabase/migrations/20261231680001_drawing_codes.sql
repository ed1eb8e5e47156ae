-- Gift codes are drawn by one rule.

-- Never one that a spreadsheet would turn into a number. It may be taken.
create function private.draw_gift_code() returns text
language plpgsql set search_path = '' as $_$
declare
  drawn text;
begin
  loop
    drawn := private.six_random_symbols();
    if drawn !~ '^[0-9]+(E[0-9]+)?$' then return drawn; end if;
  end loop;
end $_$;
revoke execute on function private.draw_gift_code from public, anon, authenticated;

create or replace function private.replace_code(old_code text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $_$
declare
  drawn text;
begin
  loop
    drawn := private.draw_gift_code();
    exit when not public.is_gift_code(drawn);
  end loop;
  update public.gift_codes set code = drawn where code = old_code;
end $_$;

-- Makes a present's code once its money is in, and keeps the code in step with what has been refunded.
create or replace function private.settle_present(donation public.donations, payment public.payments) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $_$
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
    -- A code that is taken is made again.
    loop
      insert into public.gift_codes (code, batch_id, amount, balance, refunded, taken_back, tree_price, photo_price)
      select drawn, donation.id, payment.gross, payment.net, payment.gross - payment.net, payment.gross - payment.net,
        donation.tree_price, (select photo_price from public.presents where donation_id = donation.id)
      from private.draw_gift_code() drawn
      on conflict do nothing;
      exit when found;
    end loop;
    perform private.write_present_mail(donation.id, anew => true);
  end if;
end $_$;

create or replace function public.desk_issue_gift_codes(wanted jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $_$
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

  -- A code that is taken is made again in the next round.
  loop
    insert into public.gift_codes (code, batch_id, amount, balance, expires_at, tree_price, photo_price)
    select private.draw_gift_code(), batch.id, each_amount, each_amount, private.start_of(last_day + 1),
      coalesce((wanted ->> 'treePrice')::integer, 3500), coalesce((wanted ->> 'photoPrice')::integer, 6500)
    from generate_series((select count(*) + 1 from public.gift_codes where batch_id = batch.id), how_many)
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
end $_$;
