-- One tree at the desk, with its position, its condition and its earlier seedlings.

create function private.is_imported(tree public.trees) returns boolean
language sql stable set search_path = '' as $$
  select tree.planted_on is not null
    and not exists (select from public.plantings where id = tree.planting_id and not is_imported)
$$;

create or replace function private.desk_tree(tree public.trees) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', tree.id,
    'oldId', tree.old_id,
    'name', coalesce(tree.name, tree.hidden_name),
    'isNameHidden', tree.hidden_name is not null,
    'state', case
      when tree.voided_at is not null then 'voided'
      when tree.planted_on is not null then 'planted'
      when tree.planting_id is not null then 'reserved'
      else 'waiting'
    end,
    'withPhoto', tree.with_photo,
    'photoPath', tree.photo_path,
    'projectSlug', tree.project_slug,
    'donatedAt', tree.donated_at,
    'plantedOn', tree.planted_on,
    'species', tree.species,
    'place', tree.place,
    'plantingId', tree.planting_id,
    'isFinal', private.is_final(tree),
    'isImported', private.is_imported(tree),
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy),
    'heightCm', tree.height_cm,
    'condition', tree.condition,
    'seenOn', tree.seen_on,
    'life', tree.life,
    'pastLives', array(
      select jsonb_build_object(
        'life', life, 'plantingId', planting_id, 'projectSlug', project_slug, 'plantedOn', planted_on, 'species', species,
        'place', place, 'photoPath', photo_path, 'position', private.fix_json(latitude, longitude, accuracy),
        'heightCm', height_cm, 'foundDeadOn', found_dead_on, 'toldAt', told_at)
      from public.tree_lives where tree.life > 1 and tree_id = tree.id order by life),
    'donationId', donation.id,
    'confirmationId', donation.confirmation_id,
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'donorEmail', donation.email
  )
  from public.payments payment join public.donations donation on donation.id = payment.donation_id
  where payment.id = tree.payment_id
$$;

create index trees_by_condition on public.trees (condition, donated_at, payment_id, position) where condition is not null;

