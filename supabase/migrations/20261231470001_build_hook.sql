-- Changes to what a build of the site would write. An edit only adds a row, so it never waits for another.
create table private.site_changes (
  id bigint generated always as identity primary key,
  changed_at timestamptz not null default clock_timestamp(),
  -- The call of the build hook that last took this change.
  call_id uuid,
  attempts integer not null default 0,
  last_error text,
  is_done boolean not null default false,
  -- No call is made before this: the wait after a failure, or the rest after a build was asked for.
  wait_until timestamptz
);
alter table private.site_changes enable row level security;
revoke all on private.site_changes from public, anon, authenticated, service_role;

create function private.note_article_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if (old.is_published or new.is_published) and old is distinct from new then
    insert into private.site_changes default values;
  end if;
  return null;
end $$;

create trigger note_site_change after insert or update or delete on public.blog_articles
for each row execute function private.note_article_change();

-- Null for a forest that has no built page. Gifts change none of this.
create function private.built_part(forest public.forests) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_array(
    forest.slug, forest.kind, forest.language, forest.title, forest.story, forest.title_en, forest.story_en,
    forest.picture, forest.picture_path, forest.logo_path, forest.goal, forest.ends_on, forest.project_slug,
    forest.closed_at is null)
  where forest.is_listed and private.is_readable(forest)
$$;

create function private.note_forest_change() returns trigger
language plpgsql security definer set search_path = '' as $$
begin
  if private.built_part(old) is distinct from private.built_part(new) then
    insert into private.site_changes default values;
  end if;
  return null;
end $$;

create trigger note_site_change after insert or update or delete on public.forests
for each row execute function private.note_forest_change();

-- Once the edits have paused, or have gone on for a quarter of an hour.
create function private.is_site_build_due() returns boolean
language sql stable set search_path = '' as $$
  select coalesce(
    max(changed_at) <= now() - interval '2 minutes' or min(changed_at) <= now() - interval '15 minutes', false)
    and not exists (select from private.site_changes where wait_until > now())
  from private.site_changes where not is_done
$$;

-- Null when no build is due. The retry is set now, so a caller that dies halfway loses nothing.
create function public.claim_site_build() returns uuid
language plpgsql security definer set search_path = '' as $$
declare
  this_call uuid := gen_random_uuid();
begin
  perform pg_advisory_xact_lock(hashtext('site build'));
  if not private.is_site_build_due() then
    return null;
  end if;
  delete from private.site_changes where is_done;
  update private.site_changes
  set call_id = this_call, attempts = attempts + 1,
    wait_until = now() + least(2 ^ least(attempts, 6), 60) * interval '1 minute'
  where not is_done;
  return this_call;
end $$;

create function public.end_site_build(of_call uuid, failure text default null) returns void
language sql security definer set search_path = '' as $$
  update private.site_changes
  set last_error = failure, is_done = failure is null,
    wait_until = case when failure is null then now() + interval '10 minutes' else wait_until end
  where call_id = of_call
$$;

-- For the doctor.
create function public.site_build_status() returns jsonb
language sql stable security definer set search_path = '' as $$
  select jsonb_build_object(
    'failure', (select last_error from private.site_changes where last_error is not null order by id limit 1),
    'minutesWaiting', (
      select floor(extract(epoch from now() - min(changed_at)) / 60) from private.site_changes where not is_done))
$$;

revoke execute on function
  private.note_article_change, private.built_part, private.note_forest_change, private.is_site_build_due,
  public.claim_site_build, public.end_site_build, public.site_build_status
from public, anon, authenticated;
grant execute on function public.claim_site_build, public.end_site_build, public.site_build_status to service_role;
