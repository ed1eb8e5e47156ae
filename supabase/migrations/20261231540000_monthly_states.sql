-- When we learned that a monthly gift had begun to fail, or had ended. Null while it is active, and where nobody knows.
alter table public.donations add subscription_stopped_at timestamptz;

-- The mail that told the donor is the only trace of an earlier one. A failure dates from the first since they last paid.
update public.donations donation set subscription_stopped_at = told.at
from (
  select gift.id, min(mail.created_at) as at
  from public.donations gift join public.outbox mail on mail.payload ->> 'confirmationId' = gift.confirmation_id
  where mail.kind in ('monthly-cancelled', 'renewal-failed') and case gift.subscription_status
    when 'cancelled' then mail.kind = 'monthly-cancelled'
    when 'past_due' then mail.created_at > (select max(paid_at) from public.payments where donation_id = gift.id)
  end
  group by gift.id
) told
where told.id = donation.id;

create function private.date_subscription_stop() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.subscription_stopped_at := case when new.subscription_status <> 'active' then now() end;
  return new;
end $$;

create trigger date_subscription_stop before update of subscription_status on public.donations
for each row when (old.subscription_status is distinct from new.subscription_status)
execute function private.date_subscription_stop();

create index donations_by_subscription on public.donations
  ((subscription_status = 'cancelled'), coalesce(subscription_stopped_at, created_at), id)
  where subscription_status is not null;
create index payments_of_donation_by_date on public.payments (donation_id, paid_at);

-- Null unless it is a monthly gift that has paid. A provider may call one active that it does not charge, so one
-- whose payment is overdue is failing too: 35 days are the longest month and a few for a charge that is slow to come.
create function private.monthly_state(donation public.donations) returns text
language plpgsql stable set search_path = '' as $$
declare
  last_paid_at timestamptz;
begin
  if donation.subscription_status is null then return null; end if;
  select paid_at into last_paid_at from public.payments where donation_id = donation.id order by paid_at desc limit 1;
  return case
    when last_paid_at is null then null
    when donation.subscription_status = 'cancelled' then 'ended'
    when donation.subscription_status = 'past_due' or last_paid_at < now() - interval '35 days' then 'failing'
    else 'running'
  end;
end $$;

revoke execute on function private.date_subscription_stop, private.monthly_state from public, anon, authenticated;
