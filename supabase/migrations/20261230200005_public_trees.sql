-- What the public reads of one tree, and of the trees of a gift or a donor.

create function private.tree_status(tree public.trees) returns text
language sql immutable set search_path = '' as $$
  select case
    when tree.planted_on is null and tree.life = 1 then 'waiting'
    when tree.voided_at is not null and (tree.planted_on is null or tree.condition = 'dead') then 'dead'
    when tree.planted_on is null then 'awaiting_replacement'
    when tree.condition = 'dead' then 'in_review'
    else coalesce(tree.condition, 'planted')
  end
$$;

create or replace function private.public_tree(tree public.trees, donor_name text default null) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', tree.id,
    'name', tree.name,
    'state', case when tree.planted_on is null then 'donated' else 'planted' end,
    'status', private.tree_status(tree),
    'withPhoto', tree.with_photo,
    'projectSlug', tree.project_slug,
    'donatedAt', tree.donated_at,
    'species', tree.species,
    'plantedOn', tree.planted_on,
    'place', tree.place,
    'photoPath', case when tree.planted_on is not null then tree.photo_path end,
    'donorName', donor_name
  )
$$;

-- A death is shown once, and only when its seedling's life has been ended or there is no donor to tell.
create function private.life_events(tree public.trees) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return (
    with lives as (
      select life, planted_on, height_cm, photo_path, species, project_slug, found_dead_on
      from public.tree_lives where tree_id = tree.id
      union all
      select tree.life, tree.planted_on, tree.height_cm, tree.photo_path, tree.species, tree.project_slug,
        case when private.tree_status(tree) = 'dead' then tree.seen_on end
      where tree.planted_on is not null
    ), seen as (
      select * from public.visits where tree_id = tree.id and withdrawn_at is null and life in (select life from lives)
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'kind', kind, 'on', day, 'heightCm', height_cm, 'photoPath', photo_path, 'species', species,
      'projectSlug', project_slug
    ) order by life, stage, day, created_at), '[]')
    from (
      select life, 1, case life when 1 then 'planted' else 'replanted' end, planted_on, null::timestamptz, height_cm,
        -- A photo that was owed may have been taken at a visit, and belongs to that day.
        case when not exists (select from seen where photo_path = lives.photo_path) then photo_path end,
        species, project_slug
      from lives
      union all
      select life, 2, condition, visited_on, created_at, height_cm, photo_path, null, null
      from seen where condition <> 'dead'
      union all
      select life, 3, 'dead', found_dead_on, null, null, (
        select photo_path from seen where life = lives.life and condition = 'dead'
        order by visited_on desc, created_at desc limit 1), null, null
      from lives where found_dead_on is not null
    ) events (life, stage, kind, day, created_at, height_cm, photo_path, species, project_slug));
end $$;

create function private.tree_life(tree public.trees) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'seenOn', case
      when tree.planted_on is null
        then (select found_dead_on from public.tree_lives where tree_id = tree.id and life = tree.life - 1)
      when private.tree_status(tree) <> 'in_review' then tree.seen_on
    end,
    'events', private.life_events(tree),
    'position', case when tree.planted_on is not null then coalesce(
      private.public_position(tree.latitude, tree.longitude) || '{"of": "tree"}',
      (select private.public_position(latitude, longitude) || '{"of": "planting"}'
        from public.plantings where id = tree.planting_id)) end,
    'roundedToMetres', private.position_metres(),
    'survival', case when tree.planted_on is not null then private.survival_of(tree.planting_id) end
  )
$$;

create or replace function public.find_tree(tree_id text, typed text default null) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.public_tree(tree, case when tree.voided_at is null then donation.public_name end)
    || jsonb_build_object('life', private.tree_life(tree))
  from public.trees tree
  join public.payments payment on payment.id = tree.payment_id
  join public.donations donation on donation.id = payment.donation_id
  where tree.id = (select coalesce((select id from public.trees where id = tree_id), private.tree_with_old_id(typed)))
    and (tree.voided_at is null or tree.planted_on is not null or tree.life > 1)
$$;

-- Anyone with the link reads it, so it names the details that it shows.
create or replace function public.gift_page(token text, skip integer, page_size integer) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'dedication', dedication,
    'projectSlug', project_slug,
    'treeCount', tree_count,
    'plantedCount', (select count((tree).planted_on) from private.standing_trees(donation.id)),
    'trees', private.page_of_trees(id, skip, page_size),
    'map', private.map_of_gifts(array[id])
  )
  from public.donations donation
  where gift_token = token
    and exists (select from public.payments where donation_id = donation.id and is_paid)
$$;

create or replace function public.my_gifts(token text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object('email', link.email, 'donations', (
    select coalesce(jsonb_agg(private.donation_summary(donation) order by coalesce(
      (select min(paid_at) from public.payments where donation_id = donation.id), donation.created_at) desc), '[]')
    from private.gifts_of(link.email) donation
  ), 'map', private.map_of_gifts(array(select id from private.gifts_of(link.email))))
  from public.gifts_links link where token_hash = sha256(convert_to(token, 'UTF8')) and expires_at > now()
$$;

revoke execute on function private.tree_status, private.life_events, private.tree_life
  from public, anon, authenticated, service_role;
