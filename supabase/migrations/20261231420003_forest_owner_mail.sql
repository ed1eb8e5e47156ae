-- An owner's e-mails are queued by `send-mail`, from what has been committed. So a payment neither waits nor
-- fails for them, and two gifts that reach the goal together are both counted.

create function private.note_forests_planted() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update private.personal_forests set has_untold_planting = true
  where forest_id in (
    select donation.forest_id from public.trees tree
    join public.payments payment on payment.id = tree.payment_id
    join public.donations donation on donation.id = payment.donation_id
    where tree.planting_id = new.id and tree.voided_at is null);
  return null;
end $$;

create trigger note_forests_planted after update of notified_at on public.plantings for each row
when (old.notified_at is null and new.notified_at is not null and not new.is_imported)
execute function private.note_forests_planted();

-- Each tree once, however often it was replaced, and only when its donor has been told.
create function private.told_forest_trees(forest uuid) returns integer
language sql stable set search_path = '' as $$
  select count(*) from public.donations donation
  join public.payments payment on payment.donation_id = donation.id
  join public.trees tree on tree.payment_id = payment.id and tree.voided_at is null
  left join public.plantings planting on planting.id = tree.planting_id
  where donation.forest_id = forest and (tree.life > 1 or planting.notified_at is not null)
$$;

create function private.forest_mail_due(owner private.personal_forests, forest public.forests) returns text[]
language sql stable set search_path = '' as $$
  select array_remove(array[
    case when owner.first_gift_told_at is null and private.forest_trees(forest.id) > 0 then 'forest-first-gift' end,
    case when owner.goal_told_at is null and private.forest_trees(forest.id) >= forest.goal then 'forest-goal' end,
    case when owner.has_untold_planting and coalesce(owner.planting_told_at <= now() - interval '30 days', true)
      then 'forest-planted' end
  ], null)
$$;

create function private.forests_with_mail_due() returns setof uuid
language sql stable set search_path = '' as $$
  select forest.id from private.personal_forests owner join public.forests forest on forest.id = owner.forest_id
  where (owner.goal_told_at is null or owner.has_untold_planting) and private.is_readable(forest)
    and private.forest_mail_due(owner, forest) <> '{}'
$$;

create function public.queue_forest_mail() returns void
language plpgsql security definer set search_path = '' as $$
declare
  owner private.personal_forests;
  forest public.forests;
  due text[];
  facts jsonb;
  planted integer;
begin
  for owner in
    select * from private.personal_forests where forest_id in (select private.forests_with_mail_due())
    limit 200 for update skip locked
  loop
    select * into forest from public.forests where id = owner.forest_id;
    due := private.forest_mail_due(owner, forest);
    facts := jsonb_build_object(
      'slug', forest.slug, 'title', forest.title, 'goal', forest.goal, 'trees', private.forest_trees(forest.id));

    if 'forest-first-gift' = any (due) then
      perform private.queue_mail('forest-first-gift', forest.owner_email, forest.language,
        facts || private.new_forest_link(forest.id));
      update private.personal_forests set first_gift_told_at = now() where forest_id = forest.id;
    end if;
    if 'forest-goal' = any (due) then
      perform private.queue_mail('forest-goal', forest.owner_email, forest.language,
        facts || jsonb_build_object('isOpen', private.takes_gifts(forest)) || private.new_forest_link(forest.id));
      update private.personal_forests set goal_told_at = now() where forest_id = forest.id;
    end if;
    if 'forest-planted' = any (due) then
      planted := private.told_forest_trees(forest.id);
      update private.personal_forests set has_untold_planting = false where forest_id = forest.id;
      continue when planted <= owner.planted_trees_told;
      perform private.queue_mail('forest-planted', forest.owner_email, forest.language,
        facts || jsonb_build_object('planted', planted) || private.new_forest_link(forest.id));
      update private.personal_forests set planting_told_at = now(), planted_trees_told = planted where forest_id = forest.id;
    end if;
  end loop;
end $$;

revoke execute on function
  private.note_forests_planted, private.told_forest_trees, private.forest_mail_due, private.forests_with_mail_due,
  public.queue_forest_mail
from public, anon, authenticated;
grant execute on function public.queue_forest_mail to service_role;
