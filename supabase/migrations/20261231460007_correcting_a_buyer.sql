-- Correcting a present's buyer rewrites its e-mail, under its code's lock. That lock comes before the plantings',
-- as when a gift that the code paid for is cancelled.
create or replace function public.desk_correct_donor(donation_id uuid, details jsonb) returns jsonb
language plpgsql security definer set search_path = '' set statement_timeout = '55s' as $$
declare
  before public.donations;
  after public.donations;
  new_email text;
  changes jsonb;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  perform from public.gift_codes where batch_id = before.id and before.is_present for no key update;
  -- Only erasing blanks a name, and nothing that was typed before it may be stored after it.
  perform private.refuse_if(before.first_name = '' and details #>> '{seen,firstName}' <> '', 'erased_meanwhile');
  details := private.merge_edit(private.donor_json(before), details);
  new_email := lower(private.line_of(details ->> 'email', longest => 254));
  if new_email is distinct from before.email then
    -- Money could still be asked of someone who would get no word of it, and could not stop it.
    perform private.refuse_if(new_email is null and (
      before.subscription_status in ('active', 'past_due') or before.checkout_status in ('open', 'waiting')
      or (before.checkout_status = 'complete' and private.donation_status(before) = 'waiting')), 'needs_email');
    perform private.lock_plantings();
  end if;

  update public.donations set
    email = new_email,
    first_name = coalesce(private.line_of(details ->> 'firstName', required => before.first_name <> ''), ''),
    last_name = coalesce(private.line_of(details ->> 'lastName'), ''),
    dedication = private.line_of(details ->> 'dedication'),
    -- Whoever reads the mistyped mailbox has the old link.
    receipt_token = case when email is distinct from new_email then private.new_token() else receipt_token end
  where id = before.id returning * into after;

  if after.email is distinct from before.email then perform private.readdress_mail(after, before.email); end if;
  changes := private.changes_between(private.donor_json(before), private.donor_json(after));
  if changes is not null then perform private.audit('donor_corrected', after.confirmation_id, changes); end if;
  return private.desk_donation(after);
end $$;
