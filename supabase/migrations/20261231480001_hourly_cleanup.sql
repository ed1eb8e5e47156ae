-- Runs hourly, so that no trace of an address is kept for more than a day, nor anything else past its time.
create or replace function private.forget_attempts() returns void
language sql set search_path = '' as $$
  delete from private.attempts where hour_started_at < now() - interval '23 hours';
  delete from private.refusals where hour < now() - interval '2 days';
  select private.forget_unconfirmed_forests();
  select private.forget_lapsed_consents();
  select private.drop_mail_of_expired_codes();
$$;
