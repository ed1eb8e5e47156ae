-- The year of the edition that the team entered. It is null where the team signed up while none was open,
-- or through a program that names none. Such a row belongs to the first edition whose day is not before
-- the sign-up. Editions are content, so whoever reads the row supplies their days.
alter table public.registrations add edition smallint
  constraint edition_is_a_year check (edition between 1000 and 9999);

update public.registrations set edition = extract(year from edition_on)
where edition_on >= private.day_of(created_at);

update public.outbox mail set payload = jsonb_build_object('edition', (
  select entry.edition from public.registrations entry
  where entry.email = mail.payload ->> 'email' and entry.created_at <= mail.created_at
  order by entry.created_at desc limit 1)) || payload
where kind in ('registration-confirmation', 'registration-notice');

drop function public.enter_team;

-- Stores a registration and queues both e-mails. Answers false, and does neither, if that address has
-- already entered that team in that edition. Where either entry names no team, the person's name is
-- compared instead. Rows are read as they stand, so a correction by staff counts.
-- A retry with the same key and values answers true and changes nothing.
-- `edition` is the year of an open edition, `edition_on` its day, and `previous_on` the day of the one
-- before. With no `edition`, a team enters once since the last edition was held, and an `edition_on`
-- that has passed puts it on the list for the next.
create function public.enter_team(
  full_name text, email text, phone text, team_name text, language text,
  notice_version text default null, idempotency_key text default null, edition_on date default null,
  edition integer default null, previous_on date default null
) returns boolean
language plpgsql security definer set search_path = '' as $$
#variable_conflict use_variable
declare
  today date := private.day_of(now());
  entry jsonb := jsonb_build_object(
    'fullName', full_name, 'email', email, 'phone', phone, 'teamName', team_name);
  attempt bytea := sha256(convert_to(entry::text || coalesce(idempotency_key, gen_random_uuid()::text), 'utf8'));
  passed_edition date := case when edition is null and edition_on < today then edition_on end;
  entered integer := coalesce(edition, case when edition_on >= today then extract(year from edition_on) end);
  last_held date;
  earlier public.registrations;
begin
  perform pg_advisory_xact_lock(hashtextextended('registration ' || email, 0));
  if exists (select from public.registrations stored where stored.fingerprint = attempt) then return true; end if;

  select greatest(max(stored.edition_on), passed_edition, '-infinity') into last_held
  from public.registrations stored where stored.edition_on < today;

  select * into earlier from public.registrations stored
  where stored.email = email
    and case
      when edition is not null then coalesce(
        stored.edition = edition, private.day_of(stored.created_at) > coalesce(previous_on, '-infinity'))
      else private.day_of(stored.created_at) > last_held
        -- With no day to go by, a row counts for its calendar year.
        and (coalesce(stored.edition_on, passed_edition) is not null
          or private.day_of(stored.created_at) >= date_trunc('year', today)::date)
    end
    and coalesce(
      private.name_key(stored.team_name) = private.name_key(team_name),
      private.name_key(stored.full_name) = private.name_key(full_name))
  order by stored.team_name nulls last
  limit 1;

  if not found then
    insert into public.registrations
      (full_name, email, phone, team_name, language, notice_version, fingerprint, edition_on, edition)
    values (full_name, email, phone, team_name, language, notice_version, attempt, edition_on, entered);
  elsif earlier.edition is null and edition is not null then
    -- A team that was waiting confirms, and has yet to be told the date and the place.
    update public.registrations stored set
      full_name = full_name, phone = phone, team_name = coalesce(team_name, stored.team_name),
      language = language, notice_version = notice_version, fingerprint = attempt,
      edition = edition, edition_on = edition_on
    where stored.id = earlier.id
    returning private.registration_json(stored) into entry;
  elsif earlier.team_name is null and team_name is not null then
    -- The form says that a team may choose its name later.
    update public.registrations stored set team_name = team_name, phone = phone, fingerprint = attempt
    where stored.id = earlier.id;
  else
    return false;
  end if;

  entry := entry || jsonb_build_object('language', language, 'passedEdition', passed_edition, 'edition', entered);
  perform private.queue_mail('registration-confirmation', email, language, entry);
  perform private.queue_mail('registration-notice', null, 'es', entry);
  return true;
end $$;

revoke execute on function public.enter_team from public, anon, authenticated;
grant execute on function public.enter_team to service_role;

-- The filter `edition` is { year, after, until }: the rows of that year, and those with no year that
-- signed up after one day and not after the other. Each key may be left out.
create or replace function public.desk_registrations(query jsonb) returns jsonb
language sql stable security definer set search_path = ''
begin atomic
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'createdAt', created_at, 'fullName', full_name, 'email', email, 'phone', phone,
      'phoneInternational', phone_international, 'teamName', team_name, 'language', language,
      'edition', edition, 'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.registrations
    where (created_at, id) < (private.after_instant(query), private.after_id(query))
      and case
        when query #>> '{filter,edition}' is null then true
        when edition is not null then edition::text = query #>> '{filter,edition,year}'
        else private.day_of(created_at) > coalesce((query #>> '{filter,edition,after}')::date, '-infinity')
          and private.day_of(created_at) <= coalesce((query #>> '{filter,edition,until}')::date, 'infinity')
      end
      and ((select private.search_of(query)) is null
        or private.searchable(concat_ws(' ', full_name, email, phone, team_name)) @@ (select private.search_of(query)))
    order by created_at desc, id desc limit private.page_size(query)));
end;

-- The years that teams have entered, which may include some that the content no longer has.
create function public.desk_registration_years() returns jsonb
language sql stable set search_path = ''
begin atomic
  select private.require_staff();
  select to_jsonb(array(select distinct edition from public.registrations where edition is not null));
end;

revoke execute on function public.desk_registration_years from public, anon, authenticated;
grant execute on function public.desk_registration_years to authenticated;
