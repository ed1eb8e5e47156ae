-- Staff have read a personal forest's present text, and either approved it or left it unlisted.
alter table public.forests add is_reviewed boolean not null default false;

create function private.forget_review() returns trigger
language plpgsql set search_path = '' as $$
begin
  new.is_reviewed := false;
  return new;
end $$;

create trigger forget_review before update of title, story on public.forests
for each row when ((old.title, old.story) <> (new.title, new.story)) execute function private.forget_review();

create index forests_newest on public.forests (created_at, id);
create index forests_by_words on public.forests
using gin (private.searchable(title || ' ' || coalesce(title_en, '') || ' ' || slug || ' ' || coalesce(owner_email, '')));

create function private.awaits_review(forest public.forests) returns boolean
language sql stable set search_path = '' as $$
  select forest.kind = 'personal' and not forest.is_listed and not forest.is_reviewed and private.takes_gifts(forest)
$$;

-- What the desk's form edits.
create function private.forest_details(forest public.forests) returns jsonb
language sql stable set search_path = '' as $$
  select jsonb_build_object(
    'title', forest.title, 'story', forest.story, 'titleEn', forest.title_en, 'storyEn', forest.story_en,
    'picture', case when forest.picture_path is null then forest.picture end,
    'picturePath', forest.picture_path, 'logoPath', forest.logo_path, 'goal', forest.goal,
    'endsOn', forest.ends_on, 'projectSlug', forest.project_slug, 'treePrice', forest.tree_price,
    'isListed', forest.is_listed, 'isFeatured', forest.is_featured)
$$;

create function private.desk_forest(forest public.forests) returns jsonb
language sql stable set search_path = '' as $$
  select private.forest_details(forest) || jsonb_build_object(
    'id', forest.id, 'createdAt', forest.created_at, 'slug', forest.slug, 'kind', forest.kind,
    'language', forest.language, 'ownerEmail', forest.owner_email, 'closedAt', forest.closed_at,
    'hasEnded', coalesce(forest.ends_on < private.day_of(now()), false), 'isHidden', forest.is_hidden,
    'awaitsReview', private.awaits_review(forest), 'trees', private.forest_trees(forest.id),
    'income', (
      select coalesce(sum(net), 0) from public.donations donation join public.payments on donation_id = donation.id
      where forest_id = forest.id and provider <> 'gift' and currency = 'MXN'))
$$;

-- A personal forest whose e-mail is not confirmed is never listed.
create function public.desk_forests(query jsonb) returns jsonb
language plpgsql stable security definer set search_path = '' as $$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
begin
  perform private.require_staff();
  return private.page_of(
    'public.forests',
    $sql$ private.desk_forest(entry) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'opened_at is not null',
      'id = ' || quote_literal(filter ->> 'id'),
      'kind = ' || quote_literal(filter ->> 'kind'),
      case filter ->> 'state'
        when 'waiting' then 'not is_listed and not is_reviewed and private.awaits_review(entry)'
        when 'open' then 'private.takes_gifts(entry)'
        when 'ended' then '(closed_at is not null or ends_on < private.day_of(now()))'
        when 'hidden' then 'is_hidden'
      end,
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    -- The expression of the index forests_by_words.
    $sql$ private.searchable(title || ' ' || coalesce(title_en, '') || ' ' || slug || ' ' || coalesce(owner_email, '')) @@ $sql$
      || quote_literal(private.search_of(query)),
    'created_at desc, id desc',
    private.page_size(query));
end $$;

-- A personal forest's slug is made of its owner's words, so the log keeps only its ID.
create function private.audit_forest(action text, forest public.forests, details jsonb default '{}') returns void
language sql set search_path = '' as $$
  select private.audit(action, case when forest.kind <> 'personal' then forest.slug end,
    details || jsonb_build_object('forestId', forest.id))
$$;

revoke execute on function
  private.forget_review, private.awaits_review, private.forest_details, private.desk_forest, private.audit_forest,
  public.desk_forests
from public, anon, authenticated;
grant execute on function public.desk_forests to authenticated;
