-- What a donor's receipt says of the forest that they gave to. A hidden one is not named.
create function private.forest_of(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('slug', slug, 'language', language, 'title', title, 'titleEn', title_en)
  from public.forests where id = donation.forest_id and private.is_readable(forests)
$$;

create or replace function private.donation_summary(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select private.donation_json(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'status', private.donation_status(donation),
    'payments', coalesce(jsonb_agg(private.payment_summary(payment) order by number desc), '[]'),
    'voucher', case when donation.checkout_status = 'waiting' then donation.voucher end,
    'unmatchedAmount', donation.unmatched_amount,
    'forest', private.forest_of(donation)
  )
  from public.payments payment where donation_id = donation.id
$$;

create or replace function private.mail_receipt(donation public.donations, payment public.payments) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.mail_donor(donation, 'donation-receipt', private.donation_details(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'paymentNumber', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 10),
    'forest', private.forest_of(donation)
  ));
  update public.payments set receipt_queued_at = now() where id = payment.id;
end $$;

update public.outbox set payload = '{"forest": null}' || payload where kind = 'donation-receipt';

-- A donor who tries again from our e-mail was brought by the first attempt's link, and not by their webmail.
create function private.inherit_source() returns trigger
language plpgsql set search_path = '' as $$
begin
  select utm_source, utm_medium, utm_campaign, referring_site
  into new.utm_source, new.utm_medium, new.utm_campaign, new.referring_site
  from public.donations where id = new.first_attempt_id;
  return new;
end $$;

create trigger inherit_source before update of first_attempt_id on public.donations for each row
when (old.first_attempt_id is null and new.first_attempt_id is not null
  and (new.utm_source, new.utm_medium, new.utm_campaign) is null)
execute function private.inherit_source();

revoke execute on function private.forest_of, private.inherit_source from public, anon, authenticated;
