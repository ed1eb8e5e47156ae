-- News of their trees, which staff send to each donor at most once in three months.

create table private.news_readers (
  email text primary key,
  -- It can only stop the news, or ask for it again.
  token text not null unique default private.new_token(),
  sent_at timestamptz not null default now(),
  stopped_at timestamptz
);
alter table private.news_readers enable row level security;

-- Each donor with a tree whose planting was counted or visited in the last year, and since their last news.
create function private.donors_with_news() returns table (email text, standing text, free_from timestamptz)
language sql stable set search_path = '' as $$
  with surveyed as (
    select planting_id, max(created_at) as recorded_at from (
      -- Scanning the dead to have them replaced gives their neighbours' donors nothing to read.
      select planting_id, created_at, visited_on from public.visits where withdrawn_at is null and condition = 'alive'
      union all
      select planting_id, created_at, counted_on from public.planting_counts where withdrawn_at is null
    ) survey where visited_on > now() - interval '1 year' group by planting_id
  ), donors as (
    select donation.email, max(recorded_at) as recorded_at
    from surveyed
    join public.plantings planting on planting.id = planting_id and notified_at is not null
    join public.trees tree on tree.planting_id = planting.id and voided_at is null
    join public.payments payment on payment.id = tree.payment_id
    join public.donations donation on donation.id = payment.donation_id and donation.email is not null
    group by donation.email
  ), bereaved as (
    -- The news would give away a death that staff have not yet told them of.
    select email from private.mailable_trees(array(
      select id from public.trees where condition = 'dead'
      union all
      select tree.id from public.tree_lives dead join public.trees tree on tree.id = dead.tree_id
      join public.plantings planting on planting.id = tree.planting_id and notified_at is null
      where told_at is null))
  )
  select donors.email,
    case
      when stopped_at is not null then 'stopped'
      when free_from > now() then 'too_soon'
      when donors.email in (select email from bereaved) then 'untold'
      else 'ready'
    end, free_from
  from donors left join private.news_readers reader using (email), lateral (
    -- News can wait for days behind the daily quota, so the three months count from when it left.
    select greatest(reader.sent_at, max(case when status = 'pending' then now() else mail.sent_at end))
      + interval '3 months' as free_from
    from public.outbox mail where recipient = donors.email and kind = 'tree-news') last_news
  where recorded_at > coalesce(reader.sent_at, '-infinity')
$$;

-- A tree counts as planted once its donor has been told so.
create function private.mail_news(mailbox text, message text) returns void
language sql set search_path = '' as $$
  with own as materialized (
    select (tree).*, private.is_final(tree) as is_planted, language, first_name from private.mailable_trees(array(
      select id from public.trees where payment_id = any (private.payments_of(mailbox))))
  ), reader as (
    insert into private.news_readers (email) values (mailbox)
    on conflict (email) do update set sent_at = now() returning token
  )
  select private.queue_mail('tree-news', mailbox, min(language), jsonb_build_object(
    'firstName', min(first_name),
    'message', message,
    'newsToken', (select token from reader),
    'treeCount', count(*),
    'plantedCount', count(*) filter (where is_planted),
    'awaitingReplacement', count(*) filter (where not is_planted and life > 1),
    'trees', array(
      select jsonb_build_object('id', id, 'name', name, 'seenOn', seen_on, 'heightCm', (
        select visit.height_cm from public.visits visit
        where (tree_id, visit.life, visited_on) = (seen.id, seen.life, seen_on) and withdrawn_at is null
        order by created_at desc limit 1))
      from (select * from own where is_planted and condition = 'alive' order by seen_on desc, name is null, id limit 10) seen),
    'plantings', array(
      select jsonb_build_object(
        'projectSlug', project_slug, 'plantedOn', planted_on, 'treeCount', trees, 'treeId', tree_id, 'survival', survival)
      from (
        select min(project_slug) as project_slug, max(planted_on) as planted_on, count(*) as trees, min(id) as tree_id,
          private.survival_of(planting_id) as survival
        from own where is_planted and planting_id is not null group by planting_id
      ) planting order by survival ->> 'on' desc nulls last, planted_on desc limit 6)))
  from own
