-- One invented forest of each kind, made of the gifts above. No mail is queued.

insert into public.forests (
  slug, kind, created_at, title, story, title_en, story_en, picture, logo_path, goal, ends_on, tree_price, is_listed,
  is_featured
) values (
  'dia-de-las-madres', 'campaign', now() - interval '135 days', 'Un bosque para mamá',
  E'Las flores duran una semana. Este 10 de mayo, regálale a mamá un árbol que siga creciendo con ella.\n\n'
  'Dedícaselo y recibirá un certificado con su nombre. Plantaremos todo el bosque con las próximas lluvias, y podrán '
  'ver juntos dónde quedó su arbolito. Esta campaña es un ejemplo.',
  'A forest for Mom',
  E'Flowers last a week. This May 10, Mother’s Day in Mexico, give her a tree that keeps on growing.\n\n'
  'Dedicate it to her and she gets a certificate with her name. We will plant the whole forest with the next rains, '
  'and you can look up her tree together. This campaign is a sample.',
  'blossom', null, 300,
  -- The next 10 May that is at least a month away.
  make_date(date_part('year', current_date + interval '8 months 22 days')::integer, 5, 10), null, true, true
), (
  'tostadores-del-cerro', 'company', now() - interval '5 years', 'Bosque Tostadores del Cerro',
  E'Nuestro café crece a la sombra de los árboles, así que cada año le devolvemos algunos a la sierra.\n\n'
  'Plantamos con las comunidades de varios estados, y cada persona del equipo recibe un código para sumar los suyos. '
  'Esta empresa es un ejemplo.',
  'The Tostadores del Cerro Forest',
  E'Our coffee grows in the shade of trees, so every year we give some back to the mountains.\n\n'
  'We plant with communities in several states, and everyone on the team gets a code to add trees of their own. '
  'This company is a sample.',
  'grove', 'sample-tostadores.png', 1000, null,
  -- About a seventh off, in whole pesos.
  ceil(current_setting('sample.tree_price')::integer * 6 / 700.0) * 100, true, false
), (
  'los-30-de-renata', 'personal', now() - interval '80 days', 'Los 30 de Renata',
  'Cumplo treinta y ya tengo de todo. Si pensabas regalarme algo, que sea un arbolito: quiero llegar a dos por cada '
  'año. Este bosque es un ejemplo.',
  null, null, 'birthday', null, 60, null, null, true, false
);
update public.forests set opened_at = created_at;

update public.donations gift
set forest_id = (select id from public.forests where slug = given.forest), utm_source = source, utm_medium = medium,
  utm_campaign = campaign, referring_site = site
from (values
  ('Familia Ortega', 'dia-de-las-madres', 'facebook', 'social', 'madres', 'facebook.com'),
  ('Bicicletas Colibrí', 'dia-de-las-madres', 'boletin', 'email', 'madres', null),
  ('Papelería La Ceiba', 'dia-de-las-madres', null, null, null, 'google.com'),
  ('Mateo Arango', 'los-30-de-renata', 'whatsapp', 'social', null, null),
  ('Renata Solís', 'los-30-de-renata', null, null, null, null)
) given (donor, forest, source, medium, campaign, site)
where first_name = donor;

-- The company gave the trees of six plantings in past years. Its latest transfer is at the price agreed since.
update public.donations gift
set first_name = company.first_name, public_name = company.public_name, donor_type = 'company', email = company.email
from public.donations company
where company.first_name = 'Tostadores del Cerro' and gift.id in (
  select donation_id from public.payments payment join public.trees on payment_id = payment.id
  where planting_id in (
    select id from history where name in ('robles', 'piñoneros', 'enebros', 'ocotes', 'cumbre', 'avellanos')));

do $$
declare
  forest public.forests := (select forests from public.forests where kind = 'company');
  transfer public.donations;
  sale public.donations;
  gift public.donations;
  batch uuid := gen_random_uuid();
  code_amount integer := 5 * forest.tree_price;
begin
  update public.donations set forest_id = forest.id where first_name = 'Tostadores del Cerro';
  update public.donations set tree_price = forest.tree_price, amount = tree_count * forest.tree_price
  where id = (select id from public.donations where forest_id = forest.id order by created_at desc limit 1)
  returning * into transfer;
  update public.payments set gross = transfer.amount, net = transfer.amount where donation_id = transfer.id;

  -- It bought ten codes for its team. That is income, and buys no trees until a code is used.
  insert into public.donations (
    id, kind, method, checkout_status, amount, tree_price, first_name, email, forest_id, created_at
  ) values (
    batch, 'single', 'offline', 'complete', 10 * code_amount, forest.tree_price, transfer.first_name, transfer.email,
    forest.id, now() - interval '30 days'
  ) returning * into sale;
  insert into public.payments (donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought)
  values (sale.id, 'offline', sale.id, 'offline', sale.created_at, sale.amount, sale.amount, 0);
  insert into public.gift_code_batches (id, created_at, label, donation_id, forest_id, project_slug)
  values (batch, sale.created_at, 'Equipo de Tostadores del Cerro', sale.id, forest.id, 'cuatro-palos');
  insert into public.gift_codes (code, created_at, batch_id, amount, balance, tree_price, photo_price)
  select 'CAFE' || to_char(nth, 'FM00'), sale.created_at, batch, code_amount,
    case nth when 1 then 0 else code_amount end, forest.tree_price, current_setting('sample.photo_price')::integer
  from generate_series(1, 10) nth;

  insert into public.donations (
    kind, method, checkout_status, amount, tree_price, project_slug, first_name, public_name, donor_type, forest_id,
    created_at
  ) values (
    'tree', 'gift', 'complete', code_amount, forest.tree_price, 'cuatro-palos', 'Iván Robledo', 'Iván Robledo (ejemplo)',
    'person', forest.id, now() - interval '9 days'
  ) returning * into gift;
  perform private.record_payment(gift, jsonb_build_object(
    'id', gift.id, 'channel', 'gift', 'currency', 'MXN', 'gross', gift.amount, 'net', gift.amount,
    'paidAt', gift.created_at
  ), 'CAFE01');
  update public.donations set email = 'donante5@example.org' where id = gift.id;
end $$;

update public.forests set owner_email = 'donante12@example.org', is_reviewed = true where kind = 'personal';
insert into private.personal_forests (forest_id, first_gift_told_at)
select id, now() from public.forests where kind = 'personal';
