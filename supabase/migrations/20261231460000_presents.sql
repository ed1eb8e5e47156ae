-- A present is a gift code that was bought online. As with the desk's sale of codes, its payment buys no trees,
-- and its batch has the ID of its donation. The limits repeat packages/domain/presents/fields.ts.
alter table public.donations
  add is_present boolean not null default false,
  add constraint a_present_is_paid_for_by_the_tree
    check (not is_present or (kind = 'tree' and method in ('stripe', 'paypal')));

create table public.presents (
  donation_id uuid primary key references public.donations,
  -- Blank and null once the recipient is erased.
  recipient_name text not null check (private.character_count(recipient_name) <= 60),
  recipient_email text check (private.is_email(recipient_email)),
  message text check (private.character_count(message) between 1 and 300),
  send_at timestamptz not null,
  -- The code is made when the money arrives, which may be after a change of prices.
  photo_price integer not null check (photo_price > 0)
);
create index presents_by_recipient on public.presents (recipient_email);
alter table public.presents enable row level security;
revoke all on public.presents from anon, authenticated, service_role;
grant select on public.presents to service_role;

-- Eight in the morning in Mexico City, or at once with no day or one that has begun.
create function private.present_time(day date) returns timestamptz
language sql stable set search_path = '' as $$
  select case when day > private.day_of(now()) then private.start_of(day) + interval '8 hours' else now() end
$$;

create function private.store_present(donation public.donations, typed jsonb) returns void
language sql set search_path = '' as $$
  insert into public.presents (donation_id, recipient_name, recipient_email, message, send_at, photo_price)
  values (donation.id, typed ->> 'recipientName', typed ->> 'recipientEmail', nullif(typed ->> 'message', ''),
    private.present_time((typed ->> 'sendOn')::date), (typed ->> 'photoPrice')::integer)
$$;

revoke execute on function private.present_time, private.store_present from public, anon, authenticated;