$$;

create function public.desk_news_audience() returns jsonb
language sql stable security definer set search_path = '' set statement_timeout = '55s' as $$
  select private.require_staff();
  select jsonb_build_object(
    'ready', count(*) filter (where standing = 'ready'),
    'tooSoon', count(*) filter (where standing = 'too_soon'),
    'nextFrom', min(free_from) filter (where standing = 'too_soon'),
    'untold', count(*) filter (where standing = 'untold'),
    'stopped', (select count(*) from private.news_readers where stopped_at is not null),
    'lastSentAt', (select max(sent_at) from private.news_readers))
  from private.donors_with_news()
$$;

-- Gives how many e-mails it queued: 2,000 at most, so that a call ends in time.
create function public.desk_send_news(message text) returns integer
language plpgsql security definer set search_path = '' set statement_timeout = '55s' set jit = off as $$
declare
  words text := nullif(private.clean_paragraphs(message), '');
  queued integer;
begin
  perform private.require_staff();
  perform private.refuse_if(private.character_count(words) > 5000, 'invalid');
  -- A colleague's call, a refund and an erasure all wait here.
  perform private.lock_plantings();
  perform private.mail_news(email, words) from (
    select email from private.donors_with_news() where standing = 'ready' order by email limit 2000) donors;
  get diagnostics queued = row_count;
  if queued > 0 then perform private.audit('news_sent', null, jsonb_build_object('count', queued)); end if;
  return queued;
end $$;

-- False for a token that nobody has.
create function public.set_tree_news(news_token text, wanted boolean) returns boolean
language sql security definer set search_path = '' as $$
  with reader as (
    update private.news_readers set stopped_at = case when not wanted then coalesce(stopped_at, now()) end
    where token = news_token returning email
  ), unsent as (
    delete from public.outbox
    where not wanted and recipient = (select email from reader) and kind = 'tree-news' and status <> 'sent'
  )
  select exists (select from reader)
$$;

-- A donor's wish follows a corrected address. An address that has no gift left, such as an erased one, is forgotten.
create function private.follow_news_reader() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  insert into private.news_readers (email, sent_at, stopped_at)
  select new.email, sent_at, stopped_at from private.news_readers
  where email = old.email and stopped_at is not null and new.email is not null
  on conflict (email) do nothing;
  if not exists (select from public.donations where email = old.email) then
    delete from private.news_readers where email = old.email;
    delete from public.outbox where recipient = old.email and kind = 'tree-news';
  end if;
  return null;
end $$;

create trigger follow_news_reader after update of email on public.donations
for each row when (old.email is distinct from new.email) execute function private.follow_news_reader();

create or replace function private.personal_data(mailbox text) returns jsonb
language sql stable set search_path = '' as $$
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
    'taxReceipts', array(
      select to_jsonb(receipt) - 'files_digest' from public.tax_receipts receipt
      where payment_id = any (private.payments_of(mailbox)) order by requested_at),
    'messages', array(select to_jsonb(entry) from public.messages entry where email = mailbox order by created_at),
    'registrations', array(
      select to_jsonb(entry) - 'fingerprint' from public.registrations entry where email = mailbox order by created_at),
    'memberships', array(
      select jsonb_build_object('role', role, 'added_at', added_at) from public.staff where email = mailbox
      union all
      select jsonb_build_object('role', role, 'invited_at', created_at) from private.member_links
      where email = mailbox and role is not null),
    'news', array(select to_jsonb(reader) - 'token' from private.news_readers reader where email = mailbox),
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

revoke execute on function
  private.donors_with_news, private.mail_news, private.follow_news_reader, public.desk_news_audience,
  public.desk_send_news, public.set_tree_news
  from public, anon, authenticated, service_role;
grant execute on function public.desk_news_audience, public.desk_send_news to authenticated;
grant execute on function public.set_tree_news to service_role;
