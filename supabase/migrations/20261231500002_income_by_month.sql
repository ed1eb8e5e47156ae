-- A month's income is the sum of its lines in the ledger, so a later refund no longer changes it.
create function private.income_of(line public.movements) returns bigint
language sql immutable set search_path = '' as $$
  select case when line.voided_at is null and line.currency = 'MXN' then line.gross else 0 end
$$;
revoke execute on function private.income_of from public, anon, authenticated;

-- `changed` holds the rows of one statement, as they were (the argument is -1) or as they have become (1).
create or replace function private.note_changed_rows() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  sign integer := tg_argv[0];
begin
  case tg_table_name
  when 'trees' then
    perform private.note_figures(array(
      select counted from (
        select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
          planting_id is not null, life = 1, with_photo and photo_path is null, sign * count(*)
        from changed where voided_at is null group by 1, 2, 3, 4, 5, 6
      ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
        private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted),
      coalesce(array_agg(distinct planting_id), '{}'),
      coalesce(array_agg(distinct payment_id) filter (where planting_id is null), '{}'))
    from (
      select planting_id, payment_id from changed where planted_on is not null
      union all
      select unnest(array(select planting_id from public.tree_lives where tree_id = changed.id)), payment_id
      from changed where life > 1
    ) sources;
  when 'tree_lives' then
    perform private.note_figures('{}', array(select distinct planting_id from changed), array(
      select (select payment_id from public.trees where id = tree_id) from changed where planting_id is null));
  when 'visits', 'planting_counts' then
    perform private.note_figures(plantings => array(select distinct planting_id from changed));
  when 'plantings' then
    perform private.note_figures(plantings => array(select id from changed));
  when 'tax_receipts' then
    perform private.note_figures(payments => array(select payment_id from changed));
  when 'payments' then
    perform private.note_figures(array(
      select row('month', month, 'donated', sign * sum(tree_count))::private.figure_totals
      from changed, to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM') month group by month));
  when 'movements' then
    perform private.note_figures(array(
      select row('month', month, 'income', sign * sum(private.income_of(changed)))::private.figure_totals
      from changed, to_char(day, 'YYYY-MM') month group by month));
  when 'messages' then
    perform private.note_figures(array(
      select row('desk', '', 'new_messages', sign * count(*))::private.figure_totals
      from changed where status = 'nuevo' having count(*) > 0));
  end case;
  return null;
end $$;

create trigger note_new_rows_on_insert after insert on public.movements referencing new table as changed
for each statement execute function private.note_changed_rows('1');
create trigger note_new_rows_on_update after update on public.movements referencing new table as changed
for each statement execute function private.note_changed_rows('1');
create trigger note_old_rows_on_update after update on public.movements referencing old table as changed
for each statement execute function private.note_changed_rows('-1');
create trigger note_old_rows_on_delete after delete on public.movements referencing old table as changed
for each statement execute function private.note_changed_rows('-1');

delete from private.figure_totals where (scope, figure) = ('month', 'income');
insert into private.figure_totals
select 'month', to_char(day, 'YYYY-MM'), 'income', sum(private.income_of(line)) from public.movements line
group by 2 having sum(private.income_of(line)) <> 0;
