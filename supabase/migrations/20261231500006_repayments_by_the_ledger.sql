-- A present that was paid in cash can only be given back by hand.
create or replace function public.desk_set_repayment(payment_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
  before public.payments;
  after public.payments;
  repaid bigint;
  day date;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = payment_id));
  select * into before from public.payments where id = payment_id;
  perform private.refuse_if(before.channel not in ('oxxo', 'spei', 'offline') or donation.is_cancelled
    or (not donation.is_present and exists (select from public.gift_code_batches where donation_id = donation.id)),
    'not_repayable');
  details := private.merge_edit(jsonb_build_object('amount', before.repaid_by_hand, 'repaidOn', before.repaid_on), details);
  repaid := details ->> 'amount';
  perform private.refuse_if(repaid > before.net + before.repaid_by_hand, 'more_than_paid');
  if repaid > 0 then day := private.past_day(details ->> 'repaidOn'); end if;
  perform private.refuse_if(day < private.day_of(before.paid_at), 'before_payment');
  if (repaid, day) is not distinct from (before.repaid_by_hand, before.repaid_on) then
    return private.desk_donation(donation);
  end if;

  -- `net` stops at 0, so only the ledger knows what is left if the provider refunded the same money.
  update public.payments set repaid_by_hand = repaid, repaid_on = day, net = (
    select greatest(sum(line.gross) - repaid, 0) from public.movements line
    where line.payment_id = before.id and voided_at is null and kind <> 'repayment')
  where id = before.id returning * into after;
  after := private.settle_trees(donation, after);
  perform private.settle_present(donation, after);
  if after.net <> before.net then
    delete from public.outbox where recipient = donation.email and status <> 'sent' and kind = 'donation-refunded'
      and payload ->> 'confirmationId' = donation.confirmation_id;
    if after.accepted and after.net < after.gross then
      perform private.mail_refund(donation, after);
    elsif after.accepted and not found then
      -- The donor has been told of a repayment that never was.
      perform private.mail_receipt(donation, after);
    end if;
  end if;
  perform private.audit('repayment_set', donation.confirmation_id, private.changes_between(
    jsonb_build_object('repaid', before.repaid_by_hand, 'repaidOn', before.repaid_on),
    jsonb_build_object('repaid', repaid, 'repaidOn', day)));
  return private.desk_donation(private.locked_donation(donation.id));
end $$;
