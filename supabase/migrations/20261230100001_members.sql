-- The members, their roles, and the mailed links with which they choose a password.

-- With a role it is an invitation, and without one it resets a member's password.
create table private.member_links (
  id uuid primary key,
  token_hash bytea not null unique,
  email text not null,
  role text check (role in ('admin', 'office', 'field')),
  language text not null check (language in ('es', 'en')),
  created_at timestamptz not null default now(),
  expires_at timestamptz not null,
  -- Auth sets the password outside our transaction. Meanwhile nobody else can use the link.
  held_until timestamptz
);
create unique index member_links_one_invitation on private.member_links (email) where role is not null;
alter table private.member_links enable row level security;

-- Changes to the members take turns, so that each sees what the one before it left.
create function private.lock_members() returns void
language sql set search_path = '' as $$
  select pg_advisory_xact_lock(hashtextextended('members', 0))
$$;

-- Asks twice, since the caller may have lost the role while waiting.
create function private.lock_members_as_admin() returns void
language plpgsql set search_path = '' as $$
begin
  perform private.require_role('admin');
  perform private.lock_members();
  perform private.require_role('admin');
end $$;

create function private.is_last_admin(account uuid) returns boolean
language sql stable set search_path = '' as $$
  select coalesce(bool_and(user_id = account), false) from public.staff where role = 'admin'
$$;

create or replace function public.desk_member() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin', 'office', 'field');
  select jsonb_build_object('email', email, 'role', role) from public.staff where user_id = auth.uid();
$$;

-- For the `staff` command, and for the desk's own functions.

drop function public.admit_staff;

-- Call it after setting the account's password: it ends every session and every link that came before.
-- `role` is that of a new member, who is an admin without it. One who is a member already keeps theirs.
create function public.admit_staff(account uuid, role text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  mailbox text := (select lower(email) from auth.users where id = account);
  given text := coalesce(role, 'admin');
begin
  perform private.lock_members();
  delete from auth.sessions where user_id = account;
  delete from private.member_links where email in (mailbox, (select email from public.staff where user_id = account));
  insert into public.staff (user_id, email, role) values (account, mailbox, given) on conflict (user_id) do nothing;
  if found then
    perform private.audit('staff_added', mailbox, jsonb_build_object('role', given));
  else
    perform private.audit('staff_reset', mailbox);
  end if;
end $$;

create function public.set_staff_role(account uuid, new_role text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  member public.staff;
begin
  perform private.lock_members();
  select * into member from public.staff where user_id = account;
  perform private.refuse_if(not found, 'not_found');
  if member.role = new_role then return; end if;
  perform private.refuse_if(private.is_last_admin(account), 'last_admin');
  update public.staff set role = new_role where user_id = account;
  perform private.audit('member_role_changed', member.email,
    jsonb_build_object('role', jsonb_build_object('from', member.role, 'to', new_role)));
end $$;

create or replace function public.dismiss_staff(account uuid) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  mailbox text;
begin
  perform private.lock_members();
  select email into mailbox from public.staff where user_id = account;
  if not found then return; end if;
  perform private.refuse_if(private.is_last_admin(account), 'last_admin');
  -- Their visits stay, without their name, and a change to a visit writes to its tree.
  perform private.lock_plantings();
  -- First, so that an admin who leaves is still named as the one who did it.
  perform private.audit('staff_removed', mailbox);
  delete from private.member_links where email = mailbox;
  delete from public.staff where user_id = account;
end $$;

-- For the desk.

-- Invitations first, and then the members, each by address.
create function public.desk_members(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin');
  select to_jsonb(array(
    select jsonb_build_object(
      'email', email, 'role', role, 'status', status, 'since', since, 'expiresAt', expires_at,
      'lastSignInAt', last_sign_in_at, 'isLastAdmin', is_last_admin,
      'cursor', jsonb_build_object('rank', rank, 'email', email))
    from (
      select 1, email, role,
        case
          when expires_at <= now() then 'expired'
          when exists (select from public.outbox where dedupe_key = 'member-link:' || link.id and status <> 'failed')
            then 'invited'
          else 'undelivered'
        end,
        created_at, expires_at, null::timestamptz, false
      from private.member_links link where role is not null
      union all
      select 2, staff.email, staff.role, 'active', added_at, null, last_sign_in_at, private.is_last_admin(user_id)
      from public.staff join auth.users login on login.id = user_id
    ) entry (rank, email, role, status, since, expires_at, last_sign_in_at, is_last_admin)
    where coalesce((rank, email) > ((query #>> '{after,rank}')::integer, query #>> '{after,email}'), true)
      and coalesce(private.searchable(email) @@ (select private.search_of(query)), true)
    order by rank, email limit private.page_size(query)));
$$;

-- `seen_role` is the one that the form showed.
create function public.desk_set_member_role(address text, new_role text, seen_role text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  member public.staff;
begin
  perform private.lock_members_as_admin();
  select * into member from public.staff where email = address;
  perform private.refuse_if(member.role not in (seen_role, new_role), 'changed_meanwhile');
  perform public.set_staff_role(member.user_id, new_role);
end $$;

create function public.desk_remove_member(address text) returns void
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  account uuid;
begin
  perform private.lock_members_as_admin();
  select user_id into account from public.staff where email = address;
  perform public.dismiss_staff(account);
  delete from auth.sessions where user_id = account;
  delete from auth.users where id = account;
end $$;

revoke execute on function
  private.lock_members, private.lock_members_as_admin, private.is_last_admin, public.admit_staff,
  public.set_staff_role, public.desk_members, public.desk_set_member_role, public.desk_remove_member
  from public, anon, authenticated, service_role;
grant execute on function public.admit_staff, public.set_staff_role to service_role;
grant execute on function public.desk_members, public.desk_set_member_role, public.desk_remove_member to authenticated;
