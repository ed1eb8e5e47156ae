-- How a dead seedling leaves its tree, and comes back if its death was a mistake.

-- The day on which its previous seedling was found dead, copied here so that an index can order the queue by it.
alter table public.trees add last_death_on date;
create index trees_found_dead on public.trees (seen_on, id) where condition = 'dead' and voided_at is null;
create index trees_awaiting_replacement on public.trees (last_death_on, id)
  where last_death_on is not null and planted_on is null and voided_at is null;

create function private.keep_last_deaths() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  update public.trees tree set last_death_on = latest.day
  from (
    select tree_id, (select found_dead_on from public.tree_lives where tree_id = touched.tree_id order by life desc limit 1)
    from (select distinct tree_id from changed) touched
  ) latest (tree_id, day)
  where tree.id = latest.tree_id and last_death_on is distinct from latest.day;
  return null;
end $$;

create trigger keep_last_deaths_on_insert after insert on public.tree_lives
referencing new table as changed for each statement execute function private.keep_last_deaths();
create trigger keep_last_deaths_on_update after update on public.tree_lives
referencing new table as changed for each statement execute function private.keep_last_deaths();
create trigger keep_last_deaths_on_delete after delete on public.tree_lives
referencing old table as changed for each statement execute function private.keep_last_deaths();

create function private.chosen_project(tree public.trees) returns text
language sql stable set search_path = '' as $$
  select donation.project_slug
  from public.payments payment join public.donations donation on donation.id = payment.donation_id
  where payment.id = tree.payment_id
$$;

-- For trees that were found dead. They wait again, for the project that their donor chose.
create function private.end_lives(tree_ids text[]) returns void
language sql set search_path = '' as $$
  insert into public.tree_lives (
    tree_id, life, planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
    height_cm, found_dead_on)
  select id, life, planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
    height_cm, seen_on
  from public.trees where id = any (tree_ids);
  update public.trees tree set
    life = life + 1, project_slug = private.chosen_project(tree), planting_id = null, planted_on = null, species = null,
    place = null, photo_path = null, latitude = null, longitude = null, accuracy = null, height_cm = null,
    condition = null, seen_on = null
  where id = any (tree_ids);
$$;

-- The reverse, for a tree with no new seedling. It leaves any reservation.
create function private.resume_life(of_tree text) returns void
language plpgsql set search_path = '' as $$
declare
  tree public.trees := private.locked_tree(of_tree);
  dead public.tree_lives;
begin
  delete from public.tree_lives where tree_id = tree.id and life = tree.life - 1 returning * into dead;
  update public.trees set
    life = dead.life, project_slug = dead.project_slug, planting_id = dead.planting_id, planted_on = dead.planted_on,
    species = dead.species, place = dead.place, photo_path = dead.photo_path, latitude = dead.latitude,
    longitude = dead.longitude, accuracy = dead.accuracy, height_cm = dead.height_cm,
    (condition, seen_on) = (
      select condition, visited_on from public.visits
      where tree_id = tree.id and life = dead.life and withdrawn_at is null
      order by visited_on desc, created_at desc limit 1)
  where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
  if dead.told_at is not null then perform private.mail_revived(tree.id); end if;
end $$;

-- After a seedling's visits have changed: its life stays ended only while the latest of them found it dead.
create function private.review_death(of_tree text, of_life smallint) returns void
language plpgsql set search_path = '' as $$
declare
  tree public.trees := private.locked_tree(of_tree);
  latest public.visits;
begin
  if of_life >= tree.life then return; end if;
  select * into latest from public.visits where tree_id = tree.id and life = of_life and withdrawn_at is null
  order by visited_on desc, created_at desc limit 1;
  if latest.condition = 'dead' then
    update public.tree_lives set found_dead_on = latest.visited_on
    where tree_id = tree.id and life = of_life and found_dead_on > latest.visited_on;
    return;
  end if;
  perform private.refuse_if(of_life < tree.life - 1 or tree.planted_on is not null, 'already_replaced');
  perform private.resume_life(tree.id);
end $$;

