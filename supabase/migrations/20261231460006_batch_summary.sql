-- A batch tells the desk of its forest, its mailed codes and its present.
create or replace function private.batch_summary(batch public.gift_code_batches) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'id', batch.id, 'createdAt', batch.created_at, 'label', batch.label, 'donationId', batch.donation_id,
    'isCancelled', bool_and(is_cancelled),
    'forest', (select jsonb_build_object('id', id, 'title', title) from public.forests where id = batch.forest_id),
    'projectSlug', private.project_of_batch(batch),
    'mailedCount', (select count(*) from private.code_recipients where batch_id = batch.id),
    'freeCount', (select count(*) from private.free_codes(batch)),
    'takenBack', sum(taken_back), 'present', (
      select private.present_json(sale) from public.donations sale where id = batch.donation_id and is_present),
    'count', count(*), 'amount', min(amount), 'balance', sum(balance),
    'prices', jsonb_build_object('tree', min(tree_price), 'photo', min(photo_price)),
    'expiresOn', private.day_of(min(expires_at) - interval '1 second'))
  from public.gift_codes where batch_id = batch.id
$$;
