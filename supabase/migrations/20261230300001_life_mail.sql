-- What donors are told when a tree dies, is replaced, or has its record corrected.

alter table public.outbox drop priority;
alter table public.outbox add priority integer not null generated always as (case
  when kind in ('trees-planted', 'photos-ready', 'trees-died', 'death-withdrawn', 'planting-corrected', 'tree-news')
    then 2
  when kind in ('message-notice', 'registration-notice', 'registration-confirmation') then 1
  else 0
end) stored;
create index outbox_due on public.outbox (priority, next_attempt_at, created_at) where status = 'pending';

update public.outbox set payload = payload || jsonb_build_object('replacedCount', 0, 'untoldDeaths', 0, 'trees', (
  select jsonb_agg('{"foundDeadOn": null}' || tree) from jsonb_array_elements(payload -> 'trees') tree))
where kind = 'trees-planted';

-- Those of these trees whose donor can be mailed. A donor's latest gift says how to address them.
create function private.mailable_trees(tree_ids text[])
returns table (tree public.trees, email text, language text, first_name text, gift jsonb)
language sql stable set search_path = '' as $$
  select tree, email, first_value(language) over donor, first_value(first_name) over donor,
    jsonb_build_object('confirmationId', confirmation_id, 'giftToken', gift_token)
  from public.trees tree
  join public.payments payment on payment.id = tree.payment_id
  join public.donations donation on donation.id = payment.donation_id
  where tree.id = any (tree_ids) and tree.voided_at is null and email is not null
  window donor as (partition by email order by donation.created_at desc)
$$;

-- One e-mail for each mailbox, however many gifts and trees it has in the planting. It also tells of the
-- deaths that its replacements make good, where the donor has not heard of them yet.
create or replace function private.mail_planting(planting public.plantings, mailbox text default null) returns void
language sql set search_path = '' as $$
  with planted as (
    select (tree).*, email, language, first_name, gift, found_dead_on, found_dead_on is not null and told_at is null as is_untold,
      row_number() over (partition by email
        order by found_dead_on is null, (tree).photo_path is null, (tree).donated_at, (tree).position) as rank
    from private.mailable_trees(array(select id from public.trees where planting_id = planting.id))
    left join public.tree_lives dead on (dead.tree_id, dead.life) = ((tree).id, (tree).life - 1)
    where email = coalesce(mailbox, email)
  ), told as (
    update public.tree_lives set told_at = now() where told_at is null and tree_id in (select id from planted where is_untold)
  )
  select private.queue_mail('trees-planted', email, language, jsonb_build_object(
    'firstName', first_name,
    'projectSlug', planting.project_slug,
    'treeCount', count(*),
    'replacedCount', count(found_dead_on),
    'untoldDeaths', count(*) filter (where is_untold),
    'photosToCome', count(*) filter (where with_photo and photo_path is null),
    'trees', jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'species', species, 'plantedOn', planted_on, 'hasPhoto', photo_path is not null,
      'foundDeadOn', found_dead_on
    ) order by rank) filter (where rank <= 10),
    'gifts', jsonb_agg(distinct gift)))
  from planted group by email, language, first_name
$$;

-- For trees whose lives have just been ended.
create function private.mail_deaths(tree_ids text[]) returns void
language sql set search_path = '' as $$
  with died as (
    select (tree).id, (tree).name, dead.life, found_dead_on, email, language, first_name,
      row_number() over (partition by email order by (tree).name is null, found_dead_on, (tree).id) as rank
    from private.mailable_trees(tree_ids)
    join public.tree_lives dead on (dead.tree_id, dead.life) = ((tree).id, (tree).life - 1) and told_at is null
  ), told as (
    update public.tree_lives set told_at = now() where (tree_id, life) in (select id, life from died)
  )
  select private.queue_mail('trees-died', email, language, jsonb_build_object(
    'firstName', first_name,
    'treeCount', count(*),
    'trees', jsonb_agg(jsonb_build_object('id', id, 'name', name, 'foundDeadOn', found_dead_on) order by rank)
      filter (where rank <= 10)))
  from died group by email, language, first_name
$$;

-- A death that was told has been withdrawn. If that e-mail has not left, the tree is only taken out of it.
create function private.mail_revived(tree_id text) returns void
language plpgsql set search_path = '' as $$
declare
  owner record;
