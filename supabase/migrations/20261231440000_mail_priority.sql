-- Mail to a whole list (2) and mail that anyone can ask for (1) leave part of the day's quota for receipts.
alter table public.outbox drop priority;
alter table public.outbox add priority integer not null generated always as (case
  when kind in (
    'trees-planted', 'photos-ready', 'trees-died', 'death-withdrawn', 'planting-corrected', 'tree-news', 'gift-code'
  ) then 2
  when kind in ('message-notice', 'registration-notice', 'registration-confirmation', 'consent-request') then 1
  when kind in ('forest-confirm', 'forest-link', 'forest-first-gift', 'forest-goal', 'forest-planted') then 1
  else 0
end) stored;
create index outbox_due on public.outbox (priority, next_attempt_at, created_at) where status = 'pending';
