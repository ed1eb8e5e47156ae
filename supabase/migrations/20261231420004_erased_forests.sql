create function private.forests_owned_by(mailbox text) returns jsonb
language sql stable set search_path = '' as $$
  select to_jsonb(array(
    select to_jsonb(forest) - '{picture_path,logo_path,tree_price,is_featured}'::text[]
    from public.forests forest where owner_email = mailbox order by created_at))
$$;

-- The row stays, since other people's gifts belong to it, but nothing can make it a page again.
create function private.erase_forests(mailbox text) returns void
language plpgsql set search_path = '' as $$
begin
  if not exists (select from public.forests where owner_email = mailbox) then return; end if;
  delete from private.personal_forests where forest_id in (select id from public.forests where owner_email = mailbox);
  -- `send-mail` may have queued more mail just before those rows went.
  delete from public.outbox where recipient = mailbox;
  update public.outbox set payload = payload || '{"forest": null}'
  where payload #>> '{forest,slug}' in (select slug from public.forests where owner_email = mailbox);

  -- A new slug needs a lock that conflicts with every gift in progress, and such a gift may be waiting for a lock
  -- that erasure holds. So this comes last and does not wait: the erasure fails, and never the payment.
  perform from public.forests where owner_email = mailbox for update nowait;
  delete from private.forest_links where forest_id in (select id from public.forests where owner_email = mailbox);
  perform private.drop_unconfirmed_forests(array(select id from public.forests where owner_email = mailbox));
  update public.forests set
    slug = 'erased-' || private.new_token(), title = '[…]', story = '', title_en = null, story_en = null,
    picture = null, ends_on = null, owner_email = null, notice_version = null,
    opened_at = null, closed_at = now(), is_listed = false, is_hidden = true
  where owner_email = mailbox;
end $$;

revoke execute on function private.forests_owned_by, private.erase_forests from public, anon, authenticated;
