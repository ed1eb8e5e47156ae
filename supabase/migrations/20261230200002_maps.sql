-- Positions as the public gets them: rounded, and gathered into at most 500 points.

create function private.position_metres() returns integer
language sql stable set search_path = '' as $$
  select public_position_metres from private.settings
$$;

-- The nearest point of a grid whose lines are that far apart. A degree of latitude is 111,320 m.
create function private.on_grid(inout latitude double precision, inout longitude double precision, metres integer)
language plpgsql immutable strict set search_path = '' as $$
declare
  step double precision := metres / 111320.0;
begin
  latitude := least(90, greatest(-90, round(latitude / step) * step));
  step := step / greatest(cosd(latitude), 0.01);
  longitude := round(least(180, greatest(-180, round(longitude / step) * step)) * 1e6) / 1e6;
  latitude := round(latitude * 1e6) / 1e6;
end $$;

create function private.public_position(latitude double precision, longitude double precision) returns jsonb
language sql stable strict set search_path = '' as $$
  select to_jsonb(private.on_grid(latitude, longitude, private.position_metres()))
$$;

-- Trees that stand at a point of the grid, or that have no position.
create type private.map_point as (
  latitude double precision, longitude double precision, trees bigint, project_slug text, tree_id text
);

-- The `points` and `unplaced` of a map. Squares are doubled in size until at most 500 of them hold trees.
create function private.map_of(points private.map_point[]) returns jsonb
language plpgsql stable set search_path = '' set jit = off as $$
declare
  metres integer := private.position_metres();
  -- At first only the trees of one point of the grid share a square.
  side double precision := metres / 111320.0 / 2;
  unplaced jsonb := to_jsonb(array(
    select jsonb_build_object('projectSlug', project_slug, 'trees', sum(trees))
    from unnest(points) where latitude is null group by project_slug order by project_slug));
begin
  loop
    points := array(
      select row(
        sum(latitude * trees) / sum(trees), sum(longitude * trees) / sum(trees), sum(trees),
        case when count(project_slug) = count(*) and min(project_slug) = max(project_slug) then min(project_slug) end,
        case when sum(trees) = 1 then min(tree_id) end
      )::private.map_point
      from unnest(points) where latitude is not null group by floor(latitude / side), floor(longitude / side));
    exit when cardinality(points) <= 500;
    side := side * 2;
  end loop;
  return jsonb_build_object('unplaced', unplaced, 'points', to_jsonb(array(
    select to_jsonb(shown) || jsonb_build_object('trees', trees, 'projectSlug', project_slug, 'treeId', tree_id)
    from unnest(points) point, private.on_grid(point.latitude, point.longitude, metres) shown
    order by shown.latitude, shown.longitude, trees)));
end $$;

create function private.map_of_gifts(gifts uuid[]) returns jsonb
language sql stable set search_path = '' set jit = off as $$
  with given as (
    select tree.planted_on is not null as is_planted, tree.project_slug, count(*) as trees, min(tree.id) as tree_id,
      coalesce(tree.latitude, planting.latitude) as latitude, coalesce(tree.longitude, planting.longitude) as longitude
    from public.payments payment
    join public.trees tree on tree.payment_id = payment.id
    left join public.plantings planting on planting.id = tree.planting_id
    where payment.donation_id = any (gifts) and tree.voided_at is null
    group by 1, 2, 5, 6
  )
  select jsonb_build_object('waiting', (select coalesce(sum(trees), 0) from given where not is_planted))
    || private.map_of(array(
      select row(shown.latitude, shown.longitude, trees, project_slug, tree_id)::private.map_point
      from given left join private.on_grid(given.latitude, given.longitude, (select private.position_metres())) shown
        on true
      where is_planted))
$$;

revoke execute on function private.position_metres, private.on_grid, private.public_position, private.map_of,
  private.map_of_gifts from public, anon, authenticated, service_role;
