-- Five invented seasons of plantings, counts and visits. No mail is queued.

-- A day of the rainy season that many years ago. Season 0 began at least two months ago.
create function pg_temp.season(years_ago integer, days integer default 0) returns date language sql as $$
  select make_date(date_part('year', current_date - interval '8 months 15 days')::integer - years_ago, 7, 8) + days
$$;

-- `loss` is the share that dies in the first year. No count is made after `counted_until` months.
create temporary table history on commit drop as
select gen_random_uuid() as id, pg_temp.season(years_ago, days) as day, *
from (values
  ('cerro', 4, 0, 'patamban', 'Pino michoacano (Pinus devoniana)', 'Ladera norte del cerro', 19.7712, -102.3105, 35, 20, 0.16, 36, 'pines'),
  ('oyameles', 4, 24, 'santa-rita-tlahuapan', 'Oyamel (Abies religiosa)', 'Paraje Las Cruces', 19.3264, -98.5931, 25, 0, 0.12, 36, 'firs'),
  ('chela', 3, 7, 'patamban', 'Pino lacio (Pinus pseudostrobus)', 'Cerro de Patamban, Michoacán', 19.7786, -102.3012, 30, 0, null, 0, null),
  ('robles', 3, 21, 'sierra-de-quila', 'Roble (Quercus resinosa)', 'La Ciénega', 20.3041, -104.0312, 50, 15, 0.22, 36, 'oaks'),
  ('alisos', 2, 40, 'salento', 'Aliso (Alnus acuminata)', 'Vereda Cocora', 4.6402, -75.5481, 45, 0, 0.07, 36, 'valley'),
  ('piñoneros', 2, 14, 'cuatro-palos', 'Pino piñonero (Pinus cembroides)', 'Camino al mirador', 21.0872, -99.6613, 60, 30, 0.19, 12, 'pines'),
  ('enebros', 1, 3, 'tepelmeme', 'Enebro (Juniperus flaccida)', 'Loma del Soyate', 17.8811, -97.3544, 50, 20, 0.27, 36, 'dry'),
  ('ocotes', 1, 17, 'santa-rita-tlahuapan', 'Ocote (Pinus montezumae)', 'Cañada del Venado', 19.3378, -98.5766, 40, 0, null, 0, null),
  ('cumbre', 1, 31, 'patamban', 'Oyamel (Abies religiosa)', 'Camino a la cumbre', 19.7591, -102.3268, 55, 35, 0.1, 36, 'firs'),
  ('avellanos', 0, 10, 'sierra-de-quila', 'Pino avellano (Pinus douglasiana)', 'El Huehuentón', 20.3129, -104.0087, 75, 25, null, 0, null),
  ('claro', 0, 38, 'patamban', 'Pino lacio (Pinus pseudostrobus)', 'El claro de los alfareros', 19.7843, -102.2957, 50, 0, null, 0, null)
) as plantings (name, years_ago, days, project, species, place, latitude, longitude, given, extra, loss, counted_until, photo);

insert into public.plantings (
  id, created_at, project_slug, notified_at, latitude, longitude, extra_count, extra_planted_on, extra_species, extra_place
)
select id, private.start_of(day + 1), project, private.start_of(day + 2), latitude, longitude, extra,
  case when extra > 0 then day end, case when extra > 0 then species end, case when extra > 0 then place end
from history order by day;

-- Each planting has the trees of one gift. Lucía's two stand beside those of another.
do $$
declare
  tree_cost integer := current_setting('sample.tree_price');
  photo_cost integer := current_setting('sample.photo_price');
  gift record;
  donation public.donations;
begin
  for gift in
    select id, day, project, species, place, 'tree' as kind, given as trees, tree_cost as price, '{}'::text[] as names,
      'Amistades del bosque' as donor, null as public_name, name
    from history
    union all
    select id, day, project, species, place, 'photo', 2, photo_cost, '{Abuela Chela,Pinito}', 'Lucía Ferrer',
      'Lucía Ferrer (ejemplo)', null
    from history where name = 'chela'
  loop
    insert into public.donations (
      kind, method, checkout_status, amount, tree_price, tree_names, project_slug, first_name, public_name,
      donor_type, created_at
    ) values (
      gift.kind, 'offline', 'complete', gift.trees * gift.price, gift.price, gift.names, gift.project, gift.donor,
      gift.public_name, 'person', private.start_of(gift.day - 59) + interval '12 hours'
    ) returning * into donation;
    perform private.record_payment(donation, jsonb_build_object(
      'id', donation.id, 'channel', 'offline', 'currency', 'MXN', 'gross', donation.amount,
      'net', donation.amount, 'paidAt', donation.created_at
    ));
    update public.donations set email = case gift.kind when 'photo' then 'donante2' else 'amistades' end || '@example.org'
    where id = donation.id;
    update public.trees set planting_id = gift.id, planted_on = gift.day, species = gift.species, place = gift.place
    where payment_id = (select id from public.payments where donation_id = donation.id);
  end loop;
