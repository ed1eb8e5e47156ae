-- A file is kept, removed, or replaced by the one that came with the call. It is never another forest's.
create function private.forest_with(forest public.forests, details jsonb, uploads text[]) returns public.forests
language plpgsql set search_path = '' as $$
begin
  perform private.refuse_if(path is not null and path is distinct from kept and path is distinct from uploaded, 'invalid')
  from (values (details ->> 'picturePath', forest.picture_path, uploads[1]), (details ->> 'logoPath', forest.logo_path, uploads[2]))
    files (path, kept, uploaded);
  forest.title := private.line_of(details ->> 'title', required => true);
  forest.story := coalesce(private.clean_paragraphs(details ->> 'story'), '');
  forest.title_en := private.line_of(details ->> 'titleEn');
  forest.story_en := nullif(private.clean_paragraphs(details ->> 'storyEn'), '');
  forest.picture := private.line_of(details ->> 'picture');
  forest.picture_path := details ->> 'picturePath';
  forest.logo_path := details ->> 'logoPath';
  forest.goal := details ->> 'goal';
  forest.ends_on := details ->> 'endsOn';
  forest.project_slug := private.line_of(details ->> 'projectSlug');
  forest.tree_price := details ->> 'treePrice';
  forest.is_listed := details ->> 'isListed';
  forest.is_featured := details ->> 'isFeatured';
  return forest;
end $$;

create function private.add_forest(draft jsonb, uploads text[]) returns public.forests
language plpgsql set search_path = '' as $$
declare
  forest public.forests := private.forest_with(null, draft, uploads);
begin
  perform private.refuse_if(draft ->> 'kind' = 'personal', 'invalid');
  insert into public.forests (
    id, slug, kind, title, story, title_en, story_en, picture, picture_path, logo_path, goal, ends_on, project_slug,
    tree_price, is_listed, is_featured
  ) values (
    (draft ->> 'key')::uuid, draft ->> 'slug', draft ->> 'kind', forest.title, forest.story, forest.title_en,
    forest.story_en, forest.picture, forest.picture_path, forest.logo_path, forest.goal, forest.ends_on,
    forest.project_slug, forest.tree_price, forest.is_listed, forest.is_featured
  ) on conflict (slug) do nothing returning * into forest;
  perform private.refuse_if(not found, 'slug_taken');
  perform private.audit_forest('forest_added', forest, private.forest_details(forest) - '{story,storyEn}'::text[]);
  return forest;
end $$;

create function private.correct_forest(draft jsonb, uploads text[]) returns public.forests
language plpgsql set search_path = '' as $$
declare
  before public.forests;
  after public.forests;
  changes jsonb;
begin
  select * into before from public.forests where id = (draft ->> 'id')::uuid for no key update;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(before.kind = 'personal', 'invalid');
  after := private.forest_with(before, private.merge_edit(private.forest_details(before), draft), uploads);
  changes := private.changes_between(private.forest_details(before), private.forest_details(after));
  if changes is null then return before; end if;

  update public.forests set
    title = after.title, story = after.story, title_en = after.title_en, story_en = after.story_en,
    picture = after.picture, picture_path = after.picture_path, logo_path = after.logo_path, goal = after.goal,
    ends_on = after.ends_on, project_slug = after.project_slug, tree_price = after.tree_price,
    is_listed = after.is_listed, is_featured = after.is_featured
  where id = before.id;
  perform private.discard_file('forest-pictures', nullif(before.picture_path, after.picture_path));
  perform private.discard_file('forest-pictures', nullif(before.logo_path, after.logo_path));
  perform private.audit_forest('forest_corrected', after, changes);
  return after;
end $$;

-- With an `id` the draft corrects that forest. `picture` and `logo` are files that `desk-files` has checked and stored.
create function public.desk_save_forest(draft jsonb, picture text default null, logo text default null) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  is_new boolean := draft ->> 'id' is null;
  -- A correction may be edited and sent again, so only an identical one counts as its repeat.
  attempt uuid := case when is_new then draft ->> 'key' else md5(draft::text) end;
  whole jsonb := draft || jsonb_strip_nulls(jsonb_build_object('picturePath', picture, 'logoPath', logo));
  is_repeat boolean;
  forest public.forests;
  replaced public.forests;
begin
  perform private.require_staff();
  perform private.refuse_if(draft ->> 'key' is null, 'invalid');
  perform pg_advisory_xact_lock(hashtext('saving forests'));
  is_repeat := exists (select from private.desk_requests where key = attempt);
  perform private.require_same_request(attempt, draft);

  if is_repeat then
    select * into forest from public.forests where id = coalesce(draft ->> 'id', draft ->> 'key')::uuid;
    perform private.refuse_if(not found, 'not_found');
  elsif is_new then
    forest := private.add_forest(whole, array[picture, logo]);
  else
    forest := private.correct_forest(whole, array[picture, logo]);
  end if;
  perform private.discard_file('forest-pictures', nullif(picture, forest.picture_path));
  perform private.discard_file('forest-pictures', nullif(logo, forest.logo_path));

  for replaced in
    update public.forests set is_featured = false where forest.is_featured and is_featured and id <> forest.id returning *
  loop
    perform private.audit_forest('forest_corrected', replaced, '{"isFeatured": {"from": true, "to": false}}');
  end loop;
  return private.desk_forest(forest);
end $$;

revoke execute on function private.forest_with, private.add_forest, private.correct_forest, public.desk_save_forest
from public, anon, authenticated;
grant execute on function public.desk_save_forest to authenticated;
