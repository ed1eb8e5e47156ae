-- `bench.days` of giving, in as many trees as `bench.trees` says: 20 to a gift, 3 gifts to a donor, 2,000 to a
-- planting. The newest 5% are not planted. Two plantings in 15 have a position for each tree and are visited
-- twice, which makes one visit for four trees. The others are counted. Constraints are dropped and indexes built
-- last, for speed.
set local session_replication_role = replica;
set local maintenance_work_mem = '256MB';

create temporary table kept_indexes on commit drop as
select indexname, indexdef from pg_indexes
where schemaname = 'public' and tablename in ('donations', 'payments', 'trees', 'visits');

do $$
declare
  statement text;
begin
  for statement in
    select format('alter table %s drop constraint if exists %I cascade', conrelid::regclass, conname)
    from pg_constraint
    where conrelid::regclass::text in ('donations', 'payments', 'trees', 'visits') and contype in ('c', 'p', 'u')
    union all select format('drop index if exists %I', indexname) from kept_indexes
  loop
    execute statement;
  end loop;
end $$;

create function public.bench_tree_id(n bigint) returns text language sql immutable as $$
  select 'ARB-' || overlay(upper(lpad(to_hex(n * 2654435761 % 4294967296), 8, '0')) placing '-' from 5 for 0)
$$;

create temporary table gifts on commit drop as
select n, md5('gift' || n)::uuid as id,
  now() - (1 - n::float / total) * make_interval(days => current_setting('bench.days')::integer) as at,
  n > total * 0.95 as is_waiting,
  -- The oldest hundred gifts that wait are reserved.
  case when n <= total * 0.95 + 100 then md5('planting' || (n - 1) / 100)::uuid end as planting_id,
  'project-' || (n - 1) / 100 % 12 as project, n % (total / 3) as donor,
  n <= total * 0.95 and (n - 1) / 100 % 15 in (3, 11) as is_visited,
  'Species ' || (n - 1) / 100 % 17 as species,
  -- Each project's plantings lie within 20 km.
  15 + (n - 1) / 100 % 12 + (n - 1) / 100 * 37 % 101 * 0.002 as latitude,
  -105 + (n - 1) / 100 % 12 + (n - 1) / 100 * 53 % 103 * 0.002 as longitude,
  n % 50 = 0 as with_photo, n % 200 = 7 as is_refunded
from (select current_setting('bench.trees')::integer / 20 as total) size, generate_series(1, total) n;

insert into plantings (id, created_at, project_slug, notified_at, latitude, longitude)
select planting_id, max(at), min(project), max(at) filter (where not is_waiting), min(latitude), min(longitude)
from gifts where planting_id is not null group by 1;

insert into donations (
  id, created_at, confirmation_id, receipt_token, gift_token, kind, method, amount, tree_price, email,
  first_name, last_name, public_name, donor_type, checkout_status, tree_count, next_check_at
)
select md5(prefix || n)::uuid, at, 'PAY-' || prefix || n, md5(prefix || 'r' || n), md5(prefix || 'g' || n),
  case when with_photo then 'photo' else 'tree' end, case when n % 4 = 0 then 'paypal' else 'stripe' end,
  70000, 3500, 'donor' || donor || '@example.org',
  (array['Ana', 'Luis', 'María', 'Mateo', 'Renata'])[1 + donor % 5], initcap(left(md5(donor::text), 8)),
  case when donor % 4 = 0 then 'Donor ' || donor end, case when donor % 20 = 0 then 'company' else 'person' end,
  status, case when status = 'complete' and not is_refunded then 20 else 0 end,
  case when status = 'complete' and at > now() - interval '180 days' then now() + interval '1 day' end
-- For every ten checkouts that are paid one is abandoned, and forty vouchers await their money.
from gifts, (values ('gift', 'complete'), ('left', 'expired'), ('oxxo', 'waiting')) outcomes (prefix, status)
where status = 'complete' or (status = 'expired' and n % 10 = 0)
  or (status = 'waiting' and n > current_setting('bench.trees')::integer / 20 - 40);

insert into payments (id, donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought, tree_count)
select id, id, 'stripe', n, 'card', at, 70000, case when is_refunded then 0 else 70000 end, 20,
  case when is_refunded then 0 else 20 end