end $$;

update public.trees set id = 'ARB-7K3M-9QX2', photo_path = 'sample-first-planted.jpg' where name = 'Abuela Chela';
update public.trees set photo_path = 'sample-tree.jpg' where name = 'Pinito';

-- The newest plantings have a photo of one tree, and no count yet.
update public.trees set photo_path = 'sample-planted.jpg'
where position = 1 and planting_id in (select id from history where years_ago = 0);

insert into public.planting_counts (planting_id, created_at, counted_on, looked_at, alive, photo_paths)
select id, private.start_of(counted_on + 1), counted_on, looked_at,
  round(looked_at * (1 - loss * (months / 12.0) ^ 0.3)),
  case months when 6 then array['sample-site-' || photo || '.jpg'] else '{}' end
from history, unnest('{6,12,24,36}'::integer[]) months,
  cast(day + make_interval(months => months, days => 4) as date) counted_on, least(given + extra, 60) looked_at
where months <= counted_until and counted_on < current_date;

-- Two plantings are followed tree by tree. `dies_at` is the age in months at which a seedling is found dead.
create temporary table followed on commit drop as
select tree.id, history.name as planting, planting_id, day, nth, case
  when tree.name = 'Abuela Chela' or (history.name = 'chela' and nth in (9, 17, 26)) then 10
  when history.name = 'ocotes' and nth = 5 then 6
  when history.name = 'ocotes' and nth in (12, 31) then 12
end as dies_at
from public.trees tree join history on history.id = planting_id,
  cast(position + case when with_photo then 30 else 0 end as integer) nth
where history.name in ('chela', 'ocotes');

update public.trees tree
set latitude = history.latitude + (nth / 6 - 3) * 0.0002, longitude = history.longitude + (nth % 6 - 3) * 0.0003,
  accuracy = 4 + nth % 5, height_cm = 22 + nth % 7
from followed join history on history.id = followed.planting_id where tree.id = followed.id;

insert into public.visits (tree_id, life, planting_id, created_at, visited_on, condition, height_cm, photo_path)
select id, 1, planting_id, private.start_of(visited_on + 1), visited_on, condition,
  case when condition = 'alive' then 22 + nth % 7 + months * (2 + nth % 3 * 0.5) end,
  case when id = 'ARB-7K3M-9QX2' then 'sample-first-' || condition || '.jpg' end
from followed, unnest('{6,10,12,24,36}'::integer[]) months,
  cast(day + make_interval(months => months, days => 2) as date) visited_on,
  cast(case when months = dies_at then 'dead' when (nth, months) = (20, 24) then 'not_found' else 'alive' end as text)
    condition
where months <= coalesce(dies_at, 36) and (months <> 10 or planting = 'chela') and visited_on < current_date;

-- Their donors were told, except of the two ocotes that were found last.
insert into public.tree_lives (
  tree_id, life, planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
  height_cm, found_dead_on, ended_at, told_at
)
select id, life, tree.planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
  height_cm, seen_on, private.start_of(seen_on + 3), private.start_of(seen_on + 3)
from public.trees tree join followed using (id) where dies_at < 12;

update public.trees set life = 2, planting_id = null, planted_on = null, species = null, place = null, photo_path = null,
  latitude = null, longitude = null, accuracy = null, height_cm = null, condition = null, seen_on = null
where id in (select tree_id from public.tree_lives);

-- The pines were replaced in the same spots with the next rains. The ocote still waits.
with replacements as (
  insert into public.plantings (created_at, project_slug, notified_at, latitude, longitude)
  select private.start_of(pg_temp.season(2, 13)), project, private.start_of(pg_temp.season(2, 14)), latitude, longitude
  from history where name = 'chela' returning id
)
update public.trees tree
set planting_id = (select id from replacements), planted_on = pg_temp.season(2, 12), species = ended.species,
  place = ended.place, latitude = ended.latitude, longitude = ended.longitude, accuracy = 5, height_cm = 28,
  photo_path = case when with_photo then 'sample-planted.jpg' end
from public.tree_lives ended where ended.tree_id = tree.id and ended.project_slug = 'patamban';

insert into public.visits (tree_id, life, planting_id, created_at, visited_on, condition, height_cm, photo_path)
select id, life, planting_id, private.start_of(visited_on + 1), visited_on, 'alive', height - position % 6 + 1,
  case when with_photo then 'sample-' || months || '-months.jpg' end
from public.trees, (values (6, 41), (12, 63), (24, 118)) growth (months, height),
  cast(planted_on + make_interval(months => months, days => 2) as date) visited_on
where life = 2 and planted_on is not null;

-- A batch that is reserved for the next outing.
with batch as (
  insert into public.plantings (project_slug, was_reserved) values ('tepelmeme', true) returning id
)
update public.trees set planting_id = (select id from batch) where project_slug = 'tepelmeme' and planted_on is null;

drop function pg_temp.season;
