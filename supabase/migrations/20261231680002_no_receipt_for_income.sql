-- Other income has no donor's page, not even by the link that was mailed while it counted as a gift.
create or replace function public.donation_receipt(token text, page_size integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.donation_summary(donation) || jsonb_build_object(
    'trees', private.page_of_trees(id, 0, page_size),
    'checkoutUrl', case when checkout_status = 'open' then checkout_url end,
    'replacement', private.replacement_of(donation) - 'isGiven',
    'form', jsonb_strip_nulls(private.donation_details(donation) || jsonb_build_object(
      'pledge', case kind
        when 'tree' then jsonb_build_object('kind', kind, 'treeCount', amount / tree_price)
        when 'photo' then jsonb_build_object('kind', kind, 'treeNames', tree_names)
        else jsonb_build_object('kind', kind, 'amount', amount)
      end,
      'donor', jsonb_build_object(
        'email', coalesce(email, ''), 'firstName', first_name, 'lastName', last_name, 'phone', phone
      ),
      'listing', case when public_name is not null
        then jsonb_build_object('publicName', public_name, 'donorType', donor_type) end
    ))
  )
  from public.donations donation where receipt_token = token and income_kind is null
$$;
