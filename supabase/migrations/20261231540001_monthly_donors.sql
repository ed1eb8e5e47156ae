create function private.monthly_gift_json(gift public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', gift.id, 'confirmationId', gift.confirmation_id, 'name', nullif(trim(gift.first_name || ' ' || gift.last_name), ''),
    'email', gift.email, 'phone', gift.phone, 'language', gift.language, 'method', gift.method, 'amount', gift.amount,
    'subscription', gift.subscription_status, 'state', private.monthly_state(gift), 'stoppedAt', gift.subscription_stopped_at,
    'firstPaidAt', min(paid_at), 'lastPaidAt', max(paid_at), 'paymentCount', count(*))
  from public.payments where donation_id = gift.id
$$;

-- The last monthly gift of a donor who has no other going on. An erased donor may well give again, so is left out.
create function private.is_lapsed(gift public.donations) returns boolean
language plpgsql stable set search_path = '' as $$
begin
  return gift.email is not null and private.monthly_state(gift) is not distinct from 'ended' and not exists (
    select from public.donations other
    where email = gift.email and subscription_status is not null and private.monthly_state(other) is not null
      and (subscription_status <> 'cancelled' or (coalesce(subscription_stopped_at, created_at), id)
        > (coalesce(gift.subscription_stopped_at, gift.created_at), gift.id)));
end $$;

-- `filter.list` is `running`, `failing` or `lapsed`. In place of a search, it may have `email` or `confirmationId`.
create function public.desk_monthly_gifts(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  list text := coalesce(filter ->> 'list', 'running');
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.monthly_gift_json(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', coalesce(subscription_stopped_at, created_at), 'id', id)) $sql$,
    concat_ws(' and ',
      -- Written so that it is the first column of the index donations_by_subscription.
      format('subscription_status is not null and (subscription_status = ''cancelled'') is %s', (list = 'lapsed')::text),
      case when list = 'lapsed' then 'private.is_lapsed(entry)' else format('private.monthly_state(entry) = %L', list) end,
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      case when query ? 'after' then format(
        '(coalesce(subscription_stopped_at, created_at), id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index donations_by_donor.
    $sql$ private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
      || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$
      || quote_literal(private.search_of(query)),
    'coalesce(subscription_stopped_at, created_at) desc, id desc',
    private.page_size(query));
end $_$;

-- Today asks for these, so they read only the gifts that have not ended.
create function public.desk_monthly_totals() returns jsonb
language sql stable security definer set search_path = '' set jit = off as $$
  select private.require_staff();
  select jsonb_object_agg(state, jsonb_build_object('donors', coalesce(donors, 0), 'amount', coalesce(amount, 0)))
  from unnest('{running,failing}'::text[]) state left join (
    select private.monthly_state(gift), count(distinct coalesce(email, id::text)), sum(amount) from public.donations gift
    where subscription_status is not null and (subscription_status = 'cancelled') is false group by 1
  ) counted (state, donors, amount) using (state);
$$;

create function public.desk_lapsed_total() returns jsonb
language sql stable security definer set search_path = '' set jit = off set statement_timeout = '55s' as $$
  select private.require_staff();
  select jsonb_build_object('donors', count(*), 'amount', coalesce(sum(amount), 0)) from public.donations gift
  where subscription_status is not null and (subscription_status = 'cancelled') is true and private.is_lapsed(gift);
$$;

revoke execute on function private.monthly_gift_json, private.is_lapsed, public.desk_monthly_gifts,
  public.desk_monthly_totals, public.desk_lapsed_total
from public, anon, authenticated;
grant execute on function public.desk_monthly_gifts, public.desk_monthly_totals, public.desk_lapsed_total to authenticated;
