-- The desk's lists find a donor by one rule.

-- A condition on a row of donations, as SQL for private.page_of. Null without words.
-- It must keep the expression of the index donations_by_donor.
create function private.donor_condition(words tsquery) returns text
language sql stable set search_path = '' as $$
  select $sql$ private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
    || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$ || quote_literal(words)
$$;
revoke execute on function private.donor_condition from public, anon, authenticated;

-- In place of a search, the filter may have `id`, `email` or `confirmationId`.
create or replace function public.desk_donations(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  status text := filter ->> 'status';
  id_start text := private.start_of_id(query ->> 'search', 'PAY', 6);
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.desk_donation(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      case
        when status = 'refunded' then 'tree_count = 0 and checkout_status = ''complete'''
        when status = 'review' then 'id = any (array(select donation_id from public.payments where not is_paid))'
        when status = 'waiting' then
          'tree_count = 0 and (checkout_status = ''waiting'' or (checkout_status = ''complete'' and next_check_at is not null))'
        when status = 'unpaid' then '(checkout_status <> ''complete'' or next_check_at is not null)'
        when not filter ?| '{id,confirmationId}' and filter -> 'needsAttention' is distinct from 'true'
          then format('(checkout_status in (''waiting'', ''complete'') or confirmation_id like %L)', id_start || '%')
      end,
      'private.desk_status(entry) = ' || quote_literal(status),
      'id = ' || quote_literal(filter ->> 'id'),
      'id = any (array(select id from private.donations_of_donor(' || quote_literal(filter ->> 'donorOf') || ')))',
      case filter ->> 'monthlyState' when 'ended' then 'subscription_status = ''cancelled'''
        when 'failing' then 'subscription_status is not null and (subscription_status = ''cancelled'') is false' end,
      'private.monthly_state(entry) = ' || quote_literal(filter ->> 'monthlyState'),
      case when filter -> 'withoutStopped' = 'true' then 'coalesce(private.monthly_state(entry) = ''running'', true)' end,
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      'forest_id = ' || quote_literal(filter ->> 'forestId'),
      'kind = ' || quote_literal(filter ->> 'kind'),
      'method = ' || quote_literal(filter ->> 'method'),
      'created_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'created_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case when filter -> 'needsAttention' = 'true'
        then $sql$ id = any (array(
          select donation_id from public.payments where attention is not null
          union select id from public.donations where unmatched_amount not in (0, unmatched_amount_seen))) $sql$ end,
      $sql$ id = any (array(
        select donation_id from public.payments join public.gift_codes on code = gift_code where batch_id = $sql$
        || quote_literal(filter ->> 'batchId') || '))',
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    '(' || private.donor_condition(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '') || ')',
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- In place of a search, the filter may have `email`, or the `confirmationId` of any of a donor's donations.
create or replace function public.desk_donors(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  words tsquery := private.search_of(query);
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.donor_summary(entry) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ',
      coalesce('confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
        format('private.stands_for_donor(entry, %L)', words)),
      'email = ' || quote_literal(filter ->> 'email'),
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    private.donor_condition(words),
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- `filter.list` is `running`, `failing` or `lapsed`. In place of a search, it may have `email` or `confirmationId`.
create or replace function public.desk_monthly_gifts(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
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
    private.donor_condition(private.search_of(query)),
    'coalesce(subscription_stopped_at, created_at) desc, id desc',
    private.page_size(query));
end $_$;

-- `query` is a list's, with a MovementFilter (packages/desk/port/books.ts).
create or replace function public.desk_movements(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  search text := trim(left(query ->> 'search', 200));
  id_start text := private.start_of_id(search, 'PAY', 6);
begin
  perform private.require_staff();
  return private.page_of(
    'public.movements',
    $sql$ private.movement_json(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', happened_at, 'id', id)) $sql$,
    concat_ws(' and ', 'voided_at is null',
      'kind = ' || quote_literal(filter ->> 'kind'),
      '(select channel from public.payments where id = payment_id) = ' || quote_literal(filter ->> 'channel'),
      'happened_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'happened_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case filter ->> 'lacks' when 'fee' then 'fee is null' when 'day' then 'not is_day_known'
        when 'pesos' then 'currency <> ''MXN''' end,
      case when query ? 'after'
        then format('(happened_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    $sql$ (payment_id in (select payment.id from public.payments payment join public.donations gift on gift.id = donation_id
      where $sql$ || private.donor_condition(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '')
      || format(') or provider_id = %L)', search),
    'happened_at desc, id desc',
    private.page_size(query));
end $_$;
