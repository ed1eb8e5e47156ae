-- A row that is counted by its amount has other trees at another price, and must not become another gift.
-- Its key therefore holds `countAtFirstPrice`, as the keys that are already stored do.

-- Equal rows keep the trees that they had: first by all their details, then by their position.
create or replace function private.match_history_details(left_aside text[]) returns void
language plpgsql set search_path = '' as $$
begin
  with wanted as (
    select *, row_number() over (partition by key, trees_wanted, mark order by line) as nth from (
      select line, private.history_key(content) as key, trees_wanted, details - left_aside as mark from pg_temp.sheet
      where entry is null and content ? 'plantedOn' and not content ? 'id' and details - left_aside <> '{}'
    ) keyed
  ), free as (
    select key, trees_wanted, known.id, known.tree_ids, mark,
      row_number() over (partition by key, trees_wanted, mark order by place, known.id) as nth
    from (select distinct key, trees_wanted from wanted) keys, lateral (
      select id, tree_ids, details - left_aside as mark, (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where content_key = key and trees_wanted in (0, cardinality(tree_ids))
        and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
    where not exists (select from pg_temp.sheet where entry = known.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids
  from wanted join free using (key, trees_wanted, mark, nth) where sheet.line = wanted.line;
end $$;

create or replace function private.match_history_rows(is_dated boolean, filled text[]) returns void
language plpgsql set search_path = '' as $$
begin
  with wanted as (
    select *, row_number() over (partition by key, trees_wanted order by line) as nth from (
      select line, private.history_key(private.row_without(content, filled)) as key, trees_wanted,
        (content ->> 'count')::integer as trees_in_key
      from pg_temp.sheet
      where entry is null and (content ? 'plantedOn') = is_dated and content ?& filled
    ) keyed
  ), standing as (
    select keys.*, known.* from (select distinct key, trees_wanted, trees_in_key from wanted) keys, lateral (
      select id, tree_ids,
        (select planted_on is null and planting_id is null and life = 1 from public.trees where id = tree_ids[1]) as is_waiting,
        (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where (content_key = key or (waiting_key = key and not is_dated))
        and trees_wanted in (0, cardinality(tree_ids))
        and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
  ), free as (
    -- Among equal rows, the trees that still wait are left for those that have a date now.
    -- Those counted at another price are left for rows that give their number.
    select *, row_number() over (partition by key, trees_wanted
      order by is_waiting = is_dated desc, cardinality(tree_ids) <> trees_in_key, place, id) as nth
    from standing
    where not exists (select from pg_temp.sheet where entry = standing.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids, completes = filled <> '{}'
  from wanted join free using (key, trees_wanted, nth) where sheet.line = wanted.line;
end $$;

create or replace function private.judge_history(rows jsonb) returns jsonb
language plpgsql set search_path = '' set enable_nestloop = 'off' as $$
declare
  -- A project or an ID may have been filled in along with the date.
  fillings text[] := array['{plantedOn}', '{plantedOn,projectSlug}', '{plantedOn,id}', '{plantedOn,projectSlug,id}'];
  detail_keys text[] := '{position,heightCm,visitedOn,condition}';
  -- FIRST_PRICES.tree, which never changes.
  first_price constant integer := 3500;
  filled text;
  judged jsonb;
begin
  create temporary table sheet on commit drop as
  select (given ->> 'line')::integer as line,
    jsonb_strip_nulls(given - '{line,asReleased,countAtFirstPrice}'::text[] - detail_keys
      || jsonb_build_object('count', coalesce(given -> 'countAtFirstPrice', given -> 'count'))) as content,
    (given ->> 'count')::integer as count, given ? 'countAtFirstPrice' as is_by_amount,
    -- How many trees its entry must have, or 0 for any number.
    0 as trees_wanted,
    jsonb_strip_nulls(jsonb_build_object('position', given -> 'position', 'heightCm', given -> 'heightCm',
      'visitedOn', given -> 'visitedOn', 'condition', given -> 'condition')) as details,
    jsonb_strip_nulls((given -> 'asReleased') - 'line') as released,
    -- Of a row that was imported before: its entry or its early form, and its trees.
    null::uuid as entry, null::jsonb as early, null::text[] as tree_ids,
    false as completes, false as is_misread, false as is_doubtful
  from jsonb_array_elements(rows) given;

  if exists (select from private.history_rows) then
    loop
      perform private.match_history_details('{}');
      perform private.match_history_details('{heightCm,visitedOn,condition}');
      perform private.match_history_rows(true, '{}');
      perform private.match_history_rows(false, '{}');
      foreach filled in array fillings loop
        perform private.match_history_rows(true, filled::text[]);
      end loop;
      -- A row that gives its number of trees may have been counted by its amount before. It gets a second round
      -- under the key that it had then, and keeps that key if it is found, so that both files add nothing.
      update pg_temp.sheet set trees_wanted = count,
        content = content || jsonb_build_object('count', (content ->> 'amount')::bigint / first_price)
      where entry is null and not is_by_amount and not content ? 'id' and (content ->> 'amount')::bigint > 0
        and (content ->> 'amount')::bigint / first_price <> (content ->> 'count')::bigint;
      exit when not found;
    end loop;
    update pg_temp.sheet set content = content || jsonb_build_object('count', count)
    where entry is null and trees_wanted > 0;
  end if;
  if exists (select from private.imported_rows) then
    foreach filled in array array['{}'] || fillings loop
      perform private.match_early_rows(false, filled::text[]);
      perform private.match_early_rows(true, filled::text[]);
    end loop;
  end if;

  select coalesce(jsonb_agg(content || details || jsonb_build_object(
    'line', line, 'first_line', first_line, 'entry', entry, 'tree_ids', tree_ids, 'details', details,
    'visit', case when details ? 'visitedOn' then of_details end,
    'content_key', private.history_key(content), 'early_key', case when completes then private.history_key(early) end,
    'count', coalesce(nullif(cardinality(tree_ids), 0), count),
    'is_misread', is_misread or (not is_by_amount and nullif(cardinality(tree_ids), 0) <> count),
    'verdict', case
      when verdict not in ('changed', 'completed', 'unchanged') then verdict
      when of_details not in ('changed', 'death', 'unchanged') then of_details
      when verdict = 'unchanged' and of_details <> 'unchanged' then 'detailed'
      else verdict
    end)), '[]')
  into judged
  from (
    select *, case when old_parts is not null then min(line) over (partition by old_parts) end as first_line
    from (
      select sheet.*, given.*, private.old_id_parts(content ->> 'id') as old_parts,
        case when details <> '{}' then private.judge_details(tree_ids, "plantedOn", details, entry) end as of_details
      from pg_temp.sheet, jsonb_to_record(content)
        as given ("plantedOn" date, "donatedOn" date, species text, place text)
      offset 0
    ) parsed
  ) marked, lateral (
    select case
      when first_line < line then 'duplicate_id'
      when is_doubtful then 'partly_voided'
      when tree_ids is not null and not completes then 'unchanged'
      when tree_ids is null and count = 0 then 'buys_no_tree'
      when tree_ids is null and count > 1 and details ? 'visitedOn' then 'visit_with_count'
      when "plantedOn" < "donatedOn" then 'before_donation'
      when (select tree.id <> all (coalesce(tree_ids, '{}')) from public.trees tree
        where old_id is not null and private.old_id_parts(old_id) = old_parts) then 'old_id_taken'
      when tree_ids is null then 'changed'
      else (
        select case
          when count(*) = 0 then 'unchanged'
          when bool_or(first.planted_on is not null or first.planting_id is not null) then 'in_planting'
          else 'completed'
        end
        from public.trees tree, private.first_seedling(tree) first
        where tree.id = any (tree_ids) and tree.voided_at is null
          and (first.planted_on, first.species, first.place) is distinct from
            ("plantedOn", coalesce(marked.species, first.species), coalesce(marked.place, first.place)))
    end as verdict
    offset 0
  ) of_planting;
  drop table pg_temp.sheet;
  return judged;
end $$;
