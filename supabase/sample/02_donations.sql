-- Invented donors, whose trees wait to be planted.
-- They have no e-mail address while their payments are recorded, so no mail is queued.
do $$
declare
  price integer := current_setting('sample.tree_price');
  donation public.donations;
begin
  for donation in
    insert into public.donations (
      kind, method, checkout_status, amount, tree_price, tree_names, project_slug, first_name, public_name,
      donor_type, created_at
    )
    select kind, 'offline', 'complete', trees * price, price, names, project, name, name || ' (ejemplo)', type,
      now() - make_interval(days => days_ago)
    from (values
      ('Familia Ortega', 'person', 'tree', 48, '{}'::text[], 'sierra-de-quila', 130),
      ('Mateo Arango', 'person', 'tree', 25, '{}', 'salento', 75),
      ('Renata Solís', 'person', 'tree', 12, '{}', null, 12),
      ('Tostadores del Cerro', 'company', 'tree', 150, '{}', 'cuatro-palos', 160),
      ('Bicicletas Colibrí', 'company', 'tree', 80, '{}', null, 100),
      ('Papelería La Ceiba', 'company', 'tree', 30, '{}', 'tepelmeme', 40)
    ) as sample (name, type, kind, trees, names, project, days_ago)
    returning *
  loop
    perform private.record_payment(donation, jsonb_build_object(
      'id', donation.id, 'channel', 'offline', 'currency', 'MXN', 'gross', donation.amount,
      'net', donation.amount, 'paidAt', donation.created_at
    ));
    update public.donations set email = 'donante' || amount / tree_price || '@example.org' where id = donation.id;
  end loop;

  insert into public.gift_codes (code, amount, balance, tree_price, photo_price)
  values ('CEDR05', 100 * price, 100 * price, price, current_setting('sample.photo_price')::integer);
end $$;
