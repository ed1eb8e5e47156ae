-- Totals that are kept as rows change, so that no page counts trees. docs/figures.md describes them.

create table private.planting_figures (
  planting_id uuid primary key references public.plantings on delete cascade,
  number integer not null,
  project_slug text not null,
  planted_on date not null,
  trees integer not null,
  without_donor integer not null,
  replacements integer not null,
  surveyed_on date,
  survival jsonb
);
alter table private.planting_figures enable row level security;

create function private.survival_of(planting uuid) returns jsonb
language sql stable set search_path = '' as $$
  select survival from private.planting_figures where planting_id = planting
$$;
revoke execute on function private.survival_of from public, anon, authenticated, service_role;
