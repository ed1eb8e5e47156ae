-- Trees and pesos by forest and by source, of the payments of these days in Mexico City. A null day is no limit.
-- They are counted as on Today: net of refunds, and a code is pesos when it is bought and trees when it is used.
create function public.desk_gift_sources(first_day date default null, last_day date default null) returns jsonb
language plpgsql stable security definer set search_path = '' set jit = off set statement_timeout = '55s' as $$
declare
  since timestamptz := coalesce(private.start_of(first_day), '-infinity');
  until timestamptz := coalesce(private.start_of(last_day + 1), 'infinity');
begin
  perform private.require_staff();
  perform private.refuse_if(first_day > last_day, 'invalid');
  return (
    with paid as (
      select donation_id, sum(tree_count) as trees,
        sum(case when provider <> 'gift' and currency = 'MXN' then net else 0 end) as income
      from public.payments where paid_at >= since and paid_at < until and (net > 0 or tree_count > 0) group by donation_id
    ), sums as (
      select forest_id, utm_source, utm_medium, utm_campaign, referring_site, grouping(forest_id) = 0 as is_of_forest,
        sum(trees) as trees, sum(income) as income,
        jsonb_build_object('gifts', count(*), 'trees', sum(trees), 'income', sum(income)) as figures
      from paid join public.donations on id = donation_id
      group by grouping sets ((forest_id), (utm_source, utm_medium, utm_campaign, referring_site))
    )
    select jsonb_build_object(
      'byForest', array(
        select figures || jsonb_build_object('forest', case when forest.id is not null then
          jsonb_build_object('id', forest.id, 'slug', slug, 'title', title, 'kind', kind) end)
        from sums left join public.forests forest on forest.id = forest_id where is_of_forest
        order by forest_id is null, trees desc, income desc, slug),
      'bySource', array(
        select figures || jsonb_build_object(
          'utmSource', utm_source, 'utmMedium', utm_medium, 'utmCampaign', utm_campaign, 'referringSite', referring_site)
        from sums where not is_of_forest
        order by (utm_source, utm_medium, utm_campaign, referring_site) is null, trees desc, income desc, utm_source,
          utm_medium, utm_campaign, referring_site)));
end $$;

revoke execute on function public.desk_gift_sources from public, anon, authenticated, service_role;
grant execute on function public.desk_gift_sources to authenticated;
