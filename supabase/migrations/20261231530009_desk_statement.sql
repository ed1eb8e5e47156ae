-- A kept figure in a month, and its sum over all the months before it.
create function private.figure_until(month text, of_figure text, out earlier numeric, out within numeric)
language sql stable set search_path = '' as $$
  select coalesce(sum(amount) filter (where key < month), 0), coalesce(sum(amount) filter (where key = month), 0)
  from private.figure_totals where scope = 'month' and key <= month and figure = of_figure
$$;

create function private.trees_owed(month text) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'opening', opening, 'given', given.within, 'planted', planted.within, 'voided', voided.within,
    'closing', opening + given.within - planted.within - voided.within)
  from private.figure_until(month, 'donated') given, private.figure_until(month, 'owed_planted') planted,
    private.figure_until(month, 'owed_voided') voided,
    lateral (select given.earlier - planted.earlier - voided.earlier) start (opening)
$$;

-- `since` and `until` are the month's two ends.
create function private.unspent_codes(month text, since timestamptz, until timestamptz) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'opening', opening, 'issued', issued.within, 'spent', spent.within, 'ended', ended.within - not_yet.within,
    'closing', opening + issued.within - spent.within - ended.within + not_yet.within)
  from private.figure_until(month, 'codes_issued') issued, private.figure_until(month, 'codes_spent') spent,
    private.figure_until(month, 'codes_ended') ended,
    -- The kept figures count an expiry beforehand, since nothing is written when it comes.
    (
      select coalesce(sum(balance) filter (where expires_at <= since), 0) as earlier,
        coalesce(sum(balance) filter (where expires_at > since), 0) as within
      from public.gift_codes where expires_at > now() and expires_at <= until and not is_cancelled
    ) not_yet,
    lateral (select issued.earlier - spent.earlier - ended.earlier + not_yet.earlier) start (opening)
$$;

-- The totals and lists of a Statement (packages/desk/port/statement.ts), for the lines between two moments.
create function private.ledger_totals(since timestamptz, until timestamptz) returns jsonb
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return (
    with alike as materialized (
      select line.currency, line.kind, about.*, count(*) as lines, sum(line.gross) as gross, sum(fee) as fee,
        count(*) - count(fee) as unknown_fees
      from public.movements line, lateral (
        select channel, private.purpose_of(donation) as purpose, project_slug, forest_id
        from public.payments payment join public.donations donation on donation.id = donation_id
        -- The offset keeps this a look-up for each line, where a join could read every gift.
        where payment.id = payment_id offset 0
      ) about
      where happened_at >= since and happened_at < until and voided_at is null
      group by 1, 2, 3, 4, 5, 6
    ), entries as (
      select list, label, sum(gross) as gross, jsonb_strip_nulls(label) = '{}' as is_nameless, label || jsonb_build_object(
        'count', sum(lines), 'gross', sum(gross), 'fee', coalesce(sum(fee), 0),
        'net', sum(gross) - coalesce(sum(fee), 0), 'unknownFees', sum(unknown_fees)) as entry
      from alike, lateral (values
        ('total', '{}'),
        ('byKind', jsonb_build_object('kind', kind)),
        ('byChannel', jsonb_build_object('channel', channel)),
        ('byPurpose', jsonb_build_object('purpose', purpose)),
        ('byProject', jsonb_build_object('projectSlug', project_slug)),
        ('byForest', jsonb_build_object('forest', private.named_forest(forest_id))),
        ('otherCurrencies', jsonb_build_object('currency', currency))
      ) lists (list, label)
      where (currency = 'MXN') = (list <> 'otherCurrencies')
      group by list, label
    )
    select jsonb_object_agg(wanted, array(
        select entry from entries where list = wanted order by is_nameless, gross desc, label))
      || jsonb_build_object('total', coalesce((select entry from entries where list = 'total'),
        '{"count": 0, "gross": 0, "fee": 0, "net": 0, "unknownFees": 0}'))
    from unnest('{byKind,byChannel,byPurpose,byProject,byForest,otherCurrencies}'::text[]) wanted);
end $$;

-- The lines between two moments that were entered, reclassified or voided after the second.
create function private.late_changes(since timestamptz, until timestamptz) returns jsonb
language plpgsql stable set search_path = '' set jit = off as $$
begin
  return (
    with late as (
      select line, changed_at,
        private.income_of(line) - case when recorded_at >= until or currency <> 'MXN' then 0 else gross end as effect
      from public.movements line, greatest(recorded_at, reclassified_at, voided_at) changed_at
      where happened_at >= since and happened_at < until and changed_at >= until
    )
    select jsonb_build_object('count', count(*), 'gross', coalesce(sum(effect), 0), 'lines', array(
      select private.movement_json(line) from (
        select line from late order by changed_at desc, (line).recorded_at desc nulls last, (line).id limit 100
      ) latest))
    from late);
end $$;

-- `month` is `2026-08`. The function is stable, so all its figures are of one moment.
create function public.desk_statement(month text) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  first_day date;
  since timestamptz;
  until timestamptz;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(month, '') !~ '^[12][0-9]{3}-(0[1-9]|1[0-2])$', 'invalid');
  first_day := month || '-01';
  since := private.start_of(first_day);
  until := private.start_of((first_day + interval '1 month')::date);
  return private.ledger_totals(since, until) || jsonb_build_object(
    'month', month,
    'hasEnded', until <= now(),
    'guessedDays', (
      select count(*) from public.movements
      where happened_at >= since and happened_at < until and voided_at is null and not is_day_known),
    'lateChanges', private.late_changes(since, until),
    'treesOwed', private.trees_owed(month),
    'unspentCodes', private.unspent_codes(month, since, until));
end $$;

revoke execute on function private.figure_until, private.trees_owed, private.unspent_codes, private.ledger_totals,
  private.late_changes, public.desk_statement from public, anon, authenticated;
grant execute on function public.desk_statement to authenticated;
