create function private.locked_forest(forest_id uuid) returns public.forests
language plpgsql set search_path = '' as $$
declare
  forest public.forests;
begin
  select * into forest from public.forests where id = forest_id and opened_at is not null for no key update;
  perform private.refuse_if(not found, 'not_found');
  return forest;
end $$;

create function public.desk_close_forest(forest_id uuid, closed boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  forest public.forests;
begin
  perform private.require_staff();
  forest := private.locked_forest(forest_id);
  if closed <> (forest.closed_at is not null) then
    update public.forests set closed_at = case when closed then now() end where id = forest.id returning * into forest;
    perform private.audit_forest(case when closed then 'forest_closed' else 'forest_reopened' end, forest);
  end if;
  return private.desk_forest(forest);
end $$;

create function public.desk_hide_forest(forest_id uuid, hidden boolean) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  forest public.forests;
begin
  perform private.require_staff();
  forest := private.locked_forest(forest_id);
  if hidden <> forest.is_hidden then
    update public.forests set is_hidden = hidden where id = forest.id returning * into forest;
    perform private.audit_forest(case when hidden then 'forest_hidden' else 'forest_shown' end, forest);
  end if;
  return private.desk_forest(forest);
end $$;

-- Its owner may edit it at any time, so the verdict holds only for the title and story that the member read.
create function public.desk_review_forest(forest_id uuid, approved boolean, seen_title text, seen_story text) returns jsonb
language plpgsql security definer set search_path = '' as $$
declare
  before public.forests;
  after public.forests;
begin
  perform private.require_staff();
  before := private.locked_forest(forest_id);
  perform private.refuse_if(before.kind <> 'personal', 'invalid');
  perform private.refuse_if((before.title, before.story) is distinct from (seen_title, seen_story), 'changed_meanwhile');
  update public.forests set is_listed = approved, is_reviewed = true where id = before.id returning * into after;
  if after is distinct from before then
    perform private.audit_forest(case
      when approved then 'forest_approved'
      when before.is_listed then 'forest_approval_withdrawn'
      else 'forest_left_unlisted'
    end, after);
  end if;
  return private.desk_forest(after);
end $$;

create function public.desk_forests_to_review() returns jsonb
language sql stable security definer set search_path = '' as $$
  select private.require_staff();
  select jsonb_build_object('count', count(*), 'since', min(opened_at)) from public.forests
  where not is_listed and not is_reviewed and private.awaits_review(forests);
$$;

revoke execute on function
  private.locked_forest, public.desk_close_forest, public.desk_hide_forest, public.desk_review_forest,
  public.desk_forests_to_review
from public, anon, authenticated;
grant execute on function
  public.desk_close_forest, public.desk_hide_forest, public.desk_review_forest, public.desk_forests_to_review
to authenticated;