-- Each half reads its own index, and stops at a page. Sorting is off because the planner misjudges how many wait.
create function public.desk_trees_to_replace(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = ''
set plan_cache_mode = force_custom_plan set enable_sort = off set jit = off as $$
declare
  queued boolean;
  reserved boolean;
  planting uuid;
  words tsquery;
  after_day date;
  after_tree text;
begin
  perform private.require_staff();
  queued := query #>> '{filter,isQueued}';
  reserved := query #>> '{filter,isReserved}';
  planting := query #>> '{filter,plantingId}';
  words := private.search_of(query);
  after_day := coalesce(query #>> '{after,on}', '-infinity');
  after_tree := coalesce(query #>> '{after,id}', '');
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'projectSlug', project_slug, 'plantingId', planting_id, 'foundDeadOn', day,
      'isQueued', is_queued, 'isReserved', is_reserved,
      'canBeTold', (
        select email is not null from public.donations
        where id = (select donation_id from public.payments where id = payment_id)),
      'cursor', jsonb_build_object('on', day, 'id', id))
    from (
      (select id, coalesce(name, hidden_name), payment_id, project_slug, planting_id, seen_on, false, false
      from public.trees
      where queued is not true and reserved is not true and condition = 'dead' and voided_at is null
        and (seen_on, id) > (after_day, after_tree) and (planting is null or planting_id = planting)
        and (words is null or private.searchable(concat_ws(' ', id, name, hidden_name)) @@ words)
      order by seen_on, id limit private.page_size(query))
      union all
      (select id, coalesce(name, hidden_name), payment_id, dead.project_slug, dead.planting_id, last_death_on, true,
        tree.planting_id is not null
      from public.trees tree join public.tree_lives dead on (tree_id, dead.life) = (id, tree.life - 1)
      where queued is not false and last_death_on is not null and tree.planted_on is null and voided_at is null
        and (reserved is null or reserved = (tree.planting_id is not null))
        and (last_death_on, id) > (after_day, after_tree) and (planting is null or dead.planting_id = planting)
        and (words is null or private.searchable(concat_ws(' ', id, name, hidden_name)) @@ words)
      order by last_death_on, id limit private.page_size(query))
    ) page (id, name, payment_id, project_slug, planting_id, day, is_queued, is_reserved)
    order by day, id limit private.page_size(query)));
end $$;

-- A tree that a colleague has just queued or replaced, or whose gift was refunded, is passed over.
create function public.desk_replace_trees(tree_ids text[]) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  dead text[];
begin
  perform private.require_staff();
  perform private.refuse_if(cardinality(tree_ids) > 50000, 'too_large');
  perform private.lock_plantings();
  perform private.refuse_if(exists (
    select from unnest(tree_ids) wanted left join public.trees on id = wanted
    where condition is distinct from 'dead' and (life > 1 and condition is null) is not true
  ), 'not_dead');
  dead := array(select id from public.trees where id = any (tree_ids) and condition = 'dead' and voided_at is null);
  perform private.end_lives(dead);
  perform private.mail_deaths(dead);
  perform private.audit('tree_requeued', id, jsonb_build_object('foundDeadOn', last_death_on))
  from public.trees where id = any (dead);
  return cardinality(dead);
end $$;

-- A refund takes first the trees that were never planted, then those that died, and last those that stand.
create function private.refund_rank(tree public.trees) returns integer
language sql immutable set search_path = '' as $$
  select case
    when tree.planted_on is not null and tree.condition is distinct from 'dead' then 0
    when tree.planted_on is not null or tree.life > 1 then 1
    else 2
  end
$$;

create or replace function private.void_trees(of_payment uuid, how_many_stay integer) returns boolean
language plpgsql set search_path = '' as $$
declare
  first_to_go public.trees;
begin
  select * into first_to_go from public.trees tree where payment_id = of_payment and voided_at is null
  order by private.refund_rank(tree), position offset how_many_stay limit 1;
  update public.trees tree set voided_at = now()
  where payment_id = of_payment and voided_at is null and first_to_go.id is not null
    and (private.refund_rank(tree), position) >= (private.refund_rank(first_to_go), first_to_go.position);
  return private.refund_rank(first_to_go) < 2;
end $$;

create or replace function private.restore_trees(of_payment uuid, at_most integer) returns void
language plpgsql set search_path = '' as $$
declare
  first_left public.trees;
begin
  select * into first_left from public.trees tree where payment_id = of_payment and voided_at is not null
  order by private.refund_rank(tree), position offset at_most limit 1;
  update public.trees tree set voided_at = null
  where payment_id = of_payment and voided_at is not null and (first_left.id is null
    or (private.refund_rank(tree), position) < (private.refund_rank(first_left), first_left.position));
end $$;

revoke execute on function
  private.keep_last_deaths, private.chosen_project, private.end_lives, private.resume_life, private.review_death,
  private.refund_rank, public.desk_trees_to_replace, public.desk_replace_trees
  from public, anon, authenticated, service_role;
grant execute on function public.desk_trees_to_replace, public.desk_replace_trees to authenticated;
