-- The outbox holds a private link only while its e-mail is waiting. One that is sent again gets its links back.
alter table public.outbox add pruned_at timestamptz;

-- Blanks, at any depth, each text whose key ends in `Token` or is `code` or `url`. The payload keeps its shape.
create function private.without_links(payload jsonb) returns jsonb
language sql immutable set search_path = '' as $$
  select regexp_replace(payload::text, '("(?:\w+Token|code|url)": )"(?:[^"\\]|\\.)*"', '\1""', 'g')::jsonb
$$;

-- What `key` should hold in `part`, an object of this e-mail's payload. Null once it is not the recipient's to have.
-- A token of which only the hash is kept is made anew.
create function private.link_for(mail public.outbox, part jsonb, key text) returns text
language plpgsql set search_path = '' as $$
declare
  donation public.donations;
  token text := private.new_token();
begin
  select * into donation from public.donations
  where confirmation_id = coalesce(part ->> 'confirmationId', mail.payload ->> 'confirmationId') and email = mail.recipient;

  if key = 'receiptToken' then return donation.receipt_token;
  elsif key = 'giftToken' then return donation.gift_token;
  elsif key = 'url' then return donation.voucher ->> 'url';
  elsif key = 'newsToken' then return (select reader.token from private.news_readers reader where email = mail.recipient);
  elsif key = 'consentToken' then return (select consent.token from private.consents consent where email = mail.recipient);
  elsif key = 'code' and mail.kind = 'gift-code' then
    return (select code from private.code_recipients where id = split_part(mail.dedupe_key, ':', 2)::uuid);
  elsif key = 'code' then
    return (select code from public.gift_codes where batch_id = case
      when mail.kind = 'present' then split_part(mail.dedupe_key, ':', 2)::uuid else donation.id end);
  elsif key <> 'linkToken' then return null;
  elsif part ? 'forestId' then return nullif(private.new_forest_link((part ->> 'forestId')::uuid) ->> 'linkToken', '');
  elsif mail.kind = 'gifts-link' then
    insert into public.gifts_links (token_hash, email, expires_at)
    values (private.hash_of(token), mail.recipient, now() + make_interval(hours => (part ->> 'expiresInHours')::integer));
  else
    update private.member_links set token_hash = private.hash_of(token)
    where 'member-link:' || id = mail.dedupe_key and expires_at > now();
  end if;
  return case when found then token end;
end $$;

-- Undoes `without_links` in a part of this e-mail's payload. Null if any link cannot be had.
create function private.with_links(mail public.outbox, part jsonb) returns jsonb
language plpgsql set search_path = '' as $$
declare
  key text;
  value jsonb;
begin
  for key, value in
    select * from jsonb_each(case when jsonb_typeof(part) = 'object' then part end)
    union all
    select (place - 1)::text, item
    from jsonb_array_elements(case when jsonb_typeof(part) = 'array' then part end) with ordinality items (item, place)
  loop
    if jsonb_typeof(value) in ('object', 'array') then
      part := jsonb_set(part, array[key], private.with_links(mail, value));
    elsif value = '""' and private.without_links(jsonb_build_object(key, 'any')) ->> key = '' then
      part := jsonb_set(part, array[key], to_jsonb(private.link_for(mail, part, key)));
    end if;
    exit when part is null;
  end loop;
  return part;
end $$;

-- An e-mail that has lost its body, or whose links cannot be had again, never goes back to waiting.
create function private.keep_links_while_waiting() returns trigger
language plpgsql security definer set search_path = '' as $$
declare
  whole jsonb;
begin
  if old.pruned_at is not null then
    new.payload := old.payload;
    return case when new.status <> 'pending' then new end;
  end if;
  if new.status = 'pending' then
    whole := private.with_links(new, new.payload);
    if whole is not null then
      new.payload := whole;
      return new;
    end if;
    new.status := 'failed';
  end if;
  new.payload := private.without_links(new.payload);
  return new;
end $$;

drop trigger keep_token_until_sent on public.outbox;
drop trigger keep_forest_tokens_until_sent on public.outbox;
drop function private.keep_token_until_sent, private.keep_forest_tokens_until_sent;

update public.outbox set payload = private.without_links(payload)
where status <> 'pending' and payload <> private.without_links(payload);

create trigger keep_links_while_waiting before update of status, payload on public.outbox
for each row when (old.status <> 'pending' or new.status <> 'pending') execute function private.keep_links_while_waiting();

revoke execute on function private.without_links, private.link_for, private.with_links, private.keep_links_while_waiting
from public, anon, authenticated;
