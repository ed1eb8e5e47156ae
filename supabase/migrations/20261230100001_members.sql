-- The members and their roles.

create or replace function public.desk_member() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_role('admin', 'office', 'field');
  select jsonb_build_object('email', email, 'role', role) from public.staff where user_id = auth.uid();
$$;

drop function public.admit_staff;

-- Call it after setting the account's password: it ends every session begun with an earlier one.
-- `role` is that of a new member, who is an admin without it. One who is a member already keeps theirs.
create function public.admit_staff(account uuid, role text default null) returns void
language plpgsql security definer set search_path = '' as $$
declare
  mailbox text := (select lower(email) from auth.users where id = account);
begin
  delete from auth.sessions where user_id = account;
  insert into public.staff (user_id, email, role) values (account, mailbox, coalesce(admit_staff.role, 'admin'))
  on conflict (user_id) do nothing;
  perform private.audit(case when found then 'staff_added' else 'staff_reset' end, mailbox);
end $$;

revoke execute on function public.admit_staff from public, anon, authenticated, service_role;
grant execute on function public.admit_staff to service_role;