from gifts;

insert into movements (payment_id, kind, happened_at, recorded_at, currency, gross, fee, provider_id)
select id, 'payment', at, at, 'MXN', 70000, 3271, n from gifts
union all
select id, 'refund', later, later, 'MXN', -70000, 0, n
from gifts, least(at + interval '20 days', now()) later where is_refunded;

insert into trees (
  id, payment_id, position, donated_at, name, with_photo, photo_path, project_slug, planting_id, planted_on,
  species, voided_at, latitude, longitude, condition, seen_on
)
select bench_tree_id((n - 1) * 20 + place), id, place, at,
  case when with_photo then 'Pinito ' || left(md5(n::text), 8) end, with_photo,
  case when with_photo and not is_waiting then 'photo.jpg' end, project, planting_id,
  case when not is_waiting then at::date end, case when not is_waiting then species end,
  case when is_refunded then at end,
  case when is_visited then latitude + n % 100 * 0.00003 end, case when is_visited then longitude + place * 0.00003 end,
  case when is_visited then case when place = 20 and n % 2 = 0 then 'dead' else 'alive' end end,
  case when is_visited then plantings.created_at::date + 180 end
from gifts left join (select id as planting_id, created_at from plantings) plantings using (planting_id),
  generate_series(1, 20) place;

insert into visits (tree_id, life, planting_id, visited_on, condition, height_cm, photo_path)
select id, 1, planting_id, seen_on - days_before, case days_before when 0 then condition else 'alive' end, 60,
  case when with_photo then 'photo.jpg' end
from trees, (values (90), (0)) rounds (days_before) where condition is not null;

-- One planting in three has missed its counts, so there are always some that are due.
insert into planting_counts (planting_id, counted_on, looked_at, alive, photo_paths)
select id, day, 200, 190 - months, '{site.jpg}'
from plantings, unnest('{6,12,24,36}'::integer[]) months, cast(created_at + make_interval(months => months) as date) day
where day <= current_date and (abs(hashtext(id::text)) % 3 > 0 or months = 6 and day < current_date - 1500)
  and id not in (select planting_id from gifts where is_visited);

-- Of the dead, a tenth are yet to be told of, a tenth are in the queue again, and the rest have been replaced.
insert into tree_lives (tree_id, life, planting_id, project_slug, planted_on, species, found_dead_on, told_at)
select id, 1, planting_id, project_slug, planted_on, species, seen_on, seen_on
from trees where condition = 'dead' and voided_at is null and abs(hashtext(id)) % 10 > 0;

insert into plantings (id, created_at, project_slug, notified_at, latitude, longitude)
select md5(id::text)::uuid, created_at + interval '181 days', project_slug, now(), latitude, longitude
from plantings where id in (select planting_id from tree_lives);

update trees set life = 2, condition = null, seen_on = null, last_death_on = seen_on,
  planting_id = case when abs(hashtext(id)) % 10 > 1 then md5(planting_id::text)::uuid end,
  planted_on = case when abs(hashtext(id)) % 10 > 1 then seen_on + 1 end
where id in (select tree_id from tree_lives);

insert into private.field_records (id, kind, batch_id, worked_on, tree_id, life, species, held_because)
select gen_random_uuid(), 'plant', planting_id, at, bench_tree_id(n * 20), 1, species, 'tree_voided'
from gifts where is_refunded and not is_waiting;

insert into donor_totals
select email, public_name, donor_type, sum(tree_count) from donations where public_name is not null group by 1, 2, 3;

insert into tax_receipts (payment_id, requested_at, rfc, legal_name, postal_code, regime, cfdi_use, language, issued_at)
select id, at, 'XAXX010101000', 'Ana Ruiz', '06600', '605', 'D04', 'es', case when not is_waiting then at end
from gifts where n % 20 = 0;

insert into messages (name, email, phone, message, created_at)
select 'Ana Ruiz', 'donor' || donor || '@example.org', '5512345678', 'Quiero plantar.', at from gifts where n % 50 = 0;

insert into audit_log (created_at, action, subject) select at, 'receipt_resent', 'PAY-gift' || n from gifts where n % 10 = 0;

do $$
declare
  statement text;
begin
  for statement in select indexdef from kept_indexes loop execute statement; end loop;
end $$;