create or replace function public.desk_trees(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $body$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  photo_owed boolean := coalesce(filter -> 'photoOwed' = 'true', false);
  oldest_first boolean :=
    photo_owed or filter ?| '{plantingId,donationId}' or filter @> '{"state": "waiting"}';
  named_tree text;
  of_payments uuid[];
  gift_start text := private.start_of_id(query ->> 'search', 'PAY', 6) || '%';
  tree_start text := private.start_of_id(query ->> 'search', 'ARB', 4) || '%';
begin
  perform private.require_staff();
  named_tree := private.tree_id_of(coalesce(filter ->> 'id', query ->> 'search'));
  of_payments := array(
    select id from public.payments where donation_id = any (array(
      select id from public.donations
      where id = (filter ->> 'donationId')::uuid
        or email = filter ->> 'email' or confirmation_id = filter ->> 'confirmationId')));

  return private.page_of(
    'public.trees',
    $sql$ private.desk_tree(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', donated_at, 'id', payment_id, 'position', position)) $sql$,
    concat_ws(' and ', 'true',
      case filter ->> 'state'
        when 'waiting' then 'planted_on is null and voided_at is null and planting_id is null'
        when 'reserved' then 'planted_on is null and voided_at is null and planting_id is not null'
        when 'planted' then 'planted_on is not null and voided_at is null'
        when 'voided' then 'voided_at is not null'
      end,
      case when photo_owed then 'with_photo and photo_path is null and voided_at is null' end,
      'project_slug = ' || quote_literal(filter ->> 'projectSlug'),
      'planting_id = ' || quote_literal(filter ->> 'plantingId'),
      'condition = ' || quote_literal(filter ->> 'condition'),
      case when filter ?| '{donationId,email,confirmationId}' then format('payment_id = any (%L)', of_payments) end,
      case when named_tree is not null or filter ? 'id' then format('id = %L', named_tree) end,
      case when query ? 'after' then format(
        '(donated_at, payment_id, position) %s (%L, %L, %L)', case when oldest_first then '>' else '<' end,
        query #>> '{after,at}', query #>> '{after,id}', query #>> '{after,position}') end),
    case when named_tree is null then
      '(coalesce(name, hidden_name) is not null and private.searchable(coalesce(name, hidden_name)) @@ '
        || quote_literal(private.search_of(query))
        || coalesce(' or id like ' || quote_literal(tree_start), '')
        || coalesce($sql$ or payment_id = any (array(
          select paid.id from public.payments paid join public.donations gift on gift.id = paid.donation_id
          where confirmation_id like $sql$ || quote_literal(gift_start) || '))', '') || ')' end,
    format('donated_at %1$s, payment_id %1$s, position %1$s', case when oldest_first then 'asc' else 'desc' end),
    private.page_size(query));
end $body$;

create or replace function public.desk_gift_code_batches(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select private.batch_summary(batch) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.gift_code_batches batch
    where (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(id = (query #>> '{filter,id}')::uuid, true)
      and coalesce(private.searchable(label) @@ (select private.search_of(query)), true)
    order by created_at desc, id desc limit private.page_size(query)));
$$;

create or replace function public.desk_gift_codes(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'code', code, 'batchId', batch_id, 'amount', amount, 'balance', balance, 'createdAt', created_at,
      'expiresOn', private.day_of(expires_at - interval '1 second'),
      'isCancelled', is_cancelled,
      'cursor', jsonb_build_object('at', created_at, 'code', code))
    from public.gift_codes
    where (created_at, code) < (private.after_instant(query), query #>> '{after,code}')
      and (query #>> '{filter,batchId}' is null or batch_id = (query #>> '{filter,batchId}')::uuid)
      and coalesce(code = query #>> '{filter,code}', true)
    order by created_at desc, code desc limit private.page_size(query)));
$$;

create or replace function public.desk_today() returns jsonb
language sql stable security definer set search_path = '' set jit = 'off' as $$
  select private.require_staff();
  select jsonb_object_agg(name, jsonb_build_object('count', total, 'since', since))
    || jsonb_build_object('refusingLimits', private.refusing_limits(),
      'mailAwaitingQuota', (select count(*) from public.outbox where status = 'pending' and waits_for_quota),
      'months', (
    select jsonb_agg(jsonb_build_object(
      'month', to_char(first_day, 'YYYY-MM'),
      'income', coalesce(income, 0),
      'treesDonated', coalesce(donated, 0),
      'treesPlanted', (select count(*) from public.trees where planted_on >= first_day and planted_on < next_month)
        -- An imported gift that was voided comes back with trees of its own.
        - (select count(*) from public.payments payment join public.trees on payment_id = payment.id
          where not is_paid and not accepted and planted_on >= first_day and planted_on < next_month)
    ) order by first_day)
    from generate_series(0, 11) back,
      cast(date_trunc('month', private.day_of(now())::timestamp) - make_interval(months => back) as date) first_day,
      cast(first_day + interval '1 month' as date) next_month,
      lateral (
        select sum(net) filter (where provider <> 'gift' and currency = 'MXN') as income, sum(tree_count) as donated
        from public.payments where paid_at >= private.start_of(first_day) and paid_at < private.start_of(next_month)
      ) paid))
  from (
    select 'newMessages', count(*), min(created_at) from public.messages where status = 'nuevo'
    union all
    select 'treesToPlant', count(*), min(donated_at) from public.trees where planted_on is null and voided_at is null
    union all
    select 'photosOwed', count(*), min(donated_at) from public.trees
    where with_photo and photo_path is null and voided_at is null
    union all
    select 'plantingsToNotify', count(*), min(created_at) from public.plantings planting
    where notified_at is null and (
      select true from public.trees
      where planting_id = planting.id and planted_on is not null and voided_at is null limit 1)
    union all
    select 'taxReceipts', count(*), min(requested_at)
    from public.tax_receipts join public.payments on id = payment_id where issued_at is null and net > 0
    union all
    select 'taxReceiptsToCancel', count(*), min(issued_at) from public.tax_receipts join public.payments on id = payment_id
    where issued_at is not null and net <> coalesce(invoiced_amount, gross)
    union all
    select 'failedMail', count(*), min(created_at) from public.outbox
    where status = 'failed' or (status = 'pending' and attempts >= 5)
    union all
    select 'paymentsNeedingAttention', count(*), min(since) from (
      select paid_at from public.payments where attention is not null
      union all
      select created_at from public.donations where unmatched_amount not in (0, unmatched_amount_seen)
    ) flagged (since)
  ) waiting (name, total, since);
$$;

-- `about` names the record as it is now, so that an erased name is gone from the log too.
create or replace function public.desk_audit_log(query jsonb) returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', entry.id, 'createdAt', entry.created_at, 'actor', actor, 'action', action, 'subject', subject,
      'details', details, 'donationId', donation.id,
      'about', coalesce(
        (select label from public.gift_code_batches where id = (details ->> 'batchId')::uuid),
        nullif(trim(donation.first_name || ' ' || donation.last_name), ''),
        case when action = 'message_status_set' then (select name from public.messages where id = subject::uuid) end),
      'cursor', jsonb_build_object('at', entry.created_at, 'id', entry.id))
    from (
      select * from public.audit_log
      where (created_at, id) < (private.after_instant(query), private.after_id(query))
        and coalesce(action = query #>> '{filter,action}', true)
        and ((select private.search_of(query)) is null
          or private.searchable(concat_ws(' ', actor, subject)) @@ (select private.search_of(query)))
      order by created_at desc, id desc limit private.page_size(query)
    ) entry left join public.donations donation on confirmation_id = subject
    order by entry.created_at desc, entry.id desc));
$$;

-- A page of a large table. Each argument is SQL about a row called `entry`, and holds only what is asked
-- for, so that the planner finds the right index.
-- With a negative size it answers how many rows there are, for the progress of an export.
-- It cannot tell a common word from a rare one, so a search tries both plans: a common word fills the
-- page from the next thousand rows, and a rare one is quick to collect from its index and sort.
create or replace function private.page_of(source regclass, item text, conditions text, matches text, ordering text, size integer) returns jsonb
language plpgsql stable set search_path = '' set jit = 'off' as $$
declare
  candidates text;
  items jsonb;
begin
  if size < 0 then
    execute format('select to_jsonb(count(*)) from %s entry where %s', source, concat_ws(' and ', conditions, matches))
    into items;
    return items;
  end if;
  foreach candidates in array case when matches is null then array[source::text] else array[
    format('(select * from %s entry where %s order by %s limit 1000)', source, conditions, ordering),
    format('(select * from %s where %s offset 0)', source, matches)
  ] end loop
    execute format(
      'select to_jsonb(array(select %s from (select * from %s entry where %s order by %s limit %s) entry))',
      item, candidates, concat_ws(' and ', conditions, case when items is null then matches end), ordering, size
    ) into items;
    exit when jsonb_array_length(items) = size;
  end loop;
  return items;
end $$;

-- What a form edits of a tree.
create function private.seedling_json(tree public.trees) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'projectSlug', tree.project_slug, 'plantedOn', tree.planted_on, 'species', tree.species, 'place', tree.place,
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy), 'heightCm', tree.height_cm)
$$;

-- One tree, by the rules of an imported sheet. With `tellAgain`, true or false, also one whose donor was told.
create or replace function public.desk_plant_tree(tree_id text, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  before public.trees;
  after public.trees;
  tells boolean;
  judged jsonb;
  verdict text;
  mailed integer := 0;
  changes jsonb;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  before := private.locked_tree(tree_id);
  -- The form showed a planted tree, and the planting has since been undone.
  perform private.refuse_if(before.planted_on is null and details #>> '{seen,plantedOn}' <> '', 'changed_meanwhile');
  tells := details ->> 'tellAgain';
  details := private.merge_edit(private.seedling_json(before), details - 'tellAgain');
  after.planted_on := private.past_day(details ->> 'plantedOn');
  after.species := private.line_of(details ->> 'species', required => true);
  after.place := private.line_of(details ->> 'place');
  judged := private.judge_planting(jsonb_build_array(jsonb_build_object(
    'line', 1, 'id', tree_id, 'projectSlug', private.line_of(details ->> 'projectSlug', required => true),
    'plantedOn', after.planted_on, 'species', after.species, 'place', after.place)));
  verdict := judged #>> '{0,verdict}';

  if verdict = 'changed' then
    perform private.apply_planting(judged);
  elsif verdict = 'already_notified' and tells is not null then
    perform private.refuse_if(
      after.planted_on < private.day_of(before.donated_at) and after.planted_on <> before.planted_on, 'before_donation');
    update public.trees set planted_on = after.planted_on, species = after.species, place = after.place where id = before.id;
    if tells then mailed := private.tell_again(before.planting_id, array[before.id]); end if;
  else
    perform private.refuse_if(verdict <> 'unchanged', verdict);
    -- A sheet may repeat the planting of a dead seedling, but a form may not.
    perform private.refuse_if(before.planted_on is distinct from after.planted_on, 'before_death');
  end if;
  perform private.check_days(array[before.id]);
  update public.trees set
    latitude = (details #>> '{position,latitude}')::double precision,
    longitude = (details #>> '{position,longitude}')::double precision,
    accuracy = (details #>> '{position,accuracy}')::real,
    height_cm = (details ->> 'heightCm')::integer
  where id = before.id returning * into after;
  perform private.derive_centre(after.planting_id);

  select jsonb_object_agg(key, jsonb_build_object(
    'from', private.spelled_out(value -> 'from'), 'to', private.spelled_out(value -> 'to')))
  into changes from jsonb_each(private.changes_between(private.seedling_json(before), private.seedling_json(after)));
  if before.planted_on is null then
    perform private.audit('tree_planted', tree_id, (
      select jsonb_object_agg(key, private.spelled_out(value)) from jsonb_each(jsonb_strip_nulls(details))));
  elsif changes is not null then
    perform private.audit('tree_corrected', tree_id,
      changes || case when private.is_final(before) then jsonb_build_object('mailed', mailed) else '{}' end);
  end if;
  return private.desk_tree(after) || case when tells is null then '{}' else jsonb_build_object('mailed', mailed) end;
end $$;

-- Null removes the photo. One that was still owed when its donor was told is mailed.
create function private.set_photo(tree public.trees, path text) returns void
language plpgsql set search_path = '' as $$
begin
  if tree.photo_path is not distinct from path then return; end if;
  if tree.photo_path is null and private.is_final(tree) and not private.is_imported(tree) then
    perform private.mail_photo(tree);
  end if;
  update public.trees set photo_path = path where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
end $$;

create or replace function public.desk_set_photo(tree_id text, path text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  tree public.trees;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  tree := private.locked_tree(tree_id);
  if tree.photo_path is not distinct from path then return private.desk_tree(tree); end if;
  perform private.refuse_if(path is not null and tree.voided_at is not null, 'tree_voided');
  perform private.refuse_if(path is not null and tree.planted_on is null and tree.planting_id is null, 'not_planted');
  perform private.set_photo(tree, path);
  perform private.audit(case when path is null then 'photo_removed' else 'photo_set' end, tree.id);
  return private.desk_tree(private.locked_tree(tree_id));
end $$;

revoke execute on function private.is_imported, private.seedling_json, private.set_photo
  from public, anon, authenticated, service_role;
