-- What the public reads of forests. Each answer reads only what is kept.

-- It includes what the caller's own transaction has changed and not yet committed.
create function private.forest_total(forest uuid, of_figure text) returns bigint
language plpgsql stable set search_path = '' as $$
begin
  return (
    select coalesce(sum(amount), 0) from (
      select * from private.figure_totals
      union all
      select change.* from private.pending_figures, unnest(changes) change
      where transaction_id = pg_current_xact_id_if_assigned()
    ) amounts where (scope, key, figure) = ('forest', forest::text, of_figure));
end $$;

-- Paid trees that are not voided.
create function private.forest_trees(forest uuid) returns bigint
language sql stable set search_path = '' as $$
  select private.forest_total(forest, 'trees')
$$;

create function private.forest_summary(forest public.forests) returns jsonb
language plpgsql stable set search_path = '' as $$
begin
  return jsonb_build_object(
    'slug', forest.slug, 'kind', forest.kind, 'language', forest.language,
    'title', forest.title, 'story', forest.story, 'titleEn', forest.title_en, 'storyEn', forest.story_en,
    'picture', forest.picture, 'picturePath', forest.picture_path, 'logoPath', forest.logo_path,
    'goal', forest.goal, 'trees', private.forest_trees(forest.id), 'projectSlug', forest.project_slug,
    'endsOn', forest.ends_on, 'isOpen', private.takes_gifts(forest), 'isListed', forest.is_listed,
    'daysLeft', case when private.takes_gifts(forest) then forest.ends_on - private.day_of(now()) + 1 end);
end $$;

create function public.forest_summary(slug text) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.forest_summary(forest) from public.forests forest
  where forest.slug = forest_summary.slug and private.is_readable(forest)
$$;

create function public.forest_page(slug text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  forest public.forests;
  page jsonb;
begin
  select * into forest from public.forests where forests.slug = forest_page.slug and private.is_readable(forests);
  if not found then return null; end if;
  page := private.forest_summary(forest);
  return page || jsonb_build_object(
    'gifts', private.forest_total(forest.id, 'gifts'),
    'latestGivers', array(
      select jsonb_build_object('name', public_name, 'trees', tree_count) from public.donations
      where forest_id = forest.id and public_name is not null and tree_count > 0 order by created_at desc, id desc limit 5),
    'largestGivers', array(
      select jsonb_build_object('name', public_name, 'trees', trees) from private.forest_givers
      where forest_id = forest.id order by trees desc, public_name limit 5),
    'planted', (
      select jsonb_build_object(
        'trees', planted, 'survival', survival, 'photoPaths', photo_paths, 'roundedToMetres', private.position_metres(),
        'map', jsonb_build_object('points', points, 'unplaced', unplaced, 'waiting', (page ->> 'trees')::bigint - standing))
      from private.planted_forests where forest_id = forest.id));
end $$;

create function public.public_forests(skip integer default 0, size integer default 24) returns jsonb
language sql stable security definer set search_path = '' as $$
  select to_jsonb(array(
    select private.forest_summary(forest) from public.forests forest
    where is_listed and private.is_readable(forest)
    order by private.takes_gifts(forest) desc, is_featured desc, created_at desc, id
    offset greatest(skip, 0) limit least(greatest(size, 0), 500)))
$$;

create function public.featured_forest() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.forest_summary(forest) from public.forests forest
  where is_featured and private.takes_gifts(forest) order by created_at desc limit 1
$$;

revoke execute on function
  private.forest_total, private.forest_trees, private.forest_summary, public.forest_summary, public.forest_page,
  public.public_forests, public.featured_forest
from public, anon, authenticated;
grant execute on function public.forest_summary, public.forest_page, public.public_forests, public.featured_forest
to anon, authenticated, service_role;
