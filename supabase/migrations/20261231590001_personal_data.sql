-- Without the tokens that open a donation, and without what is known of anyone else.
create or replace function private.personal_data(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'donations', array(
      select to_jsonb(donation)
        - '{receipt_token,gift_token,idempotency_key,request_digest,checkout_url,revision,next_check_at}'::text[]
      from public.donations donation where email = mailbox order by created_at),
    'payments', array(
      select to_jsonb(payment) - 'gift_code' from public.payments payment
      where id = any (private.payments_of(mailbox)) order by paid_at),
    'trees', array(
      select to_jsonb(tree) - '{latitude,longitude,accuracy,condition,seen_on}'::text[] from public.trees tree
      where payment_id = any (private.payments_of(mailbox)) order by donated_at, position),
    'presents', private.presents_about(mailbox),
    'taxReceipts', array(
      select to_jsonb(receipt) - 'files_digest' from public.tax_receipts receipt
      where payment_id = any (private.payments_of(mailbox)) order by requested_at),
    'standingTaxDetails', array(
      select to_jsonb(standing) from public.standing_tax_details standing
      where donation_id in (select id from public.donations where email = mailbox) order by given_at),
    'messages', array(select to_jsonb(entry) from public.messages entry where email = mailbox order by created_at),
    'registrations', array(
      select to_jsonb(entry) - 'fingerprint' from public.registrations entry where email = mailbox order by created_at),
    'forests', private.forests_owned_by(mailbox),
    'memberships', array(
      select jsonb_build_object('role', role, 'added_at', added_at) from public.staff where email = mailbox
      union all
      select jsonb_build_object('role', role, 'invited_at', created_at) from private.member_links
      where email = mailbox and role is not null),
    'news', array(select to_jsonb(reader) - 'token' from private.news_readers reader where email = mailbox),
    'mailedCodes', private.codes_mailed_to(mailbox),
    'consents', array(select to_jsonb(consent) - 'token' from private.consents consent where email = mailbox),
    'mail', array(
      select jsonb_build_object('kind', kind, 'status', status, 'created_at', created_at, 'sent_at', sent_at)
      from private.mail_about(mailbox) order by created_at),
    'auditLog', array(
      select jsonb_build_object('created_at', created_at, 'action', action)
        || case when subject in (select confirmation_id from public.donations where email = mailbox)
          then jsonb_build_object('subject', subject, 'details', details) else '{}' end
      from (select * from private.audit_about(mailbox) union select * from public.audit_log where actor = mailbox) entry
      order by created_at))
$$;

-- Blanks what these donations say of their donors. A receipt's link stops working, except for those in `still_linked`.
create function private.erase_donors(ids uuid[], still_linked uuid[] default '{}') returns void
language sql set search_path = '' as $$
  update public.donations set
    email = null, first_name = '', last_name = '', phone = null, dedication = null, tree_names = '{}',
    public_name = null, hidden_public_name = null, donor_type = null, reference = null, request_digest = null,
    checkout_url = null, voucher = null, income_concept = null, wants_updates = false,
    receipt_token = case when id = any (still_linked) then receipt_token else private.new_token() end
  where id = any (ids)
$$;
revoke execute on function private.erase_donors from public, anon, authenticated;

-- Erasing an address also withdraws its checkouts, so that none of them can start charging.
create or replace function public.desk_erase_personal_data(address text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  mailbox text;
  paid uuid[];
  counts jsonb;
begin
  perform private.require_role('admin');
  mailbox := private.mailbox_of(address);
  perform private.refuse_if(exists (select from public.staff where email = mailbox), 'is_staff');
  -- It would go on charging someone who could no longer be told, or cancel it.
  perform private.refuse_if(subscription_status in ('active', 'past_due'), 'has_subscription')
  from (select subscription_status from public.donations where email = mailbox order by id for no key update) gifts;
  perform private.lock_presents(mailbox);
  perform private.lock_plantings();
  perform private.withdraw(id) from public.donations where email = mailbox and method in ('stripe', 'paypal');
  paid := private.payments_of(mailbox);
  counts := public.desk_count_personal_data(mailbox);

  delete from public.outbox where id in (select id from private.mail_about(mailbox));
  update public.audit_log set subject = case when subject not like '%@%' then subject end, details = '{}'
  where id in (select id from private.audit_about(mailbox));
  update public.audit_log set actor = null where actor = mailbox;
  delete from public.messages where email = mailbox;
  delete from public.registrations where email = mailbox;
  delete from private.consents where email = mailbox;
  perform private.erase_code_recipient(mailbox);
  delete from public.gifts_links where email = mailbox;
  perform private.erase_presents(mailbox);
  delete from private.member_links where email = mailbox;

  perform private.discard_file('tax-receipts', path)
  from public.tax_receipts, unnest(array[pdf_path, xml_path]) path where payment_id = any (paid);
  perform private.keep_as_invoiced(paid);
  delete from public.tax_receipts where payment_id = any (paid);
  delete from public.standing_tax_details where donation_id in (select id from public.donations where email = mailbox);
  update public.trees set name = null, hidden_name = null
  where payment_id = any (paid) and coalesce(name, hidden_name) is not null;
  update private.history_rows set is_erased = true where donation_id = any (paid);
  update private.early_trees set likeness = null where tree_id in (select id from public.trees where payment_id = any (paid));
  update public.gift_code_batches batch set label = donation.confirmation_id
  from public.donations donation where donation.id = batch.donation_id and email = mailbox;
  perform private.erase_donors(array(select id from public.donations where email = mailbox));

  -- Last, for the lock that it takes.
  perform private.erase_forests(mailbox);
  perform private.audit('personal_data_erased', null, counts);
  return counts;
end $$;