begin
  select * into owner from private.mailable_trees(array[tree_id]);
  if not found then return; end if;
  update public.outbox set payload = payload || jsonb_build_object(
    'treeCount', (payload ->> 'treeCount')::integer - 1,
    'trees', array(select listed from jsonb_array_elements(payload -> 'trees') listed where listed ->> 'id' <> tree_id))
  where recipient = owner.email and kind = 'trees-died' and status = 'pending' and attempts = 0
    and payload -> 'trees' @> jsonb_build_array(jsonb_build_object('id', tree_id));
  if found then
    delete from public.outbox where recipient = owner.email and kind = 'trees-died' and payload -> 'treeCount' = '0';
  else
    perform private.queue_mail('death-withdrawn', owner.email, owner.language, jsonb_build_object(
      'firstName', owner.first_name,
      'trees', jsonb_build_array(jsonb_build_object('id', tree_id, 'name', (owner.tree).name))));
  end if;
end $$;

-- The deaths that it would have told of are untold again. A mail and its telling share their transaction's time.
create or replace function private.drop_unsent_notice(planting public.plantings, mailbox text) returns boolean
language sql set search_path = '' as $$
  with dropped as (
    delete from public.outbox
    where recipient = mailbox and kind = 'trees-planted' and status <> 'sent' and (
      exists (select from public.trees where id = payload #>> '{trees,0,id}' and planting_id = planting.id)
      or exists (select from public.tree_lives where tree_id = payload #>> '{trees,0,id}' and planting_id = planting.id
        and ended_at >= outbox.created_at))
    returning created_at
  ), untold as (
    update public.tree_lives set told_at = null
    where told_at in (select created_at from dropped) and tree_id in (
      select tree.id from public.trees tree
      join public.payments payment on payment.id = tree.payment_id
      join public.donations donation on donation.id = payment.donation_id
      -- The gift whose address is being corrected has its new one already.
      where tree.planting_id = planting.id and tree.life > 1 and not exists (
        select from public.outbox told
        where recipient = donation.email and recipient <> mailbox and kind = 'trees-planted' and told.created_at = told_at))
  )
  select count(*) > 0 from dropped
$$;

-- The details as they are now, of all the planting's trees or of some.
create function private.mail_correction(planting public.plantings, only_trees text[] default null) returns void
language sql set search_path = '' as $$
  select private.queue_mail('planting-corrected', email, language, jsonb_build_object(
    'firstName', first_name,
    'treeCount', count(*),
    'trees', jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'species', species, 'plantedOn', planted_on, 'place', place, 'projectSlug', project_slug
    ) order by rank) filter (where rank <= 10)))
  from (
    select (tree).*, email, language, first_name,
      row_number() over (partition by email order by (tree).donated_at, (tree).position) as rank
    from private.mailable_trees(coalesce(only_trees, array(select id from public.trees where planting_id = planting.id)))
    where (tree).planted_on is not null
  ) corrected
  group by email, language, first_name
$$;

create or replace function private.readdress_mail(donation public.donations, old_email text) returns void
language plpgsql set search_path = '' as $$
declare
  about_trees text[] := '{photos-ready,trees-died,death-withdrawn,planting-corrected}';
begin
  -- The receipt and the voucher are written afresh below. What asked for money that has since come is dropped.
  delete from public.outbox
  where recipient = old_email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id
    and (kind in ('donation-receipt', 'donation-voucher') or donation.email is null
      or (kind = 'renewal-failed' and donation.subscription_status <> 'past_due')
      or (kind = 'donation-expired' and private.has_been_given(donation)));
  update public.outbox set
    id = gen_random_uuid(), recipient = donation.email, status = 'pending', attempts = 0, next_attempt_at = now(),
    payload = payload || jsonb_build_object('receiptToken', donation.receipt_token, 'firstName', donation.first_name)
  where recipient = old_email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id;

  perform private.readdress_notices(donation, old_email);
  -- Mail about trees may cover several gifts, so it moves with the last that had the old address.
  if not exists (select from public.donations where email = old_email) then
    delete from public.outbox where recipient = old_email and status <> 'sent'
      and kind = any (about_trees) and donation.email is null;
    update public.outbox set
      id = gen_random_uuid(), recipient = donation.email, status = 'pending', attempts = 0, next_attempt_at = now(),
      payload = payload || jsonb_build_object('firstName', donation.first_name)
    where recipient = old_email and status <> 'sent' and kind = any (about_trees);
  end if;

  if donation.checkout_status = 'waiting' and donation.voucher is not null then
    perform private.mail_donor(donation, 'donation-voucher', jsonb_build_object('voucher', donation.voucher));
  end if;
  perform private.mail_receipt(donation, latest) from public.payments latest where id = (
    select id from public.payments where donation_id = donation.id and accepted and net > 0
    order by number desc limit 1) and not donation.is_imported;
end $$;

revoke execute on function private.mailable_trees, private.mail_deaths, private.mail_revived, private.mail_correction
  from public, anon, authenticated, service_role;
