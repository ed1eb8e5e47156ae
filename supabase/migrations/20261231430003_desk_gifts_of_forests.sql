-- The desk shows a gift's forest and source, lists a forest's gifts, and moves a gift to another forest.
create function private.named_forest(forest_id uuid) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object('id', id, 'title', title) from public.forests where id = forest_id
$$;

-- Null is no forest. One that is closed or hidden will do, since staff mend the past.
create function private.require_forest(forest_id uuid) returns void
language plpgsql set search_path = '' as $$
begin
  perform private.refuse_if(
    forest_id is not null and not exists (select from public.forests where id = forest_id and opened_at is not null),
    'not_found');
end $$;

create or replace function private.desk_donation(donation public.donations) returns jsonb
language sql stable set search_path = '' as $$
  select private.donation_json(donation) || jsonb_build_object(
    'id', donation.id,
    'status', private.desk_status(donation),
    'isImported', donation.is_imported,
    'received', coalesce(sum(net) filter (where currency = 'MXN'), 0),
    'email', donation.email,
    'firstName', donation.first_name,
    'lastName', donation.last_name,
    'phone', donation.phone,
    'language', donation.language,
    'publicName', coalesce(donation.public_name, donation.hidden_public_name),
    'isPublicNameHidden', donation.hidden_public_name is not null,
    'reference', donation.reference,
    'countsFor', private.named_forest(donation.forest_id),
    'source', jsonb_strip_nulls(jsonb_build_object('source', donation.utm_source, 'medium', donation.utm_medium,
      'campaign', donation.utm_campaign, 'site', donation.referring_site)),
    'donorType', donation.donor_type,
    'treePrice', donation.tree_price,
    'treeNames', donation.tree_names,
    'batchId', (select batch.id from public.gift_code_batches batch where batch.donation_id = donation.id),
    'unmatched', case when donation.unmatched_amount > 0 then jsonb_build_object(
      'amount', donation.unmatched_amount, 'isNew', donation.unmatched_amount <> donation.unmatched_amount_seen) end,
    'payments', coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'number', number, 'paidAt', paid_at, 'channel', channel, 'providerPaymentId', provider_payment_id,
      'currency', currency, 'gross', gross, 'net', net, 'treeCount', tree_count, 'attention', attention,
      'giftCode', gift_code, 'repaid', repaid_by_hand, 'repaidOn', repaid_on
    ) order by number desc), '[]')
  )
  from public.payments where donation_id = donation.id
$$;

create or replace function public.desk_donations(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $body$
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
    -- The expression of the index donations_by_donor.
    $sql$ (private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
      || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$
      || quote_literal(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '') || ')',
    'created_at desc, id desc',
    private.page_size(query));
end $body$;

-- Its renewals go with it. Its price and its project stay, and nobody is mailed a new receipt.
create function public.desk_move_gift(donation_id uuid, to_forest uuid default null, seen_forest uuid default null)
returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  before public.donations;
  after public.donations;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  if before.forest_id is not distinct from to_forest then return private.desk_donation(before); end if;
  perform private.refuse_if(before.forest_id is distinct from seen_forest, 'changed_meanwhile');
  perform private.require_forest(to_forest);
  update public.donations set forest_id = to_forest where id = before.id returning * into after;
  perform private.audit('gift_moved', after.confirmation_id,
    jsonb_build_object('forestId', jsonb_build_object('from', before.forest_id, 'to', after.forest_id)));
  return private.desk_donation(after);
end $$;

revoke execute on function private.named_forest, private.require_forest, public.desk_move_gift
from public, anon, authenticated;
grant execute on function public.desk_move_gift to authenticated;
