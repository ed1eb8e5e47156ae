-- Income that owes no trees is stored as a gift that staff recorded, with a kind and a few words on what it was for.
alter table public.donations
  add income_kind text check (income_kind in ('event', 'grant', 'other')),
  add income_concept text check (private.character_count(income_concept) between 1 and 200),
  add constraint other_income_is_recorded_by_staff check (income_kind is null or method = 'offline');

-- What a donation's money was for.
create function private.purpose_of(donation public.donations) returns text
language sql stable set search_path = '' as $$
  select case
    when donation.income_kind is not null then donation.income_kind
    when donation.is_present or exists (select from public.gift_code_batches where id = donation.id) then 'codes'
    when donation.kind = 'monthly' then 'monthly'
    else 'trees'
  end
$$;
revoke execute on function private.purpose_of from public, anon, authenticated;

create function private.note_reclassified() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.movements set reclassified_at = now()
  where payment_id in (select id from public.payments where donation_id = new.id) and voided_at is null;
  return null;
end $$;
revoke execute on function private.note_reclassified from public, anon, authenticated;

create trigger note_reclassified after update of income_kind, project_slug, forest_id on public.donations for each row
when ((old.income_kind, old.project_slug, old.forest_id) is distinct from (new.income_kind, new.project_slug, new.forest_id))
execute function private.note_reclassified();

-- The trees that a donation's whole amount buys. Codes buy theirs when they are used.
create function private.trees_paid_for(donation public.donations) returns integer
language sql stable set search_path = '' as $$
  select case when private.purpose_of(donation) in ('trees', 'monthly') then donation.amount / donation.tree_price else 0 end
$$;
revoke execute on function private.trees_paid_for from public, anon, authenticated;

-- `income` is an OtherIncome (packages/desk/port/books.ts), with today's `treePrice` in case it turns out to be a gift.
create function public.desk_record_income(income jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  perform private.refuse_if(income ->> 'incomeKind' is null, 'invalid');
  perform private.require_same_request((income ->> 'key')::uuid, income);
  perform private.require_forest((income ->> 'forestId')::uuid);
  -- The forest comes afterwards, as no price of a tree is at stake.
  donation := private.start_offline_donation(income - 'forestId' - 'listing' || '{"kind": "single"}');
  if donation.id is not null then
    update public.donations set
      income_kind = income ->> 'incomeKind', income_concept = private.line_of(income ->> 'concept', required => true),
      forest_id = (income ->> 'forestId')::uuid
    where id = donation.id returning * into donation;
    perform private.record_payment(donation, private.offline_payment(donation, donation.amount));
    perform private.audit('income_recorded', donation.confirmation_id, jsonb_build_object('amount', donation.amount));
  end if;
  return private.desk_donation(private.locked_donation((income ->> 'key')::uuid));
end $$;

-- Turns a gift that staff recorded into other income, or back with a null kind. Its money stays where it is in the
-- ledger. Its trees are voided, or come back with their IDs. Nobody is mailed.
create function public.desk_classify_income(donation_id uuid, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  donation public.donations;
  payment public.payments;
  stored jsonb;
  changes jsonb;
begin
  perform private.require_staff();
  donation := private.locked_donation(donation_id);
  perform private.refuse_if(donation.method <> 'offline' or donation.is_imported or donation.is_cancelled
    or private.purpose_of(donation) = 'codes', 'not_correctable');
  perform private.refuse_if(donation.first_name = '', 'erased_meanwhile');
  perform private.lock_plantings();
  stored := jsonb_build_object('incomeKind', donation.income_kind, 'concept', donation.income_concept);
  details := private.merge_edit(stored, details);

  -- It becomes a free amount, which can be corrected to any sum.
  update public.donations set
    kind = case when details ->> 'incomeKind' is null then kind else 'single' end,
    tree_names = case when details ->> 'incomeKind' is null then tree_names else '{}' end,
    income_kind = details ->> 'incomeKind',
    income_concept = case when details ->> 'incomeKind' is not null
      then private.line_of(details ->> 'concept', required => true) end
  where id = donation.id returning * into donation;
  changes := private.changes_between(
    stored, jsonb_build_object('incomeKind', donation.income_kind, 'concept', donation.income_concept));
  if changes is null then return private.desk_donation(donation); end if;

  perform private.refuse_if(private.trees_paid_for(donation) > 50000, 'too_large');
  update public.payments paid set trees_bought = private.trees_paid_for(donation)
  where paid.donation_id = donation.id returning * into payment;
  perform private.settle_trees(donation, payment);
  delete from public.outbox where recipient = donation.email and status <> 'sent' and donation.income_kind is not null
    and kind in ('donation-receipt', 'donation-refunded') and payload ->> 'confirmationId' = donation.confirmation_id;
  perform private.audit('income_classified', donation.confirmation_id, changes);
  return private.desk_donation(private.locked_donation(donation.id));
end $$;

revoke execute on function public.desk_record_income, public.desk_classify_income from public, anon, authenticated;
grant execute on function public.desk_record_income, public.desk_classify_income to authenticated;
