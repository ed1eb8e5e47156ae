-- The listed forests for a build of the site. Pages follow the slug, so a forest that is listed or hidden
-- while they are read makes the build miss no other.
create function public.forests_to_build(after_slug text default '', size integer default 200) returns jsonb
language sql stable security definer set search_path = '' as $$
  select to_jsonb(array(
    select private.forest_summary(forest) || jsonb_build_object('openedAt', opened_at)
    from public.forests forest
    where is_listed and private.is_readable(forest) and slug > after_slug
    order by slug limit least(greatest(size, 0), 500)))
$$;

revoke execute on function public.forests_to_build from public;
grant execute on function public.forests_to_build to anon, authenticated, service_role;
