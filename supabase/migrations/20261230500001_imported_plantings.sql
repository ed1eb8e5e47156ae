-- Trees that came planted from the history are gathered into plantings, so that they can be counted, given to
-- a field member and fall due. Their donors are still never mailed about those plantings.

alter table public.plantings add imported_month date;
create unique index plantings_one_per_imported_month on public.plantings (project_slug, imported_month)
where imported_month is not null;

-- One planting for each project and month. It is listed at that month, below the work of today.
create function private.gather_imported(tree_ids text[]) returns void
language sql set search_path = '' as $$
  insert into public.plantings (project_slug, imported_month, is_imported, created_at, notified_at)
  select project_slug, month, true, private.start_of(first_day), private.start_of(first_day) from (
    select project_slug, date_trunc('month', planted_on::timestamp)::date as month, min(planted_on) as first_day
    from public.trees
    where id = any (tree_ids) and planted_on is not null and project_slug is not null and planting_id is null
    group by 1, 2
  ) months
  where not exists (select from public.plantings where (project_slug, imported_month) = (months.project_slug, month))
  order by first_day, project_slug;

  update public.trees tree set planting_id = (
    select id from public.plantings
    where project_slug = tree.project_slug and imported_month = date_trunc('month', tree.planted_on::timestamp)::date)
  where id = any (tree_ids) and planted_on is not null and project_slug is not null and planting_id is null;
$$;

-- The trees of a voided gift come back with the mended file, so these ones leave their plantings.
create function private.scatter_imported(gift uuid) returns void
language plpgsql set search_path = '' as $$
declare
  tree_ids text[] := array(select id from public.trees where payment_id = gift);
  planting uuid;
begin
  for planting in
    select id from public.plantings where is_imported and id in (
      select planting_id from public.trees where id = any (tree_ids)
      union select planting_id from public.tree_lives where tree_id = any (tree_ids))
  loop
    update public.trees set planting_id = null where id = any (tree_ids) and planting_id = planting;
    update public.tree_lives set planting_id = null where tree_id = any (tree_ids) and planting_id = planting;
    update public.visits set planting_id = null where tree_id = any (tree_ids) and planting_id = planting;
    perform private.derive_centre(planting);
    begin
      with emptied as (delete from public.plantings where id = planting and extra_count = 0 returning *)
      insert into private.former_plantings (id, number, project_slug) select id, number, project_slug from emptied;
    exception when foreign_key_violation then
      -- It still has trees or counts.
    end;
  end loop;
end $$;

create or replace function public.desk_cancel_gift(donation_id uuid) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  donation := private.locked_donation(donation_id);
  perform private.refuse_if(donation.method not in ('offline', 'gift'), 'not_cancellable');
  if donation.is_cancelled then return private.desk_donation(donation); end if;

  perform private.refuse_if(balance < amount, 'not_cancellable')
  from (select balance, amount from public.gift_codes where batch_id = donation.id for update) codes;
  -- A code that once paid for a gift stays in the books, even if that gift was cancelled.
  update public.gift_codes set is_cancelled = true where batch_id = donation.id;
  delete from public.gift_code_batches where id = donation.id and not exists (
    select from public.payments join public.gift_codes on code = gift_code where batch_id = donation.id);
  update public.gift_codes set balance = balance + net
  from public.payments payment where payment.donation_id = donation.id and code = gift_code;

  perform private.lock_plantings();
  delete from public.outbox
  where recipient = donation.email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id;

  -- An imported gift may have trees and no amount. Its old IDs are freed for the corrected rows.
  if donation.is_imported then
    update public.payments set trees_bought = 0 where id = donation.id;
    update public.trees set old_id = null where payment_id = donation.id and old_id is not null;
    perform private.scatter_imported(donation.id);
  end if;

  -- With no address, no word of a refund is mailed.
  donation.email := null;
  perform private.record_payment(donation, private.offline_payment(donation, 0));
  update public.donations set is_cancelled = true where id = donation.id;
  -- Its planted trees come back with the mended file, but not a planting that was recorded here.
  update public.payments set accepted = false, attention = case
    when exists (select from public.trees where payment_id = donation.id and planting_id is not null) then attention
  end
  where id = donation.id and donation.is_imported;
  perform private.audit('gift_cancelled', donation.confirmation_id, jsonb_build_object('amount', donation.amount));
  return private.desk_donation(private.locked_donation(donation.id));
end $$;

create or replace function private.readdress_notices(donation public.donations, old_email text) returns void
language plpgsql set search_path = '' as $$
declare
  planting public.plantings;
begin
  for planting in
    select * from public.plantings where notified_at is not null and not is_imported and id in (
      select unnest(array[tree.planting_id, dead.planting_id])
      from public.trees tree left join public.tree_lives dead on dead.tree_id = tree.id
      where payment_id in (select id from public.payments where donation_id = donation.id))
    order by notified_at
  loop
    if private.drop_unsent_notice(planting, old_email) then perform private.mail_planting(planting, old_email); end if;
    if donation.email is not null then
      perform private.drop_unsent_notice(planting, donation.email);
      perform private.mail_planting(planting, donation.email);
    end if;
  end loop;
end $$;

revoke execute on function private.gather_imported, private.scatter_imported
  from public, anon, authenticated, service_role;

select private.gather_imported(array(
  select tree.id from public.donations donation
  join public.payments payment on payment.id = donation.id
  join public.trees tree on tree.payment_id = payment.id
  where donation.is_imported and payment.accepted));
