-- A forest is a public page that gathers gifts under one name. The limits repeat packages/domain/forests/limits.ts.
create table public.forests (
  id uuid primary key default gen_random_uuid(),
  created_at timestamptz not null default clock_timestamp(),
  slug text collate "C" not null unique check (slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$' and length(slug) <= 80),
  kind text not null check (kind in ('campaign', 'company', 'personal')),
  -- Of `title` and `story`.
  language text not null default 'es' check (language in ('es', 'en')),
  title text not null check (private.character_count(title) between 3 and 80),
  story text not null default '' check (private.character_count(story) <= case kind when 'personal' then 500 else 4000 end),
  title_en text check (private.character_count(title_en) between 3 and 80),
  story_en text check (private.character_count(story_en) <= 4000),
  -- The name of one of the content's pictures. An upload in `picture_path` takes its place.
  picture text check (length(picture) <= 80),
  picture_path text,
  logo_path text,
  goal integer not null check (goal between 1 and 10000000),
  -- Its last day, in Mexico City.
  ends_on date,
  project_slug text,
  -- What a company has agreed to pay for a tree, by transfer or for its codes. The public never sees it.
  tree_price integer check (tree_price > 0),
  owner_email text check (private.is_email(owner_email)),
  notice_version text check (length(notice_version) <= 40),
  -- Null until a personal forest's e-mail is confirmed.
  opened_at timestamptz default now(),
  closed_at timestamptz,
  -- On the list of forests and open to search engines. A personal forest needs staff's approval for that.
  is_listed boolean not null default false,
  is_hidden boolean not null default false,
  is_featured boolean not null default false,
  constraint only_a_company_has_a_logo_or_price check (kind = 'company' or (logo_path, tree_price) is null),
  constraint only_a_campaign_is_featured check (kind = 'campaign' or not is_featured),
  constraint a_personal_forest_has_no_upload check (kind <> 'personal' or picture_path is null),
  constraint only_a_personal_forest_has_an_owner check (kind = 'personal' or owner_email is null)
);
create index forests_by_owner on public.forests (owner_email) where owner_email is not null;
alter table public.forests enable row level security;
revoke all on public.forests from anon, authenticated, service_role;
grant select on public.forests to service_role;

insert into storage.buckets (id, name, public, file_size_limit, allowed_mime_types)
values ('forest-pictures', 'forest-pictures', true, 5 * 1024 * 1024, '{image/jpeg,image/png}');

-- A gift's renewals are its payments, so they share its forest and its source.
alter table public.donations
  add forest_id uuid references public.forests,
  add utm_source text check (length(utm_source) between 1 and 100),
  add utm_medium text check (length(utm_medium) between 1 and 100),
  add utm_campaign text check (length(utm_campaign) between 1 and 100),
  add referring_site text check (length(referring_site) between 1 and 100);
create index donations_by_forest on public.donations (forest_id, created_at) where forest_id is not null;

-- What its codes pay for goes to this forest and this project.
alter table public.gift_code_batches add forest_id uuid references public.forests, add project_slug text;

-- A team's planting is in its forest's report, whoever gave its trees. It adds nothing to the progress.
alter table public.plantings add credited_forest_id uuid references public.forests;
create index plantings_by_forest on public.plantings (credited_forest_id) where credited_forest_id is not null;

create function private.is_readable(forest public.forests) returns boolean
language sql immutable set search_path = '' as $$
  select forest.opened_at is not null and not forest.is_hidden
$$;

create function private.takes_gifts(forest public.forests) returns boolean
language sql stable set search_path = '' as $$
  select private.is_readable(forest) and forest.closed_at is null
    and coalesce(forest.ends_on >= private.day_of(now()), true)
$$;

revoke execute on function private.is_readable, private.takes_gifts from public, anon, authenticated;
