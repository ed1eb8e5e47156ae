-- Who made a gift: its address, or else its name. A gift with neither, such as an erased one, stands alone, and so
-- does one whose name only says that there is none. An address has no space, so the three kinds never meet.
create function private.donor_key(email text, first_name text, last_name text, gift uuid) returns text
language plpgsql immutable set search_path = '' as $$
declare
  name text;
begin
  if email is not null then return email; end if;
  name := private.name_key(first_name || last_name);
  if name ~ '^[[:punct:]]*(|(donante|donador|donadora|donativo)?anonim[oa]s?|anonymous(donor)?|sinnombre|desconocid[oa]|unknown|n/?[ad])[[:punct:]]*$'
  then
    return 'gift ' || gift;
  end if;
  return 'name ' || name;
end $$;

create index donations_of_donor on public.donations (private.donor_key(email, first_name, last_name, id), created_at, id);

-- Every donation of whoever made this one, paid or not.
create function private.donations_of_donor(gift uuid) returns setof public.donations
language plpgsql stable rows 5 set search_path = '' as $$
declare
  donor text := (select private.donor_key(email, first_name, last_name, id) from public.donations where id = gift);
begin
  return query select * from public.donations where private.donor_key(email, first_name, last_name, id) = donor;
end $$;

-- Anyone can begin a checkout under another's address, so only what was paid says who a donor is.
create function private.donor_summary(gift public.donations) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    with theirs as (select * from private.donations_of_donor(gift.id)),
    paid as (
      select payment.*, income_kind is null as is_gift,
        (select sum(private.income_of(line)) from public.movements line where payment_id = payment.id) as income
      from theirs join public.payments payment on donation_id = theirs.id
    ), known as (
      select theirs.*, nullif(trim(first_name || ' ' || last_name), '') as name
      from theirs where id in (select donation_id from paid) or (id = gift.id and not exists (select from paid))
    )
    select jsonb_build_object(
      'id', gift.id,
      'email', gift.email,
      'knownBy', case when gift.email is not null then 'email'
        else split_part(private.donor_key(null, gift.first_name, gift.last_name, gift.id), ' ', 1) end,
      'names', array(
        select (array_agg(name order by is_cancelled, created_at desc))[1] from known where name is not null
        group by private.name_key(name) order by bool_and(is_cancelled), max(created_at) desc),
      'phone', (select phone from known where phone is not null order by created_at desc limit 1),
      'language', (select language from known order by is_imported, created_at desc limit 1),
      'firstGiftAt', min(paid_at) filter (where is_paid and is_gift),
      'lastGiftAt', max(paid_at) filter (where is_paid and is_gift),
      'giftCount', count(distinct donation_id) filter (where is_paid and is_gift),
      'given', coalesce(sum(income) filter (where is_gift), 0),
      'otherIncome', coalesce(sum(income) filter (where not is_gift), 0),
      'paidWithCodes', coalesce(sum(net) filter (where provider = 'gift'), 0),
      'treeCount', coalesce(sum(tree_count), 0),
      'monthlyState', (
        select state from private.donations_of_donor(gift.id) monthly, private.monthly_state(monthly) state
        order by array_position('{failing,running,ended}', state) limit 1))
    from paid);
end $$;

-- Whether it puts its giver in the list of donors.
create function private.is_listed_gift(gift public.donations) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return gift.income_kind is null and not gift.is_cancelled
    and exists (select from public.payments where donation_id = gift.id);
end $$;

-- A donor is listed by their newest gift, or the newest that a search finds, so a page need not group every gift.
create function private.stands_for_donor(gift public.donations, words tsquery) returns boolean
language plpgsql stable cost 1000 set search_path = '' as $$
declare
  donor text := private.donor_key(gift.email, gift.first_name, gift.last_name, gift.id);
begin
  return private.is_listed_gift(gift) and not exists (
    select from public.donations newer
    where private.donor_key(email, first_name, last_name, id) = donor and (created_at, id) > (gift.created_at, gift.id)
      and private.is_listed_gift(newer) and (words is null or private.searchable(
        concat_ws(' ', first_name, last_name, email, coalesce(public_name, hidden_public_name), reference)) @@ words));
end $$;

-- In place of a search, the filter may have `email`, or the `confirmationId` of any of a donor's donations.
create function public.desk_donors(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  words tsquery := private.search_of(query);
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.donor_summary(entry) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ',
      coalesce('confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
        format('private.stands_for_donor(entry, %L)', words)),
      'email = ' || quote_literal(filter ->> 'email'),
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index donations_by_donor.
    $sql$ private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
      || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$ || quote_literal(words),
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- The donor of any donation, with what takes too long for a list. Null if there is no such donation.
create function public.desk_donor(of_donation uuid) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
begin
  perform private.require_staff();
  return (
    with theirs as (select * from private.donations_of_donor(of_donation)),
    paid as (
      select payment.* from public.payments payment where donation_id = any (array(select id from theirs))
    )
    select private.donor_summary(gift) || jsonb_build_object(
      'treesPlanted', (
        select count(*) from public.trees
        where payment_id = any (array(select id from paid)) and planted_on is not null and voided_at is null),
      'monthlyGifts', array(
        select private.monthly_gift_json(monthly) || jsonb_build_object('taxDetails', private.standing_details_of(id))
        from public.donations monthly
        where id = any (array(select id from theirs)) and private.monthly_state(monthly) is not null
        order by subscription_status = 'cancelled', created_at desc),
      'lastInvoiceableId', (
        select donation_id from paid where net > 0 and provider <> 'gift' and currency = 'MXN'
        order by paid_at desc limit 1))
    from public.donations gift where id = of_donation);
end $$;

-- The mail to the donor of the donation `filter.donorOf`. A payload holds private links, so none of it is given.
create function public.desk_donor_mail(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'kind', kind, 'createdAt', created_at, 'sentAt', sent_at,
      'state', case when status = 'failed' and last_error like 'Bounced: %' then 'bounced' else status end,
      'lastError', case when status <> 'sent' then last_error end,
      'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.outbox
    where recipient = (select email from public.donations where id = (query #>> '{filter,donorOf}')::uuid)
      -- Who is a member is the admins' business.
      and kind not in ('member-invitation', 'password-reset')
      and (created_at, id) < (private.after_instant(query), private.after_id(query))
    order by created_at desc, id desc limit private.page_size(query)));
$$;

revoke execute on function private.donor_key, private.donations_of_donor, private.donor_summary, private.is_listed_gift,
  private.stands_for_donor, public.desk_donors, public.desk_donor, public.desk_donor_mail
from public, anon, authenticated;
grant execute on function public.desk_donors, public.desk_donor, public.desk_donor_mail to authenticated;
