-- Invitations and forgotten passwords: how their links are mailed, and how they are used.

create function private.hash_of(token text) returns bytea
language sql immutable set search_path = '' as $$
  select sha256(convert_to(token, 'UTF8'))
$$;

-- An invitation if it has a role.
create function private.mail_member_link(link_id uuid, mailbox text, as_role text, in_language text) returns void
language plpgsql set search_path = '' as $$
declare
  token text := private.new_token();
  hours integer := case when as_role is null then 1 else 7 * 24 end;
begin
  insert into private.member_links (id, token_hash, email, role, language, expires_at)
  values (link_id, private.hash_of(token), mailbox, as_role, in_language, now() + make_interval(hours => hours));
  perform private.queue_mail(
    case when as_role is null then 'password-reset' else 'member-invitation' end, mailbox, in_language,
    jsonb_strip_nulls(jsonb_build_object('linkToken', token, 'expiresInHours', hours, 'role', as_role)),
    'member-link:' || link_id);
end $$;

-- The outbox holds a token only until its mail has left. Mail that is sent again, after a bounce, gets a new one.
create function private.keep_token_until_sent() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  token text := private.new_token();
begin
  if new.status = 'sent' then
    new.payload := new.payload || '{"linkToken": ""}';
  elsif new.status = 'pending' and new.payload ->> 'linkToken' = '' then
    update private.member_links set token_hash = private.hash_of(token) where 'member-link:' || id = new.dedupe_key;
    new.payload := new.payload || jsonb_build_object('linkToken', token);
  end if;
  return new;
end $$;

create trigger keep_token_until_sent before update of status on public.outbox
for each row when (new.dedupe_key like 'member-link:%') execute function private.keep_token_until_sent();

create function private.drop_mail_of_link() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  delete from public.outbox where dedupe_key = 'member-link:' || old.id and status <> 'sent';
  return null;
end $$;

create trigger drop_mail_of_link after delete on private.member_links
for each row execute function private.drop_mail_of_link();

-- It takes the place of any earlier invitation to the address.
create function private.invite(link_id uuid, mailbox text, as_role text, in_language text) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.refuse_if(exists (select from public.staff where email = mailbox), 'already_member');
  perform private.refuse_if(
    public.limit_reached('invitations-to-mailbox', 3, subject => mailbox) is not null, 'rate_limited');
  delete from private.member_links where email = mailbox;
  perform private.mail_member_link(link_id, mailbox, as_role, in_language);
  perform private.audit('member_invited', mailbox, jsonb_build_object('role', as_role));
end $$;

create function public.desk_invite_member(request_key uuid, address text, as_role text, in_language text)
returns void language plpgsql security definer set search_path = '' as $$
declare
  mailbox text;
  is_repeat boolean;
begin
  perform private.lock_members_as_admin();
  mailbox := private.mailbox_of(address);
  perform private.refuse_if(as_role is null, 'invalid');
  is_repeat := exists (select from private.desk_requests where key = request_key);
  perform private.require_same_request(request_key, jsonb_build_array(mailbox, as_role, in_language));
  if not is_repeat then perform private.invite(request_key, mailbox, as_role, in_language); end if;
end $$;

create function public.desk_resend_invitation(address text) returns void
language plpgsql security definer set search_path = '' as $$
declare
  link private.member_links;
begin
  perform private.lock_members_as_admin();
  perform private.refuse_if(exists (select from public.staff where email = address), 'already_member');
  select * into link from private.member_links where email = address and role is not null;
  perform private.refuse_if(not found, 'not_found');
  perform private.invite(gen_random_uuid(), link.email, link.role, link.language);
end $$;

create function public.desk_withdraw_invitation(address text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_members_as_admin();
  -- Accepted meanwhile: the admin must not be told that this person has no access.
  perform private.refuse_if(exists (select from public.staff where email = address), 'already_member');
  delete from private.member_links where email = address;
  if found then perform private.audit('invitation_withdrawn', address); end if;
end $$;

-- For the `member-links` function.

-- Earlier links stay good, or a stranger who asks for one would spoil the member's.
create function public.send_password_link(mailbox text, in_language text) returns void
language plpgsql security definer set search_path = '' as $$
begin
  perform private.lock_members();
  delete from private.member_links where role is null and expires_at <= now();
  perform private.mail_member_link(gen_random_uuid(), email, null, in_language) from public.staff where email = mailbox;
end $$;

create function private.live_link(token text) returns private.member_links
language plpgsql set search_path = '' as $$
declare
  link private.member_links;
begin
  select * into link from private.member_links where token_hash = private.hash_of(token) and expires_at > now();
  if not found then raise exception 'link_expired' using errcode = 'PT410'; end if;
  return link;
end $$;

-- Reading a link does not use it up.
create function public.read_member_link(token text) returns jsonb
language sql security definer set search_path = '' as $$
  select jsonb_build_object('email', email, 'role', role) from private.live_link(token)
$$;

-- Before the password is set. `account` is null when the address has none yet.
create function public.hold_member_link(token text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  link private.member_links;
begin
  perform private.lock_members();
  link := private.live_link(token);
  if link.held_until > now() then raise exception 'link_in_use' using errcode = 'PT409'; end if;
  update private.member_links set held_until = now() + interval '1 minute' where id = link.id;
  return jsonb_build_object('email', link.email, 'account', coalesce(
    (select user_id from public.staff where email = link.email),
    (select id from auth.users where lower(email) = link.email)));
end $$;

-- After a failure, so that the person can try again at once.
create function public.release_member_link(token text) returns void
language sql security definer set search_path = '' as $$
  update private.member_links set held_until = null where token_hash = private.hash_of(token)
$$;

-- After the password is set.
create function public.use_member_link(token text, account uuid) returns void
language plpgsql security definer set search_path = '' as $$
declare
  link private.member_links;
begin
  perform private.lock_members();
  link := private.live_link(token);
  -- A reset has no role, and must never add an admin for want of one.
  perform public.admit_staff(account, coalesce(link.role, 'field'));
end $$;

revoke execute on function
  private.hash_of, private.mail_member_link, private.keep_token_until_sent, private.drop_mail_of_link, private.invite,
  private.live_link, public.desk_invite_member, public.desk_resend_invitation, public.desk_withdraw_invitation,
  public.send_password_link, public.read_member_link, public.hold_member_link, public.release_member_link,
  public.use_member_link
  from public, anon, authenticated, service_role;
grant execute on function public.desk_invite_member, public.desk_resend_invitation, public.desk_withdraw_invitation
  to authenticated;
grant execute on function
  public.send_password_link, public.read_member_link, public.hold_member_link, public.release_member_link,
  public.use_member_link
  to service_role;
