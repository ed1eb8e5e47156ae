-- Income that owes no trees is stored as a gift that staff recorded, with a kind and a few words on what it was for.
alter table public.donations
  add income_kind text check (income_kind in ('event', 'grant', 'other')),
  add income_concept text check (private.character_count(income_concept) between 1 and 200),
  add constraint other_income_is_recorded_by_staff check (income_kind is null or (method = 'offline' and kind = 'single'));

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
