-- The donations to ask their provider about again, because a line of theirs lacks its fee or its day.
-- It is apart from `next_check_at`, so that years of old gifts neither delay new ones nor count as overdue.
create table private.rereadings (
  donation_id uuid primary key references public.donations on delete cascade,
  due_at timestamptz not null,
  tries integer not null default 0
);
alter table private.rereadings enable row level security;
create index rereadings_due on private.rereadings (due_at);

create function private.is_incomplete(line public.movements) returns boolean
language sql immutable set search_path = '' as $$
  select line.voided_at is null and (line.fee is null or not line.is_day_known)
$$;

create function private.has_incomplete_lines(of_donation uuid) returns boolean
language sql stable set search_path = '' as $$
  select exists (
    select from public.payments payment join public.movements line on payment_id = payment.id
    where donation_id = of_donation and private.is_incomplete(line))
$$;

-- Only a line that was entered just now starts the tries, or each daily check would start them over.
create function private.plan_rereading(payment public.payments) returns void
language sql set search_path = '' as $$
  insert into private.rereadings (donation_id, due_at)
  select payment.donation_id, now() + interval '2 minutes'
  where exists (
    select from public.movements line where payment_id = payment.id and recorded_at = now() and private.is_incomplete(line))
  on conflict (donation_id) do update set due_at = excluded.due_at, tries = 0
$$;

-- Also for whoever runs the database, to ask again after the tries have run out. Gives how many were added.
create function private.reread_incomplete_lines() returns bigint
language sql set search_path = '' as $$
  with added as (
    insert into private.rereadings (donation_id, due_at)
    -- The newest first, since theirs is the month that is closed next.
    select donation.id, least(max(happened_at), now())
    from public.movements line
    join public.payments payment on payment.id = payment_id
    join public.donations donation on donation.id = donation_id
    where private.is_incomplete(line) and provider in ('stripe', 'paypal') and checkout_id is not null
    group by donation.id
    on conflict do nothing returning 1
  )
  select count(*) from added
$$;
select private.reread_incomplete_lines();

-- What fell due last comes first, so a new gift's fee does not wait for the old ones. Each wait is four times
-- the one before, and the eighth try, after about 19 days, is the last: a provider may never say.
create function public.claim_rereadings(at_most integer) returns setof uuid
language sql security definer set search_path = '' as $$
  with due as materialized (
    select donation_id, tries >= 7 as is_last, private.has_incomplete_lines(donation_id) as is_needed
    from (
      select * from private.rereadings where due_at <= now() order by due_at desc limit at_most for update skip locked
    ) taken
  ), put_off as (
    update private.rereadings set tries = tries + 1, due_at = now() + interval '5 minutes' * 4 ^ tries
    where donation_id in (select donation_id from due where is_needed and not is_last)
  ), ended as (
    delete from private.rereadings where donation_id in (select donation_id from due where is_last or not is_needed)
  )
  select donation_id from due where is_needed
$$;

-- Takes from a ProviderState's `payments` what the books lack. It sends no mail and changes no status, and it does
-- not believe that money has come back: a provider that has forgotten an old refund would say the same.
create function public.apply_rereading(donation_id uuid, seen_revision integer, payments jsonb) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  donation public.donations;
  payment public.payments;
  reported jsonb;
  net_now bigint;
begin
  select * into strict donation from public.donations where id = donation_id for no key update;
  -- The state that was applied meanwhile may be the newer one.
  if donation.revision <> seen_revision then return; end if;

  for reported in select jsonb_array_elements(payments) loop
    select * into payment from public.payments known
    where (provider, provider_payment_id, known.donation_id) = (donation.method, reported ->> 'id', donation.id);
    continue when not found;
    net_now := greatest((reported ->> 'net')::bigint - payment.repaid_by_hand, 0);

    if net_now < payment.net and donation.next_check_at is null then
      -- A refund that was missed, and that no check would find any more. Lowering `net` first leaves no news to mail.
      update public.payments set net = net_now where id = payment.id;
      perform private.record_payment(donation, reported);
      update public.donations set revision = revision + 1 where id = donation.id;
    elsif net_now = payment.net and private.unexplained(payment.id, (reported ->> 'net')::bigint) <= 0 then
      perform private.follow_provider(payment, reported);
    else
      perform private.enter_fee(id, reported) from public.movements
      where payment_id = payment.id and kind = 'payment' and voided_at is null;
    end if;
  end loop;
  delete from private.rereadings planned
  where planned.donation_id = donation.id and not private.has_incomplete_lines(donation.id);
end $$;

revoke execute on function private.is_incomplete, private.has_incomplete_lines, private.plan_rereading,
  private.reread_incomplete_lines, public.claim_rereadings, public.apply_rereading
from public, anon, authenticated;
grant execute on function public.claim_rereadings, public.apply_rereading to service_role;
