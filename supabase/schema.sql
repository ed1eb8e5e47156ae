-- Written by `npm run schema` from supabase/migrations. Do not edit it.

CREATE SCHEMA private;

CREATE SCHEMA public;

COMMENT ON SCHEMA public IS 'standard public schema';

CREATE TYPE private.dated_photo AS (
	taken_on date,
	path text
);

CREATE TYPE private.map_point AS (
	latitude double precision,
	longitude double precision,
	trees bigint,
	project_slug text,
	tree_id text
);

CREATE TYPE private.report_lot AS (
	is_credited boolean,
	planting_id uuid,
	project_slug text,
	planted_on date,
	species text,
	place text,
	trees bigint
);

CREATE FUNCTION private.account_json(day date, species text, condition text, height_cm integer, fix jsonb, photo_path text, member uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'on', day, 'species', species, 'condition', condition, 'heightCm', height_cm, 'position', fix, 'photoPath', photo_path,
    'recordedBy', (select email from public.staff where user_id = member))
$$;

-- Adds one to a counter, whose hour begins with its first attempt, and gives the total.
CREATE FUNCTION private.add_attempt(to_bucket text, subject text) RETURNS integer
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into private.attempts as a (bucket, subject_hash) values (to_bucket, private.keyed_hash(subject))
  on conflict on constraint attempts_pkey do update set
    total = case when a.hour_started_at > now() - interval '1 hour' then a.total + 1 else 1 end,
    hour_started_at = case when a.hour_started_at > now() - interval '1 hour' then a.hour_started_at else now() end
  returning a.total
$$;

CREATE FUNCTION private.character_count(value text) RETURNS integer
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select greatest(
    char_length(regexp_replace(
      regexp_replace(value, '[\U0001F1E6-\U0001F1FF]{2}', 'F', 'g'),
      '\u200D[\u2190-\u2BFF\U0001F000-\U0001FAFF]?'
        '|[\u0300-\u036F\u1AB0-\u1AFF\u1DC0-\u1DFF\u20D0-\u20FF\uFE00-\uFE0F]'
        '|[\U0001F3FB-\U0001F3FF\U000E0020-\U000E007F]',
      '', 'g')),
    ceil(char_length(value) / 10.0)::integer)
$$;

-- The rule of packages/domain/fields/links.ts, which explains it.
CREATE FUNCTION private.has_link(value text) RETURNS boolean
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
declare
  plain text := translate(
    regexp_replace(normalize(value, nfkc),
      '[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF\u0300-\u036F\uFE00-\uFE0F]', '', 'g'),
    '。·•∙⋅・۔∕⁄аеорсхуімткАЕОРСХІМТКοΟΜ', '.......//aeopcxyimtkAEOPCXIMTKoOM');
  letter text := '[a-zA-Z0-9\u00C0-\u024F]';
  ends text := '(?!' || letter || ')';
  endings text :=
    'a[cdefgilmoqrstuwxz]|b[abdefghijmnorstwyz]|c[adfghiklmruvwxyz]|d[ejkmoz]|e[cegrstu]|f[ijkmor]|'
    'g[adefhimnpqrstuwy]|h[kmnrtu]|i[delmnqrst]|j[emop]|k[eghimnprwyz]|l[abcikrstuv]|m[acdeghklmnopqrstuvwyz]|'
    'n[acefgilopruz]|om|p[aefghklmnrstwy]|qa|r[eosw]|s[abcdeghiklmnorstuvxyz]|t[cdfghjlmnortwz]|u[agksyz]|'
    'v[aceginu]|w[fs]|y[et]|z[amw]|art|bet|bio|blog|buzz|cash|casino|cat|click|cloud|club|eco|email|fun|fund|'
    'icu|lat|life|link|live|lol|love|money|news|one|online|page|porn|pro|sex|shop|site|space|store|tech|top|'
    'vip|website|wiki|win|work|world|xxx|zip';
begin
  return lower(plain collate "C") ~ concat_ws('|',
      '[a-z]://',
      '(?<!' || letter || ')www\.[a-z0-9]',
      letter || '\.(com|net|org|edu|gob|gov|info|biz|app|dev|xyz|mx|io|co|ly|gl|gg|tv|cc|ru|cn|tk)' || ends,
      letter || ' *( \.|\. | punto | dot |[(\[](\.|punto|dot)[)\]]) *(com|net|org)' || ends,
      letter || '\.[a-z]{2,}/[a-z0-9@+#?]',
      '(^|[^0-9.])[1-9][0-9]{0,2}(\.(0|[1-9][0-9]{0,2})){3}(?!\.?[0-9])')
    or plain ~ (letter || '{2}\.(' || endings || '|' || upper(endings collate "C") || ')' || ends);
end $$;

-- Of a cleaned, lower-case address.
CREATE FUNCTION private.is_email(value text) RETURNS boolean
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $_$
  select char_length(value) <= 254 and value ~ (
    '^[a-z0-9_!#$%&''*+/=?^`{|}~-]+(\.[a-z0-9_!#$%&''*+/=?^`{|}~-]+)*'
    '@([a-z0-9]+(-+[a-z0-9]+)*\.)+([a-z]{2,}|xn--[a-z0-9]+)$')
$_$;

-- A forest is a public page that gathers gifts under one name. The limits repeat packages/domain/forests/limits.ts.
CREATE TABLE public.forests (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    slug text NOT NULL COLLATE pg_catalog."C",
    kind text NOT NULL,
    language text DEFAULT 'es'::text NOT NULL,
    title text NOT NULL,
    story text DEFAULT ''::text NOT NULL,
    title_en text,
    story_en text,
    picture text,
    picture_path text,
    logo_path text,
    goal integer NOT NULL,
    ends_on date,
    project_slug text,
    tree_price integer,
    owner_email text,
    notice_version text,
    opened_at timestamp with time zone DEFAULT now(),
    closed_at timestamp with time zone,
    is_listed boolean DEFAULT false NOT NULL,
    is_hidden boolean DEFAULT false NOT NULL,
    is_featured boolean DEFAULT false NOT NULL,
    is_reviewed boolean DEFAULT false NOT NULL,
    CONSTRAINT a_personal_forest_has_no_links CHECK (((kind <> 'personal'::text) OR (NOT (private.has_link(title) OR private.has_link(story))))),
    CONSTRAINT a_personal_forest_has_no_upload CHECK (((kind <> 'personal'::text) OR (picture_path IS NULL))),
    CONSTRAINT forests_check CHECK ((private.character_count(story) <=
CASE kind
    WHEN 'personal'::text THEN 500
    ELSE 4000
END)),
    CONSTRAINT forests_goal_check CHECK (((goal >= 1) AND (goal <= 10000000))),
    CONSTRAINT forests_kind_check CHECK ((kind = ANY (ARRAY['campaign'::text, 'company'::text, 'personal'::text]))),
    CONSTRAINT forests_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT forests_notice_version_check CHECK ((length(notice_version) <= 40)),
    CONSTRAINT forests_owner_email_check CHECK (private.is_email(owner_email)),
    CONSTRAINT forests_picture_check CHECK ((length(picture) <= 80)),
    CONSTRAINT forests_slug_check CHECK (((slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'::text) AND (length(slug) <= 80))),
    CONSTRAINT forests_story_en_check CHECK ((private.character_count(story_en) <= 4000)),
    CONSTRAINT forests_title_check CHECK (((private.character_count(title) >= 3) AND (private.character_count(title) <= 80))),
    CONSTRAINT forests_title_en_check CHECK (((private.character_count(title_en) >= 3) AND (private.character_count(title_en) <= 80))),
    CONSTRAINT forests_tree_price_check CHECK ((tree_price > 0)),
    CONSTRAINT only_a_campaign_is_featured CHECK (((kind = 'campaign'::text) OR (NOT is_featured))),
    CONSTRAINT only_a_company_has_a_logo_or_price CHECK (((kind = 'company'::text) OR (ROW(logo_path, tree_price) IS NULL))),
    CONSTRAINT only_a_personal_forest_has_an_owner CHECK (((kind = 'personal'::text) OR (owner_email IS NULL)))
);

CREATE FUNCTION private.add_forest(draft jsonb, uploads text[]) RETURNS public.forests
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION private.are_tree_names(names text[]) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select coalesce(bool_and(private.character_count(name) between 1 and 25), true) from unnest(names) name
$$;

-- Repeats internationalPhone() in packages/domain/fields/phone.ts, which explains each case.
CREATE FUNCTION private.international_phone(value text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $_$
  select case
    when dialled ~ '^(\+521?|521?|04[45]|01)[2-9][0-9]{9}$' then '+52' || right(dialled, 10)
    when dialled ~ '^\+(?!52)[1-9][0-9]{7,14}$' then dialled
    when dialled ~ '^[0-9]{10}$' and (
      number ~ '^[^0-9]*(33|55|56|81|[24-9]9[0-9]|[24679](22|33|44|55|66|77|88))[^0-9]' or number ~ '^55[0-9]{8}$'
    ) then '+52' || dialled
  end
  from regexp_replace(value, '[ ,]*(ext\.?|x) ?[0-9]{1,6}$', '', 'i') as number,
    regexp_replace(regexp_replace(number, '[^0-9+]', '', 'g'), '^00', '+') as dialled
$_$;

CREATE FUNCTION private.is_phone(value text, min_digits integer) RETURNS boolean
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $_$
  select char_length(value) <= 40
    and number ~ '^\(?\+?[0-9 ()./\u2010-\u2015-]*$'
    and char_length(regexp_replace(number, '[^0-9]', '', 'g')) between min_digits and 15
  from regexp_replace(value, '[ ,]*(ext\.?|x) ?[0-9]{1,6}$', '', 'i') as number
$_$;

CREATE FUNCTION private.new_confirmation_id() RETURNS text
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select 'PAY-' || private.six_random_symbols() || '-'
    || right(floor(extract(epoch from clock_timestamp()) * 1000)::text, 6)
$$;

CREATE FUNCTION private.new_token() RETURNS text
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select replace(gen_random_uuid()::text, '-', '')
$$;

CREATE TABLE public.donations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    idempotency_key uuid DEFAULT gen_random_uuid() NOT NULL,
    request_digest text,
    confirmation_id text DEFAULT private.new_confirmation_id() NOT NULL,
    receipt_token text DEFAULT private.new_token() NOT NULL,
    gift_token text DEFAULT private.new_token() NOT NULL,
    kind text NOT NULL,
    method text NOT NULL,
    amount bigint NOT NULL,
    tree_price integer NOT NULL,
    tree_names text[] DEFAULT '{}'::text[] NOT NULL,
    project_slug text,
    dedication text,
    email text,
    first_name text DEFAULT ''::text NOT NULL,
    last_name text DEFAULT ''::text NOT NULL,
    phone text,
    phone_international text GENERATED ALWAYS AS (private.international_phone(phone)) STORED,
    language text DEFAULT 'es'::text NOT NULL,
    notice_version text,
    public_name text,
    donor_type text,
    checkout_status text DEFAULT 'open'::text NOT NULL,
    checkout_id text,
    checkout_url text,
    checkout_attempt integer DEFAULT 1 NOT NULL,
    replaced_at timestamp with time zone,
    voucher jsonb,
    subscription_id text,
    subscription_status text,
    failed_renewal_id text,
    revision integer DEFAULT 0 NOT NULL,
    next_check_at timestamp with time zone,
    tree_count integer DEFAULT 0 NOT NULL,
    is_imported boolean DEFAULT false NOT NULL,
    reference text,
    hidden_public_name text,
    unmatched_amount bigint DEFAULT 0 NOT NULL,
    unmatched_amount_seen bigint DEFAULT 0 NOT NULL,
    first_attempt_id uuid,
    withdrawn_at timestamp with time zone,
    is_cancelled boolean DEFAULT false NOT NULL,
    forest_id uuid,
    utm_source text,
    utm_medium text,
    utm_campaign text,
    referring_site text,
    wants_updates boolean DEFAULT false NOT NULL,
    is_present boolean DEFAULT false NOT NULL,
    income_kind text,
    income_concept text,
    subscription_stopped_at timestamp with time zone,
    CONSTRAINT a_present_is_paid_for_by_the_tree CHECK (((NOT is_present) OR ((kind = 'tree'::text) AND (method = ANY (ARRAY['stripe'::text, 'paypal'::text]))))),
    CONSTRAINT donations_amount_check CHECK ((amount >= 0)),
    CONSTRAINT donations_check CHECK (((public_name IS NULL) OR (donor_type IS NOT NULL))),
    CONSTRAINT donations_check1 CHECK (((method = 'offline'::text) OR ((amount >= 100) AND (amount <= 50000000)))),
    CONSTRAINT donations_check2 CHECK (((method <> 'gift'::text) OR (kind <> 'monthly'::text))),
    CONSTRAINT donations_checkout_status_check CHECK ((checkout_status = ANY (ARRAY['open'::text, 'waiting'::text, 'complete'::text, 'failed'::text, 'expired'::text]))),
    CONSTRAINT donations_dedication_check CHECK ((private.character_count(dedication) <= 200)),
    CONSTRAINT donations_donor_type_check CHECK ((donor_type = ANY (ARRAY['person'::text, 'company'::text]))),
    CONSTRAINT donations_email_check CHECK (private.is_email(email)),
    CONSTRAINT donations_first_name_check CHECK ((private.character_count(first_name) <= 200)),
    CONSTRAINT donations_income_concept_check CHECK (((private.character_count(income_concept) >= 1) AND (private.character_count(income_concept) <= 200))),
    CONSTRAINT donations_income_kind_check CHECK ((income_kind = ANY (ARRAY['event'::text, 'grant'::text, 'other'::text]))),
    CONSTRAINT donations_kind_check CHECK ((kind = ANY (ARRAY['tree'::text, 'photo'::text, 'single'::text, 'monthly'::text]))),
    CONSTRAINT donations_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT donations_last_name_check CHECK ((private.character_count(last_name) <= 200)),
    CONSTRAINT donations_method_check CHECK ((method = ANY (ARRAY['stripe'::text, 'paypal'::text, 'gift'::text, 'offline'::text]))),
    CONSTRAINT donations_phone_check CHECK (private.is_phone(phone, 8)),
    CONSTRAINT donations_public_name_check CHECK (((private.character_count(public_name) >= 1) AND (private.character_count(public_name) <= 60))),
    CONSTRAINT donations_referring_site_check CHECK (((length(referring_site) >= 1) AND (length(referring_site) <= 100))),
    CONSTRAINT donations_subscription_status_check CHECK ((subscription_status = ANY (ARRAY['active'::text, 'past_due'::text, 'cancelled'::text]))),
    CONSTRAINT donations_tree_names_check CHECK (private.are_tree_names(tree_names)),
    CONSTRAINT donations_tree_price_check CHECK ((tree_price > 0)),
    CONSTRAINT donations_unmatched_amount_check CHECK ((unmatched_amount >= 0)),
    CONSTRAINT donations_utm_campaign_check CHECK (((length(utm_campaign) >= 1) AND (length(utm_campaign) <= 100))),
    CONSTRAINT donations_utm_medium_check CHECK (((length(utm_medium) >= 1) AND (length(utm_medium) <= 100))),
    CONSTRAINT donations_utm_source_check CHECK (((length(utm_source) >= 1) AND (length(utm_source) <= 100))),
    CONSTRAINT other_income_is_recorded_by_staff CHECK (((income_kind IS NULL) OR (method = 'offline'::text)))
);

CREATE FUNCTION private.add_to_donor_total(donation public.donations, change integer) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if donation.public_name is null or change = 0 then return; end if;
  insert into public.donor_totals as total
  values (coalesce(donation.email, ''), donation.public_name, donation.donor_type, change)
  on conflict (email, private.name_key(public_name), donor_type) do update set trees = total.trees + change;
  delete from public.donor_totals
  where (email, private.name_key(public_name), donor_type, trees)
    = (coalesce(donation.email, ''), private.name_key(donation.public_name), donation.donor_type, 0);
end $$;

-- The scope is `project`, `year`, `month`, `species` or `desk`. An empty key stands for none.
CREATE TABLE private.figure_totals (
    scope text NOT NULL,
    key text NOT NULL,
    figure text NOT NULL,
    amount numeric NOT NULL
);

CREATE FUNCTION private.add_to_totals(changes private.figure_totals[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  merge into private.figure_totals total
  using (select scope, key, figure, sum(amount) as amount from unnest(changes) group by 1, 2, 3 having sum(amount) <> 0)
    change on (total.scope, total.key, total.figure) = (change.scope, change.key, change.figure)
  when matched and total.amount + change.amount = 0 then delete
  when matched then update set amount = total.amount + change.amount
  when not matched then insert values (change.scope, change.key, change.figure, change.amount);
end $$;

CREATE FUNCTION private.admit_message() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  -- Far beyond what the constraints allow: refused before any pattern has to read it.
  if octet_length(concat(new.name, new.email, new.phone, new.message)) > 256 * 1024 then
    raise exception 'A message has at most 5000 characters, and a name 200' using errcode = 'PT413';
  end if;
  -- A retry goes on to the primary key, which tells the browser that the message is in.
  if current_setting('role') in ('anon', 'authenticated')
    and not exists (select from public.messages where id = new.id)
  then
    perform private.count_message();
  end if;

  new.name := private.clean_line(new.name);
  new.email := lower(private.clean_line(new.email));
  new.phone := private.clean_line(new.phone);
  new.message := private.clean_paragraphs(new.message);
  return new;
end $$;

CREATE FUNCTION private.after_id(query jsonb) RETURNS uuid
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select (query #>> '{after,id}')::uuid
$$;

CREATE FUNCTION private.after_instant(query jsonb) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce((query #>> '{after,at}')::timestamptz, 'infinity')
$$;

-- What each source adds to the totals of a month. A source is the ID of a planting or a payment, or a gift code.
CREATE TABLE private.owed_parts (
    source text NOT NULL,
    month text NOT NULL,
    figure text NOT NULL,
    amount numeric NOT NULL
);

CREATE FUNCTION private.all_owed() RETURNS SETOF private.owed_parts
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select counted.* from private.all_sources(), private.counted_first_plantings(plantings, payments) counted
  union all
  select counted.* from public.payments payment, private.counted_reversals(payment) counted
  where payment.id in (select payment_id from public.movements where kind <> 'payment' and voided_at is null)
  union all
  select * from private.counted_codes(array(select code from public.gift_codes))
$$;

-- Every source, in batches that fit in memory.
CREATE FUNCTION private.all_sources() RETURNS TABLE(plantings uuid[], payments uuid[])
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array_agg(id), '{}'::uuid[] from public.plantings group by number / 20
  union all
  select '{}', array_agg(payment_id) from (
    select payment_id, row_number() over () as nth from (
      select payment_id from private.seedlings where planting_id is null
      union
      select payment_id from public.tax_receipts
    ) sources
  ) numbered group by nth / 2000
$$;

-- Tells the organisation, once a day for each limit, unless it concerns only one address or mailbox.
CREATE FUNCTION private.announce_limit(reached jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.queue_mail('limit-reached', null, 'es', reached,
    concat_ws(':', 'limit-reached', reached ->> 'bucket', private.day_of(now())))
  where reached ->> 'scope' in ('shared', 'site')
$$;

CREATE FUNCTION private.announce_message() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.queue_mail('message-notice', null, 'es', jsonb_build_object(
    'name', new.name, 'email', new.email, 'phone', new.phone, 'message', new.message,
    'language', new.language, 'isCompany', new.is_company));
  return null;
end $$;

-- Only mail that counts as sent under this ID, so a repeated event leaves a later sending alone.
CREATE FUNCTION private.apply_bounce(provider_mail_id text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.outbox mail set
    last_error = case when cause = 'bounced' then 'Bounced: ' else '' end || reason,
    status = case when cause = 'quota' then 'pending' else 'failed' end,
    -- The service would take the old ID for a repeat, and send nothing.
    id = case when cause = 'quota' then gen_random_uuid() else id end,
    next_attempt_at = now() + interval '1 hour'
  from private.bounces bounce
  where bounce.provider_id = provider_mail_id and mail.provider_id = provider_mail_id and status = 'sent'
$$;

CREATE FUNCTION private.is_position(latitude double precision, longitude double precision) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select (latitude is null and longitude is null)
    or coalesce(latitude between -90 and 90 and longitude between -180 and 180, false)
$$;

CREATE TABLE private.field_records (
    id uuid NOT NULL,
    received_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    recorded_by uuid,
    session_id uuid,
    kind text NOT NULL,
    batch_id uuid NOT NULL,
    worked_on date NOT NULL,
    tree_id text COLLATE pg_catalog."C",
    life smallint,
    species text,
    place text,
    condition text,
    height_cm integer,
    latitude double precision,
    longitude double precision,
    accuracy real,
    looked_at integer,
    alive integer,
    photo_paths text[] DEFAULT '{}'::text[] NOT NULL,
    held_because text,
    decision text,
    CONSTRAINT field_records_accuracy_check CHECK ((accuracy >= (0)::double precision)),
    CONSTRAINT field_records_check CHECK (private.is_position(latitude, longitude)),
    CONSTRAINT field_records_check1 CHECK (
CASE kind
    WHEN 'count'::text THEN (COALESCE(((alive >= 0) AND (alive <= looked_at)), false) AND (cardinality(photo_paths) <= 4))
    ELSE ((num_nulls(tree_id, life,
    CASE kind
        WHEN 'plant'::text THEN species
        ELSE condition
    END) = 0) AND (cardinality(photo_paths) <= 1))
END),
    CONSTRAINT field_records_condition_check CHECK ((condition = ANY (ARRAY['alive'::text, 'dead'::text, 'not_found'::text]))),
    CONSTRAINT field_records_height_cm_check CHECK (((height_cm >= 1) AND (height_cm <= 15000))),
    CONSTRAINT field_records_kind_check CHECK ((kind = ANY (ARRAY['plant'::text, 'visit'::text, 'count'::text]))),
    CONSTRAINT field_records_life_check CHECK ((life > 0)),
    CONSTRAINT field_records_looked_at_check CHECK ((looked_at > 0))
);

CREATE FUNCTION private.apply_count(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  fault text := private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at);
  tally public.planting_counts;
begin
  perform private.refuse_if(fault is not null, fault);
  insert into public.planting_counts (id, planting_id, counted_on, looked_at, alive, photo_paths, recorded_by)
  values (sent.id, sent.batch_id, sent.worked_on, sent.looked_at, sent.alive, sent.photo_paths, sent.recorded_by)
  returning * into tally;
  perform private.audit_count('count_recorded', tally);
end $$;

-- The rows of one donor, day and project become one donation with one payment, under one ID.
CREATE FUNCTION private.apply_history(judged jsonb, price integer) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $_$
declare
  run text := gen_random_uuid();
  fresh jsonb;
  stored jsonb;
  missing bigint;
  made bigint;
begin
  perform private.complete_history(judged);

  select jsonb_agg(placed), sum(count) into fresh, missing from (
    select *, sum(count) over (partition by gift order by line) - count as trees_before from (
      select *, least(private.start_of("donatedOn") + interval '12 hours', now()) as donated_at,
        md5(run || row("donorName", email, "donatedOn", "projectSlug", "publicName", "donorType"))::uuid as gift
      from jsonb_to_recordset(judged) as given (
        line integer, verdict text, content_key uuid, id text, "treeName" text, "projectSlug" text,
        "plantedOn" date, species text, place text, "donorName" text, email text, "donatedOn" date,
        count integer, amount bigint, "publicName" text, "donorType" text, details jsonb, visit text)
      where verdict = 'changed'
    ) grouped
  ) placed;
  perform private.refuse_if(missing > 50000, 'too_large');

  with gifts as (
    insert into public.donations (
      id, created_at, kind, method, checkout_status, is_imported, amount, tree_price, tree_count, project_slug,
      email, first_name, public_name, donor_type
    )
    select gift, min(donated_at), 'single', 'offline', 'complete', true, sum(amount), price, sum(count),
      min("projectSlug"), min(email), coalesce(min("donorName"), ''), min("publicName"), min("donorType")
    from jsonb_to_recordset(fresh) as given (
      gift uuid, donated_at timestamptz, amount bigint, count integer, "projectSlug" text, email text,
      "donorName" text, "publicName" text, "donorType" text)
    group by gift
    returning id, created_at, amount, tree_count
  )
  insert into public.payments (
    id, donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought, tree_count,
    receipt_queued_at
  )
  select id, id, 'offline', id, 'offline', created_at, amount, amount, tree_count, tree_count, created_at from gifts;

  -- A random ID that is taken leaves its position empty, for the next round.
  while missing > 0 loop
    insert into public.trees (payment_id, position, donated_at, name, project_slug, planted_on, species, place, old_id)
    select gift, trees_before + nth, donated_at, "treeName", "projectSlug", "plantedOn", species, place, id
    from jsonb_to_recordset(fresh) as given (
      gift uuid, trees_before integer, count integer, donated_at timestamptz, "treeName" text,
      "projectSlug" text, "plantedOn" date, species text, place text, id text), generate_series(1, count) nth
    where (select true from public.trees where (payment_id, position) = (gift, trees_before + nth)) is null
    on conflict (id) do nothing;
    get diagnostics made = row_count;
    missing := missing - made;
  end loop;

  with entries as materialized (
    select *, array(
      select id from public.trees
      where payment_id = gift and position between trees_before + 1 and trees_before + count order by position
    ) as tree_ids
    from jsonb_to_recordset(fresh) as given (
      content_key uuid, gift uuid, trees_before integer, count integer, "plantedOn" date, details jsonb, visit text)
  ), entered as (
    insert into private.history_rows (content_key, donation_id, tree_ids, details)
    select content_key, gift, tree_ids, details from entries
  )
  select coalesce(
    jsonb_agg(details || jsonb_build_object('tree_ids', tree_ids, 'plantedOn', "plantedOn", 'visit', visit)), '[]')
  into stored from entries;

  perform private.detail_history(
    stored || jsonb_path_query_array(judged, '$[*] ? (@.verdict == "completed" || @.verdict == "detailed")'));
end $_$;

CREATE FUNCTION private.apply_plant(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree public.trees := private.locked_tree(sent.tree_id);
  planting uuid;
begin
  if sent.life > tree.life then
    perform private.end_lives(array[tree.id]);
    tree := private.locked_tree(tree.id);
  end if;
  planting := coalesce(tree.planting_id, private.planting_for(sent));
  update public.trees set
    planting_id = planting, project_slug = (private.batch_named(planting)).project_slug,
    planted_on = sent.worked_on, species = sent.species, place = coalesce(sent.place, place),
    height_cm = coalesce(sent.height_cm, height_cm), latitude = coalesce(sent.latitude, latitude),
    longitude = coalesce(sent.longitude, longitude),
    accuracy = case when sent.latitude is null then accuracy else sent.accuracy end
  where id = tree.id returning * into tree;
  perform private.set_photo(tree, coalesce(sent.photo_paths[1], tree.photo_path));
  if sent.latitude is not null then perform private.derive_centre(planting); end if;
  perform private.audit('tree_planted', tree.id, jsonb_strip_nulls(
    jsonb_build_object('plantedOn', sent.worked_on, 'species', sent.species, 'place', sent.place)));
end $$;

-- Trees that were in no planting get a new one for each project.
CREATE FUNCTION private.apply_planting(judged jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with sheet as materialized (
    select given.*, (select planting_id from public.trees where id = given.id) as planting_id
    from jsonb_to_recordset(judged)
      as given (id text, verdict text, "projectSlug" text, "plantedOn" date, species text, place text)
    where verdict = 'changed'
  ), made as (
    insert into public.plantings (project_slug) select distinct "projectSlug" from sheet where planting_id is null
    returning id, project_slug
  )
  update public.trees tree
  set planted_on = "plantedOn", species = sheet.species, place = sheet.place, project_slug = "projectSlug",
    planting_id = coalesce(sheet.planting_id, (select made.id from made where made.project_slug = "projectSlug"))
  from sheet where tree.id = sheet.id;

  -- A blank leaves what is known, and the same point keeps the accuracy that a phone gave it.
  update public.trees tree set height_cm = coalesce("heightCm", height_cm),
    latitude = coalesce(point.latitude, tree.latitude), longitude = coalesce(point.longitude, tree.longitude),
    accuracy = coalesce(point.accuracy, case
      when private.compare_measures(tree.latitude, tree.longitude, null, jsonb_build_object('position', given.position)) = 'same'
      then tree.accuracy end)
  from jsonb_to_recordset(judged) as given (id text, is_measured boolean, position jsonb, "heightCm" integer),
    jsonb_to_record(given.position) as point (latitude double precision, longitude double precision, accuracy real)
  where is_measured and tree.id = given.id;

  select private.derive_centre(planting_id) from (
    select distinct (select planting_id from public.trees where id = given.id)
    from jsonb_to_recordset(judged) as given (id text, is_measured boolean) where is_measured) placed;
  select private.apply_visits(judged);
$$;

CREATE FUNCTION private.apply_record(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  case sent.kind
    when 'plant' then perform private.apply_plant(sent);
    when 'visit' then perform private.apply_visit(sent);
    else perform private.apply_count(sent);
  end case;
end $$;

CREATE FUNCTION private.apply_visit(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  seedling record := private.seedling_of(sent.tree_id, sent.life);
  visit public.visits;
begin
  perform private.refuse_if(sent.worked_on < seedling.planted_on, 'before_planting');
  insert into public.visits (
    id, tree_id, life, planting_id, visited_on, condition, height_cm, photo_path, latitude, longitude, accuracy, recorded_by)
  values (sent.id, sent.tree_id, sent.life, seedling.planting_id, sent.worked_on, sent.condition, sent.height_cm,
    sent.photo_paths[1], sent.latitude, sent.longitude, sent.accuracy, sent.recorded_by)
  returning * into visit;
  -- A phone that now says otherwise had not found it dead or missing that day after all.
  perform private.set_withdrawn(own.id, true) from private.field_records own
  where tree_id = sent.tree_id and kind = 'visit' and (life, worked_on) = (sent.life, sent.worked_on)
    and condition not in ('alive', sent.condition) and received_at < sent.received_at and private.is_same_phone(own, sent);

  if sent.latitude is not null then perform private.place_by_visits(array[sent.tree_id]); end if;
  perform private.settle_photo(visit);
  perform private.audit('visit_recorded', sent.tree_id, jsonb_build_object('on', sent.worked_on, 'condition', sent.condition));
end $$;

-- Stores the visits of judged rows, whose `id` is their tree's.
CREATE FUNCTION private.apply_visits(judged jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  create temporary table visited on commit drop as
  select tree.id as tree_id, seedling as life, "visitedOn" as visited_on, given.condition, "heightCm" as height_cm,
    point.*, case when seedling = tree.life then tree.planting_id
      else (select planting_id from public.tree_lives where tree_id = tree.id and life = seedling) end as planting_id,
    (select id from public.visits
      where tree_id = tree.id and life = seedling and visited_on = "visitedOn" and condition = given.condition
        and withdrawn_at is null order by created_at desc limit 1) as visit_id
  from jsonb_to_recordset(judged)
    as given (id text, visit text, "visitedOn" date, condition text, "heightCm" integer, position jsonb)
  join public.trees tree on tree.id = given.id,
    private.life_visited(tree, "visitedOn", given.condition) seedling,
    jsonb_to_record(given.position) as point (latitude double precision, longitude double precision, accuracy real)
  where visit in ('changed', 'death');

  update public.visits visit set height_cm = coalesce(visit.height_cm, visited.height_cm),
    latitude = coalesce(visit.latitude, visited.latitude), longitude = coalesce(visit.longitude, visited.longitude),
    accuracy = case when visit.latitude is null then visited.accuracy else visit.accuracy end
  from pg_temp.visited where visit.id = visit_id;

  insert into public.visits (
    tree_id, life, planting_id, visited_on, condition, height_cm, latitude, longitude, accuracy, recorded_by)
  select tree_id, life, planting_id, visited_on, condition, height_cm, latitude, longitude, accuracy, auth.uid()
  from pg_temp.visited where visit_id is null;

  perform private.place_by_visits(array(select tree_id from pg_temp.visited where latitude is not null));
  drop table pg_temp.visited;
end $$;

CREATE FUNCTION private.are_payouts_due() RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select not exists (select from private.payout_search where due_at > now())
    or exists (select from public.payouts where lines_due_at <= now())
$$;

-- A consent belongs to the mailbox that confirmed it, so it never follows a corrected address: the new one is asked.
CREATE FUNCTION private.ask_donor_again() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if new.email is distinct from old.email then
    delete from private.consents where email = old.email and source = 'donation' and confirmed_at is null;
  end if;
  if new.email is not null and exists (select from public.payments where donation_id = new.id) then
    perform private.ask_for_consent(new.email, new.language, 'donation', new.notice_version);
  end if;
  return null;
end $$;

-- Mails the link that confirms. A mailbox gets one a day at most, and three until its request has lapsed.
CREATE FUNCTION private.ask_for_consent(mailbox text, in_language text, from_form text, version text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  asked private.consents;
begin
  delete from private.consents consent where email = mailbox and private.has_lapsed(consent);
  insert into private.consents as consent (email, language, source, notice_version)
  values (mailbox, in_language, from_form, version)
  on conflict (email) do update set
    language = in_language, source = from_form, notice_version = version, asked_at = now(), withdrawn_at = null,
    times_asked = consent.times_asked + 1
  where consent.confirmed_at is null and consent.times_asked < 3 and consent.asked_at < now() - interval '1 day'
  returning * into asked;
  if found then
    perform private.queue_mail('consent-request', mailbox, in_language,
      jsonb_build_object('consentToken', asked.token, 'expiresInDays', private.days_to_consent()));
  end if;
end $$;

-- A donor is asked once their gift is paid, so a checkout that is left mails nobody.
CREATE FUNCTION private.ask_payer() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.ask_for_consent(email, language, 'donation', notice_version)
  from public.donations where id = new.donation_id and wants_updates and email is not null;
  return null;
end $$;

CREATE FUNCTION private.ask_sender() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.ask_for_consent(new.email, new.language, 'message', new.notice_version);
  return null;
end $$;

-- All the attempts at the same gift, this one included.
CREATE FUNCTION private.attempts_of(donation public.donations) RETURNS SETOF public.donations
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from public.donations
  where id = coalesce(donation.first_attempt_id, donation.id)
    or first_attempt_id = coalesce(donation.first_attempt_id, donation.id)
$$;

CREATE FUNCTION private.audit(action text, subject text DEFAULT NULL::text, details jsonb DEFAULT '{}'::jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into public.audit_log (actor, action, subject, details)
  values ((select email from public.staff where user_id = auth.uid()), action, subject, details)
$$;

CREATE TABLE public.audit_log (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    actor text,
    action text NOT NULL,
    subject text,
    details jsonb DEFAULT '{}'::jsonb NOT NULL
);

CREATE FUNCTION private.audit_about(mailbox text) RETURNS SETOF public.audit_log
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  with direct as (
    select * from public.audit_log
    where mailbox in (subject, details #>> '{email,from}', details #>> '{email,to}')
      or subject in (select confirmation_id from public.donations where email = mailbox)
  )
  select * from direct
  union
  select * from public.audit_log
  where action in ('mail_retried', 'mail_discarded') and subject in (select details #>> '{email,from}' from direct)
$$;

-- So many alive of so many looked at. Seedlings that have been replaced, and their replacements, are left out.
CREATE TABLE public.planting_counts (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    planting_id uuid NOT NULL,
    counted_on date NOT NULL,
    looked_at integer NOT NULL,
    alive integer NOT NULL,
    photo_paths text[] DEFAULT '{}'::text[] NOT NULL,
    recorded_by uuid,
    withdrawn_at timestamp with time zone,
    CONSTRAINT planting_counts_check CHECK (((alive >= 0) AND (alive <= looked_at))),
    CONSTRAINT planting_counts_looked_at_check CHECK ((looked_at > 0))
);

CREATE FUNCTION private.audit_count(action text, tally public.planting_counts) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.audit(action, number::text,
    jsonb_build_object('on', tally.counted_on, 'lookedAt', tally.looked_at, 'alive', tally.alive))
  from public.plantings where id = tally.planting_id
$$;

-- A personal forest's slug is made of its owner's words, so the log keeps only its ID.
CREATE FUNCTION private.audit_forest(action text, forest public.forests, details jsonb DEFAULT '{}'::jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.audit(action, case when forest.kind <> 'personal' then forest.slug end,
    details || jsonb_build_object('forestId', forest.id))
$$;

-- A day's runs add up in one entry, so that they do not bury what staff did.
CREATE FUNCTION private.audit_retention(counts jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  update public.audit_log set details = (
    select jsonb_object_agg(key, value::integer + coalesce((details ->> key)::integer, 0)) from jsonb_each_text(counts))
  where action = 'retention_applied' and created_at > now() - interval '25 hours'
    and private.day_of(created_at) = private.day_of(now());
  if not found then perform private.audit('retention_applied', null, counts); end if;
end $$;

CREATE FUNCTION private.await_payout() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into private.movements_to_pay_out
  select line.id from added line join public.payments payment on payment.id = payment_id
  where provider = 'stripe' and kind <> 'repayment';
  return null;
end $$;

CREATE FUNCTION private.awaits_review(forest public.forests) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select forest.kind = 'personal' and not forest.is_listed and not forest.is_reviewed and private.takes_gifts(forest)
$$;

-- A phone may send records long after their planting was released or undone.
CREATE TABLE private.former_plantings (
    id uuid NOT NULL,
    number integer NOT NULL,
    project_slug text NOT NULL,
    origin_id uuid
);

CREATE FUNCTION private.batch_named(batch uuid) RETURNS private.former_plantings
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select id, number, project_slug, coalesce(origin_id, id) from public.plantings where id = batch
  union all
  select id, number, project_slug, coalesce(origin_id, id) from private.former_plantings where id = batch
  limit 1
$$;

CREATE TABLE public.gift_code_batches (
    id uuid NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    label text NOT NULL,
    donation_id uuid,
    forest_id uuid,
    project_slug text
);

-- A batch tells the desk of its forest, its mailed codes and its present.
CREATE FUNCTION private.batch_summary(batch public.gift_code_batches) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', batch.id, 'createdAt', batch.created_at, 'label', batch.label, 'donationId', batch.donation_id,
    'isCancelled', bool_and(is_cancelled),
    'forest', (select jsonb_build_object('id', id, 'title', title) from public.forests where id = batch.forest_id),
    'projectSlug', private.project_of_batch(batch),
    'mailedCount', (select count(*) from private.code_recipients where batch_id = batch.id),
    'freeCount', (select count(*) from private.free_codes(batch)),
    'takenBack', sum(taken_back), 'present', (
      select private.present_json(sale) from public.donations sale where id = batch.donation_id and is_present),
    'count', count(*), 'amount', min(amount), 'balance', sum(balance),
    'prices', jsonb_build_object('tree', min(tree_price), 'photo', min(photo_price)),
    'expiresOn', private.day_of(min(expires_at) - interval '1 second'))
  from public.gift_codes where batch_id = batch.id
$$;

-- Every figure that disagrees with the rows it counts, and every donor who is charged untold. It names no person.
CREATE FUNCTION private.broken_invariants() RETURNS TABLE(invariant text, subject text)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select 'payment_trees', donation.confirmation_id
  from public.payments payment
  join public.donations donation on donation.id = payment.donation_id
  left join (
    select payment_id, count(*) as standing from public.trees where voided_at is null group by payment_id
  ) counted on counted.payment_id = payment.id
  where payment.tree_count <> coalesce(standing, 0)
    or payment.tree_count <> private.trees_earned(payment, donation.tree_price)
  union all
  select 'donation_trees', confirmation_id
  from public.donations donation
  left join (select donation_id, sum(tree_count) as trees from public.payments group by donation_id) counted
    on counted.donation_id = donation.id
  where donation.tree_count <> coalesce(trees, 0)
  union all
  select 'donor_totals', null
  from public.donor_totals kept
  full join private.counted_donor_totals() counted
    on (kept.email, private.name_key(kept.public_name), kept.donor_type)
      = (counted.email, private.name_key(counted.public_name), counted.donor_type)
  where kept.trees is distinct from counted.trees
  union all
  select 'code_balances', left(code, 3) || '…'
  from public.gift_codes
  left join (select gift_code, sum(net) as spent from public.payments group by gift_code) counted on gift_code = code
  where amount - balance - taken_back <> coalesce(spent, 0)
  union all
  select 'present_codes', confirmation_id
  from public.donations donation
  left join public.payments payment on payment.donation_id = donation.id and accepted
  left join public.gift_codes gift on batch_id = donation.id
  where is_present and (trees_bought > 0 or case when code is null then net > 0
    else (gift.amount, refunded, gift.tree_price) is distinct from (gross, gross - net, donation.tree_price) end)
  union all
  select 'ledger', confirmation_id
  from public.payments payment
  join public.donations donation on donation.id = donation_id
  left join (
    select payment_id, sum(gross) as entered from public.movements where voided_at is null group by payment_id
  ) counted on payment_id = payment.id
  where greatest(entered, 0) <> case when provider = 'gift' then 0 else net end
  union all
  -- Release 0.1.0 let this happen.
  select 'unreachable_subscribers', confirmation_id from public.donations
  where subscription_status in ('active', 'past_due') and email is null and withdrawn_at is null
  union all
  select 'kept_figures', * from private.wrong_figures()
$$;

-- Null for a forest that has no built page. Gifts change none of this.
CREATE FUNCTION private.built_part(forest public.forests) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_array(
    forest.slug, forest.kind, forest.language, forest.title, forest.story, forest.title_en, forest.story_en,
    forest.picture, forest.picture_path, forest.logo_path, forest.goal, forest.ends_on, forest.project_slug,
    forest.closed_at is null)
  where forest.is_listed and private.is_readable(forest)
$$;

-- Seven random symbols and the one that makes the checksum 13. packages/domain/donations/codes.ts reads it.
CREATE FUNCTION private.new_tree_id() RETURNS text
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  bytes bytea := uuid_send(gen_random_uuid());
  body text := '';
  checksum integer := 0;
  value integer;
begin
  for place in 9..16 loop
    checksum := (checksum << 1) # (case when checksum >= 16 then 37 else 0 end);
    value := case when place < 16 then get_byte(bytes, place) & 31 else checksum # 13 end;
    checksum := checksum # value;
    body := body || private.code_symbol(value);
  end loop;
  return 'ARB-' || left(body, 4) || '-' || right(body, 4);
end $$;

CREATE TABLE public.trees (
    id text DEFAULT private.new_tree_id() NOT NULL COLLATE pg_catalog."C",
    payment_id uuid NOT NULL,
    "position" integer NOT NULL,
    donated_at timestamp with time zone DEFAULT now() NOT NULL,
    name text,
    with_photo boolean DEFAULT false NOT NULL,
    project_slug text,
    planted_on date,
    species text,
    place text,
    photo_path text,
    old_id text,
    voided_at timestamp with time zone,
    planting_id uuid,
    hidden_name text,
    latitude double precision,
    longitude double precision,
    accuracy real,
    height_cm integer,
    life smallint DEFAULT 1 NOT NULL,
    condition text,
    seen_on date,
    last_death_on date,
    CONSTRAINT trees_check CHECK (private.is_position(latitude, longitude)),
    CONSTRAINT trees_height_cm_check CHECK (((height_cm >= 1) AND (height_cm <= 15000))),
    CONSTRAINT trees_name_check CHECK (((private.character_count(name) >= 1) AND (private.character_count(name) <= 25)))
);

-- Whether the planting that it describes fits the tree's history.
CREATE FUNCTION private.can_plant(sent private.field_records, tree public.trees) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(tree.voided_at is null and case sent.life
    when tree.life + 1 then tree.condition = 'dead' and tree.seen_on <= sent.worked_on
    when tree.life then (tree.last_death_on > sent.worked_on) is not true and not exists (
      select from public.visits
      where tree_id = tree.id and life = tree.life and withdrawn_at is null and visited_on < sent.worked_on)
  end, false)
$$;

CREATE TABLE public.tax_receipts (
    payment_id uuid NOT NULL,
    requested_at timestamp with time zone DEFAULT now() NOT NULL,
    rfc text NOT NULL,
    legal_name text NOT NULL,
    postal_code text NOT NULL,
    regime text NOT NULL,
    cfdi_use text NOT NULL,
    language text NOT NULL,
    notice_version text,
    issued_at timestamp with time zone,
    pdf_path text,
    xml_path text,
    files_digest text,
    invoiced_amount bigint,
    cfdi_id text,
    CONSTRAINT tax_receipts_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT tax_receipts_legal_name_check CHECK (((private.character_count(legal_name) >= 1) AND (private.character_count(legal_name) <= 200))),
    CONSTRAINT tax_receipts_postal_code_check CHECK ((postal_code ~ '^[0-9]{5}$'::text)),
    CONSTRAINT tax_receipts_rfc_check CHECK ((rfc ~ '^[A-ZÑ&]{3,4}[0-9]{6}[A-Z0-9]{3}$'::text))
);

CREATE FUNCTION private.cfdi_needs_cancelling(receipt public.tax_receipts) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select bool_or(private.tax_receipt_state(shared, payment) = 'to_cancel')
  from unnest(private.sharing_cfdi(receipt)) payment_id
  join public.tax_receipts shared using (payment_id) join public.payments payment on payment.id = payment_id
$$;

-- For the audit log: { field: { from, to } }, or null when nothing changed.
CREATE FUNCTION private.changes_between(before jsonb, after jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select jsonb_object_agg(key, jsonb_build_object('from', value, 'to', after -> key))
  from jsonb_each(before) where value <> after -> key
$$;

CREATE TABLE public.payments (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    donation_id uuid NOT NULL,
    number integer DEFAULT 1 NOT NULL,
    provider text NOT NULL,
    provider_payment_id text NOT NULL,
    channel text NOT NULL,
    gift_code text,
    paid_at timestamp with time zone DEFAULT now() NOT NULL,
    currency text DEFAULT 'MXN'::text NOT NULL,
    gross bigint NOT NULL,
    net bigint NOT NULL,
    disputed boolean DEFAULT false NOT NULL,
    refund_ids text[],
    accepted boolean DEFAULT true NOT NULL,
    trees_bought integer NOT NULL,
    tree_count integer DEFAULT 0 NOT NULL,
    receipt_queued_at timestamp with time zone,
    attention text,
    is_paid boolean GENERATED ALWAYS AS ((accepted AND ((net > 0) OR (gross = 0)))) STORED NOT NULL,
    repaid_by_hand bigint DEFAULT 0 NOT NULL,
    repaid_on date,
    CONSTRAINT payments_attention_check CHECK ((attention = ANY (ARRAY['wrong_amount'::text, 'extra_payment'::text, 'late'::text, 'disputed'::text, 'refund_failed'::text, 'planted_trees_voided'::text]))),
    CONSTRAINT payments_channel_check CHECK ((channel = ANY (ARRAY['card'::text, 'oxxo'::text, 'spei'::text, 'paypal'::text, 'gift'::text, 'offline'::text]))),
    CONSTRAINT payments_check CHECK (((net >= 0) AND (net <= gross))),
    CONSTRAINT payments_check1 CHECK ((accepted OR (trees_bought = 0))),
    CONSTRAINT payments_check2 CHECK (((provider = 'gift'::text) = (gift_code IS NOT NULL))),
    CONSTRAINT payments_provider_check CHECK ((provider = ANY (ARRAY['stripe'::text, 'paypal'::text, 'gift'::text, 'offline'::text]))),
    CONSTRAINT payments_trees_bought_check CHECK ((trees_bought >= 0)),
    CONSTRAINT repayment_is_dated CHECK (((repaid_by_hand >= 0) AND ((repaid_by_hand > 0) = (repaid_on IS NOT NULL))))
);

-- `cfdi` is what the `desk-files` function read in the XML. Gives the payments that it answers.
CREATE FUNCTION private.check_cfdi(cfdi jsonb, receipt public.tax_receipts, payment public.payments) RETURNS uuid[]
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  covered uuid[];
begin
  perform private.refuse_with(cfdi ->> 'rfc' is distinct from receipt.rfc, 'cfdi_wrong_rfc',
    jsonb_build_object('found', cfdi -> 'rfc', 'expected', receipt.rfc));
  if cfdi ? 'seen' then
    covered := private.payments_as_previewed(cfdi, receipt);
    perform private.refuse_if(covered is null, 'changed_meanwhile');
  else
    covered := private.payments_adding_up_to((cfdi ->> 'total')::bigint, receipt);
  end if;
  perform private.refuse_with(covered is null or cfdi ->> 'currency' <> payment.currency, 'cfdi_wrong_total',
    jsonb_build_object('found', cfdi -> 'total', 'currency', cfdi -> 'currency', 'expected', payment.net));

  -- The donation's lock does not keep out a colleague who attaches the same CFDI to another donation.
  perform pg_advisory_xact_lock(hashtext(cfdi ->> 'id'));
  perform private.refuse_with(true, 'cfdi_in_use', jsonb_build_object('confirmationId', confirmation_id))
  from (
    select payment_id from public.tax_receipts
    where cfdi_id = cfdi ->> 'id' and payment_id <> all (private.sharing_cfdi(receipt))
    union all
    select payment_id from public.outside_invoices join public.outside_invoice_payments on invoice_id = id
    where cfdi_id = cfdi ->> 'id'
  ) held
  join public.payments other on other.id = payment_id join public.donations on donations.id = other.donation_id;
  return covered;
end $$;

-- After a day of planting has changed. A tree's history must stay in order.
CREATE FUNCTION private.check_days(tree_ids text[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.refuse_if(planted_on < last_death_on, 'before_death'),
    private.refuse_if(exists (
      select from public.visits
      where tree_id = tree.id and life = tree.life and withdrawn_at is null and visited_on < tree.planted_on
    ), 'after_visit')
  from public.trees tree where id = any (tree_ids) and (last_death_on is not null or seen_on is not null)
$$;

-- The limit that one more unpaid checkout would pass, or null. It holds the address and the mailbox until the
-- transaction ends, so requests that come at once take turns. A voucher is a finished checkout as far as the
-- address goes, but each one is mailed, so it still counts for the mailbox.
CREATE FUNCTION private.checkout_limit_reached(address text, mailbox text, limits jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  hashed bytea := private.keyed_hash(address);
  of_address jsonb := case
    when address is null then private.limit_of('unpaid-checkouts', 'shared', (limits ->> 'unpaidShared')::bigint)
    else private.limit_of('unpaid-checkouts', 'address', (limits ->> 'unpaid')::bigint)
  end;
  of_mailbox jsonb := private.limit_of('unpaid-checkouts', 'subject', (limits ->> 'unpaidPerEmail')::bigint);
begin
  perform pg_advisory_xact_lock(hashtextextended('unpaid-checkouts ' || mailbox, 0));
  if (of_mailbox ->> 'limit')::bigint <= (
    select count(*) from public.donations
    where email = mailbox and created_at > now() - interval '1 hour' and checkout_status <> 'complete'
  ) then
    return of_mailbox;
  end if;

  perform private.add_attempt('unpaid-checkouts', address);
  delete from private.started_checkouts
  where (bucket, subject_hash) = ('unpaid-checkouts', hashed) and started_at <= now() - interval '1 hour';
  if (of_address ->> 'limit')::bigint <= (
    select count(*) from private.started_checkouts join public.donations on id = donation_id
    where (bucket, subject_hash) = ('unpaid-checkouts', hashed) and checkout_status not in ('complete', 'waiting')
  ) then
    return private.note_refusal(of_address);
  end if;
  return null;
end $$;

CREATE FUNCTION private.choices_for(sent private.field_records) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array_remove(array[
    case when case sent.kind
      when 'count' then private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at) is null
      when 'visit' then private.visited_life(sent, tree) is not null
      -- The seedling stands where the batch was, so the tree must be free to be of that project.
      else private.can_plant(sent, tree) and coalesce(tree.project_slug = (private.batch_named(sent.batch_id)).project_slug, true)
    end then 'use' end,
    case when sent.kind = 'plant' and private.visited_life(sent, tree) = sent.life then 'as_visit' end,
    case when sent.kind = 'plant' then 'without_donor' end,
    case when sent.decision is null then 'set_aside' end
  ], null)
  from (select) nothing left join public.trees tree on tree.id = sent.tree_id
  where coalesce(sent.decision, 'set_aside') = 'set_aside'
$$;

CREATE FUNCTION private.chosen_project(tree public.trees) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select donation.project_slug
  from public.payments payment join public.donations donation on donation.id = payment.donation_id
  where payment.id = tree.payment_id
$$;

CREATE FUNCTION private.clean_line(value text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select btrim(regexp_replace(
    private.without_invisible(value),
    '[\u0001-\u0020\u007F-\u00A0\u1680\u2000-\u200A\u2028\u2029\u202F\u205F\u3000]+', ' ', 'g'))
$$;

CREATE FUNCTION private.clean_paragraphs(value text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select btrim(
    regexp_replace(
      regexp_replace(private.without_invisible(value), '\r\n?', E'\n', 'g'),
      '[\u0001-\u0008\u000B-\u001F\u007F-\u009F]', ' ', 'g'),
    E' \t\n\u00A0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200A\u2028\u2029\u202F\u205F\u3000')
$$;

-- The first six bytes of a UUID are all random.
CREATE FUNCTION private.six_random_symbols() RETURNS text
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select string_agg(private.code_symbol(get_byte(random.bytes, place) & 31), '')
  from (select uuid_send(gen_random_uuid()) as bytes offset 0) random, generate_series(0, 5) place
$$;

CREATE TABLE public.gift_codes (
    code text DEFAULT private.six_random_symbols() NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    amount bigint NOT NULL,
    balance bigint NOT NULL,
    expires_at timestamp with time zone,
    batch_id uuid,
    is_cancelled boolean DEFAULT false NOT NULL,
    tree_price integer DEFAULT 3500 NOT NULL,
    photo_price integer DEFAULT 6500 NOT NULL,
    refunded bigint DEFAULT 0 NOT NULL,
    taken_back bigint DEFAULT 0 NOT NULL,
    switched_at timestamp with time zone[] DEFAULT '{}'::timestamp with time zone[] NOT NULL,
    CONSTRAINT gift_code_holds_no_refunded_money CHECK ((((taken_back >= 0) AND (taken_back <= refunded)) AND (refunded <= amount) AND ((taken_back = refunded) OR (balance = 0)))),
    CONSTRAINT gift_code_not_overdrawn CHECK (((balance >= 0) AND (balance <= amount))),
    CONSTRAINT gift_codes_amount_check CHECK ((amount > 0)),
    CONSTRAINT gift_codes_code_check CHECK ((code ~ '^[0-9A-HJKMNP-TV-Z]{6}$'::text)),
    CONSTRAINT gift_codes_photo_price_check CHECK ((photo_price > 0)),
    CONSTRAINT gift_codes_tree_price_check CHECK ((tree_price > 0))
);

-- How a code would overrule the project or the forest that the donor's form shows. Null if it would not.
CREATE FUNCTION private.code_detour(gift public.gift_codes, form jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select nullif(jsonb_strip_nulls(jsonb_build_object(
    'projectSlug', case when private.project_of_batch(batch) <> coalesce(chosen.project_slug, form ->> 'project_slug')
      then private.project_of_batch(batch) end,
    'hasOwnForest', case when batch.forest_id <> chosen.id then true end)), '{}')
  from public.gift_code_batches batch
  left join public.forests chosen on chosen.slug = form ->> 'forest' and private.takes_gifts(chosen)
  where batch.id = gift.batch_id
$$;

CREATE FUNCTION private.code_symbol(value integer) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select substr('0123456789ABCDEFGHJKMNPQRSTVWXYZ', value + 1, 1)
$$;

CREATE FUNCTION private.codes_mailed_to(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select jsonb_build_object('created_at', created_at, 'email', mailbox)
      || case when email = mailbox then jsonb_build_object('name', name, 'language', language, 'message', message) else '{}' end
    from private.code_recipients where email = mailbox or mailbox = any (former_emails) order by created_at))
$$;

-- 'same', 'fills' (it only adds what was not known) or 'differs'. A sheet shows six decimals of a degree.
CREATE FUNCTION private.compare_measures(latitude double precision, longitude double precision, height_cm integer, given jsonb) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when height_cm <> new_height or greatest(abs(latitude - new_latitude), abs(longitude - new_longitude)) > 1e-6
      then 'differs'
    when (height_cm is null and new_height is not null) or (latitude is null and new_latitude is not null) then 'fills'
    else 'same'
  end
  from (values (
    (given #>> '{position,latitude}')::double precision, (given #>> '{position,longitude}')::double precision,
    (given ->> 'heightCm')::integer)) measured (new_latitude, new_longitude, new_height)
$$;

CREATE FUNCTION private.complete_history(judged jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with completed as materialized (
    select * from jsonb_to_recordset(judged) as given (
      verdict text, entry uuid, content_key uuid, early_key uuid, tree_ids text[], id text, "projectSlug" text,
      "plantedOn" date, species text, place text, details jsonb)
    where verdict = 'completed'
  ), renamed as (
    update private.history_rows known set content_key = completed.content_key, waiting_key = known.content_key
    from completed where known.id = entry
  ), entered as (
    insert into private.history_rows (content_key, waiting_key, donation_id, tree_ids, details)
    select content_key, early_key, (select payment_id from public.trees where id = tree_ids[1]), tree_ids, details
    from completed where entry is null
  ), marked as (
    update private.early_trees set has_entry = true
    from completed, unnest(tree_ids) given_id where entry is null and tree_id = given_id
  )
  update public.trees tree
  set planted_on = "plantedOn", species = completed.species, place = completed.place,
    project_slug = coalesce("projectSlug", project_slug), old_id = coalesce(old_id, completed.id)
  from completed, unnest(tree_ids) given_id
  where tree.id = given_id and planted_on is null and life = 1 and voided_at is null
$$;

-- One of HOLD_REASONS (packages/desk/port/field.ts), or null.
CREATE FUNCTION private.conflict_of(sent private.field_records) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  tree public.trees;
  planting uuid;
begin
  if sent.kind = 'count' then
    return case when not private.has_batch(sent.recorded_by, sent.batch_id)
      or private.fault_of_count(sent.batch_id, null, null) = 'not_planted'
      -- The phone counted seedlings whose own records are held.
      or (private.fault_of_count(sent.batch_id, sent.worked_on, sent.looked_at) is not null and exists (
        select from private.field_records
        where held_because is not null and (decision is not null) = false and batch_id = sent.batch_id and kind = 'plant'))
    then 'batch_changed' end;
  end if;
  select * into tree from public.trees where id = sent.tree_id;
  if tree.voided_at is not null then return 'tree_voided'; end if;

  -- A replacement that no planting has yet belongs with the seedling that died.
  planting := coalesce(
    (private.seedling_of(tree.id, sent.life)).planting_id, (private.seedling_of(tree.id, sent.life - 1)).planting_id);
  if planting is null and (sent.kind = 'visit' or sent.life > 1) then return 'tree_changed'; end if;
  if not private.has_batch(sent.recorded_by, planting)
    or ((private.batch_named(planting)).origin_id = (private.batch_named(sent.batch_id)).origin_id) is not true
  then return 'batch_changed'; end if;

  if sent.kind = 'plant' then
    if sent.life = tree.life and tree.planted_on is not null
      and not (private.is_harmless(sent, tree) and private.can_plant(sent, tree))
    then return 'already_planted'; end if;
    if not private.can_plant(sent, tree) then return 'tree_changed'; end if;
  elsif sent.life < tree.life then
    -- Late news of a dead seedling is welcome while it agrees with the death.
    if not exists (
      select from public.tree_lives where tree_id = tree.id and life = sent.life and (sent.worked_on < found_dead_on
        or (sent.condition = 'dead'
          and (sent.worked_on = found_dead_on or (tree.life = life + 1 and tree.planted_on is null))))
    ) then return 'tree_changed'; end if;
  elsif sent.life > tree.life or tree.planted_on is null then
    return 'tree_changed';
  elsif exists (select from private.rival_visits(sent)) then
    return 'visits_disagree';
  end if;
  return null;
end $$;

CREATE FUNCTION private.correct_forest(draft jsonb, uploads text[]) RETURNS public.forests
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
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

-- Writes the day, species and place that the details have over all its seedlings. Gives the trees that changed.
CREATE FUNCTION private.correct_seedlings(planting uuid, details jsonb) RETURNS text[]
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  day date := case when details ? 'plantedOn' then private.past_day(details ->> 'plantedOn') end;
  new_species text := private.line_of(details ->> 'species', required => details ? 'species');
  new_place text := private.line_of(details ->> 'place');
  has_place boolean := details ? 'place';
  corrected text[];
begin
  perform private.refuse_if(
    exists (select from public.visits where planting_id = planting and withdrawn_at is null and visited_on < day)
    or exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null and counted_on < day),
    'after_visit');
  with updated as (
    update public.trees set planted_on = coalesce(day, planted_on), species = coalesce(new_species, species),
      place = case when has_place then new_place else place end
    where planting_id = planting and planted_on is not null and (planted_on <> day
      or species is distinct from coalesce(new_species, species) or (has_place and place is distinct from new_place))
    returning id)
  select coalesce(array_agg(id), '{}') into corrected from updated;
  perform private.check_days(corrected);
  update public.tree_lives set planted_on = coalesce(day, planted_on), species = coalesce(new_species, species),
    place = case when has_place then new_place else place end
  where planting_id = planting;
  update public.plantings set extra_planted_on = coalesce(day, extra_planted_on),
    extra_species = coalesce(new_species, extra_species),
    extra_place = case when has_place then new_place else extra_place end
  where id = planting and extra_count > 0;
  return corrected;
end $$;

CREATE FUNCTION private.count_message() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  who text := public.caller_address();
  applies jsonb := case
    when who is null then private.limit_of('messages', 'shared', 200)
    else private.limit_of('messages', 'address', 20)
  end;
  room bigint := (applies ->> 'limit')::bigint - private.add_attempt('messages', who);
begin
  if who is null and room = 0 then
    -- The last message that fits speaks for those after it, which can store nothing.
    insert into private.refusals (bucket, refused, messages_before)
    select 'messages', 0, last_value from private.refused_messages on conflict do nothing;
    perform private.announce_limit(applies);
  elsif room < 0 then
    if who is null then perform nextval('private.refused_messages'); end if;
    raise exception 'At most % messages an hour', applies ->> 'limit'
      using errcode = 'PT429', detail = applies ->> 'limit', hint = applies ->> 'scope';
  end if;
end $$;

CREATE FUNCTION private.count_without_donor(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  planting uuid := coalesce(
    (select id from public.plantings where id = sent.batch_id and sent.life = 1), private.planting_for(sent));
begin
  perform private.set_extras(id, jsonb_build_object(
    'extraCount', extra_count + 1, 'plantedOn', sent.worked_on, 'species', sent.species, 'place', sent.place))
  from public.plantings where id = planting;
end $$;

-- What went onto each code, was spent from it and was lost in each month. An expiry counts even if it is yet to come.
CREATE FUNCTION private.counted_codes(codes text[]) RETURNS SETOF private.owed_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  return query
  with issued as materialized (
    select code, gift.amount, gift.is_cancelled, switched_at, sale.payment_id,
      private.month_of(least(gift.created_at, sale.paid_at)) as first_month,
      private.month_of(expires_at - interval '1 microsecond') as last_month
    from unnest(codes) code join public.gift_codes gift using (code)
    left join lateral (
      select payment.id as payment_id, paid_at, donation.is_cancelled as is_void
      from public.gift_code_batches batch
      join public.donations donation on donation.id = batch.donation_id
      join public.payments payment on payment.donation_id = donation.id and (accepted or not is_present)
      where batch.id = gift.batch_id limit 1
    ) sale on true
    where is_void is not true
  ), events as (
    select code, greatest(month, first_month) as month, sum(added) as added, sum(spent) as spent,
      sum(returned) as returned, sum(switches) as switches, bool_or(expires) as expires,
      -- Every switch turns it over, and it ends as it is today.
      bool_or(is_cancelled <> (cardinality(switched_at) % 2 = 1)) as began_cancelled
    from issued, lateral (
      select first_month, amount, 0, 0, 0, false
      union all
      select last_month, 0, 0, 0, 0, true where last_month is not null
      union all
      select private.month_of(moment), 0, 0, 0, 1, false from unnest(switched_at) moment
      union all
      select private.month_of(paid_at), 0, net, 0, 0, false from public.payments where gift_code = code
      union all
      select private.month_of(happened_at), 0, 0, -gross, 0, false from public.movements
      where payment_id = issued.payment_id and kind <> 'payment' and voided_at is null
    ) happened (month, added, spent, returned, switches, expires)
    group by 1, 2
  ), month_ends as (
    select code, month, added, spent, case
      when bool_or(expires) over so_far or began_cancelled <> (sum(switches) over so_far % 2 = 1) then 0
      else greatest(sum(added - spent - returned) over so_far, 0)
    end as held
    from events window so_far as (partition by code order by month)
  ), changes as (
    select *, lag(held, 1, 0) over (partition by code order by month) + added - spent - held as ended from month_ends
  )
  select code, month, figure, amount
  from changes, lateral (values ('codes_issued', added), ('codes_spent', spent), ('codes_ended', ended)) figures (figure, amount)
  where amount <> 0;
end $$;

-- The leaderboard, kept by a trigger so that reading it costs the same however many trees there are.
CREATE TABLE public.donor_totals (
    email text NOT NULL,
    public_name text NOT NULL,
    donor_type text NOT NULL,
    trees bigint NOT NULL
);

-- What `donor_totals` should hold. A row is shown with the name of its first gift.
CREATE FUNCTION private.counted_donor_totals() RETURNS SETOF public.donor_totals
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(email, ''), (array_agg(public_name order by created_at))[1], donor_type, sum(tree_count)
  from public.donations where public_name is not null and tree_count <> 0
  group by 1, private.name_key(public_name), donor_type
$$;

-- The first seedlings of the trees that are paid for today. One that was planted before its gift was never owed,
-- so it counts in the month of the gift.
CREATE FUNCTION private.counted_first_plantings(plantings uuid[], payments uuid[]) RETURNS SETOF private.owed_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_nestloop TO 'on'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
begin
  return query
  select id::text, greatest(to_char(planted_on, 'YYYY-MM'), private.month_of(donated_at)), 'owed_planted', sum(trees)
  from (
    select planting_id, planted_on, donated_at, count(*) from public.trees
    where planting_id = any (plantings) and life = 1 and voided_at is null group by 1, 2, 3
    union all
    select ended.planting_id, ended.planted_on, donated_at, 1
    from public.tree_lives ended join public.trees tree on tree.id = tree_id
    where ended.planting_id = any (plantings) and ended.life = 1 and voided_at is null
    union all
    select payment_id, coalesce(ended.planted_on, tree.planted_on), donated_at, count(*)
    from public.trees tree left join public.tree_lives ended on tree.life > 1 and (tree_id, ended.life) = (tree.id, 1)
    where payment_id = any (payments) and voided_at is null
      and case tree.life when 1 then tree.planting_id else ended.planting_id end is null
    group by 1, 2, 3
  ) seedlings (id, planted_on, donated_at, trees)
  where planted_on is not null
  group by 1, 2;
end $$;

-- The seedlings that a forest's gifts have in one source, which is a planting or else a payment.
CREATE TABLE private.forest_parts (
    source uuid NOT NULL,
    forest_id uuid NOT NULL,
    planted bigint NOT NULL,
    standing bigint NOT NULL,
    points private.map_point[] NOT NULL,
    photos private.dated_photo[] NOT NULL,
    survival jsonb,
    covered bigint
);

-- It reads `planting_figures`, which must have been counted first.
CREATE FUNCTION private.counted_forest_parts(plantings uuid[], payments uuid[]) RETURNS SETOF private.forest_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    SET enable_nestloop TO 'off'
    AS $$
declare
  metres integer := private.position_metres();
begin
  return query
  with alike as materialized (
    select coalesce(planting_id, payment_id) as source, (
        select (select forest_id from public.donations where id = donation_id) from public.payments where id = payment_id
      ) as forest_id, project_slug, latitude, longitude, planted_on, photo_path, life = 1 as is_first,
      ended_at is null as stands, count(*) as trees
    from private.seedlings_of(plantings, payments) where has_donor
    group by planting_id, payment_id, 3, 4, 5, 6, 7, 8, 9
  ), own as materialized (
    select * from alike where forest_id is not null
  ), sizes as (
    select source, forest_id, coalesce(sum(trees) filter (where is_first), 0)::bigint as planted,
      coalesce(sum(trees) filter (where stands), 0)::bigint as standing,
      (array_agg(row(planted_on, photo_path)::private.dated_photo order by planted_on desc, photo_path)
        filter (where stands and photo_path is not null))[1:4] as photos,
      (select kept from private.planting_figures kept where planting_id = source) as planting
    from own group by 1, 2
  ), spots as (
    select source, forest_id, project_slug, private.on_grid(
      coalesce(latitude, (select latitude from public.plantings where id = source)),
      coalesce(longitude, (select longitude from public.plantings where id = source)), metres) as shown, sum(trees) as trees
    from own where stands group by 1, 2, 3, latitude, longitude
  ), maps as (
    select source, forest_id, array_agg(point order by point) as points from (
      select source, forest_id,
        row((shown).latitude, (shown).longitude, sum(trees), project_slug, null)::private.map_point as point
      from spots group by source, forest_id, project_slug, (shown).latitude, (shown).longitude
    ) gathered group by 1, 2
  )
  select source, forest_id, planted, standing, coalesce(points, '{}'),
    photos || array(
      select row(counted_on, path)::private.dated_photo
      from public.planting_counts, unnest(photo_paths) with ordinality listed (path, nth)
      where planting_id = source and withdrawn_at is null order by counted_on desc, created_at desc, nth limit 4),
    case when planted > 0 then (planting).survival end, private.covered_by_survey(planting, planted)
  from sizes left join maps using (source, forest_id);
end $$;

-- The seedlings of a source that stand at each point of the public grid.
CREATE TABLE private.map_parts (
    source uuid NOT NULL,
    project_slug text,
    latitude double precision,
    longitude double precision,
    trees bigint NOT NULL
);

CREATE FUNCTION private.counted_map_parts(plantings uuid[], payments uuid[]) RETURNS SETOF private.map_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  metres integer := private.position_metres();
begin
  return query
  select coalesce(planting_id, payment_id), spot.project_slug, shown.latitude, shown.longitude, sum(trees)::bigint
  from (
    select planting_id, case when planting_id is null then payment_id end as payment_id, project_slug, latitude,
      longitude, sum(trees) as trees
    from private.seedlings_of(plantings, payments) where ended_at is null group by 1, 2, 3, 4, 5
  ) spot
  left join public.plantings planting on planting.id = planting_id and planting.id = any (plantings)
  left join private.on_grid(
    coalesce(spot.latitude, planting.latitude), coalesce(spot.longitude, planting.longitude), metres) shown on true
  group by 1, 2, 3, 4;
end $$;

CREATE FUNCTION private.counted_owed(plantings uuid[], payments uuid[], codes text[]) RETURNS SETOF private.owed_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  if plantings || payments <> '{}' then
    return query select * from private.counted_first_plantings(plantings, payments);
    return query
    select counted.* from public.payments payment, private.counted_reversals(payment) counted
    where payment.id in (
      select payment_id from public.movements where payment_id = any (payments) and kind <> 'payment' and voided_at is null);
  end if;
  if codes <> '{}' then return query select * from private.counted_codes(codes); end if;
end $$;

-- What each source adds to the totals. A source is a planting, or else a payment, which answers for its tax
-- receipt and for its seedlings that are in no planting.
CREATE TABLE private.figure_parts (
    source uuid NOT NULL,
    scope text NOT NULL,
    key text NOT NULL,
    figure text NOT NULL,
    amount numeric NOT NULL,
    dated timestamp with time zone
);

CREATE FUNCTION private.counted_parts(plantings uuid[], payments uuid[]) RETURNS SETOF private.figure_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  return query
  with alike as materialized (
    select coalesce(planting_id, payment_id) as source, coalesce(project_slug, '') as project, planted_on,
      coalesce(species, '') as species, life = 1 as is_first, has_donor, awaits_replacement, sum(trees) as trees
    from private.seedlings_of(plantings, payments) group by 1, 2, 3, 4, 5, 6, 7
  )
  select source, scope, key, figure, sum(trees), null::timestamptz
  from alike,
    lateral (values
      ('project', project), ('year', to_char(planted_on, 'YYYY')), ('month', to_char(planted_on, 'YYYY-MM')),
      ('species', species)
    ) scopes (scope, key),
    lateral (values
      ('planted', is_first), ('without_donor', is_first and not has_donor), ('replacements', not is_first),
      ('awaiting_replacement', awaits_replacement)
    ) figures (figure, applies)
  where applies and (figure = 'planted' or scope in ('project', 'year'))
  group by 1, 2, 3, 4
  union all
  select planting.id, scope, key, figure, amount,
    case when figure = 'covered' then private.start_of(surveyed_on) end
  from (select source as id, min(project) as project, min(planted_on) as day from alike group by source) planting
  join unnest(plantings) id using (id),
    private.latest_survey(planting.id) survey,
    lateral (values ('project', project), ('year', to_char(day, 'YYYY')), ('species', survey.species)) scopes (scope, key),
    -- A few seedlings say nothing of the others, so they stand only for themselves.
    cast(case when looked_at < 10 and looked_at + died_before < first_seedlings then looked_at else first_seedlings end
      as bigint) covered,
    lateral (values
      ('looked_at', looked_at), ('alive', alive), ('covered', covered), ('surviving', rate * covered)
    ) figures (figure, amount)
  where (scope = 'species') = (survey.species is not null) and first_seedlings > 0;

  if payments = '{}' then return; end if;
  return query
  select id, 'desk', '', case when issued_at is null then 'tax_receipts' else 'tax_receipts_to_cancel' end, 1::numeric,
    coalesce(issued_at, requested_at)
  from public.tax_receipts join public.payments payment on id = payment_id
  where payment_id = any (payments)
    and case when issued_at is null then net > 0 else net <> coalesce(invoiced_amount, gross) end;
end $$;

-- All the parts of a forest, as its page shows them. It has no row while nothing of it is planted.
CREATE TABLE private.planted_forests (
    forest_id uuid NOT NULL,
    planted bigint NOT NULL,
    standing bigint NOT NULL,
    points jsonb NOT NULL,
    unplaced jsonb NOT NULL,
    survival jsonb,
    photo_paths text[] NOT NULL
);

CREATE FUNCTION private.counted_planted_forest(forest uuid) RETURNS SETOF private.planted_forests
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  with parts as materialized (select * from private.forest_parts where forest_id = forest)
  select forest, planted, standing, map -> 'points', map -> 'unplaced', survival, array(
    select path from parts, unnest(photos) group by path order by max(taken_on) desc, path limit 8)
  from (
    select sum(planted)::bigint as planted, sum(standing)::bigint as standing,
      case when sum(covered) > 0 then jsonb_build_object(
        'on', max((survival ->> 'on')::date), 'lookedAt', sum((survival ->> 'lookedAt')::bigint),
        'alive', sum((survival ->> 'alive')::bigint), 'covered', sum(covered),
        'surviving', round(sum(covered * (survival ->> 'rate')::numeric)),
        'rate', round(sum(covered * (survival ->> 'rate')::numeric) / sum(covered), 6)) end as survival
    from parts having count(*) > 0
  ) sums, private.map_of(array(select point from parts, unnest(points) point order by point)) map
$$;

-- A planting has a row while something is planted in it.
CREATE TABLE private.planting_figures (
    planting_id uuid NOT NULL,
    number integer NOT NULL,
    project_slug text NOT NULL,
    planted_on date NOT NULL,
    trees integer NOT NULL,
    without_donor integer NOT NULL,
    replacements integer NOT NULL,
    species text[] NOT NULL,
    place text,
    photo_paths text[] NOT NULL,
    checked_on date,
    survival jsonb
);

CREATE TABLE public.plantings (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    number integer NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    project_slug text NOT NULL,
    was_reserved boolean DEFAULT false NOT NULL,
    notified_at timestamp with time zone,
    latitude double precision,
    longitude double precision,
    extra_count integer DEFAULT 0 NOT NULL,
    extra_planted_on date,
    extra_species text,
    extra_place text,
    is_imported boolean DEFAULT false NOT NULL,
    origin_id uuid,
    replaces_id uuid,
    is_centre_derived boolean DEFAULT false NOT NULL,
    imported_month date,
    credited_forest_id uuid,
    CONSTRAINT plantings_check CHECK (private.is_position(latitude, longitude)),
    CONSTRAINT plantings_check1 CHECK (((extra_count = 0) OR ((extra_planted_on IS NOT NULL) AND (extra_species IS NOT NULL)))),
    CONSTRAINT plantings_extra_count_check CHECK ((extra_count >= 0))
);

CREATE FUNCTION private.counted_planting(planting public.plantings) RETURNS SETOF private.planting_figures
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  return query
  with own as materialized (select * from private.seedlings_of(array[planting.id], '{}'))
  select planting.id, planting.number, planting.project_slug, whole.*,
    array(
      select (array_agg(species order by trees desc, species))[1]
      from (select species, sum(trees) as trees from own where species is not null group by species) spellings
      group by private.name_key(species) order by sum(trees) desc, 1),
    (select place from own where place is not null group by place order by sum(trees) desc, place limit 1),
    (array(
      select path from public.planting_counts, unnest(photo_paths) with ordinality photos (path, nth)
      where planting_id = planting.id and withdrawn_at is null order by counted_on desc, created_at desc, nth limit 4
    ) || array(
      select photo_path from own where photo_path is not null and ended_at is null
      group by photo_path order by min(tree_id) limit 4
    ))[1:4],
    survey.checked_on,
    case when survey.surveyed_on is not null then jsonb_build_object(
      'on', survey.surveyed_on, 'source', source, 'lookedAt', looked_at, 'alive', alive, 'diedBefore', died_before,
      'rate', trim_scale(rate)) end
  from (
    select min(planted_on), coalesce(sum(trees) filter (where life = 1), 0)::integer,
      coalesce(sum(trees) filter (where life = 1 and not has_donor), 0)::integer,
      count(*) filter (where life > 1)::integer
    from own having count(*) > 0
  ) whole
  left join private.latest_survey(planting.id) survey on survey.species is null;
end $$;

-- The other counts take a payment as it stands today. Where money went back, this adds the difference from how it
-- stood at the end of each month, by the days of its lines in the ledger.
CREATE FUNCTION private.counted_reversals(payment public.payments) RETURNS SETOF private.owed_parts
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  price integer := (select tree_price from public.donations where id = payment.donation_id);
  gift_month text := private.month_of(payment.paid_at);
  -- A refund takes unplanted trees first. While one is left, a voided seedling stands for no tree of this payment.
  has_waiting_trees boolean := exists (
    select from public.trees where payment_id = payment.id and life = 1 and planted_on is null and voided_at is null);
begin
  return query
  with events as (
    select greatest(month, gift_month) as month, sum(money) as money, sum(seedlings) as seedlings,
      sum(standing) as standing
    from (
      select gift_month, payment.gross, 0, 0
      union all
      select private.month_of(happened_at), gross, 0, 0 from public.movements
      where payment_id = payment.id and kind <> 'payment' and voided_at is null
      union all
      select to_char(first_day, 'YYYY-MM'), 0, count(*), count(*) filter (where voided_at is null)
      from public.trees tree, coalesce(
        case when life > 1 then (select planted_on from public.tree_lives where (tree_id, life) = (tree.id, 1)) end,
        planted_on) first_day
      where payment_id = payment.id and first_day is not null
        and (voided_at is null or (not has_waiting_trees and first_day <= private.day_of(voided_at)))
      group by first_day
    ) happened (month, money, seedlings, standing)
    group by 1
  ), month_ends as (
    select month, standing, sum(seedlings) over so_far as seedlings, private.trees_earned(
      jsonb_populate_record(payment, jsonb_build_object('net', greatest(sum(money) over so_far, 0))), price) as paid_for
    from events window so_far as (order by month)
  ), delivered as (
    select month, standing, paid_for, max(least(seedlings, paid_for)) over (order by month) as planted from month_ends
  ), changes as (
    select month, case when month = gift_month then paid_for - payment.tree_count end as given,
      planted - lag(planted, 1, 0) over in_order - standing as planted,
      lag(greatest(paid_for, planted)) over in_order - greatest(paid_for, planted) as voided
    from delivered window in_order as (order by month)
  )
  select payment.id::text, month, figure, amount::numeric
  from changes, lateral (values ('donated', given), ('owed_planted', planted), ('owed_voided', voided)) figures (figure, amount)
  where amount <> 0;
end $$;

-- The totals as they should be, given the parts.
CREATE FUNCTION private.counted_totals() RETURNS SETOF private.figure_totals
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select scope, key, figure, sum(amount) from (
    select scope, key, figure, amount from private.figure_parts
    union all
    select counted.* from (
      select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
        planting_id is not null, life = 1, with_photo and photo_path is null, count(*)
      from public.trees where voided_at is null group by 1, 2, 3, 4, 5, 6
    ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
      private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted
    union all
    select 'month', to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM'), 'donated', tree_count
    from public.payments
    union all
    select 'month', to_char(day, 'YYYY-MM'), 'income', private.income_of(line) from public.movements line
    union all
    select 'month', month, figure, amount from private.all_owed()
    union all
    select 'desk', '', 'new_messages', count(*) from public.messages where status = 'nuevo'
    union all
    select counted.* from public.donations gift, private.forest_figures_of(gift, 1) counted where forest_id is not null
  ) parts
  group by 1, 2, 3 having sum(amount) <> 0
$$;

-- For how many of `trees`, among a planting's first seedlings, its survival stands. A survey of a few seedlings
-- stands for no more than that many.
CREATE FUNCTION private.covered_by_survey(planting private.planting_figures, trees bigint) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case when looked_at < 10 and looked_at + died_before < planting.trees then least(trees, looked_at) else trees end
  from cast(planting.survival ->> 'lookedAt' as bigint) looked_at,
    cast(planting.survival ->> 'diedBefore' as bigint) died_before
  where planting.survival is not null and trees > 0
$$;

-- A seedling that died, as `trees` held it when the tree joined the queue again.
CREATE TABLE public.tree_lives (
    tree_id text NOT NULL COLLATE pg_catalog."C",
    life smallint NOT NULL,
    planting_id uuid,
    project_slug text,
    planted_on date NOT NULL,
    species text,
    place text,
    photo_path text,
    latitude double precision,
    longitude double precision,
    accuracy real,
    height_cm integer,
    found_dead_on date NOT NULL,
    ended_at timestamp with time zone DEFAULT now() NOT NULL,
    told_at timestamp with time zone
);

CREATE VIEW private.seedlings AS
 SELECT trees.planting_id,
    trees.payment_id,
    trees.id AS tree_id,
    trees.life,
    trees.project_slug,
    trees.planted_on,
    trees.species,
    trees.place,
    trees.photo_path,
    trees.latitude,
    trees.longitude,
    1 AS trees,
    (trees.voided_at IS NULL) AS has_donor,
        CASE
            WHEN (trees.condition = 'dead'::text) THEN trees.seen_on
            ELSE NULL::date
        END AS found_dead_on,
    NULL::timestamp with time zone AS ended_at,
    false AS awaits_replacement
   FROM public.trees
  WHERE ((trees.planted_on IS NOT NULL) AND ((trees.voided_at IS NULL) OR ( SELECT payments.accepted
           FROM public.payments
          WHERE (payments.id = trees.payment_id))))
UNION ALL
 SELECT ended.planting_id,
    tree.payment_id,
    tree.id AS tree_id,
    ended.life,
    ended.project_slug,
    ended.planted_on,
    ended.species,
    ended.place,
    ended.photo_path,
    ended.latitude,
    ended.longitude,
    1 AS trees,
    (tree.voided_at IS NULL) AS has_donor,
    ended.found_dead_on,
    ended.ended_at,
    ((tree.life = (ended.life + 1)) AND (tree.planted_on IS NULL) AND (tree.voided_at IS NULL)) AS awaits_replacement
   FROM (public.tree_lives ended
     JOIN public.trees tree ON ((tree.id = ended.tree_id)))
  WHERE ((tree.voided_at IS NULL) OR ( SELECT payments.accepted
           FROM public.payments
          WHERE (payments.id = tree.payment_id)))
UNION ALL
 SELECT plantings.id AS planting_id,
    NULL::uuid AS payment_id,
    (NULL::text COLLATE "C") AS tree_id,
    (1)::smallint AS life,
    plantings.project_slug,
    plantings.extra_planted_on AS planted_on,
    plantings.extra_species AS species,
    plantings.extra_place AS place,
    NULL::text AS photo_path,
    NULL::double precision AS latitude,
    NULL::double precision AS longitude,
    plantings.extra_count AS trees,
    false AS has_donor,
    NULL::date AS found_dead_on,
    NULL::timestamp with time zone AS ended_at,
    false AS awaits_replacement
   FROM public.plantings
  WHERE (plantings.extra_count > 0);

-- The first seedlings of the plantings that are credited to the forest, less those that were given to it.
CREATE FUNCTION private.credited_seedlings(forest uuid) RETURNS SETOF private.seedlings
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from private.seedlings_of(array(select id from public.plantings where credited_forest_id = forest), '{}')
  where life = 1 and not (has_donor and forest is not distinct from (
    select (select forest_id from public.donations where id = donation_id) from public.payments where id = payment_id))
$$;

CREATE FUNCTION private.date_code_switch() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  new.switched_at := old.switched_at || now();
  return new;
end $$;

CREATE FUNCTION private.date_subscription_stop() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  new.subscription_stopped_at := case when new.subscription_status <> 'active' then now() end;
  return new;
end $$;

CREATE FUNCTION private.day_of(instant timestamp with time zone) RETURNS date
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select (instant at time zone 'America/Mexico_City')::date
$$;

CREATE FUNCTION private.days_to_confirm() RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$ select 7 $$;

CREATE FUNCTION private.days_to_consent() RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$ select 30 $$;

-- The median, so that one bad reading does not move it.
CREATE FUNCTION private.derive_centre(planting uuid) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.plantings set latitude = north, longitude = east, is_centre_derived = north is not null
  from (
    select percentile_cont(0.5) within group (order by latitude) as north,
      percentile_cont(0.5) within group (order by longitude) as east
    from (
      select latitude, longitude from public.trees where planting_id = planting and planted_on is not null
      union all
      select latitude, longitude from public.tree_lives where planting_id = planting
    ) point
  ) middle
  where id = planting and (latitude is null or is_centre_derived)
    and (latitude, longitude) is distinct from (north, east)
$$;

-- A gift that was paid with a code has received nothing: its money came in when the code was bought.
CREATE FUNCTION private.desk_donation(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.donation_json(donation) || jsonb_build_object(
    'id', donation.id,
    'status', private.desk_status(donation),
    'monthlyState', private.monthly_state(donation),
    'isImported', donation.is_imported,
    'received', coalesce(sum(net) filter (where currency = 'MXN' and provider <> 'gift'), 0),
    'incomeKind', donation.income_kind,
    'concept', donation.income_concept,
    'email', donation.email,
    'firstName', donation.first_name,
    'lastName', donation.last_name,
    'phone', donation.phone,
    'language', donation.language,
    'publicName', coalesce(donation.public_name, donation.hidden_public_name),
    'isPublicNameHidden', donation.hidden_public_name is not null,
    'reference', donation.reference,
    'countsFor', private.named_forest(donation.forest_id),
    'source', jsonb_strip_nulls(jsonb_build_object('source', donation.utm_source, 'medium', donation.utm_medium,
      'campaign', donation.utm_campaign, 'site', donation.referring_site)),
    'donorType', donation.donor_type,
    'treePrice', donation.tree_price,
    'treeNames', donation.tree_names,
    'batchId', (select batch.id from public.gift_code_batches batch where batch.donation_id = donation.id),
    'unmatched', case when donation.unmatched_amount > 0 then jsonb_build_object(
      'amount', donation.unmatched_amount, 'isNew', donation.unmatched_amount <> donation.unmatched_amount_seen) end,
    'payments', coalesce(jsonb_agg(jsonb_build_object(
      'id', id, 'number', number, 'paidAt', paid_at, 'channel', channel, 'providerPaymentId', provider_payment_id,
      'currency', currency, 'gross', gross, 'net', net, 'treeCount', tree_count, 'attention', attention,
      'giftCode', gift_code, 'repaid', repaid_by_hand, 'repaidOn', repaid_on,
      'fee', (
        select case when count(fee) = count(*) then coalesce(sum(fee), 0) end from public.movements
        where payment_id = payments.id and voided_at is null)
    ) order by number desc), '[]')
  )
  from public.payments where donation_id = donation.id
$$;

CREATE FUNCTION private.desk_forest(forest public.forests) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.forest_details(forest) || jsonb_build_object(
    'id', forest.id, 'createdAt', forest.created_at, 'slug', forest.slug, 'kind', forest.kind,
    'language', forest.language, 'ownerEmail', forest.owner_email, 'closedAt', forest.closed_at,
    'hasEnded', coalesce(forest.ends_on < private.day_of(now()), false), 'isHidden', forest.is_hidden,
    'awaitsReview', private.awaits_review(forest), 'trees', private.forest_trees(forest.id),
    'income', (
      select coalesce(sum(net), 0) from public.donations donation join public.payments on donation_id = donation.id
      where forest_id = forest.id and provider <> 'gift' and currency = 'MXN'))
$$;

CREATE FUNCTION private.desk_status(donation public.donations) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when status in ('pending', 'failed', 'expired') then 'unpaid' else status end
  from private.donation_status(donation) status
$$;

CREATE FUNCTION private.desk_tax_receipt(of_payment uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select (public.desk_tax_receipts(jsonb_build_object('filter', jsonb_build_object('id', of_payment))) -> 0) - 'cursor'
$$;

CREATE FUNCTION private.desk_tree(tree public.trees) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', tree.id,
    'oldId', tree.old_id,
    'name', coalesce(tree.name, tree.hidden_name),
    'isNameHidden', tree.hidden_name is not null,
    'state', case
      when tree.voided_at is not null then 'voided'
      when tree.planted_on is not null then 'planted'
      when tree.planting_id is not null then 'reserved'
      else 'waiting'
    end,
    'withPhoto', tree.with_photo,
    'photoPath', tree.photo_path,
    'projectSlug', tree.project_slug,
    'donatedAt', tree.donated_at,
    'plantedOn', tree.planted_on,
    'species', tree.species,
    'place', tree.place,
    'plantingId', tree.planting_id,
    'isFinal', private.is_final(tree),
    'isImported', private.is_imported(tree),
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy),
    'heightCm', tree.height_cm,
    'condition', tree.condition,
    'seenOn', tree.seen_on,
    'life', tree.life,
    'pastLives', array(
      select jsonb_build_object(
        'life', life, 'plantingId', planting_id, 'projectSlug', project_slug, 'plantedOn', planted_on, 'species', species,
        'place', place, 'photoPath', photo_path, 'position', private.fix_json(latitude, longitude, accuracy),
        'heightCm', height_cm, 'foundDeadOn', found_dead_on, 'toldAt', told_at)
      from public.tree_lives where tree.life > 1 and tree_id = tree.id order by life),
    'donationId', donation.id,
    'confirmationId', donation.confirmation_id,
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'donorEmail', donation.email
  )
  from public.payments payment join public.donations donation on donation.id = payment.donation_id
  where payment.id = tree.payment_id
$$;

-- Gives the trees of judged rows, all of which have their `tree_ids` by now, their plantings and their details.
CREATE FUNCTION private.detail_history(judged jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  update private.history_rows known set details = given.details
  from jsonb_to_recordset(judged) as given (entry uuid, details jsonb) where known.id = entry and given.details <> '{}';

  with measured as materialized (
    select unnest(tree_ids) as id, "heightCm", point.*
    from jsonb_to_recordset(judged) as given (tree_ids text[], position jsonb, "heightCm" integer, "visitedOn" date),
      jsonb_to_record(position) as point (latitude double precision, longitude double precision, accuracy real)
    where "visitedOn" is null and (position is not null or "heightCm" is not null)
  ), dead as (
    update public.tree_lives past set height_cm = coalesce(height_cm, "heightCm"),
      latitude = coalesce(past.latitude, measured.latitude), longitude = coalesce(past.longitude, measured.longitude),
      accuracy = case when past.latitude is null then measured.accuracy else past.accuracy end
    from measured where tree_id = measured.id and life = 1
  )
  update public.trees tree set height_cm = coalesce(height_cm, "heightCm"),
    latitude = coalesce(tree.latitude, measured.latitude), longitude = coalesce(tree.longitude, measured.longitude),
    accuracy = case when tree.latitude is null then measured.accuracy else tree.accuracy end
  from measured where tree.id = measured.id and life = 1 and voided_at is null;

  perform private.gather_imported(array(
    select unnest(tree_ids) from jsonb_to_recordset(judged) as given (tree_ids text[], "plantedOn" date)
    where "plantedOn" is not null));
  perform private.derive_centre(planting_id) from (
    select distinct (select (private.first_seedling(tree)).planting_id from public.trees tree where id = tree_ids[1])
    from jsonb_to_recordset(judged) as given (tree_ids text[], position jsonb) where position is not null) placed;
  perform private.apply_visits(jsonb_agg(given || jsonb_build_object('id', given #> '{tree_ids,0}')))
  from jsonb_array_elements(judged) given where given ? 'visitedOn';
end $$;

CREATE FUNCTION private.discard_file(bucket text, path text) RETURNS void
    LANGUAGE sql STRICT
    SET search_path TO ''
    AS $$
  insert into public.discarded_files values (bucket, path) on conflict do nothing
$$;

-- Call it once the tree no longer has the photo. One that its history or a held record shows is kept.
CREATE FUNCTION private.discard_photo(of_tree text, path text) RETURNS void
    LANGUAGE plpgsql STRICT
    SET search_path TO ''
    AS $$
begin
  if exists (select from public.trees where id = of_tree and photo_path = path)
    or exists (select from public.tree_lives where tree_id = of_tree and photo_path = path)
    or exists (select from public.visits where tree_id = of_tree and photo_path = path)
    or exists (
      select from private.field_records
      where tree_id = of_tree and path = any (photo_paths) and held_because is not null and decision is distinct from 'use')
  then return; end if;
  update private.field_records set photo_paths = '{}' where tree_id = of_tree and path = any (photo_paths);
  perform private.discard_file('tree-photos', path);
end $$;

-- Its trees wait again, for the project that their donors chose.
CREATE FUNCTION private.dissolve_planting(planting public.plantings) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  photographed public.trees[] := array(select tree from public.trees tree where planting_id = planting.id and photo_path is not null);
  -- Their donors have not heard of the deaths, so the dead seedlings are under review again.
  untold text[] := array(
    select id from public.trees tree join public.tree_lives dead on (tree_id, dead.life) = (id, tree.life - 1)
    where planting.replaces_id is not null and tree.planting_id = planting.id and told_at is null);
begin
  update public.trees tree set
    project_slug = private.chosen_project(tree), planting_id = null, planted_on = null, species = null, place = null,
    photo_path = null, latitude = null, longitude = null, accuracy = null, height_cm = null
  where planting_id = planting.id;
  perform private.discard_photo(id, photo_path) from unnest(photographed);
  perform private.resume_life(id) from unnest(untold) id;

  -- Only withdrawn visits and counts are left.
  update public.visits set planting_id = null where planting_id = planting.id;
  perform private.discard_file('tree-photos', path)
  from public.planting_counts, unnest(photo_paths) path where planting_id = planting.id;
  update private.field_records set photo_paths = '{}'
  where id in (select id from public.planting_counts where planting_id = planting.id);
  delete from public.planting_counts where planting_id = planting.id;

  update private.batch_members set is_current = false where planting_id = planting.id;
  insert into private.former_plantings values (planting.id, planting.number, planting.project_slug, planting.origin_id)
  on conflict do nothing;
  delete from public.plantings where id = planting.id;
end $$;

-- What a donor may add to a gift. A new field goes here, and is then in the data of pages, e-mails and the desk.
CREATE FUNCTION private.donation_details(donation public.donations) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return jsonb_build_object('projectSlug', donation.project_slug, 'dedication', donation.dedication);
end $$;

-- A buyer's pages and e-mails tell of the present. It has no certificate, since it has planted nothing.
CREATE FUNCTION private.donation_json(donation public.donations) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return private.donation_details(donation) || jsonb_build_object(
    'confirmationId', donation.confirmation_id,
    'receiptToken', donation.receipt_token,
    'createdAt', donation.created_at,
    'kind', donation.kind,
    'method', donation.method,
    'amount', donation.amount,
    'treeCount', donation.tree_count,
    'subscription', donation.subscription_status,
    'isCancelled', donation.is_cancelled,
    'present', case when donation.is_present then private.present_json(donation) end
  );
end $$;

CREATE FUNCTION private.donation_status(donation public.donations) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return case
    when bool_or(is_paid) then 'paid'
    when bool_or(net > 0) then 'review'
    when count(*) > 0 then 'refunded'
    when donation.checkout_status = 'open' then 'pending'
    when donation.checkout_status = 'complete' then 'waiting'
    else donation.checkout_status
  end
  from public.payments where donation_id = donation.id;
end $$;

-- The donor's pages say how much of a transfer is in no payment.
CREATE FUNCTION private.donation_summary(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.donation_json(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'status', private.donation_status(donation),
    'payments', coalesce(jsonb_agg(private.payment_summary(payment) order by number desc), '[]'),
    'voucher', case when donation.checkout_status = 'waiting' then donation.voucher end,
    'unmatchedAmount', donation.unmatched_amount,
    'forest', private.forest_of(donation)
  )
  from public.payments payment where donation_id = donation.id
$$;

-- Every donation of whoever made this one, paid or not.
CREATE FUNCTION private.donations_of_donor(gift uuid) RETURNS SETOF public.donations
    LANGUAGE plpgsql STABLE ROWS 5
    SET search_path TO ''
    AS $$
declare
  donor text := (select private.donor_key(email, first_name, last_name, id) from public.donations where id = gift);
begin
  return query select * from public.donations where private.donor_key(email, first_name, last_name, id) = donor;
end $$;

-- A condition on a row of donations, as SQL for private.page_of. Null without words.
-- It must keep the expression of the index donations_by_donor.
CREATE FUNCTION private.donor_condition(words tsquery) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $_$
  select $sql$ private.searchable(first_name || ' ' || last_name || ' ' || coalesce(email, '') || ' '
    || coalesce(public_name, hidden_public_name, '') || ' ' || coalesce(reference, '')) @@ $sql$ || quote_literal(words)
$_$;

CREATE FUNCTION private.donor_json(donation public.donations) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'email', donation.email, 'firstName', donation.first_name, 'lastName', donation.last_name,
    'dedication', donation.dedication)
$$;

-- Who made a gift: its address, or else its name. A gift with neither, such as an erased one, stands alone, and so
-- does one whose name only says that there is none. An address has no space, so the three kinds never meet.
CREATE FUNCTION private.donor_key(email text, first_name text, last_name text, gift uuid) RETURNS text
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO ''
    AS $_$
declare
  name text;
begin
  if email is not null then return email; end if;
  name := private.name_key(first_name || last_name);
  if name ~ '^[[:punct:]]*(|(donante|donador|donadora|donativo)?anonim[oa]s?|anonymous(donor)?|sinnombre|desconocid[oa]|unknown|n/?[ad])[[:punct:]]*$'
  then
    return 'gift ' || gift;
  end if;
  return 'name ' || name;
end $_$;

-- Anyone can begin a checkout under another's address, so only what was paid says who a donor is.
CREATE FUNCTION private.donor_summary(gift public.donations) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return (
    with theirs as (select * from private.donations_of_donor(gift.id)),
    paid as (
      select payment.*, income_kind is null as is_gift,
        (select sum(private.income_of(line)) from public.movements line where payment_id = payment.id) as income
      from theirs join public.payments payment on donation_id = theirs.id
    ), known as (
      select theirs.*, nullif(trim(first_name || ' ' || last_name), '') as name
      from theirs where id in (select donation_id from paid) or (id = gift.id and not exists (select from paid))
    )
    select jsonb_build_object(
      'id', gift.id,
      'email', gift.email,
      'knownBy', case when gift.email is not null then 'email'
        else split_part(private.donor_key(null, gift.first_name, gift.last_name, gift.id), ' ', 1) end,
      'names', array(
        select (array_agg(name order by is_cancelled, created_at desc))[1] from known where name is not null
        group by private.name_key(name) order by bool_and(is_cancelled), max(created_at) desc),
      'phone', (select phone from known where phone is not null order by created_at desc limit 1),
      'language', (select language from known order by is_imported, created_at desc limit 1),
      'firstGiftAt', min(paid_at) filter (where is_paid and is_gift),
      'lastGiftAt', max(paid_at) filter (where is_paid and is_gift),
      'giftCount', count(distinct donation_id) filter (where is_paid and is_gift),
      'given', coalesce(sum(income) filter (where is_gift), 0),
      'otherIncome', coalesce(sum(income) filter (where not is_gift), 0),
      'paidWithCodes', coalesce(sum(net) filter (where provider = 'gift'), 0),
      'treeCount', coalesce(sum(tree_count), 0),
      'monthlyState', (
        select state from private.donations_of_donor(gift.id) monthly, private.monthly_state(monthly) state
        order by array_position('{failing,running,ended}', state) limit 1))
    from paid);
end $$;

-- Each donor with a tree whose planting was counted or visited in the last year, and since their last news.
CREATE FUNCTION private.donors_with_news() RETURNS TABLE(email text, standing text, free_from timestamp with time zone)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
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

-- Never one that a spreadsheet would turn into a number. It may be taken.
CREATE FUNCTION private.draw_gift_code() RETURNS text
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $_$
declare
  drawn text;
begin
  loop
    drawn := private.six_random_symbols();
    if drawn !~ '^[0-9]+(E[0-9]+)?$' then return drawn; end if;
  end loop;
end $_$;

CREATE FUNCTION private.drop_consent_request() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  delete from public.outbox where recipient = old.email and kind = 'consent-request' and status <> 'sent';
  return null;
end $$;

-- A long list can wait for the daily quota until its codes have expired.
CREATE FUNCTION private.drop_mail_of_expired_codes() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  delete from public.outbox
  where status <> 'sent' and kind = 'gift-code' and (payload ->> 'expiresOn')::date < private.day_of(now())
$$;

CREATE FUNCTION private.drop_mail_of_link() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  delete from public.outbox where dedupe_key = 'member-link:' || old.id and status <> 'sent';
  return null;
end $$;

-- Those rows were kept for a donor's page. Nothing would find them once the address has no donation.
CREATE FUNCTION private.drop_pruned_mail() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  delete from public.outbox
  where recipient = old.email and pruned_at is not null and kind not in ('present', 'gift-code')
    and not exists (select from public.donations where email = old.email);
  return null;
end $$;

-- Only those that nothing refers to, so that one which staff have used cannot stop the hourly job.
CREATE FUNCTION private.drop_unconfirmed_forests(ids uuid[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with dropped as (
    delete from public.forests forest
    where id = any (ids) and opened_at is null
      and not exists (select from public.donations where forest_id = forest.id)
      and not exists (select from public.gift_code_batches where forest_id = forest.id)
      and not exists (select from public.plantings where credited_forest_id = forest.id)
    returning id, owner_email
  )
  delete from public.outbox using dropped
  where recipient = owner_email and dropped.id::text in (payload ->> 'forestId', payload #>> '{forests,0,forestId}')
$$;

-- The deaths that it would have told of are untold again. A mail and its telling share their transaction's time.
CREATE FUNCTION private.drop_unsent_notice(planting public.plantings, mailbox text) RETURNS boolean
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with dropped as (
    delete from public.outbox
    where recipient = mailbox and kind = 'trees-planted' and status <> 'sent' and (
      exists (select from public.trees where id = payload #>> '{trees,0,id}' and planting_id = planting.id)
      or exists (select from public.tree_lives where tree_id = payload #>> '{trees,0,id}' and planting_id = planting.id
        and ended_at >= outbox.created_at))
    returning created_at
  ), untold as (
    update public.tree_lives set told_at = null
    where told_at in (select created_at from dropped) and tree_id in (
      select tree.id from public.trees tree
      join public.payments payment on payment.id = tree.payment_id
      join public.donations donation on donation.id = payment.donation_id
      -- The gift whose address is being corrected has its new one already.
      where tree.planting_id = planting.id and tree.life > 1 and not exists (
        select from public.outbox told
        where recipient = donation.email and recipient <> mailbox and kind = 'trees-planted' and told.created_at = told_at))
  )
  select count(*) > 0 from dropped
$$;

-- For trees that were found dead. They wait again, for the project that their donor chose.
CREATE FUNCTION private.end_lives(tree_ids text[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into public.tree_lives (
    tree_id, life, planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
    height_cm, found_dead_on)
  select id, life, planting_id, project_slug, planted_on, species, place, photo_path, latitude, longitude, accuracy,
    height_cm, seen_on
  from public.trees where id = any (tree_ids);
  update public.trees tree set
    life = life + 1, project_slug = private.chosen_project(tree), planting_id = null, planted_on = null, species = null,
    place = null, photo_path = null, latitude = null, longitude = null, accuracy = null, height_cm = null,
    condition = null, seen_on = null
  where id = any (tree_ids);
$$;

CREATE FUNCTION private.end_standing_details() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  delete from public.standing_tax_details where donation_id = new.id;
  return null;
end $$;

-- What staff correct was never so. Its line is voided and written anew, so a month can say what changed in it.
CREATE FUNCTION private.enter_corrected_payment() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if (old.paid_at, old.gross) <> (new.paid_at, new.gross) then
    with wrong as (
      update public.movements set voided_at = now()
      where payment_id = new.id and kind = 'payment' and voided_at is null returning *
    )
    insert into public.movements (payment_id, kind, happened_at, currency, gross, fee, provider_id, balance_transaction_id)
    select payment_id, kind, new.paid_at, currency, new.gross, fee, provider_id, balance_transaction_id from wrong;
  end if;
  if (old.repaid_by_hand, old.repaid_on) is distinct from (new.repaid_by_hand, new.repaid_on) then
    update public.movements set voided_at = now() where payment_id = new.id and kind = 'repayment' and voided_at is null;
    insert into public.movements (payment_id, kind, happened_at, currency, gross, fee)
    select new.id, 'repayment', greatest(private.instant_on(new.repaid_on), new.paid_at), new.currency, -new.repaid_by_hand, 0
    where new.repaid_by_hand > 0;
  end if;
  return null;
end $$;

-- Notes what the provider has said of a line. It never unsays a fee: PayPal hides one while a payment is disputed.
CREATE FUNCTION private.enter_fee(line uuid, reported jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.movements set fee = coalesce(stated_fee, fee), balance_transaction_id = coalesce(named, balance_transaction_id)
  from (values ((reported ->> 'fee')::bigint, reported ->> 'balanceTransactionId')) said (stated_fee, named)
  where id = line
    and (fee, balance_transaction_id) is distinct from (coalesce(stated_fee, fee), coalesce(named, balance_transaction_id))
$$;

CREATE FUNCTION private.enter_new_payments() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into public.movements (payment_id, kind, happened_at, currency, gross, fee, provider_id)
  select id, 'payment', paid_at, currency, gross, case when provider = 'offline' then 0 end,
    case when provider <> 'offline' then provider_payment_id end
  from added where provider <> 'gift' and gross > 0;
  return null;
end $$;

-- `reported` is a ProviderReversal (packages/server/providers/types.ts). Gives the line, if the reversal is news.
CREATE FUNCTION private.enter_reversal(payment public.payments, reported jsonb) RETURNS uuid
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  moment timestamptz := reported ->> 'at';
  new_kind text := reported ->> 'kind';
  amount bigint := (reported ->> 'amount')::bigint * case when new_kind = 'refund_failed' then 1 else -1 end;
  known public.movements;
  entered uuid;
begin
  if amount = 0 and new_kind <> 'dispute_fee' then return null; end if;
  -- A line that was entered without its ID, for the right amount and day, is this one.
  select * into known from public.movements
  where payment_id = payment.id and voided_at is null and kind not in ('payment', 'repayment') and case
    when provider_id is null then gross = amount and day = coalesce(private.day_of(moment), day)
    else provider_id = reported ->> 'id' and sign(gross) = sign(amount)
  end
  order by provider_id nulls last, happened_at limit 1;
  -- PayPal tells a chargeback from a refund only for as long as it lists the event.
  if known.kind = 'lost_dispute' and payment.provider = 'paypal' then new_kind := known.kind; end if;

  if not known.is_day_known and known.day <> private.day_of(moment) then
    -- Its guessed day was wrong. No line changes its month unseen, so it is voided and written anew.
    update public.movements set voided_at = now() where id = known.id;
  elsif known.id is not null then
    update public.movements set
      provider_id = reported ->> 'id', kind = new_kind, is_day_known = is_day_known or moment is not null
    where id = known.id and (provider_id is null or kind <> new_kind or (not is_day_known and moment is not null));
    perform private.enter_fee(known.id, reported);
    return null;
  end if;

  insert into public.movements (
    payment_id, kind, happened_at, is_day_known, currency, gross, fee, provider_id, balance_transaction_id
  ) values (
    payment.id, new_kind, coalesce(moment, now()), moment is not null, payment.currency, amount,
    coalesce((reported ->> 'fee')::bigint, known.fee), reported ->> 'id',
    coalesce(reported ->> 'balanceTransactionId', known.balance_transaction_id)
  ) returning id into entered;
  return case when known.id is null then entered end;
end $$;

CREATE FUNCTION private.erase_code_recipient(mailbox text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update private.code_recipients set email = null, name = null, former_emails = '{}' where email = mailbox;
  update private.code_recipients set former_emails = array_remove(former_emails, mailbox) where mailbox = any (former_emails);
$$;

-- Blanks what these donations say of their donors. A receipt's link stops working, except for those in `still_linked`.
CREATE FUNCTION private.erase_donors(ids uuid[], still_linked uuid[] DEFAULT '{}'::uuid[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.donations set
    email = null, first_name = '', last_name = '', phone = null, dedication = null, tree_names = '{}',
    public_name = null, hidden_public_name = null, donor_type = null, reference = null, request_digest = null,
    checkout_url = null, voucher = null, income_concept = null, wants_updates = false,
    receipt_token = case when id = any (still_linked) then receipt_token else private.new_token() end
  where id = any (ids)
$$;

-- The row stays, since other people's gifts belong to it, but nothing can make it a page again.
CREATE FUNCTION private.erase_forests(mailbox text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if not exists (select from public.forests where owner_email = mailbox) then return; end if;
  delete from private.personal_forests where forest_id in (select id from public.forests where owner_email = mailbox);
  -- `send-mail` may have queued more mail just before those rows went.
  delete from public.outbox where recipient = mailbox;
  update public.outbox set payload = payload || '{"forest": null}'
  where payload #>> '{forest,slug}' in (select slug from public.forests where owner_email = mailbox);

  -- A new slug needs a lock that conflicts with every gift in progress, and such a gift may be waiting for a lock
  -- that erasure holds. So this comes last and does not wait: the erasure fails, and never the payment.
  perform from public.forests where owner_email = mailbox for update nowait;
  delete from private.forest_links where forest_id in (select id from public.forests where owner_email = mailbox);
  perform private.drop_unconfirmed_forests(array(select id from public.forests where owner_email = mailbox));
  update public.forests set
    slug = 'erased-' || private.new_token(), title = '[…]', story = '', title_en = null, story_en = null,
    picture = null, ends_on = null, owner_email = null, notice_version = null,
    opened_at = null, closed_at = now(), is_listed = false, is_hidden = true
  where owner_email = mailbox;
end $$;

-- The code keeps its balance. An erased buyer's present still goes, with no name and no words.
CREATE FUNCTION private.erase_presents(mailbox text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  affected uuid[] := private.presents_of(mailbox);
begin
  update public.presents set message = null where donation_id = any (affected);
  update public.presents present set recipient_name = '', recipient_email = null
  from public.donations donation
  where donation.id = present.donation_id and donation.id = any (affected)
    and (recipient_email = mailbox or not private.is_given(donation));

  update public.outbox set payload = payload || '{"senderName": "", "message": null}'
  where status = 'sent' and dedupe_key in (select private.present_mail_key(id) from unnest(affected) id);
  -- The buyer's own e-mails repeat the recipient, also one whose address the buyer has since corrected.
  update public.outbox set
    id = case when status = 'sent' then id else gen_random_uuid() end,
    payload = jsonb_set(payload, '{present}', payload -> 'present'
      || '{"recipientName": "", "recipientEmail": null, "message": null, "delivery": "erased"}')
  where jsonb_typeof(payload -> 'present') = 'object' and (payload #>> '{present,recipientEmail}' = mailbox
    or payload ->> 'confirmationId' in (select confirmation_id from public.donations where id = any (affected)));
end $$;

-- Why a planting cannot have this count. Null if it can.
CREATE FUNCTION private.fault_of_count(planting uuid, day date, looked_at integer) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case
    when coalesce(sum(trees), 0) = 0 then 'not_planted'
    when day < min(planted_on) then 'before_planting'
    when looked_at > sum(trees) then 'more_than_planted'
  end
  from (
    select min(planted_on), count(planted_on) from public.trees where planting_id = planting
    union all
    select min(planted_on), count(*) from public.tree_lives where planting_id = planting
    union all
    select extra_planted_on, extra_count from public.plantings where id = planting
  ) seedlings (planted_on, trees)
$$;

-- A kept figure in a month, and its sum over all the months before it.
CREATE FUNCTION private.figure_until(month text, of_figure text, OUT earlier numeric, OUT within numeric) RETURNS record
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(sum(amount) filter (where key < month), 0), coalesce(sum(amount) filter (where key = month), 0)
  from private.figure_totals where scope = 'month' and key <= month and figure = of_figure
$$;

-- What that many trees of gifts, all alike, add to the totals.
CREATE FUNCTION private.figures_of_trees(project text, year double precision, is_planted boolean, is_reserved boolean, is_first boolean, is_owed_a_photo boolean, trees bigint) RETURNS SETOF private.figure_totals
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select scope, key, figure, trees::numeric
  from (values ('project', coalesce(project, '')), ('year', year::text)) scopes (scope, key),
    (values
      ('given', true), ('waiting', is_first and not is_planted), ('to_plant', not is_planted),
      ('unreserved', not is_planted and not is_reserved), ('photos_owed', is_owed_a_photo)
    ) figures (figure, applies)
  where applies and (scope = 'project' or figure in ('given', 'waiting'))
$$;

-- A row of the history describes a tree's first seedling, which may have died since.
CREATE FUNCTION private.first_seedling(tree public.trees) RETURNS public.trees
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when tree.life = 1 then tree else jsonb_populate_record(
    tree, (select to_jsonb(past) from public.tree_lives past where tree_id = tree.id and life = 1)) end
$$;

CREATE FUNCTION private.fix_json(latitude double precision, longitude double precision, accuracy real) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select private.position_json(latitude, longitude) || jsonb_build_object('accuracy', accuracy)
$$;

-- A cancelled code's e-mail does not leave, unless the code is restored.
CREATE FUNCTION private.follow_mailed_code() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  recipient_id uuid := (select id from private.code_recipients where code = new.code);
begin
  if recipient_id is null then return null; end if;
  if new.is_cancelled then
    delete from public.outbox where dedupe_key = 'gift-code:' || recipient_id and status <> 'sent';
  else
    perform private.mail_codes(array[recipient_id]);
  end if;
  return null;
end $$;

-- A donor's wish follows a corrected address. An address that has no gift left, such as an erased one, is forgotten.
CREATE FUNCTION private.follow_news_reader() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION private.follow_position_setting() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.lock_figures();
  delete from private.map_parts where true;
  insert into private.map_parts
  select part.* from private.all_sources(), private.counted_map_parts(plantings, payments) part;
  perform private.redraw_whole_map();
  perform private.recount_planted_forests();
  return null;
end $$;

CREATE FUNCTION private.follow_present_code() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.write_present_mail(donation_id, anew => private.trees_in_code(old) = 0)
  from public.presents where donation_id = new.batch_id;
  return null;
end $$;

CREATE FUNCTION private.follow_present_sender() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.write_present_mail(new.id);
  return null;
end $$;

-- Makes a payment's lines add up to what its provider says is left of it. `reported` is a ProviderPayment.
CREATE FUNCTION private.follow_provider(payment public.payments, reported jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  reported_net bigint := reported ->> 'net';
  reversal jsonb;
  news uuid[] := '{}';
  guessed_at timestamptz;
  rest bigint;
begin
  if payment.provider not in ('stripe', 'paypal') then return; end if;
  perform private.enter_fee(id, reported) from public.movements
  where payment_id = payment.id and kind = 'payment' and voided_at is null;
  for reversal in select jsonb_array_elements(reported -> 'reversals') loop
    news := array_remove(news || private.enter_reversal(payment, reversal), null);
  end loop;

  if news <> '{}' then
    guessed_at := private.void_guesses(payment.id, reported_net, news);
    -- What still has no day stays on the day that was guessed for it.
    update public.movements set happened_at = guessed_at
    where id = any (news) and not is_day_known and gross < 0 and guessed_at is not null;
  end if;
  rest := private.unexplained(payment.id, reported_net);
  if rest <> 0 then
    insert into public.movements (payment_id, kind, happened_at, is_day_known, currency, gross)
    values (payment.id, case when rest < 0 then 'refund' else 'refund_failed' end,
      coalesce(case when rest < 0 then guessed_at end, now()), false, payment.currency, rest);
  end if;
  perform private.plan_rereading(payment);
end $$;

-- What the desk's form edits.
CREATE FUNCTION private.forest_details(forest public.forests) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'title', forest.title, 'story', forest.story, 'titleEn', forest.title_en, 'storyEn', forest.story_en,
    'picture', case when forest.picture_path is null then forest.picture end,
    'picturePath', forest.picture_path, 'logoPath', forest.logo_path, 'goal', forest.goal,
    'endsOn', forest.ends_on, 'projectSlug', forest.project_slug, 'treePrice', forest.tree_price,
    'isListed', forest.is_listed, 'isFeatured', forest.is_featured)
$$;

-- What that gift adds to its forest's totals.
CREATE FUNCTION private.forest_figures_of(gift public.donations, sign integer) RETURNS SETOF private.figure_totals
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select 'forest', gift.forest_id::text, figure, (sign * amount)::numeric
  from (values ('trees', gift.tree_count), ('gifts', 1)) figures (figure, amount)
  where gift.forest_id is not null and gift.tree_count > 0
$$;

-- A forest that a visitor opened, and what its owner has been told. No payment reads or locks this table.
CREATE TABLE private.personal_forests (
    forest_id uuid NOT NULL,
    request_key uuid,
    first_gift_told_at timestamp with time zone,
    goal_told_at timestamp with time zone,
    planting_told_at timestamp with time zone,
    planted_trees_told integer DEFAULT 0 NOT NULL,
    has_untold_planting boolean DEFAULT false NOT NULL
);

CREATE FUNCTION private.forest_mail_due(owner private.personal_forests, forest public.forests) RETURNS text[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array_remove(array[
    case when owner.first_gift_told_at is null and private.forest_trees(forest.id) > 0 then 'forest-first-gift' end,
    case when owner.goal_told_at is null and private.forest_trees(forest.id) >= forest.goal then 'forest-goal' end,
    case when owner.has_untold_planting and coalesce(owner.planting_told_at <= now() - interval '30 days', true)
      then 'forest-planted' end
  ], null)
$$;

-- What a donor's receipt says of the forest that they gave to. A hidden one is not named.
CREATE FUNCTION private.forest_of(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('slug', slug, 'language', language, 'title', title, 'titleEn', title_en)
  from public.forests where id = donation.forest_id and private.is_readable(forests)
$$;

CREATE FUNCTION private.forest_of_link(token text) RETURNS public.forests
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  forest public.forests;
begin
  select * into forest from public.forests
  where id = (select forest_id from private.forest_links where token_hash = private.hash_of(token) and expires_at > now())
    and owner_email is not null
  for no key update;
  if not found then raise exception 'link_expired' using errcode = 'PT410'; end if;
  return forest;
end $$;

CREATE FUNCTION private.forest_summary(forest public.forests) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return jsonb_build_object(
    'slug', forest.slug, 'kind', forest.kind, 'language', forest.language,
    'title', forest.title, 'story', forest.story, 'titleEn', forest.title_en, 'storyEn', forest.story_en,
    'picture', forest.picture, 'picturePath', forest.picture_path, 'logoPath', forest.logo_path,
    'goal', forest.goal, 'trees', private.forest_trees(forest.id), 'projectSlug', forest.project_slug,
    'endsOn', forest.ends_on, 'isOpen', private.takes_gifts(forest), 'isListed', forest.is_listed,
    'daysLeft', case when private.takes_gifts(forest) then forest.ends_on - private.day_of(now()) + 1 end);
end $$;

-- It includes what the caller's own transaction has changed and not yet committed.
CREATE FUNCTION private.forest_total(forest uuid, of_figure text) RETURNS bigint
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return (
    select coalesce(sum(amount), 0) from (
      select * from private.figure_totals
      union all
      select change.* from private.pending_figures, unnest(changes) change
      where transaction_id = pg_current_xact_id_if_assigned()
    ) amounts where (scope, key, figure) = ('forest', forest::text, of_figure));
end $$;

-- Paid trees that are not voided.
CREATE FUNCTION private.forest_trees(forest uuid) RETURNS bigint
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.forest_total(forest, 'trees')
$$;

-- A file is kept, removed, or replaced by the one that came with the call. It is never another forest's.
CREATE FUNCTION private.forest_with(forest public.forests, details jsonb, uploads text[]) RETURNS public.forests
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION private.forests_owned_by(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select to_jsonb(forest) - '{picture_path,logo_path,tree_price,is_featured}'::text[]
    from public.forests forest where owner_email = mailbox order by created_at))
$$;

CREATE FUNCTION private.forests_with_mail_due() RETURNS SETOF uuid
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select forest.id from private.personal_forests owner join public.forests forest on forest.id = owner.forest_id
  where (owner.goal_told_at is null or owner.has_untold_planting) and private.is_readable(forest)
    and private.forest_mail_due(owner, forest) <> '{}'
$$;

-- Runs hourly, so that no trace of an address is kept for more than a day, nor anything else past its time.
CREATE FUNCTION private.forget_attempts() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  delete from private.attempts where hour_started_at < now() - interval '23 hours';
  delete from private.refusals where hour < now() - interval '2 days';
  select private.forget_unconfirmed_forests();
  select private.forget_lapsed_consents();
  select private.drop_mail_of_expired_codes();
$$;

CREATE FUNCTION private.forget_lapsed_consents() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  delete from private.consents consent where private.has_lapsed(consent)
$$;

CREATE FUNCTION private.forget_review() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  new.is_reviewed := false;
  return new;
end $$;

CREATE FUNCTION private.forget_unconfirmed_forests() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  delete from private.forest_links where expires_at <= now();
  select private.drop_unconfirmed_forests(array(
    select id from public.forests
    where owner_email is not null and opened_at is null
      and created_at < now() - make_interval(days => private.days_to_confirm())));
$$;

-- The codes that can be mailed: whole, good for a tree, and nobody's yet. One that was bought online is its buyer's.
CREATE FUNCTION private.free_codes(batch public.gift_code_batches) RETURNS SETOF public.gift_codes
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from public.gift_codes gift
  where batch_id = batch.id and balance = amount and amount >= tree_price and not is_cancelled
    and coalesce(expires_at > now(), true)
    and not exists (select from public.payments where gift_code = gift.code)
    and not exists (select from private.code_recipients where code = gift.code)
    and not exists (select from public.donations where id = batch.donation_id and method <> 'offline')
$$;

-- One planting for each project and month. It is listed at that month, below the work of today.
CREATE FUNCTION private.gather_imported(tree_ids text[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into public.plantings (project_slug, imported_month, is_imported, created_at, notified_at)
  select project_slug, month, true, private.start_of(first_day), private.start_of(first_day) from (
    select project_slug, date_trunc('month', planted_on::timestamp)::date as month, min(planted_on) as first_day
    from public.trees
    where id = any (tree_ids) and planted_on is not null and project_slug is not null and planting_id is null
    group by 1, 2
  ) months
  where not exists (select from public.plantings where (project_slug, imported_month) = (months.project_slug, month))
  order by first_day, project_slug;

  update public.trees tree set planting_id = (
    select id from public.plantings
    where project_slug = tree.project_slug and imported_month = date_trunc('month', tree.planted_on::timestamp)::date)
  where id = any (tree_ids) and planted_on is not null and project_slug is not null and planting_id is null;
$$;

-- Only wrong codes count. Past a limit a right one is refused too, or guessing could simply go on.
CREATE FUNCTION private.gift_code_limit_reached(code text, form_key uuid, headers jsonb, limits jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  is_wrong boolean := not public.is_gift_code(code);
  in_all integer := limits ->> 'wrongCodesInAll';
  guess text := form_key || code;
begin
  -- The site's cap is asked first, so that once it is reached no counter tells right from wrong.
  return coalesce(
    public.limit_reached('wrong-gift-codes', in_all, subject => 'everyone', counting => false),
    public.limit_reached('wrong-gift-codes', (limits ->> 'wrongCodes')::integer,
      headers => headers, counting => is_wrong, repeat_key => guess),
    public.limit_reached('wrong-gift-codes', in_all, subject => 'everyone', counting => is_wrong, repeat_key => guess));
end $$;

-- An abandoned checkout is not a gift.
CREATE FUNCTION private.gifts_of(mailbox text) RETURNS SETOF public.donations
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from public.donations where email = mailbox and checkout_status in ('waiting', 'complete') and income_kind is null
$$;

CREATE FUNCTION private.has_batch(member uuid, batch uuid) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select exists (select from public.staff where user_id = member and role <> 'field')
    or exists (select from private.batch_members where planting_id = batch and user_id = member and is_current)
$$;

CREATE FUNCTION private.has_been_given(donation public.donations) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.is_given(donation) or coalesce(private.replacement_of(donation) -> 'isGiven' = 'true', false)
$$;

CREATE FUNCTION private.has_incomplete_lines(of_donation uuid) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select exists (
    select from public.payments payment join public.movements line on payment_id = payment.id
    where donation_id = of_donation and private.is_incomplete(line))
$$;

-- Consent to the organisation's updates, which it sends through another service. The news of a donor's own
-- trees is something else: see private.news_readers.
CREATE TABLE private.consents (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    email text NOT NULL,
    token text DEFAULT private.new_token() NOT NULL,
    language text NOT NULL,
    source text NOT NULL,
    notice_version text,
    asked_at timestamp with time zone DEFAULT now() NOT NULL,
    times_asked integer DEFAULT 1 NOT NULL,
    confirmed_at timestamp with time zone,
    withdrawn_at timestamp with time zone,
    CONSTRAINT consents_check CHECK (((confirmed_at IS NULL) OR (withdrawn_at IS NULL))),
    CONSTRAINT consents_email_check CHECK (private.is_email(email)),
    CONSTRAINT consents_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT consents_source_check CHECK ((source = ANY (ARRAY['donation'::text, 'message'::text])))
);

CREATE FUNCTION private.has_lapsed(consent private.consents) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select consent.confirmed_at is null
    and greatest(consent.asked_at, consent.withdrawn_at) < now() - make_interval(days => private.days_to_consent())
$$;

-- A token stays valid for an hour after its session has ended, so the session itself is looked up.
CREATE FUNCTION private.has_session() RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select exists (
    select from auth.sessions where id = (auth.jwt() ->> 'session_id')::uuid and user_id = auth.uid())
$$;

CREATE FUNCTION private.hash_of(token text) RETURNS bytea
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select sha256(convert_to(token, 'UTF8'))
$$;

CREATE FUNCTION private.held_json(sent private.field_records) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', sent.id, 'receivedAt', sent.received_at, 'kind', sent.kind, 'reason', sent.held_because,
    'treeId', sent.tree_id, 'treeName', coalesce(tree.name, tree.hidden_name),
    'plantingNumber', (private.batch_named(sent.batch_id)).number,
    'sent', private.account_json(sent.worked_on, sent.species, sent.condition, sent.height_cm,
      private.fix_json(sent.latitude, sent.longitude, sent.accuracy), sent.photo_paths[1], sent.recorded_by),
    'standing', coalesce(
      (select private.account_json(visited_on, null, condition, height_cm, private.fix_json(latitude, longitude, accuracy),
        photo_path, recorded_by)
      from private.rival_visits(sent) order by created_at desc limit 1),
      case when tree.planted_on is not null then private.account_json(tree.planted_on, tree.species, null, tree.height_cm,
        private.fix_json(tree.latitude, tree.longitude, tree.accuracy), tree.photo_path,
        (private.planting_record(tree)).recorded_by) end),
    'count', case when sent.kind = 'count' then jsonb_build_object('lookedAt', sent.looked_at, 'alive', sent.alive) end,
    'choices', coalesce(private.choices_for(sent), '{}'),
    'decision', sent.decision)
  from (select) nothing left join public.trees tree on tree.id = sent.tree_id
$$;

CREATE FUNCTION private.history_key(content jsonb) RETURNS uuid
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select md5(hash_key || content::text)::uuid from private.settings
$$;

-- `seen` stands for all that the report rests on. An import that is given it refuses if any of that has changed.
CREATE FUNCTION private.import_report(judged jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'problems', coalesce(
      jsonb_agg(jsonb_strip_nulls(jsonb_build_object(
        'code', verdict, 'line', line, 'otherLine', nullif(first_line, line), 'donatedOn', given_on)) order by line)
      filter (where not is_change and verdict not in ('unchanged', 'blank')), '[]'),
    'changed', coalesce(sum(coalesce(count, 1)) filter (where is_change), 0),
    'completed', coalesce(sum(count) filter (where verdict = 'completed'), 0),
    'detailed', coalesce(sum(coalesce(count, 1)) filter (where verdict = 'detailed'), 0),
    'visits', count(*) filter (where is_change and visit in ('changed', 'death')),
    'deaths', count(*) filter (where is_change and visit = 'death'),
    'unchanged', coalesce(sum(coalesce(count, 1)) filter (where verdict = 'unchanged'), 0),
    'unplanted', coalesce(
      sum(coalesce(count, 1)) filter (where verdict in ('changed', 'blank') and "plantedOn" is null and visit is null), 0),
    'amount', coalesce(sum(amount) filter (where verdict = 'changed'), 0),
    'misreadLines', coalesce(jsonb_agg(line order by line) filter (where is_misread), '[]'),
    'seen', md5(coalesce(string_agg(concat(line, verdict, visit, replaces), '' order by line), '')))
  from jsonb_to_recordset(judged) as sheet (
    line integer, first_line integer, verdict text, visit text, count integer, amount bigint, "plantedOn" date,
    "donatedOn" date, is_misread boolean, replaces text),
    lateral (select case when verdict = 'before_donation' then "donatedOn" end as given_on,
      verdict in ('changed', 'completed', 'detailed') as is_change) cause
$$;

-- The ledger has a line for each movement of money. Triggers on `payments` and `private.follow_provider` write it.
-- A gift that is paid with a code has no line: its money came in when the code was bought.
CREATE TABLE public.movements (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    payment_id uuid NOT NULL,
    kind text NOT NULL,
    happened_at timestamp with time zone NOT NULL,
    day date GENERATED ALWAYS AS (((happened_at AT TIME ZONE 'America/Mexico_City'::text))::date) STORED NOT NULL,
    is_day_known boolean DEFAULT true NOT NULL,
    currency text NOT NULL,
    gross bigint NOT NULL,
    fee bigint,
    net bigint GENERATED ALWAYS AS ((gross - fee)) STORED,
    provider_id text,
    balance_transaction_id text,
    recorded_at timestamp with time zone DEFAULT now(),
    voided_at timestamp with time zone,
    reclassified_at timestamp with time zone,
    CONSTRAINT money_leaves_as_a_negative CHECK ((sign((gross)::double precision) = (
CASE
    WHEN (kind = ANY (ARRAY['payment'::text, 'refund_failed'::text])) THEN 1
    WHEN (kind = 'dispute_fee'::text) THEN 0
    ELSE '-1'::integer
END)::double precision)),
    CONSTRAINT movements_kind_check CHECK ((kind = ANY (ARRAY['payment'::text, 'refund'::text, 'lost_dispute'::text, 'repayment'::text, 'refund_failed'::text, 'dispute_fee'::text])))
);

-- A month's income is the sum of its lines in the ledger, so a later refund no longer changes it.
CREATE FUNCTION private.income_of(line public.movements) RETURNS bigint
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case when line.voided_at is null and line.currency = 'MXN' then line.gross else 0 end
$$;

-- A donor who tries again from our e-mail was brought by the first attempt's link, and not by their webmail.
CREATE FUNCTION private.inherit_source() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  select utm_source, utm_medium, utm_campaign, referring_site
  into new.utm_source, new.utm_medium, new.utm_campaign, new.referring_site
  from public.donations where id = new.first_attempt_id;
  return new;
end $$;

-- For something of which only the day is known.
CREATE FUNCTION private.instant_on(day date) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when day = private.day_of(now()) then now() else private.start_of(day) + interval '12 hours' end
$$;

-- It takes the place of any earlier invitation to the address.
CREATE FUNCTION private.invite(link_id uuid, mailbox text, as_role text, in_language text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.refuse_if(exists (select from public.staff where email = mailbox), 'already_member');
  perform private.refuse_if(
    public.limit_reached('invitations-to-mailbox', 3, subject => mailbox) is not null, 'rate_limited');
  delete from private.member_links where email = mailbox;
  perform private.mail_member_link(link_id, mailbox, as_role, in_language);
  perform private.audit('member_invited', mailbox, jsonb_build_object('role', as_role));
end $$;

-- The state of a payment's request, or else the kind of its outside invoice. Null with neither.
CREATE FUNCTION private.invoice_state(payment public.payments) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(nullif(state, 'void'), (private.outside_invoice_of(payment.id)).kind, state)
  from (select (
    select private.tax_receipt_state(receipt, payment) from public.tax_receipts receipt where payment_id = payment.id
  )) request (state)
$$;

-- No money has come, none lies unmatched, and the scheduled check has stopped expecting any.
CREATE FUNCTION private.is_abandoned(donation public.donations) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select donation.unmatched_amount = 0
    and coalesce(donation.subscription_status, 'cancelled') = 'cancelled'
    and (donation.next_check_at is null or donation.checkout_status in ('expired', 'failed'))
    and not exists (select from public.payments where donation_id = donation.id)
$$;

CREATE FUNCTION private.is_admin() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select coalesce(private.member_role() = 'admin', false)
$$;

-- Its member's earlier planting of the same tree is still undecided, so this may be about another seedling.
CREATE FUNCTION private.is_behind_held(sent private.field_records) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select exists (
    select from private.field_records
    where tree_id = sent.tree_id and recorded_by = sent.recorded_by and kind = 'plant' and received_at < sent.received_at
      and held_because is not null and decision is null)
$$;

-- Of those, the ones that an outside invoice can cover. A request waits for its own CFDI, and a total is in pesos.
CREATE FUNCTION private.is_coverable(filter jsonb) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $_$
  select '(select true from public.tax_receipts where payment_id = entry.id) is null'
    || case when filter ? 'id' then '' else $sql$ and currency = 'MXN' $sql$ end
$_$;

CREATE FUNCTION private.is_final(tree public.trees) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select tree.planted_on is not null
    and not exists (select from public.plantings where id = tree.planting_id and notified_at is null)
$$;

-- Neither is a present, or both are presents to one address.
CREATE FUNCTION private.is_for_same_person(one public.donations, other public.donations) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select one.is_present = other.is_present and (not one.is_present or (
    select count(distinct coalesce(recipient_email, '')) = 1 from public.presents where donation_id in (one.id, other.id)))
$$;

-- The donor has paid it, or holds its voucher. A withdrawn subscription does not count: it gets cancelled.
CREATE FUNCTION private.is_given(donation public.donations) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select donation.checkout_status in ('waiting', 'complete')
    and not (donation.kind = 'monthly' and donation.withdrawn_at is not null)
$$;

-- For a tree that is already planted: a phone's retake of its own record, or only what the desk's record lacks.
CREATE FUNCTION private.is_harmless(sent private.field_records, tree public.trees) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  earlier private.field_records := private.planting_record(tree);
  agrees boolean := (sent.worked_on, lower(sent.species), coalesce(sent.place, tree.place))
    is not distinct from (tree.planted_on, lower(tree.species), tree.place);
begin
  if earlier.id is not null then
    return private.is_same_phone(earlier, sent) and (agrees or not private.is_final(tree));
  end if;
  return agrees and (tree.photo_path is null or sent.photo_paths = '{}')
    and (tree.latitude is null or sent.latitude is null) and (tree.height_cm <> sent.height_cm) is not true;
end $$;

CREATE FUNCTION private.is_imported(tree public.trees) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select tree.planted_on is not null
    and not exists (select from public.plantings where id = tree.planting_id and not is_imported)
$$;

CREATE FUNCTION private.is_incomplete(line public.movements) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select line.voided_at is null and (line.fee is null or not line.is_day_known)
$$;

-- The last monthly gift of a donor who has no other going on. An erased donor may well give again, so is left out.
CREATE FUNCTION private.is_lapsed(gift public.donations) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return gift.email is not null and private.monthly_state(gift) is not distinct from 'ended' and not exists (
    select from public.donations other
    where email = gift.email and subscription_status is not null and private.monthly_state(other) is not null
      and (subscription_status <> 'cancelled' or (coalesce(subscription_stopped_at, created_at), id)
        > (coalesce(gift.subscription_stopped_at, gift.created_at), gift.id)));
end $$;

CREATE FUNCTION private.is_last_admin(account uuid) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(bool_and(user_id = account), false) from public.staff where role = 'admin'
$$;

-- Whether it puts its giver in the list of donors.
CREATE FUNCTION private.is_listed_gift(gift public.donations) RETURNS boolean
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return gift.income_kind is null and not gift.is_cancelled
    and exists (select from public.payments where donation_id = gift.id);
end $$;

CREATE FUNCTION private.is_readable(forest public.forests) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select forest.opened_at is not null and not forest.is_hidden
$$;

CREATE FUNCTION private.is_retention_due() RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select retention_due_at <= now() from private.settings
$$;

CREATE FUNCTION private.is_same_phone(one private.field_records, other private.field_records) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select coalesce((one.recorded_by, one.session_id) = (other.recorded_by, other.session_id), false)
$$;

-- Once the edits have paused, or have gone on for a quarter of an hour.
CREATE FUNCTION private.is_site_build_due() RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(
    max(changed_at) <= now() - interval '2 minutes' or min(changed_at) <= now() - interval '15 minutes', false)
    and not exists (select from private.site_changes where wait_until > now())
  from private.site_changes where not is_done
$$;

-- "Staff" is the office and the admins, so a function is closed to the field unless it says otherwise.
CREATE FUNCTION private.is_staff() RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select coalesce(private.member_role() in ('admin', 'office'), false)
$$;

-- SQL about a payment called `entry`: it has money standing and no valid CFDI, and fits an UninvoicedFilter
-- (packages/desk/port/invoicing.ts). Each subquery is a look-up by key, so only the period's payments are read.
CREATE FUNCTION private.is_uninvoiced(filter jsonb) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $_$
  select concat_ws(' and ', $sql$ net > 0 and provider <> 'gift'
    and (select true from public.outside_invoice_payments where payment_id = entry.id) is null
    and (select issued_at is not null and entry.net = coalesce(invoiced_amount, entry.gross)
      from public.tax_receipts where payment_id = entry.id) is not true $sql$,
    'id = ' || quote_literal((filter ->> 'id')::uuid),
    'paid_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
    'paid_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
    '(select true from public.tax_receipts where payment_id = entry.id) is '
      || case filter ->> 'details' when 'with' then 'true' when 'without' then 'null' end,
    '(select income_kind from public.donations where id = donation_id) is '
      || case filter ->> 'nature' when 'donation' then 'null' when 'other' then 'not null' end)
$_$;

-- What a row's details would do to the trees that it was imported as: a verdict, as for a visit.
CREATE FUNCTION private.judge_details(tree_ids text[], planted_on date, details jsonb, entry uuid) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  standing public.trees[] := array(select tree from public.trees tree where id = any (tree_ids) and voided_at is null);
  tree public.trees := standing[1];
  news jsonb;
begin
  if tree_ids is not null and cardinality(standing) = 0 then return 'unchanged'; end if;
  if details ? 'visitedOn' then
    if cardinality(standing) > 1 then return 'visit_with_count'; end if;
    tree.life := coalesce(tree.life, 1);
    if tree.life = 1 then tree.planted_on := coalesce(tree.planted_on, planted_on); end if;
    return private.judge_visit(tree, details);
  end if;

  select jsonb_object_agg(key, value) into news from jsonb_each(details)
  where value is distinct from (select known.details -> key from private.history_rows known where id = entry);
  return (
    select case
      when bool_or(measures = 'differs') then 'other_measures'
      when bool_or(measures = 'fills') then 'changed'
      else 'unchanged'
    end
    from unnest(standing) each_tree, private.first_seedling(each_tree) first,
      private.compare_measures(first.latitude, first.longitude, first.height_cm, news) measures);
end $$;

-- `surroundings` is { metres, centres: { slug: [latitude, longitude] } }, since the projects are in content/.
CREATE FUNCTION private.judge_distances(judged jsonb, surroundings jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $_$
  select case when not judged @? '$[*].position.latitude' then judged else (
    select jsonb_agg(case
      when verdict in ('changed', 'completed', 'detailed') and metres > (surroundings ->> 'metres')::integer
      then given || '{"verdict": "far_from_project"}' else given end)
    from jsonb_array_elements(judged) given,
      jsonb_to_record(given) as cells (verdict text, "projectSlug" text, position jsonb),
      jsonb_to_record(position) as point (latitude double precision, longitude double precision),
      cast(surroundings -> 'centres' -> "projectSlug" ->> 0 as double precision) centre_latitude,
      cast(surroundings -> 'centres' -> "projectSlug" ->> 1 as double precision) centre_longitude,
      -- Within a project's reach the Earth is as good as flat.
      cast(111195 * sqrt((latitude - centre_latitude) ^ 2 + ((longitude - centre_longitude) * cosd(centre_latitude)) ^ 2)
        as integer) metres
  ) end
$_$;

-- Joins here are between sets of unknown size, which a nested loop would make quadratic.
CREATE FUNCTION private.judge_history(rows jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    SET enable_nestloop TO 'off'
    AS $$
declare
  -- A project or an ID may have been filled in along with the date.
  fillings text[] := array['{plantedOn}', '{plantedOn,projectSlug}', '{plantedOn,id}', '{plantedOn,projectSlug,id}'];
  detail_keys text[] := '{position,heightCm,visitedOn,condition}';
  -- FIRST_PRICES.tree, which never changes.
  first_price constant integer := 3500;
  filled text;
  judged jsonb;
begin
  create temporary table sheet on commit drop as
  select (given ->> 'line')::integer as line,
    jsonb_strip_nulls(given - '{line,asReleased,countAtFirstPrice}'::text[] - detail_keys
      || jsonb_build_object('count', coalesce(given -> 'countAtFirstPrice', given -> 'count'))) as content,
    (given ->> 'count')::integer as count, given ? 'countAtFirstPrice' as is_by_amount,
    -- How many trees its entry must have, or 0 for any number.
    0 as trees_wanted,
    jsonb_strip_nulls(jsonb_build_object('position', given -> 'position', 'heightCm', given -> 'heightCm',
      'visitedOn', given -> 'visitedOn', 'condition', given -> 'condition')) as details,
    jsonb_strip_nulls((given -> 'asReleased') - 'line') as released,
    -- Of a row that was imported before: its entry or its early form, and its trees.
    null::uuid as entry, null::jsonb as early, null::text[] as tree_ids,
    false as completes, false as is_misread, false as is_doubtful
  from jsonb_array_elements(rows) given;

  if exists (select from private.history_rows) then
    loop
      perform private.match_history_details('{}');
      perform private.match_history_details('{heightCm,visitedOn,condition}');
      perform private.match_history_rows(true, '{}');
      perform private.match_history_rows(false, '{}');
      foreach filled in array fillings loop
        perform private.match_history_rows(true, filled::text[]);
      end loop;
      -- A row that gives its number of trees may have been counted by its amount before. It gets a second round
      -- under the key that it had then, and keeps that key if it is found, so that both files add nothing.
      update pg_temp.sheet set trees_wanted = count,
        content = content || jsonb_build_object('count', (content ->> 'amount')::bigint / first_price)
      where entry is null and not is_by_amount and not content ? 'id' and (content ->> 'amount')::bigint > 0
        and (content ->> 'amount')::bigint / first_price <> (content ->> 'count')::bigint;
      exit when not found;
    end loop;
    update pg_temp.sheet set content = content || jsonb_build_object('count', count)
    where entry is null and trees_wanted > 0;
  end if;
  if exists (select from private.imported_rows) then
    foreach filled in array array['{}'] || fillings loop
      perform private.match_early_rows(false, filled::text[]);
      perform private.match_early_rows(true, filled::text[]);
    end loop;
  end if;

  select coalesce(jsonb_agg(content || details || jsonb_build_object(
    'line', line, 'first_line', first_line, 'entry', entry, 'tree_ids', tree_ids, 'details', details,
    'visit', case when details ? 'visitedOn' then of_details end,
    'content_key', private.history_key(content), 'early_key', case when completes then private.history_key(early) end,
    'count', coalesce(nullif(cardinality(tree_ids), 0), count),
    'is_misread', is_misread or (not is_by_amount and nullif(cardinality(tree_ids), 0) <> count),
    'verdict', case
      when verdict not in ('changed', 'completed', 'unchanged') then verdict
      when of_details not in ('changed', 'death', 'unchanged') then of_details
      when verdict = 'unchanged' and of_details <> 'unchanged' then 'detailed'
      else verdict
    end)), '[]')
  into judged
  from (
    select *, case when old_parts is not null then min(line) over (partition by old_parts) end as first_line
    from (
      select sheet.*, given.*, private.old_id_parts(content ->> 'id') as old_parts,
        case when details <> '{}' then private.judge_details(tree_ids, "plantedOn", details, entry) end as of_details
      from pg_temp.sheet, jsonb_to_record(content)
        as given ("plantedOn" date, "donatedOn" date, species text, place text)
      offset 0
    ) parsed
  ) marked, lateral (
    select case
      when first_line < line then 'duplicate_id'
      when is_doubtful then 'partly_voided'
      when tree_ids is not null and not completes then 'unchanged'
      when tree_ids is null and count = 0 then 'buys_no_tree'
      when tree_ids is null and count > 1 and details ? 'visitedOn' then 'visit_with_count'
      when "plantedOn" < "donatedOn" then 'before_donation'
      when (select tree.id <> all (coalesce(tree_ids, '{}')) from public.trees tree
        where old_id is not null and private.old_id_parts(old_id) = old_parts) then 'old_id_taken'
      when tree_ids is null then 'changed'
      else (
        select case
          when count(*) = 0 then 'unchanged'
          when bool_or(first.planted_on is not null or first.planting_id is not null) then 'in_planting'
          else 'completed'
        end
        from public.trees tree, private.first_seedling(tree) first
        where tree.id = any (tree_ids) and tree.voided_at is null
          and (first.planted_on, first.species, first.place) is distinct from
            ("plantedOn", coalesce(marked.species, first.species), coalesce(marked.place, first.place)))
    end as verdict
    offset 0
  ) of_planting;
  drop table pg_temp.sheet;
  return judged;
end $$;

CREATE FUNCTION private.judge_planting(rows jsonb) RETURNS jsonb
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with sheet as materialized (
    select given, line, coalesce(private.tree_with_old_id("typedId"), private.tree_id_of(id)) as id,
      "projectSlug", "plantedOn", species, place, position, "heightCm", "visitedOn", condition,
      (select rows -> 0 ? 'place') as has_place
    from jsonb_array_elements(rows) given, jsonb_to_record(given) as cells (
      line integer, id text, "typedId" text, "projectSlug" text, "plantedOn" date, species text, place text,
      position jsonb, "heightCm" integer, "visitedOn" date, condition text)
  ), compared as materialized (
    select sheet.*, tree, new_place, is_same, is_past, private.day_of(tree.donated_at) as "donatedOn",
      case when tree.id is not null then min(line) over (partition by sheet.id) end as first_line,
      case when is_past or "visitedOn" is not null or (sheet.position is null and "heightCm" is null) then 'same'
        else private.compare_measures(tree.latitude, tree.longitude, tree.height_cm, given) end as measures,
      case when "visitedOn" is not null and tree.id is not null then private.judge_visit(
        case when is_past then tree else jsonb_populate_record(tree, jsonb_build_object('planted_on', "plantedOn")) end,
        given) end as visit
    from sheet left join public.trees tree on tree.id = sheet.id,
      lateral (select case when has_place then sheet.place else tree.place end as new_place) facts,
      lateral (
        select (tree.planted_on, tree.species, tree.place) is not distinct from ("plantedOn", sheet.species, new_place)
          as is_same) likeness,
      -- The row is about a seedling that has died since, so it must not plant the tree again.
      lateral (
        select tree.life > 1 and not is_same and exists (
          select from public.tree_lives where tree_id = tree.id and planted_on = "plantedOn" and species = sheet.species
        ) as is_past) past
  )
  select coalesce(jsonb_agg(judged), '[]') from (
    select line, id, "plantedOn", species, new_place as place, "donatedOn", first_line,
      position, "heightCm", "visitedOn", condition, visit,
      case when not is_past then coalesce((tree).project_slug, "projectSlug") end as "projectSlug",
      measures <> 'same' as is_measured,
      case when "plantedOn" is not null then row(
        (tree).planted_on, (tree).species, (tree).place, (tree).latitude, (tree).longitude, (tree).height_cm
      )::text end as replaces,
      case
        when id is null then 'unknown_tree'
        when first_line < line then 'duplicate_id'
        when "plantedOn" is null then 'blank'
        when "plantedOn" > (select private.day_of(now())) then 'future_date'
        when "projectSlug" <> (tree).project_slug and not is_past then 'wrong_project'
        when visit not in ('changed', 'death', 'unchanged') then visit
        when (is_same or is_past) and measures = 'same' and coalesce(visit, 'unchanged') = 'unchanged' then 'unchanged'
        when (tree).voided_at is not null then 'tree_voided'
        when is_same and measures = 'differs' and private.is_final(tree) then 'other_measures'
        when is_same or is_past then 'detailed'
        when "plantedOn" < (tree).last_death_on then 'before_death'
        when private.is_final(tree) then 'already_notified'
        -- A recorded planting may have given it such a date on purpose.
        when "plantedOn" < "donatedOn" and "plantedOn" is distinct from (tree).planted_on then 'before_donation'
        when "plantedOn" > (tree).planted_on and exists (
          select from public.visits
          where tree_id = compared.id and life = (tree).life and visited_on < "plantedOn" and withdrawn_at is null
        ) then 'after_visit'
        when coalesce((tree).project_slug, "projectSlug") is null then 'required'
        else 'changed'
      end as verdict
    from compared
  ) judged
$$;

-- 'unchanged', 'changed', 'death' (a change that makes it a tree to replace), or the code of a problem.
CREATE FUNCTION private.judge_visit(tree public.trees, given jsonb) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  day date := given ->> 'visitedOn';
  seen text := given ->> 'condition';
  seedling smallint := private.life_visited(tree, day, seen);
  known record;
begin
  if day > private.day_of(now()) then return 'future_date'; end if;
  if tree.planted_on is null and tree.life = 1 then return 'not_planted'; end if;
  if seedling is null then return 'before_planting'; end if;

  -- A withdrawn visit does not come back with its file, but a mended row takes its place.
  select bool_or(condition = seen and measures = 'same') as is_recorded,
    bool_or(condition = seen and measures = 'fills' and withdrawn_at is null) as is_incomplete,
    bool_or(withdrawn_at is null) as stands
  into known
  from public.visits, private.compare_measures(latitude, longitude, height_cm, given) measures
  where tree_id = tree.id and life = seedling and visited_on = day;

  return case
    when known.is_recorded then 'unchanged'
    when tree.voided_at is not null then 'tree_voided'
    when known.is_incomplete then 'changed'
    when known.stands then 'other_visit'
    when day > (select found_dead_on from public.tree_lives where tree_id = tree.id and life = seedling)
      then case when seen = 'alive' then 'after_death' else 'unchanged' end
    when seen = 'dead' and seedling = tree.life and tree.condition is distinct from 'dead'
      and day >= coalesce(tree.seen_on, day) then 'death'
    else 'changed'
  end;
end $$;

CREATE FUNCTION private.judge_visits(rows jsonb) RETURNS jsonb
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with sheet as materialized (
    select given, (given ->> 'line')::integer as line, (given ->> 'visitedOn')::date as day,
      coalesce(private.tree_with_old_id(given ->> 'typedId'), private.tree_id_of(given ->> 'id')) as id
    from jsonb_array_elements(rows) given
  ), found as materialized (
    select sheet.*, case when day is not null and tree.id is not null then private.judge_visit(tree, given) end as visit,
      case when day is not null and tree.id is not null then min(line) over (partition by sheet.id, day) end as first_line,
      max(day) over (partition by sheet.id) as last_day,
      case when tree.life = 1 then tree.project_slug else (
        select coalesce(min(project_slug), tree.project_slug) from public.tree_lives
        where tree_id = tree.id and life = private.life_visited(tree, day, given ->> 'condition')) end as project
    from sheet left join public.trees tree on tree.id = sheet.id
  )
  select coalesce(jsonb_agg(given || jsonb_build_object(
    'id', id, 'first_line', first_line, 'projectSlug', project,
    'visit', case when visit = 'death' and day < last_day then 'changed' else visit end,
    'verdict', case
      when id is null then 'unknown_tree'
      when day is null then 'blank'
      when first_line < line then 'duplicate_id'
      when visit = 'death' then 'changed'
      else visit
    end)), '[]')
  from found
$$;

-- For payments whose CFDIs are about to be erased, so that nobody invoices them again. A folio would name the donor.
CREATE FUNCTION private.keep_as_invoiced(of_payments uuid[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with invoiced as materialized (
    select gen_random_uuid() as id, payment_id, private.day_of(paid_at) as day, coalesce(invoiced_amount, gross) as amount
    from public.tax_receipts join public.payments on id = payment_id
    where payment_id = any (of_payments) and issued_at is not null and (private.outside_invoice_of(payment_id)).id is null
  ), recorded as (
    insert into public.outside_invoices (id, kind, first_day, last_day) select id, 'elsewhere', day, day from invoiced
  )
  insert into public.outside_invoice_payments (payment_id, invoice_id, amount) select payment_id, id, amount from invoiced
$$;

CREATE FUNCTION private.keep_conditions() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update public.trees tree set (condition, seen_on) = (
    select condition, visited_on from public.visits
    where tree_id = tree.id and life = tree.life and withdrawn_at is null
    order by visited_on desc, created_at desc limit 1)
  where id = any (array(select tree_id from changed));
  return null;
end $$;

-- A row keeps its first spelling. When that very gift is respelled, the old one leaves first, so the new one shows.
CREATE FUNCTION private.keep_donor_totals() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if tg_op = 'UPDATE' and (old.email, old.public_name, old.donor_type)
    is not distinct from (new.email, new.public_name, new.donor_type)
  then
    perform private.add_to_donor_total(new, new.tree_count - old.tree_count);
    return null;
  end if;
  if tg_op <> 'INSERT' then perform private.add_to_donor_total(old, -old.tree_count); end if;
  if tg_op <> 'DELETE' then perform private.add_to_donor_total(new, new.tree_count); end if;
  return null;
end $$;

CREATE FUNCTION private.keep_last_deaths() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update public.trees tree set last_death_on = latest.day
  from (
    select tree_id, (select found_dead_on from public.tree_lives where tree_id = touched.tree_id order by life desc limit 1)
    from (select distinct tree_id from changed) touched
  ) latest (tree_id, day)
  where tree.id = latest.tree_id and last_death_on is distinct from latest.day;
  return null;
end $$;

-- An e-mail that has lost its body, or whose links cannot be had again, never goes back to waiting.
CREATE FUNCTION private.keep_links_while_waiting() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  whole jsonb;
begin
  if old.pruned_at is not null then
    new.payload := old.payload;
    return case when new.status <> 'pending' then new end;
  end if;
  if new.status = 'pending' then
    whole := private.with_links(new, new.payload);
    if whole is not null then
      new.payload := whole;
      return new;
    end if;
    new.status := 'failed';
  end if;
  new.payload := private.without_links(new.payload);
  return new;
end $$;

CREATE FUNCTION private.keyed_hash(subject text) RETURNS bytea
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select sha256(convert_to(hash_key, 'utf8') || sha256(convert_to(hash_key || coalesce(subject, ''), 'utf8')))
  from private.settings
$$;

-- The lines between two moments that were entered, reclassified or voided after the second.
CREATE FUNCTION private.late_changes(since timestamp with time zone, until timestamp with time zone) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  return (
    with late as (
      select line, changed_at,
        private.income_of(line) - case when recorded_at >= until or currency <> 'MXN' then 0 else gross end as effect
      from public.movements line, greatest(recorded_at, reclassified_at, voided_at) changed_at
      where happened_at >= since and happened_at < until and changed_at >= until
    )
    select jsonb_build_object('count', count(*), 'gross', coalesce(sum(effect), 0), 'lines', array(
      select private.movement_json(line) from (
        select line from late order by changed_at desc, (line).recorded_at desc nulls last, (line).id limit 100
      ) latest))
    from late);
end $$;

-- The planting's latest count or round: one row for the whole, with a null species, and one for each species
-- of which it tells. `first_seedlings` leaves out those that replace a tree of another planting.
-- `checked_on` is the day of the last survey that was large enough to satisfy a due date.
-- The planner cannot know how large a planting is, and a nested loop over a large one would take minutes.
CREATE FUNCTION private.latest_survey(planting uuid) RETURNS TABLE(species text, surveyed_on date, source text, looked_at bigint, alive bigint, died_before bigint, first_seedlings bigint, rate numeric, checked_on date)
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET enable_nestloop TO 'off'
    SET jit TO 'off'
    AS $$
#variable_conflict use_column
begin
  if (select true from public.visits where planting_id = planting and withdrawn_at is null limit 1) is null
    and not exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null)
  then return; end if;

  return query
  with own as materialized (
    select tree_id, life, coalesce(species, '') as species, trees, found_dead_on,
      -- The day on which it was queued again or replaced, however late the phone's record came.
      case when ended_at is not null then least(private.day_of(ended_at),
        (select planted_on from public.trees where id = seedling.tree_id and life = seedling.life + 1),
        (select planted_on from public.tree_lives where tree_id = seedling.tree_id and life = seedling.life + 1))
      end as ended_on
    from private.seedlings_of(array[planting], '{}') seedling
    where life = 1 or not exists (
      select from public.tree_lives where tree_id = seedling.tree_id and life < seedling.life and planting_id = planting)
  ), spellings as materialized (
    select species, min(species) over (partition by private.name_key(species)) as kind from own group by species
  ), sightings as materialized (
    select distinct on (last_day, tree_id, life) last_day, tree_id, life, condition, visited_on
    from public.visits join own using (tree_id, life)
    join private.rounds_of(planting) on visited_on between first_day and last_day
    where planting_id = planting and withdrawn_at is null
    order by last_day, tree_id, life, visited_on desc, created_at desc
  ), rounds as (
    select last_day as day, min(visited_on) as began_on, count(*) as looked_at, bool_or(condition = 'alive') as saw_life,
      count(*) >= (select sum(trees) from own where found_dead_on is null or found_dead_on >= last_day - 30) as saw_all
    from sightings group by last_day
  ), surveys as materialized (
    -- Crews scan the dead to have them replaced, so a round of nothing else is no sample.
    select day, began_on, 'visits' as source, looked_at, null::integer as alive, saw_all as always_counts
    from rounds where saw_life or saw_all
    union all (
      select distinct on (counted_on) counted_on, counted_on, 'count', looked_at, alive, true
      from public.planting_counts where planting_id = planting and withdrawn_at is null
      order by counted_on, created_at desc)
  ), latest as materialized (
    select * from surveys survey
    -- A round does not displace a recent survey of twice its size, and a few stray visits not even an old one.
    where always_counts or not exists (
      select from surveys where day <= survey.day and looked_at >= 2 * survey.looked_at
        and (survey.looked_at < 10 or day >= survey.began_on - 30))
    order by day desc, looked_at desc, source limit 1
  ), tallies as (
    select kind, sum(trees) as size, coalesce(sum(trees) filter (where life = 1), 0) as first_seedlings,
      count(condition) as seen, count(*) filter (where condition = 'alive') as seen_alive,
      count(found_dead_on) as known_dead,
      -- Whoever counts sees the dead that are still there, and leaves out only those whose life ended on an earlier day.
      count(*) filter (where condition is null and found_dead_on <= (select day from latest)
        and ((select source from latest) = 'visits' or ended_on < (select day from latest))) as unseen_dead
    from own join spellings using (species)
    left join (select * from sightings where last_day = (select day from latest where source = 'visits')) sighting
      using (tree_id, life)
    group by rollup (kind)
  )
  select kind, day, source, looked, living, case when is_capped then known_dead else died end, first_seedlings,
    round(case when is_capped then size - known_dead else living::numeric / looked * (size - died) end / size, 6),
    (select max(day) from surveys where always_counts or looked_at >= 10)
  from latest, tallies,
    cast(case source when 'count' then looked_at else seen end as bigint) looked,
    cast(case source when 'count' then alive else seen_alive end as bigint) living,
    cast(least(unseen_dead, greatest(size - looked, 0)) as bigint) died,
    -- Whatever was seen, no more can live than are not known to be dead.
    cast(living * (size - died) > looked * (size - known_dead) as boolean) is_capped
  where looked > 0 and size > 0
    -- A count does not say which species lived.
    and (kind is null or source = 'visits' or (select count(distinct kind) from spellings) = 1);
end $$;

-- The totals and lists of a Statement (packages/desk/port/statement.ts), for the lines between two moments.
CREATE FUNCTION private.ledger_totals(since timestamp with time zone, until timestamp with time zone) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
begin
  return (
    with alike as materialized (
      select line.currency, line.kind, about.*, count(*) as lines, sum(line.gross) as gross, sum(fee) as fee,
        count(*) - count(fee) as unknown_fees
      from public.movements line, lateral (
        select channel, private.purpose_of(donation) as purpose, project_slug, forest_id
        from public.payments payment join public.donations donation on donation.id = donation_id
        -- The offset keeps this a look-up for each line, where a join could read every gift.
        where payment.id = payment_id offset 0
      ) about
      where happened_at >= since and happened_at < until and voided_at is null
      group by 1, 2, 3, 4, 5, 6
    ), entries as (
      select list, label, sum(gross) as gross, jsonb_strip_nulls(label) = '{}' as is_nameless, label || jsonb_build_object(
        'count', sum(lines), 'gross', sum(gross), 'fee', coalesce(sum(fee), 0),
        'net', sum(gross) - coalesce(sum(fee), 0), 'unknownFees', sum(unknown_fees)) as entry
      from alike, lateral (values
        ('total', '{}'),
        ('byKind', jsonb_build_object('kind', kind)),
        ('byChannel', jsonb_build_object('channel', channel)),
        ('byPurpose', jsonb_build_object('purpose', purpose)),
        ('byProject', jsonb_build_object('projectSlug', project_slug)),
        ('byForest', jsonb_build_object('forest', private.named_forest(forest_id))),
        ('otherCurrencies', jsonb_build_object('currency', currency))
      ) lists (list, label)
      where (currency = 'MXN') = (list <> 'otherCurrencies')
      group by list, label
    )
    select jsonb_object_agg(wanted, array(
        select entry from entries where list = wanted order by is_nameless, gross desc, label))
      || jsonb_build_object('total', coalesce((select entry from entries where list = 'total'),
        '{"count": 0, "gross": 0, "fee": 0, "net": 0, "unknownFees": 0}'))
    from unnest('{byKind,byChannel,byPurpose,byProject,byForest,otherCurrencies}'::text[]) wanted);
end $$;

-- A death is shown once, and only when its seedling's life has been ended or there is no donor to tell.
CREATE FUNCTION private.life_events(tree public.trees) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return (
    with lives as (
      select life, planted_on, height_cm, photo_path, species, project_slug, found_dead_on
      from public.tree_lives where tree_id = tree.id
      union all
      select tree.life, tree.planted_on, tree.height_cm, tree.photo_path, tree.species, tree.project_slug,
        case when private.tree_status(tree) = 'dead' then tree.seen_on end
      where tree.planted_on is not null
    ), seen as (
      select * from public.visits where tree_id = tree.id and withdrawn_at is null and life in (select life from lives)
    )
    select coalesce(jsonb_agg(jsonb_build_object(
      'kind', kind, 'on', day, 'heightCm', height_cm, 'photoPath', photo_path, 'species', species,
      'projectSlug', project_slug
    ) order by life, stage, day, created_at), '[]')
    from (
      select life, 1, case life when 1 then 'planted' else 'replanted' end, planted_on, null::timestamptz, height_cm,
        -- A photo that was owed may have been taken at a visit, and belongs to that day.
        case when not exists (select from seen where photo_path = lives.photo_path) then photo_path end,
        species, project_slug
      from lives
      union all
      select life, 2, condition, visited_on, created_at, height_cm, photo_path, null, null
      from seen where condition <> 'dead'
      union all
      select life, 3, 'dead', found_dead_on, null, null, (
        select photo_path from seen where life = lives.life and condition = 'dead'
        order by visited_on desc, created_at desc limit 1), null, null
      from lives where found_dead_on is not null
    ) events (life, stage, kind, day, created_at, height_cm, photo_path, species, project_slug));
end $$;

-- The seedling that a visit was to, or null if there was none yet. On the day of a replacement, only a living
-- one is the new one.
CREATE FUNCTION private.life_visited(tree public.trees, day date, condition text) RETURNS smallint
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(
    (select min(life) from public.tree_lives
      where tree_id = tree.id and condition <> 'alive' and day between planted_on and found_dead_on),
    case when tree.planted_on <= day then tree.life end,
    (select max(life) from public.tree_lives where tree_id = tree.id and planted_on <= day))
$$;

CREATE FUNCTION private.likeness_of(content jsonb) RETURNS uuid
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.history_key(jsonb_build_array(
    nullif(content ->> 'donorName', ''), content ->> 'email', content ->> 'donatedOn', content ->> 'projectSlug',
    content ->> 'treeName', content ->> 'plantedOn', content ->> 'species', content ->> 'place'))
$$;

-- A limit as a refusal states it.
CREATE FUNCTION private.limit_of(bucket text, scope text, per_hour bigint) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('bucket', bucket, 'scope', scope, 'limit', per_hour * limit_factor)
  from private.settings
$$;

-- One line as it is stored: cleaned, and null when blank.
CREATE FUNCTION private.line_of(value text, required boolean DEFAULT false, longest integer DEFAULT 200) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  line text := nullif(private.clean_line(value), '');
begin
  perform private.refuse_if((required and line is null) or private.character_count(line) > longest, 'invalid');
  return line;
end $$;

CREATE TABLE public.outbox (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    kind text NOT NULL,
    recipient text,
    language text NOT NULL,
    payload jsonb NOT NULL,
    dedupe_key text,
    status text DEFAULT 'pending'::text NOT NULL,
    attempts integer DEFAULT 0 NOT NULL,
    next_attempt_at timestamp with time zone DEFAULT now() NOT NULL,
    last_error text,
    provider_id text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    sent_at timestamp with time zone,
    waits_for_quota boolean DEFAULT false NOT NULL,
    priority integer GENERATED ALWAYS AS (
CASE
    WHEN (kind = ANY (ARRAY['trees-planted'::text, 'photos-ready'::text, 'trees-died'::text, 'death-withdrawn'::text, 'planting-corrected'::text, 'tree-news'::text, 'gift-code'::text])) THEN 2
    WHEN (kind = ANY (ARRAY['message-notice'::text, 'registration-notice'::text, 'registration-confirmation'::text, 'consent-request'::text])) THEN 1
    WHEN (kind = ANY (ARRAY['forest-confirm'::text, 'forest-link'::text, 'forest-first-gift'::text, 'forest-goal'::text, 'forest-planted'::text])) THEN 1
    ELSE 0
END) STORED NOT NULL,
    pruned_at timestamp with time zone,
    CONSTRAINT outbox_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT outbox_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'sent'::text, 'failed'::text])))
);

-- What `key` should hold in `part`, an object of this e-mail's payload. Null once it is not the recipient's to have.
-- A token of which only the hash is kept is made anew.
CREATE FUNCTION private.link_for(mail public.outbox, part jsonb, key text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  token text := private.new_token();
begin
  select * into donation from public.donations
  where confirmation_id = coalesce(part ->> 'confirmationId', mail.payload ->> 'confirmationId') and email = mail.recipient;

  if key = 'receiptToken' then return donation.receipt_token;
  elsif key = 'giftToken' then return donation.gift_token;
  elsif key = 'url' then return donation.voucher ->> 'url';
  elsif key = 'newsToken' then return (select reader.token from private.news_readers reader where email = mail.recipient);
  elsif key = 'consentToken' then return (select consent.token from private.consents consent where email = mail.recipient);
  elsif key = 'code' and mail.kind = 'gift-code' then
    return (select code from private.code_recipients where id = split_part(mail.dedupe_key, ':', 2)::uuid);
  elsif key = 'code' then
    return (select code from public.gift_codes where batch_id = case
      when mail.kind = 'present' then split_part(mail.dedupe_key, ':', 2)::uuid else donation.id end);
  elsif key <> 'linkToken' then return null;
  elsif part ? 'forestId' then return nullif(private.new_forest_link((part ->> 'forestId')::uuid) ->> 'linkToken', '');
  elsif mail.kind = 'gifts-link' then
    insert into public.gifts_links (token_hash, email, expires_at)
    values (private.hash_of(token), mail.recipient, now() + make_interval(hours => (part ->> 'expiresInHours')::integer));
  else
    update private.member_links set token_hash = private.hash_of(token)
    where 'member-link:' || id = mail.dedupe_key and expires_at > now();
  end if;
  return case when found then token end;
end $$;

-- With a role it is an invitation, and without one it resets a member's password.
CREATE TABLE private.member_links (
    id uuid NOT NULL,
    token_hash bytea NOT NULL,
    email text NOT NULL,
    role text,
    language text NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    expires_at timestamp with time zone NOT NULL,
    held_until timestamp with time zone,
    CONSTRAINT member_links_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT member_links_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'office'::text, 'field'::text])))
);

CREATE FUNCTION private.live_link(token text) RETURNS private.member_links
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  link private.member_links;
begin
  select * into link from private.member_links where token_hash = private.hash_of(token) and expires_at > now();
  if not found then raise exception 'link_expired' using errcode = 'PT410'; end if;
  return link;
end $$;

CREATE FUNCTION private.lock_figures() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select pg_advisory_xact_lock(hashtext('figures'))
$$;

-- Changes to the members take turns, so that each sees what the one before it left.
CREATE FUNCTION private.lock_members() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select pg_advisory_xact_lock(hashtextextended('members', 0))
$$;

-- Asks twice, since the caller may have lost the role while waiting.
CREATE FUNCTION private.lock_members_as_admin() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.require_role('admin');
  perform private.lock_members();
  perform private.require_role('admin');
end $$;

-- Changes to plantings take turns, so that no tree is handed to two of them.
CREATE FUNCTION private.lock_plantings() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select pg_advisory_xact_lock(hashtext('plantings'))
$$;

-- Before the plantings' lock, which a spending or a cancelled gift takes only after its code.
CREATE FUNCTION private.lock_presents(mailbox text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select from public.donations where id = any (private.presents_of(mailbox)) order by id for no key update;
  select from public.gift_codes where batch_id = any (private.presents_of(mailbox)) order by code for no key update;
$$;

-- Whatever changes many of a batch's codes takes turns here. Its sale comes first, as when that is cancelled.
CREATE FUNCTION private.locked_batch(of_batch uuid) RETURNS public.gift_code_batches
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  batch public.gift_code_batches;
begin
  perform from public.donations
  where id = (select donation_id from public.gift_code_batches where id = of_batch) for no key update;
  select * into batch from public.gift_code_batches where id = of_batch for no key update;
  perform private.refuse_if(not found, 'not_found');
  return batch;
end $$;

CREATE FUNCTION private.locked_donation(donation_id uuid) RETURNS public.donations
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
begin
  select * into donation from public.donations where id = donation_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  return donation;
end $$;

CREATE FUNCTION private.locked_forest(forest_id uuid) RETURNS public.forests
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  forest public.forests;
begin
  select * into forest from public.forests where id = forest_id and opened_at is not null for no key update;
  perform private.refuse_if(not found, 'not_found');
  return forest;
end $$;

CREATE FUNCTION private.locked_tree(tree_id text) RETURNS public.trees
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree public.trees;
begin
  select * into tree from public.trees where id = tree_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  return tree;
end $$;

-- Exporting and erasing a person reach their forests, their presents and their consent to news.
CREATE FUNCTION private.mail_about(mailbox text) RETURNS SETOF public.outbox
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  with gifts as (select confirmation_id from public.donations where email = mailbox)
  select * from public.outbox
  where recipient = mailbox or payload ->> 'email' = mailbox
    or payload ->> 'confirmationId' in (select confirmation_id from gifts)
    or payload #>> '{gifts,0,confirmationId}' in (select confirmation_id from gifts)
    or payload #>> '{trees,0,id}' in (select id from public.trees where payment_id = any (private.payments_of(mailbox)))
$$;

-- It takes the place of a mail of the same CFDI that failed.
CREATE FUNCTION private.mail_cfdi(donation public.donations, receipt public.tax_receipts) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  delete from public.outbox
  where recipient = donation.email and status <> 'sent' and payload #>> '{attachments,0,path}' = receipt.pdf_path;
  donation.language := receipt.language;
  perform private.mail_donor(donation, 'tax-receipt-issued', jsonb_build_object(
    'rfc', receipt.rfc, 'legalName', receipt.legal_name, 'attachments', (
      select jsonb_agg(jsonb_build_object(
        'bucket', 'tax-receipts', 'path', path, 'filename', 'CFDI-' || donation.confirmation_id || extension))
      from (values (receipt.pdf_path, '.pdf'), (receipt.xml_path, '.xml')) files (path, extension))));
end $$;

CREATE FUNCTION private.mail_changes(before public.donations, after public.donations) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if after.checkout_status = 'waiting' and after.voucher is not null and before.voucher is null then
    perform private.mail_donor(after, 'donation-voucher', jsonb_build_object('voucher', after.voucher));
  end if;
  -- It invites them to pay, so it is not for someone who has moved on to another attempt.
  if before.checkout_status = 'waiting' and after.checkout_status in ('expired', 'failed')
    and private.replacement_of(after) is null
  then
    perform private.mail_donor(after, 'donation-expired');
  end if;
  if after.subscription_status = 'cancelled' then
    if after.checkout_status = 'complete'
      and (before.subscription_status, before.checkout_status) is distinct from ('cancelled', 'complete')
    then
      perform private.mail_donor(after, 'monthly-cancelled',
        jsonb_build_object('wasReplaced', after.withdrawn_at is not null));
    end if;
  elsif after.failed_renewal_id is distinct from before.failed_renewal_id then
    perform private.mail_donor(after, 'renewal-failed', jsonb_build_object('provider', after.method));
  end if;
end $$;

-- Queues the e-mail of each of these recipients who has none.
CREATE FUNCTION private.mail_codes(recipients uuid[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.queue_mail('gift-code', email, recipient.language, jsonb_build_object(
    'name', name, 'message', message, 'code', code, 'treeCount', gift.amount / gift.tree_price,
    'expiresOn', private.day_of(expires_at - interval '1 second'), 'projectSlug', private.project_of_batch(batch),
    'forest', (
      select jsonb_build_object('slug', slug, 'language', forest.language, 'title', title, 'titleEn', title_en)
      from public.forests forest where forest.id = batch.forest_id and private.is_readable(forest))
  ), 'gift-code:' || recipient.id)
  from private.code_recipients recipient
  join public.gift_codes gift using (code)
  join public.gift_code_batches batch on batch.id = recipient.batch_id
  where recipient.id = any (recipients) and email is not null
    and not is_cancelled and coalesce(expires_at > now(), true)
$$;

-- The details as they are now, of all the planting's trees or of some.
CREATE FUNCTION private.mail_correction(planting public.plantings, only_trees text[] DEFAULT NULL::text[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.queue_mail('planting-corrected', email, language, jsonb_build_object(
    'firstName', first_name,
    'treeCount', count(*),
    'trees', jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'species', species, 'plantedOn', planted_on, 'place', place, 'projectSlug', project_slug
    ) order by rank) filter (where rank <= 10)))
  from (
    select (tree).*, email, language, first_name,
      row_number() over (partition by email order by (tree).donated_at, (tree).position) as rank
    from private.mailable_trees(coalesce(only_trees, array(select id from public.trees where planting_id = planting.id)))
    where (tree).planted_on is not null
  ) corrected
  group by email, language, first_name
$$;

-- For trees whose lives have just been ended.
CREATE FUNCTION private.mail_deaths(tree_ids text[]) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with died as (
    select (tree).id, (tree).name, dead.life, found_dead_on, email, language, first_name,
      row_number() over (partition by email order by (tree).name is null, found_dead_on, (tree).id) as rank
    from private.mailable_trees(tree_ids)
    join public.tree_lives dead on (dead.tree_id, dead.life) = ((tree).id, (tree).life - 1) and told_at is null
  ), told as (
    update public.tree_lives set told_at = now() where (tree_id, life) in (select id, life from died)
  )
  select private.queue_mail('trees-died', email, language, jsonb_build_object(
    'firstName', first_name,
    'treeCount', count(*),
    'trees', jsonb_agg(jsonb_build_object('id', id, 'name', name, 'foundDeadOn', found_dead_on) order by rank)
      filter (where rank <= 10)))
  from died group by email, language, first_name
$$;

CREATE FUNCTION private.mail_donor(donation public.donations, kind text, details jsonb DEFAULT '{}'::jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if donation.email is null then return; end if;
  if donation.income_kind is not null and kind in ('donation-receipt', 'donation-refunded') then return; end if;
  if kind in ('donation-receipt', 'donation-voucher', 'donation-expired', 'donation-refunded', 'present-bounced') then
    details := details
      || jsonb_build_object('present', case when donation.is_present then private.present_json(donation) end);
  end if;
  perform private.queue_mail(kind, donation.email, donation.language, details || jsonb_build_object(
    'firstName', donation.first_name,
    'confirmationId', donation.confirmation_id,
    'receiptToken', donation.receipt_token,
    'kind', donation.kind,
    'amount', donation.amount
  ));
end $$;

-- An invitation if it has a role.
CREATE FUNCTION private.mail_member_link(link_id uuid, mailbox text, as_role text, in_language text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  token text := private.new_token();
  hours integer := case when as_role is null then 1 else 7 * 24 end;
begin
  insert into private.member_links (id, token_hash, email, role, language, expires_at)
  values (link_id, private.hash_of(token), mailbox, as_role, in_language, now() + make_interval(hours => hours));
  perform private.queue_mail(
    case when as_role is null then 'password-reset' else 'member-invitation' end, mailbox, in_language,
    jsonb_strip_nulls(jsonb_build_object('linkToken', token, 'expiresInHours', hours, 'role', as_role)),
    'member-link:' || link_id);
end $$;

-- A tree counts as planted once its donor has been told so.
CREATE FUNCTION private.mail_news(mailbox text, message text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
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

-- For a photo that comes after the planting's e-mail. The mail waits a while, and the donor's next
-- photos join it.
CREATE FUNCTION private.mail_photo(tree public.trees) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  named jsonb := jsonb_build_array(jsonb_build_object('id', tree.id, 'name', tree.name));
begin
  select * into donation from public.donations
  where id = (select donation_id from public.payments where id = tree.payment_id);
  if donation.email is null then return; end if;

  update public.outbox set next_attempt_at = now() + interval '15 minutes', payload = case
    when payload -> 'trees' @> named then payload
    else jsonb_set(payload, '{trees}', (payload -> 'trees') || named)
  end
  where recipient = donation.email and kind = 'photos-ready' and status = 'pending' and attempts = 0;
  if found then return; end if;
  insert into public.outbox (kind, recipient, language, payload, next_attempt_at)
  values ('photos-ready', donation.email, donation.language,
    jsonb_build_object('firstName', donation.first_name, 'trees', named), now() + interval '15 minutes');
end $$;

-- One e-mail for each mailbox, however many gifts and trees it has in the planting. It also tells of the
-- deaths that its replacements make good, where the donor has not heard of them yet.
CREATE FUNCTION private.mail_planting(planting public.plantings, mailbox text DEFAULT NULL::text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with planted as (
    select (tree).*, email, language, first_name, gift, found_dead_on, found_dead_on is not null and told_at is null as is_untold,
      row_number() over (partition by email
        order by found_dead_on is null, (tree).photo_path is null, (tree).donated_at, (tree).position) as rank
    from private.mailable_trees(array(select id from public.trees where planting_id = planting.id))
    left join public.tree_lives dead on (dead.tree_id, dead.life) = ((tree).id, (tree).life - 1)
    where email = coalesce(mailbox, email)
  ), told as (
    update public.tree_lives set told_at = now() where told_at is null and tree_id in (select id from planted where is_untold)
  )
  select private.queue_mail('trees-planted', email, language, jsonb_build_object(
    'firstName', first_name,
    'projectSlug', planting.project_slug,
    'treeCount', count(*),
    'replacedCount', count(found_dead_on),
    'untoldDeaths', count(*) filter (where is_untold),
    'photosToCome', count(*) filter (where with_photo and photo_path is null),
    'trees', jsonb_agg(jsonb_build_object(
      'id', id, 'name', name, 'species', species, 'plantedOn', planted_on, 'hasPhoto', photo_path is not null,
      'foundDeadOn', found_dead_on
    ) order by rank) filter (where rank <= 10),
    'gifts', jsonb_agg(distinct gift)))
  from planted group by email, language, first_name
$$;

-- The receipt of a renewal says that its request is made, so that takes no e-mail of its own.
CREATE FUNCTION private.mail_receipt(donation public.donations, payment public.payments) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.mail_donor(donation, 'donation-receipt', private.donation_details(donation) || jsonb_build_object(
    'giftToken', donation.gift_token,
    'paymentNumber', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 10),
    'forest', private.forest_of(donation),
    'isTaxRequested', exists (select from public.tax_receipts where payment_id = payment.id)
  ));
  update public.payments set receipt_queued_at = now() where id = payment.id;
end $$;

CREATE FUNCTION private.mail_refund(donation public.donations, payment public.payments) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.mail_donor(donation, 'donation-refunded', jsonb_build_object(
    'refunded', payment.gross - payment.net, 'treeCount', payment.tree_count,
    'paymentNumber', payment.number, 'paidAt', payment.paid_at, 'isByHand', payment.repaid_by_hand > 0))
$$;

-- A death that was told has been withdrawn. If that e-mail has not left, the tree is only taken out of it.
CREATE FUNCTION private.mail_revived(tree_id text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  owner record;
begin
  select * into owner from private.mailable_trees(array[tree_id]);
  if not found then return; end if;
  update public.outbox set payload = payload || jsonb_build_object(
    'treeCount', (payload ->> 'treeCount')::integer - 1,
    'trees', array(select listed from jsonb_array_elements(payload -> 'trees') listed where listed ->> 'id' <> tree_id))
  where recipient = owner.email and kind = 'trees-died' and status = 'pending' and attempts = 0
    and payload -> 'trees' @> jsonb_build_array(jsonb_build_object('id', tree_id));
  if found then
    delete from public.outbox where recipient = owner.email and kind = 'trees-died' and payload -> 'treeCount' = '0';
  else
    perform private.queue_mail('death-withdrawn', owner.email, owner.language, jsonb_build_object(
      'firstName', owner.first_name,
      'trees', jsonb_build_array(jsonb_build_object('id', tree_id, 'name', (owner.tree).name))));
  end if;
end $$;

CREATE FUNCTION private.mail_tax_request(donation public.donations, details jsonb, payment_count integer) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.mail_donor(donation, 'tax-receipt-requested', jsonb_build_object(
    'rfc', details -> 'rfc', 'legalName', details -> 'legalName', 'paymentCount', payment_count,
    'coversRenewals', coalesce(private.standing_details_of(donation.id) = details, false)))
$$;

-- Those of these trees whose donor can be mailed. A donor's latest gift says how to address them.
CREATE FUNCTION private.mailable_trees(tree_ids text[]) RETURNS TABLE(tree public.trees, email text, language text, first_name text, gift jsonb)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select tree, email, first_value(language) over donor, first_value(first_name) over donor,
    jsonb_build_object('confirmationId', confirmation_id, 'giftToken', gift_token)
  from public.trees tree
  join public.payments payment on payment.id = tree.payment_id
  join public.donations donation on donation.id = payment.donation_id
  where tree.id = any (tree_ids) and tree.voided_at is null and email is not null
  window donor as (partition by email order by donation.created_at desc)
$$;

CREATE FUNCTION private.mailbox_of(typed text) RETURNS text
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  mailbox text := lower(private.clean_line(typed));
begin
  perform private.refuse_if(private.is_email(mailbox) is not true, 'invalid');
  return mailbox;
end $$;

-- Those of these addresses that have had a code of this batch, and where it went in the end.
CREATE FUNCTION private.mailed_among(of_batch uuid, emails text[]) RETURNS TABLE(email text, mailed_to text)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select distinct on (known) known, recipient.email
  from private.code_recipients recipient, unnest(former_emails || recipient.email) known
  where batch_id = of_batch and known in (select unnest(emails))
  order by known, known = recipient.email desc
$$;

-- The `points` and `unplaced` of a map. Squares are doubled in size until at most 500 of them hold trees.
CREATE FUNCTION private.map_of(points private.map_point[]) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  metres integer := private.position_metres();
  -- At first only the trees of one point of the grid share a square.
  side double precision := metres / 111320.0 / 2;
  unplaced jsonb := to_jsonb(array(
    select jsonb_build_object('projectSlug', project_slug, 'trees', sum(trees))
    from unnest(points) where latitude is null group by project_slug order by project_slug));
begin
  loop
    points := array(
      select row(
        sum(latitude * trees) / sum(trees), sum(longitude * trees) / sum(trees), sum(trees),
        case when count(project_slug) = count(*) and min(project_slug) = max(project_slug) then min(project_slug) end,
        case when sum(trees) = 1 then min(tree_id) end
      )::private.map_point
      from unnest(points) where latitude is not null group by floor(latitude / side), floor(longitude / side));
    exit when cardinality(points) <= 500;
    side := side * 2;
  end loop;
  return jsonb_build_object('unplaced', unplaced, 'points', to_jsonb(array(
    select to_jsonb(shown) || jsonb_build_object('trees', trees, 'projectSlug', project_slug, 'treeId', tree_id)
    from unnest(points) point, private.on_grid(point.latitude, point.longitude, metres) shown
    order by shown.latitude, shown.longitude, trees)));
end $$;

CREATE FUNCTION private.map_of_gifts(gifts uuid[]) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  with given as (
    select tree.planted_on is not null as is_planted, tree.project_slug, count(*) as trees, min(tree.id) as tree_id,
      coalesce(tree.latitude, planting.latitude) as latitude, coalesce(tree.longitude, planting.longitude) as longitude
    from public.payments payment
    join public.trees tree on tree.payment_id = payment.id
    left join public.plantings planting on planting.id = tree.planting_id
    where payment.donation_id = any (gifts) and tree.voided_at is null
    group by 1, 2, 5, 6
  )
  select jsonb_build_object('waiting', (select coalesce(sum(trees), 0) from given where not is_planted))
    || private.map_of(array(
      select row(shown.latitude, shown.longitude, trees, project_slug, tree_id)::private.map_point
      from given left join private.on_grid(given.latitude, given.longitude, (select private.position_metres())) shown
        on true
      where is_planted))
$$;

CREATE FUNCTION private.match_early_ids() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  update pg_temp.sheet set tree_ids = (
    select array[tree.id] from public.trees tree, private.first_seedling(tree) first
    where tree.old_id is not null and private.old_id_parts(tree.old_id) = private.old_id_parts(early ->> 'id')
      and (select not has_entry from private.early_trees where tree_id = tree.id)
      and (not early ? 'plantedOn' or (first.planted_on, first.species, first.place)
        is not distinct from ((early ->> 'plantedOn')::date, early ->> 'species', early ->> 'place')))
  where tree_ids is null and early ? 'id';
end $$;

-- Rows that look alike share out the trees that stand. Those left without were voided.
CREATE FUNCTION private.match_early_likenesses() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  with wanted as materialized (
    select line, completes, private.likeness_of(early) as likeness,
      (early ->> 'count')::integer as count, (early ->> 'amount')::bigint as amount
    from pg_temp.sheet where tree_ids is null and not early ? 'id'
  ), alike as materialized (
    select *, (select payment from public.payments payment where id = (tree).payment_id) as payment
    from (select distinct likeness, completes from wanted) likenesses, lateral (
      select has_entry, (select tree from public.trees tree where id = tree_id) as tree
      from private.early_trees where early_trees.likeness = likenesses.likeness offset 0
    ) found
  ), standing as (
    select likeness, (tree).id, (payment).trees_bought as count, (payment).gross as amount, row_number() over (
      partition by likeness
      order by ((tree).planting_id is null) = completes desc, (tree).payment_id, (tree).position) as nth
    from alike left join (select unnest(tree_ids) as id from pg_temp.sheet) taken on taken.id = (tree).id
    where (payment).accepted and not has_entry and taken.id is null
  ), placed as (
    -- A mended row came in as a gift of its own, which tells it from the others.
    select wanted.*, gifts.likeness is not null as is_whole_gift, coalesce(stock.trees, 0) as stock,
      sum(count) over (partition by likeness order by gifts.likeness is null, line) as last_tree
    from wanted
    left join (select likeness, count(*) as trees from standing group by likeness) stock using (likeness)
    left join (select distinct likeness, count, amount from standing) gifts using (likeness, count, amount)
  ), doubtful as (
    select likeness from placed group by likeness
    having max(last_tree) > max(stock) and max(stock) > 0 and not (
      bool_or(last_tree = stock)
      and (count(distinct (count, amount)) = 1 or bool_and(is_whole_gift) filter (where last_tree <= stock)))
  ), shared as (
    select line, array_agg(id order by nth) as ids
    from (select line, likeness, generate_series(last_tree - count + 1, last_tree) as nth
      from placed where last_tree <= stock) places
    join standing using (likeness, nth) group by line
  )
  -- With no trees like it, its donor was erased. It must not come back.
  update pg_temp.sheet set is_doubtful = doubtful.likeness is not null,
    tree_ids = case when doubtful.likeness is not null or seen.likeness is null then '{}' else shared.ids end
  from wanted
  left join shared using (line)
  left join doubtful using (likeness)
  left join (select distinct likeness from alike) seen using (likeness)
  where sheet.line = wanted.line;
end $$;

-- `as_released` tries each row as release 0.1.0 read it, which knew fewer columns.
CREATE FUNCTION private.match_early_rows(as_released boolean, filled text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  secret text := (select hash_key from private.settings);
begin
  with forms as materialized (
    select line, early is not null as is_matched,
      coalesce(early, private.row_without(case when as_released then released else content end, filled)) as form
    from pg_temp.sheet where entry is null
  ), numbered as (
    select *, row_number() over (partition by form::text order by is_matched desc, line) as nth
    from forms where form is not null
  )
  update pg_temp.sheet set early = form, completes = filled <> '{}', is_misread = as_released
  from numbered where sheet.line = numbered.line and not is_matched
    and (select true from private.imported_rows where fingerprint = md5(secret || form::text || nth)::uuid);
  if not found then return; end if;

  perform private.match_early_ids();
  perform private.match_early_likenesses();
  update pg_temp.sheet set early = null, completes = false, is_misread = false
  where early is not null and tree_ids is null;
end $$;

-- Equal rows keep the trees that they had: first by all their details, then by their position.
CREATE FUNCTION private.match_history_details(left_aside text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  with wanted as (
    select *, row_number() over (partition by key, trees_wanted, mark order by line) as nth from (
      select line, private.history_key(content) as key, trees_wanted, details - left_aside as mark from pg_temp.sheet
      where entry is null and content ? 'plantedOn' and not content ? 'id' and details - left_aside <> '{}'
    ) keyed
  ), free as (
    select key, trees_wanted, known.id, known.tree_ids, mark,
      row_number() over (partition by key, trees_wanted, mark order by place, known.id) as nth
    from (select distinct key, trees_wanted from wanted) keys, lateral (
      select id, tree_ids, details - left_aside as mark, (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where content_key = key and trees_wanted in (0, cardinality(tree_ids))
        and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
    where not exists (select from pg_temp.sheet where entry = known.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids
  from wanted join free using (key, trees_wanted, mark, nth) where sheet.line = wanted.line;
end $$;

CREATE FUNCTION private.match_history_rows(is_dated boolean, filled text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  with wanted as (
    select *, row_number() over (partition by key, trees_wanted order by line) as nth from (
      select line, private.history_key(private.row_without(content, filled)) as key, trees_wanted,
        (content ->> 'count')::integer as trees_in_key
      from pg_temp.sheet
      where entry is null and (content ? 'plantedOn') = is_dated and content ?& filled
    ) keyed
  ), standing as (
    select keys.*, known.* from (select distinct key, trees_wanted, trees_in_key from wanted) keys, lateral (
      select id, tree_ids,
        (select planted_on is null and planting_id is null and life = 1 from public.trees where id = tree_ids[1]) as is_waiting,
        (select position from public.trees where id = tree_ids[1]) as place
      from private.history_rows
      where (content_key = key or (waiting_key = key and not is_dated))
        and trees_wanted in (0, cardinality(tree_ids))
        and (is_erased or (select accepted from public.payments where id = history_rows.donation_id))
      offset 0
    ) known
  ), free as (
    -- Among equal rows, the trees that still wait are left for those that have a date now.
    -- Those counted at another price are left for rows that give their number.
    select *, row_number() over (partition by key, trees_wanted
      order by is_waiting = is_dated desc, cardinality(tree_ids) <> trees_in_key, place, id) as nth
    from standing
    where not exists (select from pg_temp.sheet where entry = standing.id)
  )
  update pg_temp.sheet set entry = free.id, tree_ids = free.tree_ids, completes = filled <> '{}'
  from wanted join free using (key, trees_wanted, nth) where sheet.line = wanted.line;
end $$;

-- Another address after a finished gift is the next person at the same browser, not another attempt.
CREATE FUNCTION private.may_be_retried_by(donation public.donations, mailbox text) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select not private.is_given(donation) or donation.email is not distinct from mailbox
$$;

-- Null for anyone who is not a member with a session.
CREATE FUNCTION private.member_role() RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select role from public.staff where user_id = auth.uid() and private.has_session()
$$;

-- Gives the values to store. A field that the member left alone keeps what is stored, even if that has
-- changed since. A field that both they and a colleague changed is refused. Null and blank are the same.
CREATE FUNCTION private.merge_edit(stored jsonb, edit jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  merged jsonb := stored || (edit - 'seen');
  field text;
  seen text;
begin
  if jsonb_typeof(edit -> 'seen') is distinct from 'object' then return merged; end if;
  for field, seen in select key, coalesce(value, '') from jsonb_each_text(edit -> 'seen') where stored ? key loop
    if coalesce(merged ->> field, '') = seen then
      merged := jsonb_set(merged, array[field], stored -> field);
    else
      perform private.refuse_if(
        coalesce(stored ->> field, '') not in (seen, coalesce(merged ->> field, '')), 'changed_meanwhile');
    end if;
  end loop;
  return merged;
end $$;

-- A balance transaction of Stripe's, in its payout's currency. It names no person.
CREATE TABLE public.payout_lines (
    payout_id text NOT NULL,
    id text NOT NULL,
    category text NOT NULL,
    source_id text,
    description text,
    happened_at timestamp with time zone NOT NULL,
    gross bigint NOT NULL,
    fee bigint NOT NULL
);

-- Why a line does not match. The names are MISMATCH_CAUSES (packages/desk/port/payouts.ts).
CREATE FUNCTION private.mismatch_cause(line public.payout_lines, movement public.movements, currency text) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case
    -- A dispute that is not lost has only its fee in the ledger.
    when movement.kind <> 'dispute_fee' or line.gross = 0 and movement.id is not null then
      case when (movement.currency, movement.gross) <> (currency, line.gross) then 'other_amount' else 'other_fee' end
    when line.category in ('charge', 'refund', 'refund_failure') and exists (
      select from public.movements alike join private.movements_to_pay_out on movement_id = alike.id
      where happened_at between line.happened_at - interval '1 day' and line.happened_at + interval '1 day'
        and gross = line.gross and balance_transaction_id is null and voided_at is null
    ) then 'not_linked_yet'
    when line.category = 'charge' then 'outside_charge'
    when line.category in ('refund', 'refund_failure') then 'outside_refund'
    when line.category in ('fee', 'tax') then 'stripe_fee'
    when line.category = 'dispute' then 'dispute_held'
    when line.category = 'dispute_reversal' then 'dispute_returned'
    when line.category = 'payout' then 'manual_payout'
    when line.category = 'payout_reversal' then 'failed_payout'
    else 'other'
  end
$$;

CREATE FUNCTION private.month_of(instant timestamp with time zone) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select to_char(instant at time zone 'America/Mexico_City', 'YYYY-MM')
$$;

CREATE FUNCTION private.monthly_gift_json(gift public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', gift.id, 'confirmationId', gift.confirmation_id, 'name', nullif(trim(gift.first_name || ' ' || gift.last_name), ''),
    'email', gift.email, 'phone', gift.phone, 'language', gift.language, 'method', gift.method, 'amount', gift.amount,
    'subscription', gift.subscription_status, 'state', private.monthly_state(gift), 'stoppedAt', gift.subscription_stopped_at,
    'firstPaidAt', min(paid_at), 'lastPaidAt', max(paid_at), 'paymentCount', count(*))
  from public.payments where donation_id = gift.id
$$;

-- Null unless it is a monthly gift that has paid. A provider may call one active that it does not charge, so one
-- whose payment is overdue is failing too: 35 days are the longest month and a few for a charge that is slow to come.
CREATE FUNCTION private.monthly_state(donation public.donations) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  last_paid_at timestamptz;
begin
  if donation.subscription_status is null then return null; end if;
  select paid_at into last_paid_at from public.payments where donation_id = donation.id order by paid_at desc limit 1;
  return case
    when last_paid_at is null then null
    when donation.subscription_status = 'cancelled' then 'ended'
    when donation.subscription_status = 'past_due' or last_paid_at < now() - interval '35 days' then 'failing'
    else 'running'
  end;
end $$;

-- A line of the ledger, as the desk shows and exports it. Whom and what it was for is read from its donation.
CREATE FUNCTION private.movement_json(line public.movements) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  return (select jsonb_build_object(
    'id', line.id, 'kind', line.kind, 'day', line.day, 'isDayKnown', line.is_day_known, 'currency', line.currency,
    'gross', line.gross, 'fee', line.fee, 'net', line.net, 'providerId', line.provider_id,
    'recordedAt', line.recorded_at, 'reclassifiedAt', line.reclassified_at, 'voidedAt', line.voided_at,
    'channel', channel, 'paymentNumber', number, 'donationId', donation.id, 'confirmationId', confirmation_id,
    'donor', nullif(trim(first_name || ' ' || last_name), ''), 'email', email, 'reference', reference,
    'purpose', private.purpose_of(donation), 'concept', income_concept,
    'projectSlug', project_slug, 'forest', private.named_forest(forest_id),
    'utmSource', utm_source, 'utmMedium', utm_medium, 'utmCampaign', utm_campaign, 'referringSite', referring_site,
    'taxReceipt', private.invoice_state(payment))
  from public.payments payment join public.donations donation on donation.id = donation_id
  where payment.id = line.payment_id);
end $$;

-- Letter case, accents and spacing make no other team, person or public name.
CREATE FUNCTION private.name_key(name text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select lower(regexp_replace(normalize(private.clean_line(name), nfd), '[\u0300-\u036F ]', '', 'g'))
$$;

-- The desk shows a gift's forest and source, lists a forest's gifts, and moves a gift to another forest.
CREATE FUNCTION private.named_forest(forest_id uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('id', id, 'title', title) from public.forests where id = forest_id
$$;

CREATE FUNCTION private.named_gift(of_donation uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('donationId', id, 'confirmationId', confirmation_id) from public.donations where id = of_donation
$$;

CREATE FUNCTION private.named_trees(payment public.payments, at_most integer) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(jsonb_agg(jsonb_build_object('id', id, 'name', name) order by position), '[]')
  from (
    select id, name, position from public.trees
    where payment_id = payment.id and voided_at is null
    order by position limit at_most
  ) first_trees
$$;

-- The part of an e-mail's payload that opens a forest. The token is blank if the forest has no owner any more.
CREATE FUNCTION private.new_forest_link(forest uuid) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  token text := private.new_token();
begin
  insert into private.forest_links (token_hash, forest_id)
  select private.hash_of(token), id from public.forests where id = forest and owner_email is not null;
  return jsonb_build_object('forestId', forest, 'linkToken', case when found then token else '' end);
end $$;

-- Often while a payment is expected or a withdrawn subscription still runs; daily while a subscription
-- runs or money lies in the donor's balance at Stripe; and then ever more seldom: for half a year after
-- a payment, in case of a refund, and for ten days after a checkout that ended unpaid.
CREATE FUNCTION private.next_check(donation public.donations) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select now() + least(
    case
      when donation.subscription_status in ('active', 'past_due') and donation.withdrawn_at is not null
        then interval '2 minutes'
      when donation.subscription_status in ('active', 'past_due') and paid then interval '1 day'
      when age > interval '180 days' then null
      -- No sooner than a run ends, or the newest would take all of its turns.
      when donation.checkout_status in ('open', 'waiting') or (donation.checkout_status = 'complete' and not paid)
        then greatest(least(age / 4, interval '1 day'), interval '45 seconds')
      when paid or age < interval '10 days' then greatest(age / 2, interval '1 day')
    end,
    case when donation.unmatched_amount > 0 then interval '1 day' end)
  from (
    select now() - coalesce(max(paid_at), donation.created_at) as age, count(*) > 0 as paid
    from public.payments where donation_id = donation.id
  ) history
$$;

CREATE FUNCTION private.note_article_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if (old.is_published or new.is_published) and old is distinct from new then
    insert into private.site_changes default values;
  end if;
  return null;
end $$;

-- A payment's amounts decide whether its tax receipt stands, and `accepted` whether its voided seedlings count.
CREATE FUNCTION private.note_changed_payment() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.note_figures('{}', array(
    select planting_id from public.trees where payment_id = new.id and old.accepted <> new.accepted
    union
    select ended.planting_id from public.trees tree join public.tree_lives ended on ended.tree_id = tree.id
    where payment_id = new.id and old.accepted <> new.accepted
  ), array[new.id]);
  return null;
end $$;

-- `changed` holds the rows of one statement, as they were (the argument is -1) or as they have become (1).
CREATE FUNCTION private.note_changed_rows() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  sign integer := tg_argv[0];
begin
  case tg_table_name
  when 'trees' then
    perform private.note_figures(array(
      select counted from (
        select project_slug, date_part('year', donated_at at time zone 'America/Mexico_City'), planted_on is not null,
          planting_id is not null, life = 1, with_photo and photo_path is null, sign * count(*)
        from changed where voided_at is null group by 1, 2, 3, 4, 5, 6
      ) alike (project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees),
        private.figures_of_trees(project, year, is_planted, is_reserved, is_first, is_owed_a_photo, trees) counted),
      coalesce(array_agg(distinct planting_id), '{}'),
      coalesce(array_agg(distinct payment_id) filter (where planting_id is null), '{}'))
    from (
      select planting_id, payment_id from changed where planted_on is not null
      union all
      select unnest(array(select planting_id from public.tree_lives where tree_id = changed.id)), payment_id
      from changed where life > 1
    ) sources;
  when 'tree_lives' then
    perform private.note_figures('{}', array(select distinct planting_id from changed), array(
      select (select payment_id from public.trees where id = tree_id) from changed where planting_id is null));
  when 'visits', 'planting_counts' then
    perform private.note_figures(plantings => array(select distinct planting_id from changed));
  when 'plantings' then
    perform private.note_figures(plantings => array(select id from changed));
  when 'tax_receipts' then
    perform private.note_figures(payments => array(select payment_id from changed));
  when 'payments' then
    perform private.note_figures(array(
      select row('month', month, 'donated', sign * sum(tree_count))::private.figure_totals
      from changed, to_char(paid_at at time zone 'America/Mexico_City', 'YYYY-MM') month group by month));
  when 'movements' then
    perform private.note_figures(array(
      select row('month', month, 'income', sign * sum(private.income_of(changed)))::private.figure_totals
      from changed, to_char(day, 'YYYY-MM') month group by month));
  when 'messages' then
    perform private.note_figures(array(
      select row('desk', '', 'new_messages', sign * count(*))::private.figure_totals
      from changed where status = 'nuevo' having count(*) > 0));
  end case;
  return null;
end $$;

CREATE FUNCTION private.note_codes(codes text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if codes = '{}' then return; end if;
  insert into private.pending_figures (changes, plantings, payments, codes) values ('{}', '{}', '{}', codes);
end $$;

CREATE FUNCTION private.note_figures(changes private.figure_totals[] DEFAULT '{}'::private.figure_totals[], plantings uuid[] DEFAULT '{}'::uuid[], payments uuid[] DEFAULT '{}'::uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  plantings := array_remove(plantings, null);
  if changes = '{}' and plantings || payments = '{}' then return; end if;
  insert into private.pending_figures (changes, plantings, payments) values (changes, plantings, payments);
end $$;

CREATE FUNCTION private.note_forest_change() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if private.built_part(old) is distinct from private.built_part(new) then
    insert into private.site_changes default values;
  end if;
  return null;
end $$;

CREATE FUNCTION private.note_forest_gift() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into private.pending_figures (changes, plantings, payments, givers, moved_gifts) values (
    array(select private.forest_figures_of(old, -1) union all select private.forest_figures_of(new, 1)), '{}', '{}',
    array(
      select row(forest_id, coalesce(email, ''), private.name_key(public_name), donor_type, '', 0)::private.forest_givers
      from unnest(array[old, new]) where forest_id is not null and public_name is not null and tree_count > 0),
    case when tg_op = 'UPDATE' and old.forest_id is distinct from new.forest_id then array[new.id] else '{}' end);
  return null;
end $$;

CREATE FUNCTION private.note_forests_planted() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update private.personal_forests set has_untold_planting = true
  where forest_id in (
    select donation.forest_id from public.trees tree
    join public.payments payment on payment.id = tree.payment_id
    join public.donations donation on donation.id = payment.donation_id
    where tree.planting_id = new.id and tree.voided_at is null);
  return null;
end $$;

CREATE FUNCTION private.note_owed() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  payment public.payments;
begin
  case tg_table_name
  when 'gift_codes' then
    perform private.note_codes(array(select code from changed));
  when 'trees' then
    perform private.note_reversed(array(select distinct payment_id from changed));
  when 'tree_lives' then
    perform private.note_reversed(array(select payment_id from public.trees where id = new.tree_id));
  when 'payments' then
    payment := new;
  when 'movements' then
    select * into payment from public.payments where id = new.payment_id;
  end case;
  if payment.id is null then return null; end if;
  perform private.note_reversed(array[payment.id]);
  -- The code that made this payment, or those that it bought.
  perform private.note_codes(array(
    select code from public.gift_codes where code = payment.gift_code or batch_id = payment.donation_id));
  return null;
end $$;

CREATE FUNCTION private.note_reclassified() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update public.movements set reclassified_at = now()
  where payment_id in (select id from public.payments where donation_id = new.id) and voided_at is null;
  return null;
end $$;

-- Notes for staff that a limit has turned someone away, and gives that limit back.
CREATE FUNCTION private.note_refusal(reached jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if reached ->> 'scope' in ('shared', 'site') then
    insert into private.refusals as r (bucket, refused) values (reached ->> 'bucket', 1)
    on conflict (bucket, hour) do update set refused = r.refused + 1;
    perform private.announce_limit(reached);
  end if;
  return reached;
end $$;

-- Notes those of these payments of which money has ever gone back.
CREATE FUNCTION private.note_reversed(payments uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.note_figures(payments => array(
    select distinct payment_id from public.movements where payment_id = any (payments) and kind <> 'payment'));
end $$;

CREATE FUNCTION private.offline_payment(donation public.donations, net bigint) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('id', donation.id, 'channel', 'offline', 'currency', 'MXN',
    'gross', donation.amount, 'net', net, 'paidAt', donation.created_at)
$$;

-- How an ID from before this site is compared: without case, spaces or punctuation.
CREATE FUNCTION private.old_id_key(old_id text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select nullif(translate(regexp_replace(upper(old_id), '[^A-Z0-9]', '', 'g'), 'OIL', '011'), '')
$$;

-- Its runs of letters and of digits, which are what makes it one ID: `V-1` and `v1` are the same.
CREATE FUNCTION private.old_id_parts(old_id text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select regexp_replace(private.old_id_spelling(old_id), '(?<=[0-9])(?=[^0-9-])|(?<=[^0-9-])(?=[0-9])', '-', 'g')
$$;

-- In capitals, with one hyphen for whatever stands between its letters and digits.
CREATE FUNCTION private.old_id_spelling(old_id text) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select trim('-' from regexp_replace(upper(old_id), '[^0-9A-Z\u00C0-\u1FFF]+', '-', 'g'))
$$;

-- The nearest point of a grid whose lines are that far apart. A degree of latitude is 111,320 m.
CREATE FUNCTION private.on_grid(INOUT latitude double precision, INOUT longitude double precision, metres integer) RETURNS record
    LANGUAGE plpgsql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
declare
  step double precision := metres / 111320.0;
begin
  latitude := least(90, greatest(-90, round(latitude / step) * step));
  step := step / greatest(cosd(latitude), 0.01);
  longitude := round(least(180, greatest(-180, round(longitude / step) * step)) * 1e6) / 1e6;
  latitude := round(latitude * 1e6) / 1e6;
end $$;

CREATE FUNCTION private.open_planting(wanted uuid) RETURNS public.plantings
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  planting public.plantings;
begin
  perform private.lock_plantings();
  select * into planting from public.plantings where id = wanted;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(planting.notified_at is not null, 'already_notified');
  return planting;
end $$;

-- The payments for which a request can be made or corrected, with the details that each has so far.
-- Money that was not accepted is left to staff, who know whether it is to be kept.
CREATE FUNCTION private.open_to_request(of_donation uuid, by_staff boolean) RETURNS TABLE(id uuid, number integer, details jsonb)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select payment.id, payment.number, private.tax_details_json(receipt)
  from public.payments payment left join public.tax_receipts receipt on payment_id = payment.id
  where donation_id = of_donation and net > 0 and provider <> 'gift' and issued_at is null
    and (accepted or payment_id is not null or (by_staff and currency = 'MXN'))
    and (private.outside_invoice_of(payment.id)).kind is distinct from 'elsewhere'
$$;

-- What staff recorded of a CFDI that answers no request: one `global` invoice for the public at large, or invoices
-- that the donors got `elsewhere`. Its ID is the key of the form that recorded it.
CREATE TABLE public.outside_invoices (
    id uuid NOT NULL,
    kind text NOT NULL,
    cfdi_id text,
    first_day date NOT NULL,
    last_day date NOT NULL,
    recorded_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT a_global_invoice_has_a_folio CHECK (((kind <> 'global'::text) OR (cfdi_id IS NOT NULL))),
    CONSTRAINT outside_invoices_cfdi_id_check CHECK ((cfdi_id ~ '^[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}$'::text)),
    CONSTRAINT outside_invoices_kind_check CHECK ((kind = ANY (ARRAY['global'::text, 'elsewhere'::text])))
);

CREATE FUNCTION private.outside_invoice_of(of_payment uuid) RETURNS public.outside_invoices
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select invoice.* from public.outside_invoice_payments join public.outside_invoices invoice on id = invoice_id
  where payment_id = of_payment
$$;

-- What the public sees of the forest, and so nothing of a hidden one.
CREATE FUNCTION private.owned_forest(forest public.forests) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when forest.is_hidden then '{"status": "hidden"}' else jsonb_build_object(
    'status', case
      when forest.opened_at is null then 'unconfirmed'
      when forest.closed_at is not null then 'closed'
      when private.takes_gifts(forest) then 'open'
      else 'ended'
    end,
    'forest', private.forest_summary(forest)) end
$$;

-- A page of a large table. Each argument is SQL about a row called `entry`, and holds only what is asked
-- for, so that the planner finds the right index.
-- With a negative size it answers how many rows there are, for the progress of an export.
-- It cannot tell a common word from a rare one, so a search tries both plans: a common word fills the
-- page from the next thousand rows, and a rare one is quick to collect from its index and sort.
CREATE FUNCTION private.page_of(source regclass, item text, conditions text, matches text, ordering text, size integer) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  candidates text;
  items jsonb;
begin
  if size < 0 then
    execute format('select to_jsonb(count(*)) from %s entry where %s', source, concat_ws(' and ', conditions, matches))
    into items;
    return items;
  end if;
  foreach candidates in array case when matches is null then array[source::text] else array[
    format('(select * from %s entry where %s order by %s limit 1000)', source, conditions, ordering),
    format('(select * from %s where %s offset 0)', source, matches)
  ] end loop
    execute format(
      'select to_jsonb(array(select %s from (select * from %s entry where %s order by %s limit %s) entry))',
      item, candidates, concat_ws(' and ', conditions, case when items is null then matches end), ordering, size
    ) into items;
    exit when jsonb_array_length(items) = size;
  end loop;
  return items;
end $$;

CREATE FUNCTION private.page_of_trees(of_donation uuid, skip integer, page_size integer) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(jsonb_agg(private.public_tree(tree) order by payment_number, (tree).position), '[]')
  from (
    select * from private.standing_trees(of_donation)
    order by payment_number, (tree).position offset skip limit page_size
  ) page
$$;

CREATE FUNCTION private.page_size(query jsonb) RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select least(coalesce((query ->> 'size')::integer, 25), 1001)
$$;

CREATE FUNCTION private.past_day(value text) RETURNS date
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.refuse_if(value is null, 'invalid');
  perform private.refuse_if(value::date > private.day_of(now()), 'future_date');
  return value::date;
end $$;

-- A request for a tax receipt ends with its money. A payment in a global invoice can still be asked for by name.
CREATE FUNCTION private.payment_summary(payment public.payments) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'number', payment.number,
    'paidAt', payment.paid_at,
    'channel', payment.channel,
    'amount', payment.gross,
    'refunded', payment.gross - payment.net,
    'treeCount', payment.tree_count,
    'hasCertificate', payment.is_paid
      and (select not is_present and income_kind is null from public.donations where id = payment.donation_id),
    'taxReceipt', case
      when state in ('issued', 'to_cancel', 'elsewhere') then 'issued'
      when state = 'requested' then 'requested'
      when payment.accepted and payment.net > 0 and payment.provider <> 'gift' then 'available'
      else 'unavailable'
    end)
  from private.invoice_state(payment) state
$$;

-- The payments that a CFDI of this total answers, or null. They are, in this order: those of the CFDI that it
-- replaces; this one and the next that wait; all that wait.
CREATE FUNCTION private.payments_adding_up_to(total bigint, receipt public.tax_receipts) RETURNS uuid[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  with candidates as (
    select sibling.id, sibling.net, sibling.number - own.number as later_by,
      sibling.id = any (shared) as shares_cfdi
    from private.sharing_cfdi(receipt) shared, public.payments own
    join public.payments sibling using (donation_id) join public.tax_receipts on payment_id = sibling.id
    where own.id = receipt.payment_id and sibling.net > 0 and rfc = receipt.rfc
      and (issued_at is null or sibling.id = any (shared)))
  select ids from (
    select 1, array_agg(id), sum(net) from candidates where shares_cfdi
    union all
    select 2, array_agg(id) over run, sum(net) over run from candidates where later_by >= 0
    window run as (order by later_by)
    union all
    select 3, array_agg(id), sum(net) from candidates
  ) choices (preference, ids, amount)
  where amount = total order by preference limit 1
$$;

-- `cfdi.seen` has the version that a preview showed of each payment that the CFDI covers. Gives those payments, or
-- null unless they are all as they were and still add up to its total. A second try finds them with this CFDI.
CREATE FUNCTION private.payments_as_previewed(cfdi jsonb, receipt public.tax_receipts) RETURNS uuid[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array_agg(sibling.id) from public.payments own
  join public.payments sibling using (donation_id) join public.tax_receipts request on request.payment_id = sibling.id
  where own.id = receipt.payment_id and cfdi -> 'seen' ? sibling.id::text
    and sibling.net > 0 and request.rfc = receipt.rfc
    and (request.issued_at is null or sibling.id = any (private.sharing_cfdi(receipt)))
    and (private.tax_receipt_version(request) = cfdi -> 'seen' ->> sibling.id::text or request.cfdi_id = cfdi ->> 'id')
  having bool_or(sibling.id = own.id) and sum(sibling.net) = (cfdi ->> 'total')::bigint
    and count(*) = (select count(*) from jsonb_object_keys(cfdi -> 'seen'))
$$;

CREATE FUNCTION private.payments_of(mailbox text) RETURNS uuid[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array(
    select payment.id from public.donations donation join public.payments payment on donation_id = donation.id
    where email = mailbox)
$$;

-- What Stripe sent to the bank, as Stripe tells it. Nothing here is income: the ledger has that.
CREATE TABLE public.payouts (
    id text NOT NULL,
    amount bigint NOT NULL,
    currency text NOT NULL,
    status text NOT NULL,
    created_at timestamp with time zone NOT NULL,
    arrives_on date NOT NULL,
    bank_reference text,
    descriptor text,
    failure text,
    lines text NOT NULL,
    lines_due_at timestamp with time zone,
    lines_after text,
    CONSTRAINT listed_lines_are_read CHECK (((lines = 'listed'::text) = (lines_due_at IS NOT NULL))),
    CONSTRAINT payouts_lines_check CHECK ((lines = ANY (ARRAY['never'::text, 'awaited'::text, 'listed'::text, 'stored'::text]))),
    CONSTRAINT payouts_status_check CHECK ((status = ANY (ARRAY['pending'::text, 'in_transit'::text, 'paid'::text, 'failed'::text, 'canceled'::text])))
);

CREATE FUNCTION private.payout_json(payout public.payouts) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', payout.id, 'amount', payout.amount, 'currency', payout.currency, 'status', payout.status,
    'arrivesOn', payout.arrives_on, 'bankReference', payout.bank_reference, 'descriptor', payout.descriptor,
    'failure', payout.failure,
    'match', case
      when payout.lines = 'never' then 'manual'
      when payout.lines <> 'stored' then 'unread'
      when unmatched > 0 or gross - fee <> payout.amount then 'differs'
      else 'matches'
    end,
    'lines', case when payout.lines = 'stored' then jsonb_build_object(
      'count', count, 'gross', gross, 'fee', fee, 'unmatched', unmatched, 'unmatchedNet', unmatched_net) end)
  from (
    select count(*), coalesce(sum((line).gross), 0) as gross, coalesce(sum((line).fee), 0) as fee,
      count(*) filter (where not is_matched) as unmatched,
      coalesce(sum((line).gross - (line).fee) filter (where not is_matched), 0) as unmatched_net
    from private.payout_matches(payout)
  ) sums
$$;

-- A payout's lines beside their movements. No match is stored, so one that the ledger learns of later is found too.
-- A lost dispute is one line at Stripe and two movements here, so `booked_…` are sums and `movement` is the larger.
CREATE FUNCTION private.payout_matches(payout public.payouts) RETURNS TABLE(line public.payout_lines, movement public.movements, booked_gross numeric, booked_fee numeric, is_matched boolean)
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select line, movement, booked_gross, booked_fee,
    ((movement).currency, booked_gross, booked_fee) is not distinct from (payout.currency, line.gross, line.fee)
  from public.payout_lines line
  left join lateral (
    select movement, sum(gross) over () as booked_gross, sum(fee) over () as booked_fee
    from public.movements movement where balance_transaction_id = line.id and voided_at is null
    order by abs(gross) desc limit 1
  ) ours on true
  where payout_id = payout.id
$$;

-- Without the tokens that open a donation, and without what is known of anyone else.
CREATE FUNCTION private.personal_data(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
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
    'presents', private.presents_about(mailbox),
    'taxReceipts', array(
      select to_jsonb(receipt) - 'files_digest' from public.tax_receipts receipt
      where payment_id = any (private.payments_of(mailbox)) order by requested_at),
    'standingTaxDetails', array(
      select to_jsonb(standing) from public.standing_tax_details standing
      where donation_id in (select id from public.donations where email = mailbox) order by given_at),
    'messages', array(select to_jsonb(entry) from public.messages entry where email = mailbox order by created_at),
    'registrations', array(
      select to_jsonb(entry) - 'fingerprint' from public.registrations entry where email = mailbox order by created_at),
    'forests', private.forests_owned_by(mailbox),
    'memberships', array(
      select jsonb_build_object('role', role, 'added_at', added_at) from public.staff where email = mailbox
      union all
      select jsonb_build_object('role', role, 'invited_at', created_at) from private.member_links
      where email = mailbox and role is not null),
    'news', array(select to_jsonb(reader) - 'token' from private.news_readers reader where email = mailbox),
    'mailedCodes', private.codes_mailed_to(mailbox),
    'consents', array(select to_jsonb(consent) - 'token' from private.consents consent where email = mailbox),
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

CREATE FUNCTION private.personal_slug(title text) RETURNS text
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select concat_ws('-', nullif(btrim(left(btrim(words, '-'), 50), '-'), ''), lower(private.six_random_symbols()))
  from regexp_replace(normalize(title, nfkd), '[\u0300-\u036F''\u2019]', '', 'g') unaccented,
    regexp_replace(lower(unaccented collate "C"), '[^a-z0-9]+', '-', 'g') words
$$;

-- A seedling with no point of its own has that of the earliest standing visit that found it, or none.
CREATE FUNCTION private.place_by_visits(tree_ids text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  moved uuid[];
begin
  with moves as materialized (
    select seedling.tree_id, seedling.life, seedling.planting_id, former.id as former_id, earliest.*
    from (
      select id as tree_id, life, planting_id, latitude, longitude from public.trees
      where id = any (tree_ids) and planted_on is not null
      union all
      select tree_id, life, planting_id, latitude, longitude from public.tree_lives where tree_id = any (tree_ids)
    ) seedling
    left join lateral (
      select id from public.visits
      where tree_id = seedling.tree_id and life = seedling.life and gave_position
        and (latitude, longitude) = (seedling.latitude, seedling.longitude) limit 1
    ) former on true
    left join lateral (
      select id, latitude, longitude, accuracy from public.visits
      where tree_id = seedling.tree_id and life = seedling.life and withdrawn_at is null and latitude is not null
        and condition <> 'not_found' and (not gave_position or id = former.id)
      order by visited_on, created_at limit 1
    ) earliest on true
    where (seedling.latitude is null or former.id is not null) and earliest.id is distinct from former.id
  ), marked as (
    update public.visits set gave_position = not gave_position
    where id = any (array(select unnest(array[id, former_id]) from moves))
  ), standing as (
    update public.trees tree set latitude = moves.latitude, longitude = moves.longitude, accuracy = moves.accuracy
    from moves where (tree.id, tree.life) = (moves.tree_id, moves.life)
  ), ended as (
    update public.tree_lives dead set latitude = moves.latitude, longitude = moves.longitude, accuracy = moves.accuracy
    from moves where (dead.tree_id, dead.life) = (moves.tree_id, moves.life)
  )
  select array_agg(distinct planting_id) into moved from moves;
  perform private.derive_centre(planting) from unnest(moved) planting;
end $$;

-- Only a line that was entered just now starts the tries, or each daily check would start them over.
CREATE FUNCTION private.plan_rereading(payment public.payments) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into private.rereadings (donation_id, due_at)
  select payment.donation_id, now() + interval '2 minutes'
  where exists (
    select from public.movements line where payment_id = payment.id and recorded_at = now() and private.is_incomplete(line))
  on conflict (donation_id) do update set due_at = excluded.due_at, tries = 0
$$;

CREATE FUNCTION private.plant_reserved(planting public.plantings, details jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  day date := private.past_day(details ->> 'plantedOn');
  new_species text := private.line_of(details ->> 'species', required => true);
  new_place text := private.line_of(details ->> 'place');
  planted text[];
begin
  with updated as (
    update public.trees set planted_on = day, species = new_species, place = new_place
    where planting_id = planting.id and planted_on is null and voided_at is null returning id)
  select array_agg(id) into planted from updated;
  perform private.check_days(planted);
  perform private.set_extras(planting.id, details);
  if planted is not null or planting is distinct from (select plantings from public.plantings where id = planting.id) then
    perform private.audit('planting_recorded', planting.number::text, (
      select jsonb_object_agg(key, private.spelled_out(value)) from jsonb_each(details - 'allowExtra')));
  end if;
end $$;

-- So does a seedling of the batch whose record comes late. A replacement is not the team's work.
CREATE FUNCTION private.planting_for(sent private.field_records) RETURNS uuid
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  batch private.former_plantings := private.batch_named(sent.batch_id);
  replaces uuid := (private.seedling_of(sent.tree_id, sent.life - 1)).planting_id;
  planting uuid;
begin
  select id into planting from public.plantings
  where coalesce(origin_id, id) = batch.origin_id and notified_at is null
    and (replaces_id is not distinct from replaces) order by number limit 1;
  if not found then
    insert into public.plantings (
      project_slug, origin_id, replaces_id, latitude, longitude, is_centre_derived, credited_forest_id)
    select batch.project_slug, batch.origin_id, replaces, latitude, longitude, latitude is not null,
      case when replaces is null then credited_forest_id end
    from (select) nothing left join public.plantings on id = batch.id
    returning id into planting;
  end if;
  perform private.share_crew(coalesce(replaces, batch.id), planting);
  return planting;
end $$;

-- The record that planted the standing seedling, unless the office has changed that planting since.
CREATE FUNCTION private.planting_record(tree public.trees) RETURNS private.field_records
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from private.field_records
  where tree_id = tree.id and life = tree.life and kind = 'plant' and (held_because is null or decision = 'use')
    and (worked_on, species) = (tree.planted_on, tree.species)
  order by received_at desc limit 1
$$;

CREATE FUNCTION private.planting_summary(planting public.plantings) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  with seedling as (
    select payment_id, voided_at is null as has_donor, life, planted_on, species, place, photo_path is not null as has_photo,
      with_photo and photo_path is null as is_owed, condition = 'dead' as is_dead, true as stands
    from public.trees where planting_id = planting.id
    union all
    select payment_id, voided_at is null, dead.life, dead.planted_on, dead.species, dead.place, false, false, true, false
    from public.tree_lives dead join public.trees on id = tree_id where dead.planting_id = planting.id
  ), alike as (
    select *, count(*) as trees from seedling
    -- A cancelled imported gift comes back with trees of its own.
    where has_donor or (planted_on is not null and not exists (
      select from public.donations where id = payment_id and is_imported))
    group by payment_id, has_donor, life, planted_on, species, place, has_photo, is_owed, is_dead, stands
    union all
    select null, false, 1, planting.extra_planted_on, planting.extra_species, planting.extra_place, false, false, false, true,
      planting.extra_count
    where planting.extra_count > 0
  )
  select jsonb_build_object(
    'id', planting.id,
    'number', planting.number,
    'status', case
      when planting.notified_at is not null then 'notified'
      when count(planted_on) > 0 then 'planted'
      else 'reserved'
    end,
    'projectSlug', planting.project_slug,
    'createdAt', planting.created_at,
    'notifiedAt', planting.notified_at,
    'treeCount', coalesce(sum(trees) filter (where has_donor), 0),
    'plantedCount', coalesce(sum(trees) filter (where has_donor and planted_on is not null), 0),
    'photosOwed', coalesce(sum(trees) filter (where has_donor and is_owed), 0),
    'photoCount', coalesce(sum(trees) filter (where has_donor and has_photo), 0),
    'replacements', coalesce(sum(trees) filter (where has_donor and life > 1), 0),
    'deadCount', coalesce(sum(trees) filter (where has_donor and is_dead), 0),
    'withoutDonor', coalesce(sum(trees) filter (where not has_donor), 0),
    'extraCount', planting.extra_count,
    'wasReserved', planting.was_reserved,
    'isImported', planting.is_imported,
    'donorCount', (
      select count(distinct donation.email)
      from public.payments payment join public.donations donation on donation.id = payment.donation_id
      where payment.id in (select payment_id from alike where has_donor and stands and planted_on is not null)),
    'plantedOn', max(planted_on),
    'species', (select species from alike where species is not null group by species order by sum(trees) desc, species limit 1),
    'place', (select place from alike where place is not null group by place order by sum(trees) desc, place limit 1),
    'centre', private.position_json(planting.latitude, planting.longitude),
    'survival', private.survival_of(planting.id)
  )
  from alike
$$;

CREATE FUNCTION private.position_json(latitude double precision, longitude double precision) RETURNS jsonb
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select jsonb_build_object('latitude', latitude, 'longitude', longitude)
$$;

CREATE FUNCTION private.position_metres() RETURNS integer
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select public_position_metres from private.settings
$$;

-- `presentShape` in packages/domain/presents/shapes.ts explains each key.
CREATE FUNCTION private.present_json(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'recipientName', recipient_name, 'recipientEmail', recipient_email, 'message', message,
    'sendOn', private.day_of(send_at), 'treeCount', donation.amount / donation.tree_price,
    'code', gift.code, 'treesLeft', coalesce(private.trees_in_code(gift), 0),
    'shortfall', coalesce(gift.refunded - gift.taken_back, 0),
    'sentOn', case when mail.status = 'sent' then private.day_of(mail.sent_at) end,
    'delivery', case
      when recipient_email is null then 'erased'
      when mail.status = 'sent' then 'sent'
      when gift.code is null and private.donation_status(donation) in ('pending', 'waiting', 'review') then 'unpaid'
      when coalesce(private.trees_in_code(gift), 0) = 0 then 'stopped'
      -- Staff may have discarded it.
      when mail.status is distinct from 'pending' then 'failed'
      -- By the clock, since a call that waited for its lock may have begun before the one that sent it.
      when mail.attempts = 0 and send_at > clock_timestamp() then 'scheduled'
      else 'sending'
    end)
  from public.presents present
  left join public.gift_codes gift on gift.batch_id = present.donation_id
  left join public.outbox mail on mail.dedupe_key = private.present_mail_key(present.donation_id)
  where present.donation_id = donation.id
$$;

-- A present has one row in the outbox, which is not due before its day. Its ID changes, so it is found by this key.
CREATE FUNCTION private.present_mail_key(donation_id uuid) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select 'present:' || donation_id
$$;

-- Eight in the morning in Mexico City, or at once with no day or one that has begun.
CREATE FUNCTION private.present_time(day date) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when day > private.day_of(now()) then private.start_of(day) + interval '8 hours' else now() end
$$;

-- The words belong to both people. Only the recipient gets the recipient's name and address.
CREATE FUNCTION private.presents_about(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select to_jsonb(present) - 'photo_price'
      - case when recipient_email = mailbox then '{}' else '{recipient_name,recipient_email}' end::text[]
    from public.presents present where donation_id = any (private.presents_of(mailbox)) order by send_at))
$$;

-- The donations of the presents that an address bought or was sent.
CREATE FUNCTION private.presents_of(mailbox text) RETURNS uuid[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array(
    select donation_id from public.presents where recipient_email = mailbox
    union select id from public.donations where email = mailbox and is_present)
$$;

-- Where its codes plant. Null leaves it to whoever uses them.
CREATE FUNCTION private.project_of_batch(batch public.gift_code_batches) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(batch.project_slug, (select project_slug from public.forests where id = batch.forest_id))
$$;

-- The row stays, withdrawn, so that money which comes after all is recorded and flagged.
CREATE FUNCTION private.prune_checkouts(before timestamp with time zone, at_most integer) RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  ids uuid[] := array(
    select id from public.donations donation
    where created_at < before and tree_count = 0 and method in ('stripe', 'paypal')
      and (email is not null or first_name <> '' or last_name <> '' or dedication is not null)
      and private.is_abandoned(donation)
    order by created_at limit at_most for no key update skip locked);
begin
  -- A payment may have been committed between that query's start and its lock.
  ids := array(select id from public.donations donation where id = any (ids) and private.is_abandoned(donation));
  if ids = '{}' then return 0; end if;
  perform private.withdraw(id) from unnest(ids) id;
  delete from public.outbox using public.donations donation
  where donation.id = any (ids) and recipient = email and payload ->> 'confirmationId' = confirmation_id;
  update public.audit_log set details = '{}'
  where subject in (select confirmation_id from public.donations where id = any (ids)) and details <> '{}';
  update public.presents set recipient_name = '', recipient_email = null, message = null where donation_id = any (ids);
  -- Where another attempt became the gift, the old link goes on saying that there is nothing to pay.
  perform private.erase_donors(ids, still_linked => array(
    select id from public.donations donation
    where id = any (ids) and exists (
      select from private.attempts_of(donation) attempt join public.payments on donation_id = attempt.id)));
  return cardinality(ids);
end $$;

CREATE FUNCTION private.prune_logged_recipients(before timestamp with time zone, at_most integer) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.audit_log set subject = null where id in (
    select id from public.audit_log
    where action in ('mail_retried', 'mail_discarded') and subject is not null and created_at < before
      and not exists (select from public.donations where email = subject)
    order by created_at limit at_most for update skip locked)
$$;

-- A donor's e-mail keeps its row, and so does one whose row says that a code has been delivered. Of the payload,
-- only what names its gift and its CFDI stays. Any other e-mail goes whole, with its address.
CREATE FUNCTION private.prune_mail(before timestamp with time zone, at_most integer) RETURNS integer
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with old as materialized (
    select id, kind in ('present', 'gift-code') or exists (select from public.donations where email = recipient) as stays
    from public.outbox
    where status <> 'pending' and pruned_at is null
      and case when status = 'sent' then coalesce(sent_at, created_at) else next_attempt_at end < before
    order by case when status = 'sent' then coalesce(sent_at, created_at) else next_attempt_at end
    limit at_most for update skip locked
  ), deleted as (
    delete from public.outbox where id in (select id from old where not stays)
  ), emptied as (
    update public.outbox set pruned_at = now(), payload = jsonb_strip_nulls(jsonb_build_object(
      'confirmationId', payload -> 'confirmationId', 'attachments', payload -> 'attachments'))
    where id in (select id from old where stays)
  )
  select count(*)::integer from old
$$;

-- With the notices that copied them, also one that is still waiting.
CREATE FUNCTION private.prune_messages(before timestamp with time zone, at_most integer) RETURNS integer
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with deleted as (
    delete from public.messages where id in (
      select id from public.messages where created_at < before order by created_at limit at_most for update skip locked)
    returning email
  ), notices as (
    delete from public.outbox mail using deleted
    where recipient is null and kind = 'message-notice' and payload ->> 'email' = email and mail.created_at < before
  )
  select count(*)::integer from deleted
$$;

CREATE FUNCTION private.public_planting(planting private.planting_figures) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'number', planting.number,
    'projectSlug', planting.project_slug,
    'plantedOn', planting.planted_on,
    'species', planting.species,
    'place', planting.place,
    'trees', planting.trees,
    'withoutDonor', planting.without_donor,
    'replacements', planting.replacements,
    'position', (select private.public_position(latitude, longitude) from public.plantings where id = planting.planting_id),
    'survival', planting.survival,
    'photoPaths', planting.photo_paths
  )
$$;

CREATE FUNCTION private.public_position(latitude double precision, longitude double precision) RETURNS jsonb
    LANGUAGE sql STABLE STRICT
    SET search_path TO ''
    AS $$
  select to_jsonb(private.on_grid(latitude, longitude, private.position_metres()))
$$;

CREATE FUNCTION private.public_tree(tree public.trees, donor_name text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'id', tree.id,
    'name', tree.name,
    'state', case when tree.planted_on is null then 'donated' else 'planted' end,
    'status', private.tree_status(tree),
    'withPhoto', tree.with_photo,
    'projectSlug', tree.project_slug,
    'donatedAt', tree.donated_at,
    'species', tree.species,
    'plantedOn', tree.planted_on,
    'place', tree.place,
    'photoPath', case when tree.planted_on is not null then tree.photo_path end,
    'donorName', donor_name
  )
$$;

-- What a donation's money was for.
CREATE FUNCTION private.purpose_of(donation public.donations) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case
    when donation.income_kind is not null then donation.income_kind
    when donation.is_present or exists (select from public.gift_code_batches where id = donation.id) then 'codes'
    when donation.kind = 'monthly' then 'monthly'
    else 'trees'
  end
$$;

CREATE FUNCTION private.queue_mail(kind text, recipient text, language text, payload jsonb, dedupe_key text DEFAULT NULL::text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into public.outbox (kind, recipient, language, payload, dedupe_key)
  values (kind, recipient, language, payload, dedupe_key)
  on conflict (dedupe_key) do nothing
$$;

-- Unsent mail follows the donor to the new address, under new IDs, since the mail service may know the old.
CREATE FUNCTION private.readdress_mail(donation public.donations, old_email text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  about_trees text[] := '{photos-ready,trees-died,death-withdrawn,planting-corrected}';
begin
  -- The receipt and the voucher are written afresh below. What asked for money that has since come is dropped.
  delete from public.outbox
  where recipient = old_email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id
    and (kind in ('donation-receipt', 'donation-voucher') or donation.email is null
      or (kind = 'renewal-failed' and donation.subscription_status <> 'past_due')
      or (kind = 'donation-expired' and private.has_been_given(donation)));
  update public.outbox set
    id = gen_random_uuid(), recipient = donation.email, status = 'pending', attempts = 0, next_attempt_at = now(),
    payload = payload || jsonb_build_object('receiptToken', donation.receipt_token, 'firstName', donation.first_name)
  where recipient = old_email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id;

  perform private.readdress_notices(donation, old_email);
  -- Mail about trees may cover several gifts, so it moves with the last that had the old address.
  if not exists (select from public.donations where email = old_email) then
    delete from public.outbox where recipient = old_email and status <> 'sent'
      and kind = any (about_trees) and donation.email is null;
    update public.outbox set
      id = gen_random_uuid(), recipient = donation.email, status = 'pending', attempts = 0, next_attempt_at = now(),
      payload = payload || jsonb_build_object('firstName', donation.first_name)
    where recipient = old_email and status <> 'sent' and kind = any (about_trees);
  end if;

  if donation.checkout_status = 'waiting' and donation.voucher is not null then
    perform private.mail_donor(donation, 'donation-voucher', jsonb_build_object('voucher', donation.voucher));
  end if;
  perform private.mail_receipt(donation, latest) from public.payments latest where id = (
    select id from public.payments where donation_id = donation.id and accepted and net > 0
    order by number desc limit 1) and not donation.is_imported;
end $$;

-- The new address is told of each planting of the gift. A notice that has not yet left for the old one
-- is written again without that gift.
CREATE FUNCTION private.readdress_notices(donation public.donations, old_email text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  planting public.plantings;
begin
  for planting in
    select * from public.plantings where notified_at is not null and not is_imported and id in (
      select unnest(array[tree.planting_id, dead.planting_id])
      from public.trees tree left join public.tree_lives dead on dead.tree_id = tree.id
      where payment_id in (select id from public.payments where donation_id = donation.id))
    order by notified_at
  loop
    if private.drop_unsent_notice(planting, old_email) then perform private.mail_planting(planting, old_email); end if;
    if donation.email is not null then
      perform private.drop_unsent_notice(planting, donation.email);
      perform private.mail_planting(planting, donation.email);
    end if;
  end loop;
end $$;

CREATE FUNCTION private.recipient_json(of_code text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('id', recipient.id, 'email', email, 'name', name, 'mail', case
    when mail.status = 'pending' then 'waiting'
    when mail.status = 'failed' and last_error like 'Bounced: %' then 'bounced'
    else coalesce(mail.status, 'none') end)
  from private.code_recipients recipient left join public.outbox mail on dedupe_key = 'gift-code:' || recipient.id
  where code = of_code
$$;

-- `reported` is a ProviderPayment (packages/server/providers/types.ts).
CREATE FUNCTION private.record_payment(donation public.donations, reported jsonb, paying_code text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  payment public.payments;
  net_before bigint;
  net_now bigint;
  disputed_now boolean := coalesce((reported ->> 'disputed')::boolean, false);
  surprise text;
begin
  select * into payment from public.payments
  where (provider, provider_payment_id, donation_id) = (donation.method, reported ->> 'id', donation.id);
  net_before := coalesce(payment.net, (reported ->> 'gross')::bigint);
  net_now := greatest((reported ->> 'net')::bigint - coalesce(payment.repaid_by_hand, 0), 0);

  if payment.id is null then
    surprise := case
      when reported ->> 'currency' <> 'MXN' or net_before <> donation.amount then 'wrong_amount'
      when donation.kind <> 'monthly'
        and exists (select from public.payments where donation_id = donation.id and accepted) then 'extra_payment'
    end;
    insert into public.payments (
      donation_id, number, provider, provider_payment_id, channel, gift_code, paid_at, currency, gross, net,
      disputed, accepted, trees_bought, attention
    ) values (
      donation.id, (select count(*) + 1 from public.payments where donation_id = donation.id),
      donation.method, reported ->> 'id', reported ->> 'channel', paying_code,
      (reported ->> 'paidAt')::timestamptz, reported ->> 'currency', net_before, net_now, disputed_now,
      surprise is null,
      case when surprise is null then private.trees_paid_for(donation) else 0 end,
      case
        when surprise is not null then surprise
        when disputed_now then 'disputed'
        when donation.checkout_status in ('expired', 'failed') then 'late'
        when donation.replaced_at is not null and donation.checkout_status <> 'complete' then 'late'
      end
    ) returning * into payment;
  elsif (payment.net, payment.disputed) <> (net_now, disputed_now) then
    update public.payments set net = net_now, disputed = disputed_now, attention = case
      when disputed_now and not disputed then 'disputed'
      when net_now > net then 'refund_failed'
      else attention
    end
    where id = payment.id returning * into payment;
  end if;

  if reported -> 'refundIds' <> '[]' then
    update public.payments set refund_ids = array(select jsonb_array_elements_text(reported -> 'refundIds'))
    where id = payment.id;
  end if;

  perform private.follow_provider(payment, reported);
  if not payment.accepted then return; end if;
  payment := private.settle_trees(donation, payment);
  perform private.settle_present(donation, payment);
  if payment.receipt_queued_at is null and net_now > 0 then
    perform private.mail_receipt(donation, payment);
  end if;
  if net_now < net_before then perform private.mail_refund(donation, payment); end if;
end $$;

CREATE FUNCTION private.recorded_gift_json(donation public.donations) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'amount', donation.amount, 'treeNames', donation.tree_names, 'receivedOn', private.day_of(donation.created_at),
    'reference', donation.reference, 'projectSlug', donation.project_slug, 'language', donation.language,
    'publicName', coalesce(donation.public_name, donation.hidden_public_name), 'donorType', donation.donor_type)
$$;

-- Makes every kept figure again from the rows. Others' changes wait to commit until it is done.
CREATE FUNCTION private.recount_figures() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.lock_figures();
  delete from private.pending_figures where true;
  delete from private.figure_parts where true;
  delete from private.map_parts where true;
  delete from private.planting_figures where true;
  perform private.recount_sources(plantings, payments) from private.all_sources();
  perform private.redraw_whole_map();
  delete from private.owed_parts where true;
  insert into private.owed_parts select * from private.all_owed();
  delete from private.figure_totals where true;
  insert into private.figure_totals select * from private.counted_totals();
  delete from private.forest_givers where true;
  insert into private.forest_givers select * from private.counted_forest_givers;
  perform private.recount_planted_forests();
end $$;

-- Givers who opted in, told apart as on the leaderboard. An empty e-mail stands for none.
CREATE TABLE private.forest_givers (
    forest_id uuid NOT NULL,
    email text NOT NULL,
    name_key text NOT NULL,
    donor_type text NOT NULL,
    public_name text NOT NULL,
    trees bigint NOT NULL
);

CREATE FUNCTION private.recount_forest_giver(giver private.forest_givers) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  delete from private.forest_givers
  where (forest_id, email, name_key, donor_type) = (giver.forest_id, giver.email, giver.name_key, giver.donor_type);
  insert into private.forest_givers select * from private.counted_forest_givers
  where (forest_id, email, name_key, donor_type) = (giver.forest_id, giver.email, giver.name_key, giver.donor_type);
end $$;

-- Counts the forests' seedlings in these sources again, and gives the forests that have to be redrawn.
CREATE FUNCTION private.recount_forest_parts(plantings uuid[], payments uuid[]) RETURNS uuid[]
    LANGUAGE plpgsql
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  was private.forest_parts[];
  has_become private.forest_parts[] := array(select private.counted_forest_parts(plantings, payments));
begin
  with gone as (delete from private.forest_parts part where source = any (plantings || payments) returning part)
  select array_agg(part) into was from gone;
  insert into private.forest_parts select * from unnest(has_become);
  return array(
    select distinct (part).forest_id from (select unnest(was || has_become) as part) versions
    group by part having count(*) = 1);
end $$;

-- Counts these sources again, and moves the totals by the difference.
CREATE FUNCTION private.recount_owed(plantings uuid[], payments uuid[], codes text[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  sources text[] := (plantings || payments)::text[] || codes;
  changes private.figure_totals[];
begin
  if sources = '{}' then return; end if;
  with gone as (delete from private.owed_parts where source = any (sources) returning month, figure, -amount as amount),
  come as (
    insert into private.owed_parts select * from private.counted_owed(plantings, payments, codes)
    returning month, figure, amount)
  select array_agg(row('month', month, figure, amount)::private.figure_totals) into changes
  from (table gone union all table come) parts;
  perform private.add_to_totals(changes);
end $$;

CREATE FUNCTION private.recount_planted_forests() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  delete from private.forest_parts where true;
  delete from private.planted_forests where true;
  if not exists (select from public.donations where forest_id is not null) then return; end if;
  insert into private.forest_parts
  select part.* from private.all_sources(), private.counted_forest_parts(plantings, payments) part;
  perform private.redraw_forests(array(select distinct forest_id from private.forest_parts));
end $$;

-- Counts these sources again, and moves the totals by the difference. True if the map has to be redrawn.
CREATE FUNCTION private.recount_sources(plantings uuid[], payments uuid[]) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
declare
  was private.figure_totals[];
  has_become private.figure_totals[];
  stood private.map_parts[];
  stands private.map_parts[];
begin
  with gone as (delete from private.figure_parts where source = any (plantings || payments) returning *)
  select array_agg(row(scope, key, figure, -amount)::private.figure_totals) into was from gone;
  with come as (insert into private.figure_parts select * from private.counted_parts(plantings, payments) returning *)
  select array_agg(row(scope, key, figure, amount)::private.figure_totals) into has_become from come;
  perform private.add_to_totals(was || has_become);

  delete from private.planting_figures where planting_id = any (plantings);
  insert into private.planting_figures
  select counted.* from public.plantings planting, private.counted_planting(planting) counted
  where planting.id = any (plantings);

  stood := array(select part from private.map_parts part where source = any (plantings || payments) order by part);
  stands := array(select part from private.counted_map_parts(plantings, payments) part order by part);
  if stood = stands then return false; end if;
  delete from private.map_parts where source = any (plantings || payments);
  insert into private.map_parts select * from unnest(stands);
  return true;
end $$;

-- Makes the trees and totals follow the payments again. It leaves the balances of gift codes to a person.
CREATE FUNCTION private.recount_trees() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  payment public.payments;
begin
  lock public.donations in exclusive mode;
  perform private.lock_plantings();
  for donation in
    select * from public.donations where confirmation_id in (select subject from private.broken_invariants())
  loop
    for payment in
      update public.payments counted
      set tree_count = (select count(*) from public.trees where payment_id = counted.id and voided_at is null)
      where donation_id = donation.id returning *
    loop
      perform private.settle_trees(donation, payment);
    end loop;
    update public.donations
    set tree_count = (select coalesce(sum(tree_count), 0) from public.payments where donation_id = donation.id)
    where id = donation.id;
  end loop;
  delete from public.donor_totals where true;
  insert into public.donor_totals select * from private.counted_donor_totals();
  perform private.recount_figures();
end $$;

CREATE FUNCTION private.redraw_forests(forests uuid[]) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  delete from private.planted_forests where forest_id = any (forests);
  insert into private.planted_forests select drawn.* from unnest(forests) id, private.counted_planted_forest(id) drawn;
end $$;

CREATE FUNCTION private.redraw_whole_map() RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  delete from private.whole_map where true;
  insert into private.whole_map (map)
  select private.map_of(array_agg(
    row(latitude, longitude, trees, project_slug, null)::private.map_point order by latitude, longitude, project_slug, trees))
  from private.map_parts having count(*) > 0;
$$;

-- A refund takes first the trees that were never planted, then those that died, and last those that stand.
CREATE FUNCTION private.refund_rank(tree public.trees) RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when tree.planted_on is not null and tree.condition is distinct from 'dead' then 0
    when tree.planted_on is not null or tree.life > 1 then 1
    else 2
  end
$$;

CREATE FUNCTION private.refuse_if(condition boolean, code text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if condition then raise exception '%', code using errcode = 'PT422'; end if;
end $$;

CREATE FUNCTION private.refuse_if_visited(planting uuid) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.refuse_if(
    exists (select from public.visits where planting_id = planting and withdrawn_at is null)
    or exists (select from public.planting_counts where planting_id = planting and withdrawn_at is null), 'has_visits')
$$;

-- As `refuse_if`, with the values that the desk's sentence names.
CREATE FUNCTION private.refuse_with(condition boolean, code text, details jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if condition then raise exception '%', code using errcode = 'PT422', detail = details::text; end if;
end $$;

-- The limits that visitors share and that have refused someone in the last 24 hours, oldest first.
CREATE FUNCTION private.refusing_limits() RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(jsonb_agg(to_jsonb(limits) order by since), '[]') from (
    select bucket, min(first_at) as since,
      sum(refused) + coalesce((select last_value from private.refused_messages) - min(messages_before), 0) as refused
    from private.refusals where hour >= date_trunc('hour', now() - interval '24 hours') group by bucket
  ) limits where refused > 0
$$;

CREATE TABLE public.registrations (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    full_name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL,
    phone_international text GENERATED ALWAYS AS (private.international_phone(phone)) STORED,
    team_name text,
    language text DEFAULT 'es'::text NOT NULL,
    notice_version text,
    fingerprint bytea NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    edition_on date,
    edition smallint,
    CONSTRAINT edition_is_a_year CHECK (((edition >= 1000) AND (edition <= 9999))),
    CONSTRAINT email_is_one_address CHECK (private.is_email(email)),
    CONSTRAINT full_name_has_3_to_200_characters CHECK (((private.character_count(full_name) >= 3) AND (private.character_count(full_name) <= 200))),
    CONSTRAINT notice_version_has_at_most_40_characters CHECK ((char_length(notice_version) <= 40)),
    CONSTRAINT phone_has_10_to_15_digits CHECK (private.is_phone(phone, 10)),
    CONSTRAINT registrations_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT team_name_has_at_most_200_characters CHECK ((private.character_count(team_name) <= 200))
);

CREATE FUNCTION private.registration_json(entry public.registrations) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'fullName', entry.full_name, 'email', entry.email, 'phone', entry.phone, 'teamName', entry.team_name)
$$;

CREATE FUNCTION private.replace_code(old_code text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  drawn text;
begin
  loop
    drawn := private.draw_gift_code();
    exit when not public.is_gift_code(drawn);
  end loop;
  update public.gift_codes set code = drawn where code = old_code;
end $$;

-- A gift of trees that is typed afresh is the same gift, also at another price.
CREATE FUNCTION private.replacement_of(donation public.donations) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  latest public.donations;
  token text;
begin
  if donation.checkout_status in ('waiting', 'complete') then return null; end if;
  select * into latest from private.attempts_of(donation) attempt
  order by private.is_given(attempt) desc, withdrawn_at is null desc, created_at desc limit 1;
  -- Anyone can begin a gift under another's address, so the token opens nothing that its holder did not type.
  token := case when latest.id <> donation.id and latest.email = donation.email
    and (latest.first_name, latest.last_name, latest.phone, latest.kind = 'monthly')
      is not distinct from (donation.first_name, donation.last_name, donation.phone, donation.kind = 'monthly')
    and private.is_for_same_person(latest, donation)
    then latest.receipt_token end;
  if private.is_given(latest) then return jsonb_build_object('isGiven', true, 'receiptToken', token); end if;

  -- Someone whose payment lapsed may type the same gift afresh. Anyone can type an address, so it stays shut.
  if (donation.voucher is not null or donation.checkout_status = 'failed') and exists (
    select from public.donations later
    where email = donation.email and private.is_given(later) and private.is_for_same_person(later, donation)
      and created_at between donation.created_at and donation.created_at + interval '60 days'
      and (kind, (private.repriced(later, donation.tree_price)).amount, lower(dedication), lower(tree_names::text))
      is not distinct from
        (donation.kind, donation.amount, lower(donation.dedication), lower(donation.tree_names::text))
  ) then
    return jsonb_build_object('isGiven', true, 'receiptToken', null);
  end if;
  return case when token is not null then jsonb_build_object('isGiven', false, 'receiptToken', token) end;
end $$;

CREATE TABLE public.reports (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    title text NOT NULL,
    title_en text,
    file_path text NOT NULL,
    file_name text NOT NULL,
    published_at timestamp with time zone DEFAULT now() NOT NULL,
    is_hidden boolean DEFAULT false NOT NULL
);

CREATE FUNCTION private.report_json(report public.reports) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'title', report.title, 'titleEn', report.title_en, 'publishedOn', private.day_of(report.published_at),
    'isHidden', report.is_hidden)
$$;

-- Takes exact positions, and gives the `points` and `unplaced` of a public map.
CREATE FUNCTION private.report_map(spots private.map_point[]) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select private.map_of(array(
    select row(shown.latitude, shown.longitude, sum(trees), project_slug, null)::private.map_point
    from unnest(spots) spot
    left join private.on_grid(spot.latitude, spot.longitude, (select private.position_metres())) shown on true
    group by shown.latitude, shown.longitude, project_slug order by 1))
$$;

-- The hundred largest, oldest first. The trees that are in no planting have one row for each project.
CREATE FUNCTION private.report_plantings(lots private.report_lot[]) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  with parts as (
    select planting_id, min(project_slug) as project_slug, min(planted_on) as planted_on, sum(trees) as trees,
      coalesce(sum(trees) filter (where is_credited), 0) as credited,
      (array_agg(place order by trees desc, place) filter (where place is not null))[1] as place
    from unnest(lots) group by planting_id, case when planting_id is null then project_slug end
  )
  select to_jsonb(array(
    select jsonb_build_object(
      'number', number, 'projectSlug', part.project_slug, 'plantedOn', part.planted_on, 'place', part.place,
      'own', part.trees - credited, 'credited', credited, 'size', whole.trees + whole.replacements, 'survival', survival)
    from (select * from parts order by trees desc, planted_on, planting_id, project_slug limit 100) part
    left join private.planting_figures whole using (planting_id)
    order by part.planted_on, number, part.project_slug))
$$;

-- The twelve commonest, each by its commonest spelling, and then the rest with those that have none.
CREATE FUNCTION private.report_species(lots private.report_lot[]) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  with spellings as (
    select species, sum(trees) as trees, coalesce(sum(trees) filter (where is_credited), 0) as credited
    from unnest(lots) group by species
  ), kinds as (
    select (array_agg(species order by trees desc, species))[1] as name, sum(trees) as trees, sum(credited) as credited,
      row_number() over (order by min(species) is null, sum(trees) desc, min(species)) as rank
    from spellings group by private.name_key(species)
  )
  select jsonb_build_object('speciesCount', (select count(name) from kinds), 'species', array(
    select jsonb_build_object('name', shown, 'own', sum(trees - credited), 'credited', sum(credited))
    from kinds, cast(case when rank <= 12 then name end as text) shown group by shown order by min(rank)))
$$;

-- What the given trees add up to, or else the credited ones. Their survival is summed as on the forest's page.
CREATE FUNCTION private.report_total(lots private.report_lot[], of_credited boolean) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select jsonb_build_object(
    'trees', coalesce(sum(part.trees), 0),
    'surveys', count(covered),
    'firstSurveyOn', min((survival ->> 'on')::date),
    'survival', case when sum(covered) > 0 then jsonb_build_object(
      'on', max((survival ->> 'on')::date), 'lookedAt', sum((survival ->> 'lookedAt')::bigint),
      'alive', sum((survival ->> 'alive')::bigint), 'covered', sum(covered),
      'surviving', round(sum(covered * (survival ->> 'rate')::numeric)),
      'rate', round(sum(covered * (survival ->> 'rate')::numeric) / sum(covered), 6)) end,
    'isShared', coalesce(bool_or(part.trees < whole.trees + whole.replacements and survival is not null), false))
  from (
    select planting_id, sum(trees)::bigint as trees from unnest(lots) where is_credited = of_credited group by planting_id
  ) part
  left join private.planting_figures whole using (planting_id),
    private.covered_by_survey(whole, part.trees) covered
$$;

-- Each tree that was given to the forest and is not voided. `first_…` is its first seedling, whether or not it lived.
CREATE FUNCTION private.report_trees(forest uuid) RETURNS TABLE(given_on date, first_planting uuid, first_project text, first_day date, first_species text, first_place text, replanted_on date[], planting_id uuid, project_slug text, planted_on date, photo_path text, latitude double precision, longitude double precision)
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
declare
  paid uuid[] := array(
    select payment.id from public.donations gift join public.payments payment on payment.donation_id = gift.id
    where gift.forest_id = forest and payment.tree_count > 0);
begin
  return query
  select (tree.donated_at at time zone 'America/Mexico_City')::date,
    case tree.life when 1 then tree.planting_id else earliest.planting_id end,
    case tree.life when 1 then tree.project_slug else earliest.project_slug end,
    case tree.life when 1 then tree.planted_on else earliest.planted_on end,
    case tree.life when 1 then tree.species else earliest.species end,
    case tree.life when 1 then tree.place else earliest.place end,
    case when tree.life > 1 then tree.planted_on || array(
      select ended.planted_on from public.tree_lives ended where ended.tree_id = tree.id and ended.life > 1) end,
    tree.planting_id, tree.project_slug, tree.planted_on, tree.photo_path, tree.latitude, tree.longitude
  from public.trees tree
  left join public.tree_lives earliest on tree.life > 1 and earliest.tree_id = tree.id and earliest.life = 1
  where tree.payment_id = any (paid) and tree.voided_at is null;
end $$;

-- The same gift at another price: chosen trees cost another total, and a free amount stays as it is.
CREATE FUNCTION private.repriced(gift public.donations, price integer) RETURNS public.donations
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO ''
    AS $$
begin
  if gift.kind in ('tree', 'photo') then gift.amount := gift.amount / gift.tree_price * price; end if;
  gift.tree_price := price;
  return gift;
end $$;

-- Whoever records a payment holds its donation's lock, as does whoever changes the details, so they take turns.
CREATE FUNCTION private.request_for_renewal() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  insert into public.tax_receipts as receipt (
    payment_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select new.id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version
  from public.standing_tax_details
  where donation_id = new.donation_id and (private.outside_invoice_of(new.id)).id is null
  on conflict (payment_id) do update
  set (rfc, legal_name, postal_code, regime, cfdi_use)
    = (excluded.rfc, excluded.legal_name, excluded.postal_code, excluded.regime, excluded.cfdi_use)
  where receipt.issued_at is null;
  return null;
end $$;

-- Staff must have been shown the price that holds, since it decides how many trees the money plants.
CREATE FUNCTION private.require_agreed_price(forest uuid, shown_price integer) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.refuse_if(tree_price is distinct from shown_price, 'not_agreed_price')
  from public.forests where id = forest and tree_price is not null
$$;

-- Null is no forest. One that is closed or hidden will do, since staff mend the past.
CREATE FUNCTION private.require_forest(forest_id uuid) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.refuse_if(
    forest_id is not null and not exists (select from public.forests where id = forest_id and opened_at is not null),
    'not_found');
end $$;

CREATE FUNCTION private.require_role(VARIADIC roles text[]) RETURNS void
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  role text := private.member_role();
begin
  if role = any (roles) then return; end if;
  if role is not null then raise exception 'forbidden' using errcode = 'PT403'; end if;
  if private.has_session() then raise exception 'not_staff' using errcode = 'PT403'; end if;
  raise exception 'session_expired' using errcode = 'PT401';
end $$;

-- A form keeps its key until it hears of success. If it was edited after a lost answer, the edit is not what was stored.
CREATE FUNCTION private.require_same_request(request_key uuid, request jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  given text := md5((select hash_key from private.settings) || request::text);
begin
  insert into private.desk_requests values (request_key, given) on conflict do nothing;
  perform private.refuse_if(digest <> given, 'saved_before_edit') from private.desk_requests where key = request_key;
end $$;

-- The first statement of every desk function that does not name its roles.
CREATE FUNCTION private.require_staff() RETURNS void
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_role('admin', 'office')
$$;

-- Also for whoever runs the database, to ask again after the tries have run out. Gives how many were added.
CREATE FUNCTION private.reread_incomplete_lines() RETURNS bigint
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with added as (
    insert into private.rereadings (donation_id, due_at)
    -- The newest first, since theirs is the month that is closed next.
    select donation.id, least(max(happened_at), now())
    from public.movements line
    join public.payments payment on payment.id = payment_id
    join public.donations donation on donation.id = donation_id
    where private.is_incomplete(line) and provider in ('stripe', 'paypal') and checkout_id is not null
    group by donation.id
    on conflict do nothing returning 1
  )
  select count(*) from added
$$;

CREATE FUNCTION private.restore_trees(of_payment uuid, at_most integer) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  first_left public.trees;
begin
  select * into first_left from public.trees tree where payment_id = of_payment and voided_at is not null
  order by private.refund_rank(tree), position offset at_most limit 1;
  update public.trees tree set voided_at = null
  where payment_id = of_payment and voided_at is not null and (first_left.id is null
    or (private.refund_rank(tree), position) < (private.refund_rank(first_left), first_left.position));
end $$;

-- The reverse, for a tree with no new seedling. It leaves any reservation.
CREATE FUNCTION private.resume_life(of_tree text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree public.trees := private.locked_tree(of_tree);
  dead public.tree_lives;
begin
  delete from public.tree_lives where tree_id = tree.id and life = tree.life - 1 returning * into dead;
  update public.trees set
    life = dead.life, project_slug = dead.project_slug, planting_id = dead.planting_id, planted_on = dead.planted_on,
    species = dead.species, place = dead.place, photo_path = dead.photo_path, latitude = dead.latitude,
    longitude = dead.longitude, accuracy = dead.accuracy, height_cm = dead.height_cm,
    (condition, seen_on) = (
      select condition, visited_on from public.visits
      where tree_id = tree.id and life = dead.life and withdrawn_at is null
      order by visited_on desc, created_at desc limit 1)
  where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
  if dead.told_at is not null then perform private.mail_revived(tree.id); end if;
end $$;

-- After a seedling's visits have changed: its life stays ended only while the latest of them found it dead.
CREATE FUNCTION private.review_death(of_tree text, of_life smallint) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree public.trees := private.locked_tree(of_tree);
  latest public.visits;
begin
  if of_life >= tree.life then return; end if;
  select * into latest from public.visits where tree_id = tree.id and life = of_life and withdrawn_at is null
  order by visited_on desc, created_at desc limit 1;
  if latest.condition = 'dead' then
    update public.tree_lives set found_dead_on = latest.visited_on
    where tree_id = tree.id and life = of_life and found_dead_on > latest.visited_on;
    return;
  end if;
  perform private.refuse_if(of_life < tree.life - 1 or tree.planted_on is not null, 'already_replaced');
  perform private.resume_life(tree.id);
end $$;

-- Added and never changed, so that every photo is kept. A mistaken one is withdrawn.
CREATE TABLE public.visits (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    created_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    tree_id text NOT NULL COLLATE pg_catalog."C",
    life smallint NOT NULL,
    planting_id uuid,
    visited_on date NOT NULL,
    condition text NOT NULL,
    height_cm integer,
    photo_path text,
    latitude double precision,
    longitude double precision,
    accuracy real,
    recorded_by uuid,
    withdrawn_at timestamp with time zone,
    gave_position boolean DEFAULT false NOT NULL,
    CONSTRAINT visits_check CHECK (private.is_position(latitude, longitude)),
    CONSTRAINT visits_condition_check CHECK ((condition = ANY (ARRAY['alive'::text, 'dead'::text, 'not_found'::text]))),
    CONSTRAINT visits_height_cm_check CHECK (((height_cm >= 1) AND (height_cm <= 15000)))
);

-- Other members' visits of that day which found something else.
CREATE FUNCTION private.rival_visits(sent private.field_records) RETURNS SETOF public.visits
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select * from public.visits visit
  where tree_id = sent.tree_id and life = sent.life and visited_on = sent.worked_on and withdrawn_at is null
    and condition <> sent.condition
    and not exists (select from private.field_records own where id = visit.id and private.is_same_phone(own, sent))
$$;

-- The days of a round of visits: the 30 up to the latest visit, then the 30 up to the latest before those…
CREATE FUNCTION private.rounds_of(planting uuid) RETURNS TABLE(first_day date, last_day date)
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
begin
  first_day := 'infinity';
  loop
    select max(visited_on) into last_day from public.visits
    where planting_id = planting and visited_on < first_day and withdrawn_at is null;
    exit when last_day is null;
    first_day := last_day - 30;
    return next;
  end loop;
end $$;

-- What a row said before these fields were filled in. Null if it lacks one that tells the two apart.
CREATE FUNCTION private.row_without(content jsonb, filled text[]) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when filled = '{}' then content
    when content ?& filled then content - filled - '{species,place}'::text[]
  end
$$;

-- The trees of a voided gift come back with the mended file, so these ones leave their plantings.
CREATE FUNCTION private.scatter_imported(gift uuid) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree_ids text[] := array(select id from public.trees where payment_id = gift);
  planting uuid;
begin
  for planting in
    select id from public.plantings where is_imported and id in (
      select planting_id from public.trees where id = any (tree_ids)
      union select planting_id from public.tree_lives where tree_id = any (tree_ids))
  loop
    update public.trees set planting_id = null where id = any (tree_ids) and planting_id = planting;
    update public.tree_lives set planting_id = null where tree_id = any (tree_ids) and planting_id = planting;
    update public.visits set planting_id = null where tree_id = any (tree_ids) and planting_id = planting;
    perform private.derive_centre(planting);
    begin
      with emptied as (delete from public.plantings where id = planting and extra_count = 0 returning *)
      insert into private.former_plantings (id, number, project_slug) select id, number, project_slug from emptied;
    exception when foreign_key_violation then
      -- It still has trees or counts.
    end;
  end loop;
end $$;

-- Every word of the search must begin a word of the text. Null without a search.
CREATE FUNCTION private.search_of(query jsonb) RETURNS tsquery
    LANGUAGE sql IMMUTABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select string_agg(quote_literal(word) || ':*', ' & ')::tsquery
  from unnest(tsvector_to_array(private.searchable(left(query ->> 'search', 200)))) word
$$;

-- Its words, without letter case, accents or punctuation. A word too long for an index is cut.
CREATE FUNCTION private.searchable(value text) RETURNS tsvector
    LANGUAGE plpgsql IMMUTABLE
    SET search_path TO ''
    AS $$
begin
  return array_to_tsvector(array_remove(string_to_array(regexp_replace(regexp_replace(
    lower(regexp_replace(normalize(coalesce(value, ''), nfd), '[\u0300-\u036F]', '', 'g')),
    '[\u0001-\u002F\u003A-\u0040\u005B-\u0060\u007B-\u00BF\u2000-\u206F]+', ' ', 'g'),
    '(?<=[^ ]{100})[^ ]+', '', 'g'), ' '), ''));
end $$;

-- What a form edits of a tree.
CREATE FUNCTION private.seedling_json(tree public.trees) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'projectSlug', tree.project_slug, 'plantedOn', tree.planted_on, 'species', tree.species, 'place', tree.place,
    'position', private.fix_json(tree.latitude, tree.longitude, tree.accuracy), 'heightCm', tree.height_cm)
$$;

-- The seedling that a tree has, or had, as its first, second…
CREATE FUNCTION private.seedling_of(of_tree text, of_life integer, OUT planting_id uuid, OUT planted_on date) RETURNS record
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select planting_id, planted_on from public.trees where id = of_tree and life = of_life
  union all
  select planting_id, planted_on from public.tree_lives where tree_id = of_tree and life = of_life
$$;

-- Of these plantings, and of these payments where they are in no planting. It must never read all the trees.
CREATE FUNCTION private.seedlings_of(plantings uuid[], payments uuid[]) RETURNS SETOF private.seedlings
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_nestloop TO 'on'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
begin
  return query select * from private.seedlings where planting_id = any (plantings);
  if payments = '{}' then return; end if;
  return query select * from private.seedlings where payment_id = any (payments) and planting_id is null;
end $$;

-- Sets the `centre` and the `extraCount` where the details have them.
CREATE FUNCTION private.set_extras(planting uuid, details jsonb) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  extras integer := details ->> 'extraCount';
  shown jsonb;
begin
  if details ? 'centre' then
    update public.plantings set is_centre_derived = false,
      latitude = (details #>> '{centre,latitude}')::double precision,
      longitude = (details #>> '{centre,longitude}')::double precision
    where id = planting;
    perform private.derive_centre(planting);
  end if;
  if extras is null then return; end if;
  perform private.refuse_if(extras > 50000, 'too_large');
  select private.planting_summary(plantings) || details into shown from public.plantings where id = planting;
  perform private.refuse_if(extras > 0 and num_nulls(shown ->> 'plantedOn', shown ->> 'species') > 0, 'not_planted');
  update public.plantings set
    extra_count = extras,
    extra_planted_on = case when extras > 0 then coalesce(extra_planted_on, (shown ->> 'plantedOn')::date) end,
    extra_species = case when extras > 0 then coalesce(extra_species, private.line_of(shown ->> 'species')) end,
    extra_place = case when extras > 0 then coalesce(extra_place, private.line_of(shown ->> 'place')) end
  where id = planting;
end $$;

-- Null removes the photo. One that was still owed when its donor was told is mailed.
CREATE FUNCTION private.set_photo(tree public.trees, path text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  if tree.photo_path is not distinct from path then return; end if;
  if tree.photo_path is null and private.is_final(tree) and not private.is_imported(tree) then
    perform private.mail_photo(tree);
  end if;
  if path is null then perform private.unmail_photo(tree.id); end if;
  update public.trees set photo_path = path where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
end $$;

CREATE FUNCTION private.set_withdrawn(visit_id uuid, withdrawn boolean) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  visit public.visits;
  seedling record;
begin
  update public.visits set withdrawn_at = case when withdrawn then now() end
  where id = visit_id and (withdrawn_at is not null) <> withdrawn returning * into visit;
  if not found then return; end if;
  if not withdrawn then
    select * into seedling from private.seedling_of(visit.tree_id, visit.life);
    perform private.refuse_if(
      seedling.planted_on is null or seedling.planting_id is distinct from visit.planting_id, 'not_planted');
    perform private.refuse_if(visit.visited_on < seedling.planted_on, 'before_planting');
  end if;
  perform private.review_death(visit.tree_id, visit.life);
  perform private.place_by_visits(array[visit.tree_id]);
  if withdrawn then
    update public.trees set photo_path = null where id = visit.tree_id and photo_path = visit.photo_path;
    if found then perform private.unmail_photo(visit.tree_id); end if;
    update public.tree_lives set photo_path = null where tree_id = visit.tree_id and photo_path = visit.photo_path;
  else
    perform private.settle_photo(visit);
  end if;
  perform private.audit(case when withdrawn then 'visit_withdrawn' else 'visit_restored' end, visit.tree_id,
    jsonb_build_object('on', visit.visited_on, 'condition', visit.condition));
end $$;

CREATE FUNCTION private.settle_at_commit() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  if exists (select from private.pending_figures where id = new.id) then perform private.settle_figures(); end if;
  return null;
end $$;

-- A function that answers with figures which it has just changed calls this, after its last write.
CREATE FUNCTION private.settle_figures() RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  net private.figure_totals[];
  stale_plantings uuid[];
  stale_payments uuid[];
  stale_givers private.forest_givers[];
  moved uuid[];
  stale_codes text[];
begin
  with noted as (delete from private.pending_figures where transaction_id = pg_current_xact_id() returning *)
  select
    array(
      select row(scope, key, figure, sum(amount))::private.figure_totals from noted, unnest(changes)
      group by scope, key, figure having sum(amount) <> 0),
    array(select distinct unnest(plantings) from noted),
    array(select distinct unnest(payments) from noted),
    array(select distinct unnest(givers) from noted),
    array(select distinct unnest(moved_gifts) from noted),
    array(select distinct unnest(codes) from noted)
  into net, stale_plantings, stale_payments, stale_givers, moved, stale_codes;
  if net = '{}' and stale_givers = '{}' and stale_codes = '{}' and stale_plantings || stale_payments || moved = '{}' then
    return;
  end if;

  perform private.lock_figures();
  perform private.add_to_totals(net);
  perform private.recount_forest_giver(giver) from unnest(stale_givers) giver;
  perform private.recount_owed(stale_plantings, stale_payments, stale_codes);
  if stale_plantings || stale_payments <> '{}' then
    if private.recount_sources(stale_plantings, stale_payments) then perform private.redraw_whole_map(); end if;
  end if;
  -- Asked only under the lock, since someone else may have planted a gift's trees while it was being moved.
  if moved <> '{}' then
    select stale_plantings || plantings, stale_payments || payments into stale_plantings, stale_payments
    from private.sources_of_gifts(moved);
  end if;
  if stale_plantings || stale_payments <> '{}' then
    perform private.redraw_forests(private.recount_forest_parts(stale_plantings, stale_payments));
  end if;
end $$;

-- The photo of a living tree stands in for the one that its donor is still owed.
CREATE FUNCTION private.settle_photo(visit public.visits) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.set_photo(tree, visit.photo_path) from public.trees tree
  where id = visit.tree_id and life = visit.life and with_photo and photo_path is null and voided_at is null
    and visit.condition = 'alive'
$$;

-- Makes a present's code once its money is in, and keeps the code in step with what has been refunded.
CREATE FUNCTION private.settle_present(donation public.donations, payment public.payments) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  before public.gift_codes;
  after public.gift_codes;
begin
  if not (donation.is_present and payment.accepted) then return; end if;
  select * into before from public.gift_codes where batch_id = donation.id for no key update;
  if found then
    update public.gift_codes set refunded = payment.gross - payment.net
    where code = before.code and refunded <> payment.gross - payment.net returning * into after;
    -- The refund has reached money that is already trees. They stay, and a person decides.
    update public.payments set attention = 'planted_trees_voided'
    where id = payment.id and after.refunded - after.taken_back > before.refunded - before.taken_back;
  elsif payment.net > 0 then
    insert into public.gift_code_batches (id, label, donation_id)
    values (donation.id, donation.confirmation_id, donation.id);
    -- A code that is taken is made again.
    loop
      insert into public.gift_codes (code, batch_id, amount, balance, refunded, taken_back, tree_price, photo_price)
      select drawn, donation.id, payment.gross, payment.net, payment.gross - payment.net, payment.gross - payment.net,
        donation.tree_price, (select photo_price from public.presents where donation_id = donation.id)
      from private.draw_gift_code() drawn
      on conflict do nothing;
      exit when found;
    end loop;
    perform private.write_present_mail(donation.id, anew => true);
  end if;
end $$;

-- Makes, voids or restores trees until the payment has as many as its net amount pays for.
CREATE FUNCTION private.settle_trees(donation public.donations, payment public.payments) RETURNS public.payments
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  earned integer := private.trees_earned(payment, donation.tree_price);
  voided_planted boolean := false;
begin
  if earned = payment.tree_count then return payment; end if;
  -- Which trees go, or come back, depends on which are planted. A new payment has none, and need not wait.
  if exists (select from public.trees where payment_id = payment.id) then perform private.lock_plantings(); end if;

  if earned < payment.tree_count then
    voided_planted := private.void_trees(payment.id, earned);
  else
    perform private.restore_trees(payment.id, earned - payment.tree_count);
    -- A random ID that is taken leaves its position empty, for the next round.
    while (select count(*) from public.trees where payment_id = payment.id) < earned loop
      insert into public.trees (payment_id, position, donated_at, name, with_photo, project_slug)
      select payment.id, place, payment.paid_at, donation.tree_names[place], donation.kind = 'photo',
        donation.project_slug
      from generate_series(1, earned) place
      on conflict do nothing;
    end loop;
  end if;

  update public.donations set tree_count = tree_count + earned - payment.tree_count where id = donation.id;
  update public.payments
  set tree_count = earned, attention = case when voided_planted then 'planted_trees_voided' else attention end
  where id = payment.id returning * into payment;
  return payment;
end $$;

CREATE FUNCTION private.share_crew(source uuid, target uuid) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into private.batch_members (planting_id, user_id)
  select target, user_id from private.batch_members where planting_id = source and is_current
  on conflict do nothing
$$;

-- The payments of one donation that have the same files: one CFDI can cover several months.
CREATE FUNCTION private.sharing_cfdi(receipt public.tax_receipts) RETURNS uuid[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array(
    select sibling.id from public.payments own
    join public.payments sibling using (donation_id) join public.tax_receipts on payment_id = sibling.id
    where own.id = receipt.payment_id and (sibling.id = own.id or files_digest = receipt.files_digest))
$$;

-- The plantings and payments that hold seedlings of these gifts.
CREATE FUNCTION private.sources_of_gifts(gifts uuid[], OUT plantings uuid[], OUT payments uuid[]) RETURNS record
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    SET enable_seqscan TO 'off'
    SET enable_hashjoin TO 'off'
    SET enable_mergejoin TO 'off'
    AS $$
declare
  paid uuid[] := array(select id from public.payments where donation_id = any (gifts));
begin
  select coalesce(array_agg(distinct planting_id) filter (where planting_id is not null), '{}'),
    coalesce(array_agg(distinct payment_id) filter (where planting_id is null), '{}')
  into plantings, payments from private.seedlings where payment_id = any (paid);
end $$;

-- The twelve commonest, each by its commonest spelling, and then the rest.
CREATE FUNCTION private.species_figures() RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  with spellings as (
    select key, coalesce(sum(amount) filter (where figure = 'planted'), 0) as planted
    from private.figure_totals where scope = 'species' group by key
  ), kinds as (
    select nullif((array_agg(key order by planted desc, key))[1], '') as name, array_agg(key) as keys,
      row_number() over (order by min(key) = '', sum(planted) desc, min(key)) as rank
    from spellings group by private.name_key(key)
  )
  select coalesce(jsonb_agg(jsonb_build_object(
    'species', name, 'planted', figures -> 'planted', 'survival', figures -> 'survival') order by rank), '[]')
  from (
    select case when rank <= 12 then name end as name, min(rank) as rank,
      private.tree_figures('species', array_agg(key)) as figures
    from kinds, unnest(keys) key group by 1
  ) shown
$$;

-- A position, as the audit log shows it.
CREATE FUNCTION private.spelled_out(value jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case when jsonb_typeof(value) = 'object'
    then to_jsonb(round((value ->> 'latitude')::numeric, 5) || ', ' || round((value ->> 'longitude')::numeric, 5))
    else value
  end
$$;

CREATE FUNCTION private.standing_details_of(of_donation uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.tax_details_json(standing) from public.standing_tax_details standing where donation_id = of_donation
$$;

CREATE FUNCTION private.standing_trees(of_donation uuid) RETURNS TABLE(tree public.trees, payment_number integer)
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select tree, payment.number
  from public.payments payment join public.trees tree on tree.payment_id = payment.id
  where payment.donation_id = of_donation and tree.voided_at is null
$$;

-- A donor is listed by their newest gift, or the newest that a search finds, so a page need not group every gift.
CREATE FUNCTION private.stands_for_donor(gift public.donations, words tsquery) RETURNS boolean
    LANGUAGE plpgsql STABLE COST 1000
    SET search_path TO ''
    AS $$
declare
  donor text := private.donor_key(gift.email, gift.first_name, gift.last_name, gift.id);
begin
  return private.is_listed_gift(gift) and not exists (
    select from public.donations newer
    where private.donor_key(email, first_name, last_name, id) = donor and (created_at, id) > (gift.created_at, gift.id)
      and private.is_listed_gift(newer) and (words is null or private.searchable(
        concat_ws(' ', first_name, last_name, email, coalesce(public_name, hidden_public_name), reference)) @@ words));
end $$;

CREATE FUNCTION private.start_of(day date) RETURNS timestamp with time zone
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select day::timestamp at time zone 'America/Mexico_City'
$$;

-- The start of an ID such as PAY-7K3M9Q-482913, as it is stored, or null if the search cannot be one.
-- `first_group` is how many symbols stand between its hyphens. Without the prefix it takes four symbols,
-- or every short name would find somebody's ID.
CREATE FUNCTION private.start_of_id(search text, prefix text, first_group integer) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $_$
  select prefix || '-' || left(symbols, first_group) || coalesce('-' || nullif(substr(symbols, first_group + 1), ''), '')
  from upper(btrim(search)) typed,
    regexp_replace(typed, '^' || prefix || '(?![A-Z]+$)', '') body,
    translate(regexp_replace(body, '[\s\u2010-\u2015-]', '', 'g'), 'OIL', '011') symbols
  where symbols ~ '^[0-9A-Z]{1,12}$' and (body <> typed or length(symbols) >= 4)
$_$;

-- The donation behind money that came outside the site. Null when its key was used before.
CREATE FUNCTION private.start_offline_donation(gift jsonb) RETURNS public.donations
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  forest uuid := gift ->> 'forestId';
begin
  perform private.refuse_if((gift ->> 'amount')::bigint <= 0 or gift ->> 'kind' = 'monthly', 'invalid');
  insert into public.donations (
    id, created_at, kind, method, checkout_status, amount, tree_price, tree_names, project_slug, dedication,
    email, first_name, last_name, language, public_name, donor_type, reference, forest_id
  ) values (
    (gift ->> 'key')::uuid, private.instant_on(private.past_day(gift ->> 'receivedOn')), gift ->> 'kind',
    'offline', 'complete', (gift ->> 'amount')::bigint, (gift ->> 'treePrice')::integer,
    array(select private.clean_line(jsonb_array_elements_text(gift -> 'treeNames'))),
    coalesce(private.line_of(gift ->> 'projectSlug'), (select project_slug from public.forests where id = forest)),
    private.line_of(gift ->> 'dedication'),
    lower(private.line_of(gift ->> 'email', longest => 254)),
    private.line_of(gift ->> 'firstName', required => true), coalesce(private.line_of(gift ->> 'lastName'), ''),
    gift ->> 'language', private.line_of(gift #>> '{listing,publicName}'), gift #>> '{listing,donorType}',
    private.line_of(gift ->> 'reference'), forest
  ) on conflict (id) do nothing returning * into donation;
  -- The agreed price is that of a tree without a photo.
  if donation.kind <> 'photo' then perform private.require_agreed_price(forest, donation.tree_price); end if;
  return donation;
end $$;

CREATE FUNCTION private.store_present(donation public.donations, typed jsonb) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  insert into public.presents (donation_id, recipient_name, recipient_email, message, send_at, photo_price)
  values (donation.id, typed ->> 'recipientName', typed ->> 'recipientEmail', nullif(typed ->> 'message', ''),
    private.present_time((typed ->> 'sendOn')::date), (typed ->> 'photoPrice')::integer)
$$;

-- Gives these payments, and if it `stands` the later renewals, the details of `given`. False if they all had them.
CREATE FUNCTION private.store_tax_request(of_donation uuid, given public.tax_receipts, payments uuid[], stands boolean) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  has_changed boolean;
begin
  insert into public.tax_receipts as receipt (
    payment_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select unnest(payments), given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use,
    given.language, given.notice_version
  on conflict (payment_id) do update
  set (rfc, legal_name, postal_code, regime, cfdi_use)
    = (given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use)
  where private.tax_details_json(receipt) <> private.tax_details_json(given);
  has_changed := found;

  insert into public.standing_tax_details as standing (
    donation_id, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version)
  select of_donation, given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use,
    given.language, given.notice_version
  where stands
  on conflict (donation_id) do update
  set (given_at, rfc, legal_name, postal_code, regime, cfdi_use, language, notice_version) = (
    now(), given.rfc, given.legal_name, given.postal_code, given.regime, given.cfdi_use, given.language,
    coalesce(given.notice_version, standing.notice_version))
  where private.tax_details_json(standing) <> private.tax_details_json(given);
  return has_changed or found;
end $$;

CREATE FUNCTION private.subject_of(sent private.field_records) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(sent.tree_id, (private.batch_named(sent.batch_id)).number::text)
$$;

-- For the answer of a call that has changed it.
CREATE FUNCTION private.summary_now(planting uuid) RETURNS jsonb
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  select private.settle_figures();
  select private.planting_summary(plantings) from public.plantings where id = planting;
$$;

CREATE FUNCTION private.survival_of(planting uuid) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select survival from private.planting_figures where planting_id = planting
$$;

-- Whatever is unspent answers for the refund first. This covers a refund, one that fails, and a cancelled gift
-- that gives its money back to the code. The row's lock puts each of them before or after a spending.
CREATE FUNCTION private.take_back_refund() RETURNS trigger
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  unspent bigint := new.balance + new.taken_back;
begin
  new.taken_back := least(new.refunded, unspent);
  new.balance := unspent - new.taken_back;
  return new;
end $$;

CREATE FUNCTION private.takes_gifts(forest public.forests) RETURNS boolean
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select private.is_readable(forest) and forest.closed_at is null
    and coalesce(forest.ends_on >= private.day_of(now()), true)
$$;

-- The TaxDetails (packages/domain/donations/api.ts) of a request or of standing details.
CREATE FUNCTION private.tax_details_json(holder anyelement) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object('rfc', holder.rfc, 'legalName', holder.legal_name, 'postalCode', holder.postal_code,
    'regime', holder.regime, 'use', holder.cfdi_use)
  where holder.rfc is not null
$$;

-- What became of the CFDI's last mail to this address. Mail to an earlier address does not count.
CREATE FUNCTION private.tax_receipt_mail(receipt public.tax_receipts, mailbox text) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce((
    select case when status in ('pending', 'sent') then status else 'failed' end from public.outbox
    where recipient = mailbox and payload #>> '{attachments,0,path}' = receipt.pdf_path
    order by created_at desc limit 1), 'unsent')
$$;

-- Worked out and never stored, so it follows every way in which money goes back, and a refund that fails.
CREATE FUNCTION private.tax_receipt_state(receipt public.tax_receipts, payment public.payments) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when receipt.issued_at is null then case when payment.net > 0 then 'requested' else 'void' end
    when payment.net = coalesce(receipt.invoiced_amount, payment.gross) then 'issued'
    else 'to_cancel'
  end
$$;

-- Changes with the request's details and with its files.
CREATE FUNCTION private.tax_receipt_version(receipt public.tax_receipts) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select md5(row(receipt.rfc, receipt.legal_name, receipt.postal_code, receipt.regime, receipt.cfdi_use,
    receipt.files_digest)::text)
$$;

-- Changes with a gift's requests, its standing details and its address. A renewal that repeats them does not count.
CREATE FUNCTION private.tax_request_version(donation public.donations) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select md5(row(donation.receipt_token, private.standing_details_of(donation.id), array(
    select distinct private.tax_receipt_version(receipt)
    from public.tax_receipts receipt join public.payments on id = payment_id where donation_id = donation.id order by 1
  ))::text)
$$;

-- Gives how many e-mails it queued.
CREATE FUNCTION private.tell_again(planting uuid, tree_ids text[]) RETURNS integer
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
begin
  perform private.mail_correction(plantings, tree_ids) from public.plantings
  where id = planting and notified_at is not null and not is_imported;
  return case when found then (select count(distinct email) from private.mailable_trees(tree_ids)) else 0 end;
end $$;

-- Only the buyer knows the right address.
CREATE FUNCTION private.tell_of_bounced_present() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.mail_donor(donation, 'present-bounced')
  from public.donations donation where id = split_part(new.dedupe_key, ':', 2)::uuid;
  return null;
end $$;

-- Each tree once, however often it was replaced, and only when its donor has been told.
CREATE FUNCTION private.told_forest_trees(forest uuid) RETURNS integer
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select count(*) from public.donations donation
  join public.payments payment on payment.donation_id = donation.id
  join public.trees tree on tree.payment_id = payment.id and tree.voided_at is null
  left join public.plantings planting on planting.id = tree.planting_id
  where donation.forest_id = forest and (tree.life > 1 or planting.notified_at is not null)
$$;

-- Over all the keys of a scope.
CREATE FUNCTION private.total_of(of_scope text, of_figure text) RETURNS numeric
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce(sum(amount), 0) from private.figure_totals where scope = of_scope and figure = of_figure
$$;

CREATE FUNCTION private.tree_figures(of_scope text, of_keys text[]) RETURNS jsonb
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    SET plan_cache_mode TO 'force_generic_plan'
    AS $$
declare
  total jsonb := (
    select jsonb_object_agg(figure, amount) from (
      select figure, round(sum(amount)) as amount from private.figure_totals
      where scope = of_scope and key = any (of_keys) group by figure
    ) sums);
begin
  return jsonb_build_object(
    'given', coalesce(total -> 'given', '0'),
    'waiting', coalesce(total -> 'waiting', '0'),
    'planted', coalesce(total -> 'planted', '0'),
    'withoutDonor', coalesce(total -> 'without_donor', '0'),
    'replacements', coalesce(total -> 'replacements', '0'),
    'awaitingReplacement', coalesce(total -> 'awaiting_replacement', '0'),
    'survival', case when total ? 'covered' then jsonb_build_object(
      'on', (
        select private.day_of(max((
          select max(dated) from private.figure_parts where (scope, key, figure) = (of_scope, of_key, 'covered'))))
        from unnest(of_keys) of_key),
      'lookedAt', total -> 'looked_at',
      'alive', coalesce(total -> 'alive', '0'),
      'covered', total -> 'covered',
      'surviving', coalesce(total -> 'surviving', '0')) end
  );
end $$;

CREATE FUNCTION private.tree_id_of(typed text) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select coalesce((select id from public.trees where id = typed), private.tree_with_old_id(typed))
$$;

CREATE FUNCTION private.tree_life(tree public.trees) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'seenOn', case
      when tree.planted_on is null
        then (select found_dead_on from public.tree_lives where tree_id = tree.id and life = tree.life - 1)
      when private.tree_status(tree) <> 'in_review' then tree.seen_on
    end,
    'events', private.life_events(tree),
    'position', case when tree.planted_on is not null then coalesce(
      private.public_position(tree.latitude, tree.longitude) || '{"of": "tree"}',
      (select private.public_position(latitude, longitude) || '{"of": "planting"}'
        from public.plantings where id = tree.planting_id)) end,
    'roundedToMetres', private.position_metres(),
    'survival', case when tree.planted_on is not null then private.survival_of(tree.planting_id) end
  )
$$;

CREATE FUNCTION private.tree_status(tree public.trees) RETURNS text
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when tree.planted_on is null and tree.life = 1 then 'waiting'
    when tree.voided_at is not null and (tree.planted_on is null or tree.condition = 'dead') then 'dead'
    when tree.planted_on is null then 'awaiting_replacement'
    when tree.condition = 'dead' then 'in_review'
    else coalesce(tree.condition, 'planted')
  end
$$;

-- The ID as it was typed, or else the only one that it can mean. Hyphens may be left out, but never moved.
CREATE FUNCTION private.tree_with_old_id(typed text) RETURNS text
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $_$
  with near as (
    select id, old_id from public.trees
    where old_id is not null and private.old_id_key(old_id) = private.old_id_key(typed) and length(typed) <= 200
  )
  select coalesce(
    (select id from near where private.old_id_spelling(old_id) = private.old_id_spelling(typed)),
    (select min(id) from near
      where translate(private.old_id_parts(old_id), 'OIL', '011')
        ~ ('^' || regexp_replace(translate(private.old_id_spelling(typed), 'OIL', '011'), '[^-]', '\&-?', 'g') || '$')
      having count(*) = 1))
$_$;

CREATE FUNCTION private.trees_earned(payment public.payments, tree_price integer) RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case
    when payment.net = payment.gross then payment.trees_bought
    else least(payment.trees_bought, payment.net / tree_price)
  end
$$;

CREATE FUNCTION private.trees_in_code(gift public.gift_codes) RETURNS integer
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select case when gift.is_cancelled then 0 else gift.balance / gift.tree_price end
$$;

CREATE FUNCTION private.trees_owed(month text) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'opening', opening, 'given', given.within, 'planted', planted.within, 'voided', voided.within,
    'closing', opening + given.within - planted.within - voided.within)
  from private.figure_until(month, 'donated') given, private.figure_until(month, 'owed_planted') planted,
    private.figure_until(month, 'owed_voided') voided,
    lateral (select given.earlier - planted.earlier - voided.earlier) start (opening)
$$;

-- The trees that a donation's whole amount buys. Codes buy theirs when they are used.
CREATE FUNCTION private.trees_paid_for(donation public.donations) RETURNS integer
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when private.purpose_of(donation) in ('trees', 'monthly') then donation.amount / donation.tree_price else 0 end
$$;

-- How much more the provider says is left of a payment than these lines do. It never says less than nothing,
-- although a bank may claim a payment that was refunded already.
CREATE FUNCTION private.unexplained(of_payment uuid, reported_net bigint, leaving_out uuid[] DEFAULT '{}'::uuid[]) RETURNS bigint
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case when reported_net = 0 and sum(gross) < 0 then 0 else reported_net - sum(gross) end::bigint
  from public.movements
  where payment_id = of_payment and voided_at is null and kind <> 'repayment' and id <> all (leaving_out)
$$;

CREATE FUNCTION private.uninvoiced_json(payment public.payments) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'paymentId', payment.id, 'paymentNumber', payment.number, 'paidAt', payment.paid_at, 'amount', payment.net,
    'currency', payment.currency, 'channel', payment.channel, 'needsAttention', payment.attention is not null,
    'donationId', donation.id, 'confirmationId', confirmation_id, 'email', email, 'reference', reference,
    'donor', nullif(trim(first_name || ' ' || last_name), ''),
    'purpose', private.purpose_of(donation), 'concept', income_concept,
    'details', private.tax_details_json(receipt), 'needsCancelling', issued_at is not null,
    'cursor', jsonb_build_object('at', payment.paid_at, 'id', payment.id))
  from public.donations donation left join public.tax_receipts receipt on payment_id = payment.id
  where donation.id = payment.donation_id
$$;

-- The tree has no photo after all, so an e-mail that has not left must not announce one.
CREATE FUNCTION private.unmail_photo(tree_id text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.outbox set payload = payload || jsonb_build_object(
    'trees', array(select listed from jsonb_array_elements(payload -> 'trees') listed where listed ->> 'id' <> tree_id))
  where kind = 'photos-ready' and status = 'pending' and attempts = 0
    and payload -> 'trees' @> jsonb_build_array(jsonb_build_object('id', tree_id));
  delete from public.outbox where kind = 'photos-ready' and status = 'pending' and payload -> 'trees' = '[]';
$$;

-- Stripe's movements that no payout lists.
CREATE FUNCTION private.unpaid_movements() RETURNS TABLE(line public.movements, is_old boolean)
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select line, day < private.day_of(now()) - 14
  from private.movements_to_pay_out join public.movements line on id = movement_id
  where voided_at is null and not exists (select from public.payout_lines where id = balance_transaction_id)
$$;

-- When the same donor paid the same amount again, with no request. Such payments are invoiced too.
CREATE FUNCTION private.unrequested_twins(payment public.payments, mailbox text) RETURNS timestamp with time zone[]
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select array(
    select twin.paid_at from public.payments twin
    where twin.donation_id = any (payment.donation_id || array(select id from public.donations where email = mailbox))
      and twin.accepted and twin.net = payment.net and twin.paid_at > payment.paid_at - interval '1 day'
      and not exists (select from public.tax_receipts where payment_id = twin.id))
$$;

-- `since` and `until` are the month's two ends.
CREATE FUNCTION private.unspent_codes(month text, since timestamp with time zone, until timestamp with time zone) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'opening', opening, 'issued', issued.within, 'spent', spent.within, 'ended', ended.within - not_yet.within,
    'closing', opening + issued.within - spent.within - ended.within + not_yet.within)
  from private.figure_until(month, 'codes_issued') issued, private.figure_until(month, 'codes_spent') spent,
    private.figure_until(month, 'codes_ended') ended,
    -- The kept figures count an expiry beforehand, since nothing is written when it comes.
    (
      select coalesce(sum(balance) filter (where expires_at <= since), 0) as earlier,
        coalesce(sum(balance) filter (where expires_at > since), 0) as within
      from public.gift_codes where expires_at > now() and expires_at <= until and not is_cancelled
    ) not_yet,
    lateral (select issued.earlier - spent.earlier - ended.earlier + not_yet.earlier) start (opening)
$$;

-- What it displaces is kept: a planting as a record that was set aside, and a visit as a withdrawn one.
CREATE FUNCTION private.use_record(sent private.field_records) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  tree public.trees;
begin
  select * into tree from public.trees where id = sent.tree_id;
  if sent.kind = 'plant' and sent.life = tree.life and tree.planted_on is not null then
    insert into private.field_records (
      id, recorded_by, kind, batch_id, worked_on, tree_id, life, species, place, height_cm, latitude, longitude, accuracy,
      photo_paths, held_because, decision)
    select gen_random_uuid(), (private.planting_record(tree)).recorded_by, 'plant', coalesce(tree.planting_id, sent.batch_id),
      tree.planted_on, tree.id, tree.life, tree.species, tree.place, tree.height_cm, tree.latitude, tree.longitude,
      tree.accuracy, array_remove(array[tree.photo_path], null), 'already_planted', 'set_aside'
    where tree.species is not null;
  elsif sent.kind = 'visit' then
    sent.life := private.visited_life(sent, tree);
  end if;
  perform private.apply_record(sent);
  if sent.kind = 'visit' then
    perform private.set_withdrawn(id, true) from private.rival_visits(sent);
    perform private.review_death(tree.id, sent.life);
  end if;
end $$;

-- A visit to a seedling that has since been replaced is taken to be of the one that stood on its day.
CREATE FUNCTION private.visited_life(sent private.field_records, tree public.trees) RETURNS smallint
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select case
    when tree.planted_on <= sent.worked_on and sent.life <= tree.life then tree.life
    -- It either confirms the death or, while nothing has replaced it, takes the death back.
    when tree.planted_on is null and sent.life = tree.life - 1 and sent.kind = 'visit'
      and (private.seedling_of(tree.id, sent.life)).planted_on <= sent.worked_on then sent.life
  end
$$;

CREATE FUNCTION private.visitor_address(headers jsonb) RETURNS text
    LANGUAGE plpgsql STABLE
    SET search_path TO ''
    AS $$
declare
  address inet;
begin
  -- In a list, only the last entry was written by the proxy.
  address := btrim(split_part(headers ->> (select address_header from private.settings), ',', -1))::inet;
  if address << '::ffff:0:0/96' then
    return replace(host(address), '::ffff:', '');
  end if;
  -- One IPv6 subscriber has a whole /64 to choose from.
  return host(network(set_masklen(address, case family(address) when 4 then 32 else 64 end)));
exception when invalid_text_representation then
  return null;
end $$;

-- Voids the lines that were only worked out from a total, if `news` are what they stood for. Gives their first instant.
CREATE FUNCTION private.void_guesses(of_payment uuid, reported_net bigint, news uuid[]) RETURNS timestamp with time zone
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  with guess as (
    select id, gross from public.movements
    where payment_id = of_payment and voided_at is null and provider_id is null and kind not in ('payment', 'repayment')
  ), total as (
    select sum(gross) as guessed, private.unexplained(of_payment, reported_net, array_agg(id)) as needed from guess
  ), voided as (
    update public.movements set voided_at = now() from total
    where id in (select id from guess) and case
      -- A refund and its failure, which cancel out.
      when guessed = 0 then needed = 0 and exists (select from public.movements join guess using (gross) where movements.id = any (news))
      else needed * sign(guessed) < abs(guessed)
    end
    returning happened_at
  )
  select min(happened_at) from voided
$$;

-- The money of a gift that staff void never came, so none goes back.
CREATE FUNCTION private.void_movements() RETURNS trigger
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update public.movements set voided_at = now()
  where payment_id in (select id from public.payments where donation_id = new.id) and voided_at is null;
  return null;
end $$;

-- Says whether any of them had been planted.
CREATE FUNCTION private.void_trees(of_payment uuid, how_many_stay integer) RETURNS boolean
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  first_to_go public.trees;
begin
  select * into first_to_go from public.trees tree where payment_id = of_payment and voided_at is null
  order by private.refund_rank(tree), position offset how_many_stay limit 1;
  update public.trees tree set voided_at = now()
  where payment_id = of_payment and voided_at is null and first_to_go.id is not null
    and (private.refund_rank(tree), position) >= (private.refund_rank(first_to_go), first_to_go.position);
  return private.refund_rank(first_to_go) < 2;
end $$;

-- Trees of a forest's gifts that are neither planted nor reserved.
CREATE FUNCTION private.waiting_in_forest(forest uuid) RETURNS SETOF public.trees
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select tree.* from public.donations donation
  join public.payments payment on payment.donation_id = donation.id
  join public.trees tree on tree.payment_id = payment.id
  where donation.forest_id = forest and planted_on is null and voided_at is null and planting_id is null
$$;

CREATE FUNCTION private.will_renew(donation public.donations) RETURNS boolean
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select coalesce(donation.subscription_status in ('active', 'past_due'), false) and donation.withdrawn_at is null
$$;

-- The log keeps a forest's ID, and its title is looked up at each reading, so an erased title is gone from it too.
CREATE FUNCTION private.with_forest_titles(details jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    AS $$
  select details || case jsonb_typeof(details -> 'forestId')
    when 'string' then jsonb_build_object('forest', private.named_forest((details ->> 'forestId')::uuid) -> 'title')
    when 'object' then jsonb_build_object('forest', (
      select jsonb_object_agg(key, private.named_forest(value::uuid) -> 'title') from jsonb_each_text(details -> 'forestId')))
    else '{}'
  end
$$;

-- Undoes `without_links` in a part of this e-mail's payload. Null if any link cannot be had.
CREATE FUNCTION private.with_links(mail public.outbox, part jsonb) RETURNS jsonb
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  key text;
  value jsonb;
begin
  for key, value in
    select * from jsonb_each(case when jsonb_typeof(part) = 'object' then part end)
    union all
    select (place - 1)::text, item
    from jsonb_array_elements(case when jsonb_typeof(part) = 'array' then part end) with ordinality items (item, place)
  loop
    if jsonb_typeof(value) in ('object', 'array') then
      part := jsonb_set(part, array[key], private.with_links(mail, value));
    elsif value = '""' and private.without_links(jsonb_build_object(key, 'any')) ->> key = '' then
      part := jsonb_set(part, array[key], to_jsonb(private.link_for(mail, part, key)));
    end if;
    exit when part is null;
  end loop;
  return part;
end $$;

-- Needs no word from the provider, which may be down: the scheduled check goes on until it has been told.
CREATE FUNCTION private.withdraw(donation_id uuid) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.donations set
    withdrawn_at = coalesce(withdrawn_at, now()),
    revision = revision + 1,
    checkout_status = case checkout_status when 'open' then 'expired' else checkout_status end,
    next_check_at = case
      when checkout_status in ('open', 'waiting') and checkout_id is not null then now() else next_check_at
    end
  where id = donation_id
$$;

-- Takes a CFDI off all its payments, with its files and any mail of it that has not left.
CREATE FUNCTION private.withdraw_cfdi(receipt public.tax_receipts, mailbox text) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  shared uuid[] := private.sharing_cfdi(receipt);
begin
  delete from public.outbox where recipient = mailbox and status <> 'sent' and payload #>> '{attachments,0,path}' in (
    select pdf_path from public.tax_receipts where payment_id = any (shared));
  perform private.discard_file('tax-receipts', path)
  from public.tax_receipts, unnest(array[pdf_path, xml_path]) path where payment_id = any (shared);
  update public.tax_receipts set
    issued_at = null, pdf_path = null, xml_path = null, files_digest = null, invoiced_amount = null, cfdi_id = null
  where payment_id = any (shared);
end $$;

CREATE FUNCTION private.without_invisible(value text) RETURNS text
    LANGUAGE sql IMMUTABLE STRICT
    SET search_path TO ''
    AS $$
  select normalize(
    regexp_replace(value, '[\u00AD\u200B\u200E\u200F\u202A-\u202E\u2060\u2066-\u2069\uFEFF]', '', 'g'), nfc)
$$;

-- Blanks, at any depth, each text whose key ends in `Token` or is `code` or `url`. The payload keeps its shape.
CREATE FUNCTION private.without_links(payload jsonb) RETURNS jsonb
    LANGUAGE sql IMMUTABLE
    SET search_path TO ''
    AS $$
  select regexp_replace(payload::text, '("(?:\w+Token|code|url)": )"(?:[^"\\]|\\.)*"', '\1""', 'g')::jsonb
$$;

-- Makes an e-mail that has not left say what holds now, or stops it. With `anew`, it queues one if there is none.
CREATE FUNCTION private.write_present_mail(of_donation uuid, anew boolean DEFAULT false) RETURNS void
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  mail_key text := private.present_mail_key(of_donation);
  donation public.donations;
  present public.presents;
  gift public.gift_codes;
  content jsonb;
begin
  select * into gift from public.gift_codes where batch_id = of_donation for no key update;
  if not found then return; end if;
  select * into donation from public.donations where id = of_donation;
  select * into present from public.presents where donation_id = of_donation;
  if present.recipient_email is null or private.trees_in_code(gift) = 0 then
    delete from public.outbox where dedupe_key = mail_key and status <> 'sent';
    return;
  end if;

  content := jsonb_build_object(
    'senderName', trim(donation.first_name || ' ' || donation.last_name), 'recipientName', present.recipient_name,
    'message', present.message, 'code', gift.code, 'treeCount', private.trees_in_code(gift));
  -- Under a new ID, since the mail service may know the old one with other words.
  update public.outbox set id = gen_random_uuid(), payload = content
  where dedupe_key = mail_key and status <> 'sent' and payload <> content;
  if anew then
    insert into public.outbox (kind, recipient, language, payload, dedupe_key, next_attempt_at)
    values ('present', present.recipient_email, donation.language, content, mail_key, greatest(present.send_at, now()))
    on conflict (dedupe_key) do nothing;
  end if;
end $$;

-- Names what differs from a count of the rows. Working out every survey again would take too long for the
-- doctor, so of each planting only its size is checked, and that it has a survey when it has a count.
CREATE FUNCTION private.wrong_figures() RETURNS SETOF text
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select concat_ws(' ', scope,
    coalesce((select slug from public.forests where scope = 'forest' and id::text = key), nullif(key, '')), figure)
  from private.figure_totals kept full join private.counted_totals() counted using (scope, key, figure)
  where kept.amount is distinct from counted.amount
  union all
  select 'planting ' || coalesce(kept.number, (select number from public.plantings where id = planting_id))
  from private.planting_figures kept full join (
    select planting_id, sum(trees) as size, coalesce(sum(trees) filter (where life = 1 and not has_donor), 0) as ungiven
    from private.seedlings where planting_id is not null group by planting_id
  ) counted using (planting_id)
  where (trees + replacements, without_donor) is distinct from (size, ungiven) or (survival is null and exists (
    select from public.planting_counts where planting_id = kept.planting_id and withdrawn_at is null))
  union all
  select private.wrong_forest_figures()
$$;

-- It names no giver. Of the planted trees only their numbers are checked, as of a planting.
CREATE FUNCTION private.wrong_forest_figures() RETURNS SETOF text
    LANGUAGE sql STABLE
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select concat_ws(' ', 'forest', coalesce((select slug from public.forests where id = forest_id), forest_id::text), figure)
  from (
    select forest_id, 'givers' as figure
    from private.forest_givers kept full join private.counted_forest_givers counted
      using (forest_id, email, name_key, donor_type, public_name, trees)
    where kept.trees is null or counted.trees is null
    union
    select forest_id, 'planted' from private.planted_forests kept full join (
      select forest_id, count(*) filter (where life = 1) as planted, count(*) filter (where ended_at is null) as standing
      from private.seedlings join public.payments payment on payment.id = payment_id
      join public.donations gift on gift.id = donation_id
      where has_donor and forest_id is not null group by forest_id
    ) counted using (forest_id)
    where (kept.planted, kept.standing) is distinct from (counted.planted, counted.standing)
  ) wrong
$$;

-- Call it after setting the account's password: it ends every session and every link that came before.
-- `role` is that of a new member, who is an admin without it. One who is a member already keeps theirs.
CREATE FUNCTION public.admit_staff(account uuid, role text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  mailbox text := (select lower(email) from auth.users where id = account);
  given text := coalesce(role, 'admin');
begin
  perform private.lock_members();
  delete from auth.sessions where user_id = account;
  delete from private.member_links where email in (mailbox, (select email from public.staff where user_id = account));
  insert into public.staff (user_id, email, role) values (account, mailbox, given) on conflict (user_id) do nothing;
  if found then
    perform private.audit('staff_added', mailbox, jsonb_build_object('role', given));
  else
    perform private.audit('staff_reset', mailbox);
  end if;
end $$;

-- Applies a ProviderState that was read after the donation was seen at `seen_revision`. If another
-- state has been applied since, this one may be the older, so it is refused: the answer is false.
-- Hence every applied read began after the one before it ended, and none can undo a refund.
-- An event that was applied before changes nothing, and the answer is true.
CREATE FUNCTION public.apply_provider_state(donation_id uuid, seen_revision integer, state jsonb, event jsonb DEFAULT NULL::jsonb) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  before public.donations;
  after public.donations;
  reported jsonb;
  known integer;
  unmatched bigint := coalesce((state ->> 'unmatched')::bigint, 0);
begin
  select * into strict before from public.donations where id = donation_id for no key update;
  if exists (select from public.provider_events where (provider, event_id) = (before.method, event ->> 'id')) then
    return true;
  end if;
  if before.revision <> seen_revision then return false; end if;
  if event is not null then
    insert into public.provider_events (provider, event_id, type, donation_id)
    values (before.method, event ->> 'id', event ->> 'type', before.id);
  end if;

  select count(*) into known from public.payments payment where payment.donation_id = before.id;
  for reported in select jsonb_array_elements(state -> 'payments') loop
    perform private.record_payment(before, reported);
  end loop;
  update public.payments payment set attention = 'late'
  where payment.donation_id = before.id and before.withdrawn_at is not null and number > known and attention is null;

  update public.donations donation set
    revision = revision + 1,
    checkout_status = case
      when exists (select from public.payments payment where payment.donation_id = donation.id) then 'complete'
      -- PayPal cannot close a checkout, so one that was replaced or refused is still open there.
      when checkout_status in ('expired', 'failed') and state ->> 'checkout' = 'open' then checkout_status
      else state ->> 'checkout'
    end,
    -- Its page names the donor, so it does not come back once they are erased.
    voucher = case when email is not null then coalesce(nullif(state -> 'voucher', 'null'), voucher) end,
    unmatched_amount = unmatched,
    unmatched_amount_seen = case when unmatched_amount = unmatched then unmatched_amount_seen else 0 end,
    subscription_id = coalesce(state #>> '{subscription,id}', subscription_id),
    subscription_status = coalesce(state #>> '{subscription,status}', subscription_status),
    failed_renewal_id = coalesce(state #>> '{subscription,failedRenewalId}', failed_renewal_id)
  where id = before.id returning * into after;

  -- The gift has been made after all, so its other attempts close. Whoever holds one is deciding about it.
  if private.is_given(after) and not private.is_given(before) then
    perform public.mark_donation_replaced(id) from (
      select id from public.donations
      where id in (select id from private.attempts_of(after)) and checkout_status = 'open'
      for no key update skip locked
    ) others;
  end if;
  perform private.mail_changes(before, after);

  -- A checkout that is closed only here is watched as the open one that it is.
  if state ->> 'checkout' = 'open' then after.checkout_status := 'open'; end if;
  update public.donations set next_check_at = private.next_check(after) where id = after.id;
  return true;
end $$;

-- Takes from a ProviderState's `payments` what the books lack. It sends no mail and changes no status, and it does
-- not believe that money has come back: a provider that has forgotten an old refund would say the same.
CREATE FUNCTION public.apply_rereading(donation_id uuid, seen_revision integer, payments jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
  payment public.payments;
  reported jsonb;
  net_now bigint;
begin
  select * into strict donation from public.donations where id = donation_id for no key update;
  -- The state that was applied meanwhile may be the newer one.
  if donation.revision <> seen_revision then return; end if;

  for reported in select jsonb_array_elements(payments) loop
    select * into payment from public.payments known
    where (provider, provider_payment_id, known.donation_id) = (donation.method, reported ->> 'id', donation.id);
    continue when not found;
    net_now := greatest((reported ->> 'net')::bigint - payment.repaid_by_hand, 0);

    if net_now < payment.net and donation.next_check_at is null then
      -- A refund that was missed, and that no check would find any more. Lowering `net` first leaves no news to mail.
      update public.payments set net = net_now where id = payment.id;
      perform private.record_payment(donation, reported);
      update public.donations set revision = revision + 1 where id = donation.id;
    elsif net_now = payment.net and private.unexplained(payment.id, (reported ->> 'net')::bigint) <= 0 then
      perform private.follow_provider(payment, reported);
    else
      perform private.enter_fee(id, reported) from public.movements
      where payment_id = payment.id and kind = 'payment' and voided_at is null;
    end if;
  end loop;
  delete from private.rereadings planned
  where planned.donation_id = donation.id and not private.has_incomplete_lines(donation.id);
end $$;

-- Prunes one batch of each kind, if a run is due and no other is under way. After a full batch it stays due.
CREATE FUNCTION public.apply_retention(unpaid_checkouts interval, sent_mail interval, messages interval) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  batch constant integer := 500;
  checkout_count integer;
  message_count integer;
  mail_count integer;
begin
  -- SHORTEST_DAYS in packages/content-loader/retention.ts.
  perform private.refuse_if(coalesce(period < interval '30 days', true), 'invalid')
  from unnest(array[unpaid_checkouts, sent_mail, messages]) period;
  if not pg_try_advisory_xact_lock(hashtextextended('retention', 0)) then return; end if;
  if not private.is_retention_due() then return; end if;

  checkout_count := private.prune_checkouts(now() - unpaid_checkouts, batch);
  message_count := private.prune_messages(now() - messages, batch);
  mail_count := private.prune_mail(now() - sent_mail, batch);
  perform private.prune_logged_recipients(now() - sent_mail, batch);
  delete from public.gifts_links where token_hash in (
    select token_hash from public.gifts_links where expires_at <= now() for update skip locked);

  if checkout_count + message_count + mail_count > 0 then
    perform private.audit_retention(jsonb_build_object(
      'prunedCheckouts', checkout_count, 'prunedMessages', message_count, 'prunedMail', mail_count));
  end if;
  update private.settings set retention_due_at = now() + interval '1 hour'
  where is_the_only_row and greatest(checkout_count, message_count, mail_count) < batch;
end $$;

-- The first checkout stays: of two that were made at once, only its address ever reaches the donor.
-- Null when the donation was withdrawn meanwhile. Its checkout is then kept only to be closed.
CREATE FUNCTION public.attach_checkout(donation_id uuid, new_id text, new_url text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update public.donations set
    checkout_id = coalesce(checkout_id, new_id),
    checkout_url = coalesce(checkout_url, case when withdrawn_at is null then new_url end),
    next_check_at = coalesce(next_check_at, now())
  where id = donation_id
  returning case when withdrawn_at is null then jsonb_build_object('id', checkout_id, 'url', checkout_url) end
$$;

-- The visitor's address, from `headers` or else from this request's own. Null when it is unknown.
CREATE FUNCTION public.caller_address(headers jsonb DEFAULT NULL::jsonb) RETURNS text
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.visitor_address(coalesce(headers, nullif(current_setting('request.headers', true), '')::jsonb))
$$;

-- The buyer gives another address or day. It answers with the present as it then stands, which is
-- unchanged once its e-mail has left. Null if the token opens no present.
CREATE FUNCTION public.change_present(token text, mailbox text, day date DEFAULT NULL::date) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
begin
  select * into donation from public.donations where receipt_token = token and is_present for no key update;
  if not found then return null; end if;
  perform from public.gift_codes where batch_id = donation.id for no key update;
  -- The mail job skips a locked row, so it cannot take this one between the check and the change.
  perform from public.outbox where dedupe_key = private.present_mail_key(donation.id) for update;

  if private.present_json(donation) ->> 'delivery' in ('unpaid', 'scheduled', 'failed') then
    update public.presents set recipient_email = mailbox, send_at = private.present_time(day)
    where donation_id = donation.id;
    delete from public.outbox where dedupe_key = private.present_mail_key(donation.id)
      or (recipient = donation.email and kind = 'present-bounced' and status <> 'sent'
        and payload ->> 'confirmationId' = donation.confirmation_id);
    -- The buyer's own e-mails would keep the former address where no export or erasure looks for it.
    update public.outbox set
      id = case when status = 'sent' then id else gen_random_uuid() end,
      payload = jsonb_set(payload, '{present,recipientEmail}', to_jsonb(mailbox))
    where recipient = donation.email and payload ->> 'confirmationId' = donation.confirmation_id
      and payload #>> '{present,recipientEmail}' <> mailbox;
    perform private.write_present_mail(donation.id, anew => true);
  end if;
  return private.present_json(donation);
end $$;

-- For `npm run doctor`: how often each invariant is broken, with a few examples.
CREATE FUNCTION public.check_invariants() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    SET jit TO 'off'
    AS $$
  select coalesce(jsonb_object_agg(invariant, jsonb_build_object('count', total, 'examples', examples)), '{}')
  from (
    select invariant, count(*) as total, (array_remove(array_agg(subject order by subject), null))[1:5] as examples
    from private.broken_invariants() group by invariant
  ) found
$$;

-- Unpaid and withdrawn gifts come first, the newest ahead. One turn in four goes to the longest overdue,
-- so that a backlog drains however busy the site is. It puts off what it hands out, so that two runs
-- share the work and one that keeps failing blocks no other.
CREATE FUNCTION public.claim_donations_to_check(at_most integer) RETURNS SETOF uuid
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  with urgent as materialized (
    select id from public.donations
    where next_check_at <= now() and (checkout_status in ('open', 'waiting') or withdrawn_at is not null)
    order by coalesce(withdrawn_at, created_at) desc limit at_most - at_most / 4 for no key update skip locked
  ), overdue as materialized (
    select id from public.donations where next_check_at <= now() and id not in (select id from urgent)
    order by next_check_at limit at_most - (select count(*) from urgent) for no key update skip locked
  )
  update public.donations set next_check_at = now()
    + greatest(interval '2 minutes', least((now() - coalesce(withdrawn_at, created_at)) / 4, interval '6 hours'))
  where id = any (array(select id from urgent union all select id from overdue))
  returning id
$$;

-- The page of lines to read next, of this payout or else of the newest that is due. Null if there is none.
-- The retry is set now, so a caller that dies halfway loses nothing.
CREATE FUNCTION public.claim_payout_lines(of_payout text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update public.payouts set lines_due_at = now() + interval '10 minutes'
  where id = (
    select id from public.payouts where lines_due_at <= now() and id = coalesce(of_payout, id)
    order by created_at desc limit 1 for update skip locked)
  returning jsonb_build_object('payoutId', id, 'after', lines_after)
$$;

-- The page of payouts to read next, or null. A search whose caller fails starts again in an hour.
-- The first one reads every payout. Later ones go back 30 days, since a paid payout can still fail or gain its reference.
CREATE FUNCTION public.claim_payout_search() RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  search private.payout_search;
begin
  insert into private.payout_search (due_at, began_at) values (now(), now()) on conflict do nothing;
  select * into search from private.payout_search where due_at <= now() for update skip locked;
  if not found then return null; end if;
  update private.payout_search
  set due_at = now() + interval '1 hour', after_id = null, began_at = case when after_id is null then now() else began_at end
  where is_the_row;
  return jsonb_build_object('after', search.after_id, 'since', case when search.complete_at is not null then least(
    search.complete_at - interval '30 days',
    (select min(created_at) from public.payouts where status in ('pending', 'in_transit') or lines = 'awaited')) end);
end $$;

-- What fell due last comes first, so a new gift's fee does not wait for the old ones. Each wait is four times
-- the one before, and the eighth try, after about 19 days, is the last: a provider may never say.
CREATE FUNCTION public.claim_rereadings(at_most integer) RETURNS SETOF uuid
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  with due as materialized (
    select donation_id, tries >= 7 as is_last, private.has_incomplete_lines(donation_id) as is_needed
    from (
      select * from private.rereadings where due_at <= now() order by due_at desc limit at_most for update skip locked
    ) taken
  ), put_off as (
    update private.rereadings set tries = tries + 1, due_at = now() + interval '5 minutes' * 4 ^ tries
    where donation_id in (select donation_id from due where is_needed and not is_last)
  ), ended as (
    delete from private.rereadings where donation_id in (select donation_id from due where is_last or not is_needed)
  )
  select donation_id from due where is_needed
$$;

-- Null when no build is due. The retry is set now, so a caller that dies halfway loses nothing.
CREATE FUNCTION public.claim_site_build() RETURNS uuid
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION public.close_personal_forest(token text, is_closed boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  forest public.forests := private.forest_of_link(token);
begin
  update public.forests set closed_at = case when is_closed then coalesce(closed_at, now()) end
  where id = forest.id and private.is_readable(forests);
  return public.read_personal_forest(token);
end $$;

CREATE FUNCTION public.confirm_personal_forest(token text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  forest public.forests := private.forest_of_link(token);
begin
  update public.forests set opened_at = now() where id = forest.id and opened_at is null and not is_hidden;
  return public.read_personal_forest(token);
end $$;

-- As `limit_reached`, with a shared limit ten times as large. It says only whether the attempt is allowed.
CREATE FUNCTION public.count_attempt(bucket text, per_hour integer, subject text DEFAULT NULL::text, headers jsonb DEFAULT NULL::jsonb, counting boolean DEFAULT true) RETURNS boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select public.limit_reached(
    bucket, per_hour, least(per_hour * 10::bigint, 2147483647)::integer, subject, headers, counting) is null
$$;

-- The facts that `npm run doctor` judges. Being stable, it cannot write.
CREATE FUNCTION public.deployment_health() RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  jobs jsonb;
begin
  if to_regclass('cron.job') is not null then
    select coalesce(jsonb_object_agg(job.jobname, jsonb_build_object(
      'isActive', job.active,
      'minutesSinceSuccess', (
        select floor(extract(epoch from now() - max(run.end_time)) / 60) from cron.job_run_details run
        where run.jobid = job.jobid and run.status = 'succeeded')
    )), '{}') into jobs
    from cron.job job where job.jobname is not null;
  end if;

  return jsonb_build_object(
    'migrations', array(select version from supabase_migrations.schema_migrations),
    -- Anyone who signs in without being staff has the second role, but the desk's policies use it too,
    -- so for that role only a table with no row-level security counts.
    'readableTables', array(
      select relname from pg_catalog.pg_class c
      where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm', 'f') and (
        has_any_column_privilege('anon', c.oid, 'select') and (not relrowsecurity or exists (
          select from pg_catalog.pg_policy
          where polrelid = c.oid and polpermissive and polcmd in ('r', '*')
            and polroles && array[0, 'anon'::regrole]::oid[]))
        or has_any_column_privilege('authenticated', c.oid, 'select') and not relrowsecurity)),
    'callableFunctions', array(
      select proname from pg_catalog.pg_proc p
      where pronamespace = 'public'::regnamespace and prosecdef
        and prorettype not in ('trigger'::regtype, 'event_trigger'::regtype)
        and has_function_privilege('anon', p.oid, 'execute')),
    'jobs', jobs,
    -- Work that a running job would have taken by now.
    'overdue', jsonb_build_object(
      'send-mail', (select count(*) from public.outbox
        where status = 'pending' and next_attempt_at < now() - interval '15 minutes'),
      'reconcile-donations', (select count(*) from public.donations
        where next_check_at < now() - interval '15 minutes'),
      'forget-attempts', (select count(*) from private.attempts
        where hour_started_at < now() - interval '25 hours')),
    'mailError', (select last_error from public.outbox
      where status = 'pending' and attempts >= 3 and last_error is not null order by attempts desc limit 1),
    'mailWaitingForQuota', (select count(*) from public.outbox where status = 'pending' and waits_for_quota),
    -- Hosted Auth finds a login only under the nil instance, and fails on a null in these columns.
    'unreadableLogins', (select count(*) from auth.users login join public.staff on user_id = login.id
      where instance_id is distinct from '00000000-0000-0000-0000-000000000000' or num_nulls(
        confirmation_token, recovery_token, email_change, email_change_token_new, email_change_token_current,
        phone_change, phone_change_token, reauthentication_token) > 0),
    'addressHeader', (select address_header from private.settings),
    'hasStaff', exists (select from public.staff),
    'hasAdmin', exists (select from public.staff where role = 'admin'),
    'hasSamples', exists (select from public.gift_codes where code = 'CEDR05')
      or exists (select from public.donor_totals where public_name like '% (ejemplo)'));
end $$;

-- `path` is a file that `desk-files` has checked and stored.
CREATE FUNCTION public.desk_add_picture(path text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select private.audit('picture_added', path);
  select jsonb_build_object('path', path);
$$;

-- `path` is a file that `desk-files` has checked and stored.
CREATE FUNCTION public.desk_add_report(report jsonb, path text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.require_staff();
  perform private.require_same_request((report ->> 'key')::uuid, report);
  insert into public.reports (id, title, title_en, file_path, file_name, published_at)
  values (
    (report ->> 'key')::uuid, private.line_of(report ->> 'title', required => true),
    private.line_of(report ->> 'titleEn'), path, private.line_of(report ->> 'fileName', true, 260),
    private.instant_on(private.past_day(report ->> 'publishedOn'))
  ) on conflict (id) do nothing;
  if found then
    perform private.audit('report_added', private.line_of(report ->> 'title'));
  else
    perform private.discard_file('reports', path);
  end if;
  return (public.desk_reports(jsonb_build_object('filter', jsonb_build_object('id', report -> 'key'))) -> 0)
    - 'cursor';
end $$;

CREATE TABLE public.blog_articles (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    slug text NOT NULL,
    language text DEFAULT 'es'::text NOT NULL,
    title text NOT NULL,
    subtitle text,
    excerpt text DEFAULT ''::text NOT NULL,
    content text NOT NULL,
    author text NOT NULL,
    author_title text,
    image_url text,
    hashtags text[] DEFAULT '{}'::text[] NOT NULL,
    is_published boolean DEFAULT false NOT NULL,
    published_at timestamp with time zone DEFAULT now() NOT NULL,
    revision integer DEFAULT 1 NOT NULL,
    was_published boolean DEFAULT false NOT NULL,
    CONSTRAINT blog_articles_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT blog_articles_slug_check CHECK ((slug ~ '^[a-z0-9]+(-[a-z0-9]+)*$'::text))
);

CREATE FUNCTION public.desk_articles(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    BEGIN ATOMIC
 SELECT private.require_staff() AS require_staff;
 SELECT to_jsonb(ARRAY( SELECT jsonb_build_object('id', blog_articles.id, 'revision', blog_articles.revision, 'slug', blog_articles.slug, 'language', blog_articles.language, 'title', blog_articles.title, 'subtitle', COALESCE(blog_articles.subtitle, ''::text), 'excerpt', blog_articles.excerpt, 'content', blog_articles.content, 'author', blog_articles.author, 'authorTitle', COALESCE(blog_articles.author_title, ''::text), 'imageUrl', blog_articles.image_url, 'hashtags', blog_articles.hashtags, 'isPublished', blog_articles.is_published, 'publishedAt', blog_articles.published_at, 'cursor', jsonb_build_object('at', blog_articles.published_at, 'id', blog_articles.id)) AS jsonb_build_object
            FROM public.blog_articles
           WHERE ((ROW(blog_articles.published_at, blog_articles.id) < ROW(private.after_instant(desk_articles.query), private.after_id(desk_articles.query))) AND COALESCE((blog_articles.id = ((desk_articles.query #>> '{filter,id}'::text[]))::uuid), true) AND COALESCE((blog_articles.language = (desk_articles.query #>> '{filter,language}'::text[])), true) AND COALESCE((blog_articles.is_published = ((desk_articles.query #>> '{filter,isPublished}'::text[]))::boolean), true) AND COALESCE((private.searchable(((blog_articles.title || ' '::text) || blog_articles.author)) @@ ( SELECT private.search_of(desk_articles.query) AS search_of)), true))
           ORDER BY blog_articles.published_at DESC, blog_articles.id DESC
          LIMIT private.page_size(desk_articles.query))) AS to_jsonb;
END;

-- The paths are files that `desk-files` has checked and stored.
CREATE FUNCTION public.desk_attach_tax_receipt(of_payment uuid, pdf text, xml_file text, digest text, cfdi jsonb DEFAULT NULL::jsonb, seen text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  payment public.payments;
  receipt public.tax_receipts;
  covered uuid[] := array[of_payment];
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = of_payment));
  select * into payment from public.payments where id = of_payment;
  select * into receipt from public.tax_receipts where payment_id = of_payment;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(payment.net = 0, 'not_paid');
  -- The same files overwrite nothing: they are a second try.
  perform private.refuse_if(
    seen <> private.tax_receipt_version(receipt) and receipt.files_digest is distinct from digest, 'changed_meanwhile');
  if cfdi is not null then covered := private.check_cfdi(cfdi, receipt, payment); end if;

  if receipt.files_digest = digest and not private.cfdi_needs_cancelling(receipt) then
    perform private.discard_file('tax-receipts', path) from unnest(array[pdf, xml_file]) path;
  else
    perform private.withdraw_cfdi(receipt, donation.email);
    update public.tax_receipts set
      pdf_path = pdf, xml_path = xml_file, files_digest = digest, issued_at = now(),
      cfdi_id = cfdi ->> 'id', invoiced_amount = net
    from public.payments where id = payment_id and id = any (covered);
    select * into receipt from public.tax_receipts where payment_id = of_payment;
    perform private.audit('tax_receipt_attached', donation.confirmation_id);
  end if;

  if private.tax_receipt_mail(receipt, donation.email) in ('unsent', 'failed') then
    perform private.mail_cfdi(donation, receipt);
  end if;
  return private.desk_tax_receipt(of_payment);
end $$;

-- `about` names the record as it is now, so that an erased name is gone from the log too.
CREATE FUNCTION public.desk_audit_log(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_role('admin');
  select to_jsonb(array(
    select jsonb_build_object(
      'id', entry.id, 'createdAt', entry.created_at, 'actor', actor, 'action', action, 'subject', subject,
      'details', private.with_forest_titles(details), 'donationId', donation.id,
      'about', coalesce(
        (select label from public.gift_code_batches where id = (details ->> 'batchId')::uuid),
        nullif(trim(donation.first_name || ' ' || donation.last_name), ''),
        case when action = 'message_status_set' then (select name from public.messages where id = subject::uuid) end),
      'cursor', jsonb_build_object('at', entry.created_at, 'id', entry.id))
    from (
      select * from public.audit_log
      where (created_at, id) < (private.after_instant(query), private.after_id(query))
        and coalesce(action = query #>> '{filter,action}', true)
        and ((select private.search_of(query)) is null
          or private.searchable(concat_ws(' ', actor, subject)) @@ (select private.search_of(query)))
      order by created_at desc, id desc limit private.page_size(query)
    ) entry left join public.donations donation on confirmation_id = subject
    order by entry.created_at desc, entry.id desc));
$$;

-- Its codes keep their balances, so that this can be taken back. What they have paid for stays.
CREATE FUNCTION public.desk_cancel_batch(of_batch uuid, cancelled boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  batch public.gift_code_batches;
begin
  perform private.require_staff();
  batch := private.locked_batch(of_batch);
  perform private.refuse_if(is_cancelled and not cancelled, 'sale_cancelled')
  from public.donations where id = batch.donation_id;
  update public.gift_codes set is_cancelled = cancelled where batch_id = batch.id and is_cancelled <> cancelled;
  if found then
    perform private.audit(case when cancelled then 'gift_codes_cancelled' else 'gift_codes_restored' end, null,
      jsonb_build_object('batchId', batch.id));
  end if;
  return private.batch_summary(batch);
end $$;

-- A gift that was a mistake loses its amount and its trees. Codes that it bought go with it, and a code
-- that paid for it gets its balance back.
CREATE FUNCTION public.desk_cancel_gift(donation_id uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  donation := private.locked_donation(donation_id);
  perform private.refuse_if(donation.method not in ('offline', 'gift'), 'not_cancellable');
  if donation.is_cancelled then return private.desk_donation(donation); end if;

  perform private.refuse_if(balance < amount, 'not_cancellable')
  from (select balance, amount from public.gift_codes where batch_id = donation.id for update) codes;
  -- A code that once paid for a gift stays in the books, even if that gift was cancelled.
  update public.gift_codes set is_cancelled = true where batch_id = donation.id;
  delete from public.gift_code_batches where id = donation.id and not exists (
    select from public.payments join public.gift_codes on code = gift_code where batch_id = donation.id);
  update public.gift_codes set balance = balance + net
  from public.payments payment where payment.donation_id = donation.id and code = gift_code;

  perform private.lock_plantings();
  delete from public.outbox
  where recipient = donation.email and status <> 'sent' and payload ->> 'confirmationId' = donation.confirmation_id;

  -- An imported gift may have trees and no amount. Its old IDs are freed for the corrected rows.
  if donation.is_imported then
    update public.payments set trees_bought = 0 where id = donation.id;
    update public.trees set old_id = null where payment_id = donation.id and old_id is not null;
    perform private.scatter_imported(donation.id);
  end if;

  -- With no address, no word of a refund is mailed.
  donation.email := null;
  perform private.record_payment(donation, private.offline_payment(donation, 0));
  update public.donations set is_cancelled = true where id = donation.id;
  -- Its planted trees come back with the mended file, but not a planting that was recorded here.
  update public.payments set accepted = false, attention = case
    when exists (select from public.trees where payment_id = donation.id and planting_id is not null) then attention
  end
  where id = donation.id and donation.is_imported;
  perform private.audit('gift_cancelled', donation.confirmation_id, jsonb_build_object('amount', donation.amount));
  return private.desk_donation(private.locked_donation(donation.id));
end $$;

-- What the desk needs to match many CFDIs at once: the requests of their receivers, and what is known of their folios.
CREATE FUNCTION public.desk_cfdi_candidates(rfcs text[], cfdi_ids text[]) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select jsonb_build_object(
    'requests', array(
      select jsonb_build_object(
        'paymentId', payment.id, 'paymentNumber', payment.number, 'donationId', donation.id,
        'confirmationId', confirmation_id, 'email', email, 'amount', net, 'paidAt', paid_at, 'issuedAt', issued_at,
        'rfc', rfc, 'legalName', legal_name, 'postalCode', postal_code, 'regime', regime, 'use', cfdi_use,
        'state', private.tax_receipt_state(receipt, payment), 'version', private.tax_receipt_version(receipt),
        'cfdiId', cfdi_id, 'filesKey', md5(coalesce(files_digest, pdf_path)),
        'globalCfdiId', (select cfdi_id from private.outside_invoice_of(payment.id) where kind = 'global'),
        'mail', case when cfdi_id = any (cfdi_ids) then private.tax_receipt_mail(receipt, email) end,
        'unrequestedAt', case when issued_at is null then private.unrequested_twins(payment, email) else '{}' end)
      from public.tax_receipts receipt
      join public.payments payment on payment.id = payment_id
      join public.donations donation on donation.id = payment.donation_id
      where rfc = any (rfcs) or cfdi_id = any (cfdi_ids)),
    'outsideIds', array(select distinct cfdi_id from public.outside_invoices where cfdi_id = any (cfdi_ids)),
    'cancelledIds', array(
      select distinct details ->> 'cfdiId' from public.audit_log
      where action = 'tax_receipt_cancelled' and details ->> 'cfdiId' = any (cfdi_ids)));
$$;

-- Turns a gift that staff recorded into other income, or back with a null kind. Its money stays where it is in the
-- ledger. Its trees are voided, or come back with their IDs. Nobody is mailed.
CREATE FUNCTION public.desk_classify_income(donation_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
  payment public.payments;
  stored jsonb;
  changes jsonb;
begin
  perform private.require_staff();
  donation := private.locked_donation(donation_id);
  perform private.refuse_if(donation.method <> 'offline' or donation.is_imported or donation.is_cancelled
    or private.purpose_of(donation) = 'codes', 'not_correctable');
  perform private.refuse_if(donation.first_name = '', 'erased_meanwhile');
  perform private.lock_plantings();
  stored := jsonb_build_object('incomeKind', donation.income_kind, 'concept', donation.income_concept);
  details := private.merge_edit(stored, details);

  -- It becomes a free amount, which can be corrected to any sum.
  update public.donations set
    kind = case when details ->> 'incomeKind' is null then kind else 'single' end,
    tree_names = case when details ->> 'incomeKind' is null then tree_names else '{}' end,
    income_kind = details ->> 'incomeKind',
    income_concept = case when details ->> 'incomeKind' is not null
      then private.line_of(details ->> 'concept', required => true) end
  where id = donation.id returning * into donation;
  changes := private.changes_between(
    stored, jsonb_build_object('incomeKind', donation.income_kind, 'concept', donation.income_concept));
  if changes is null then return private.desk_donation(donation); end if;

  perform private.refuse_if(private.trees_paid_for(donation) > 50000, 'too_large');
  update public.payments paid set trees_bought = private.trees_paid_for(donation)
  where paid.donation_id = donation.id returning * into payment;
  perform private.settle_trees(donation, payment);
  delete from public.outbox where recipient = donation.email and status <> 'sent' and donation.income_kind is not null
    and kind in ('donation-receipt', 'donation-refunded') and payload ->> 'confirmationId' = donation.confirmation_id;
  perform private.audit('income_classified', donation.confirmation_id, changes);
  return private.desk_donation(private.locked_donation(donation.id));
end $$;

CREATE FUNCTION public.desk_clear_attention(payment_id uuid, seen_reason text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  reason text;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = payment_id));
  select attention into reason from public.payments where id = payment_id;
  if reason is null then return; end if;
  perform private.refuse_if(reason <> seen_reason, 'changed_meanwhile');
  update public.payments set attention = null where id = payment_id;
  perform private.audit('attention_cleared', donation.confirmation_id, jsonb_build_object('reason', reason));
end $$;

CREATE FUNCTION public.desk_clear_unmatched(donation_id uuid, seen_amount bigint) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  donation := private.locked_donation(donation_id);
  perform private.refuse_if(donation.unmatched_amount <> seen_amount, 'changed_meanwhile');
  if donation.unmatched_amount_seen = seen_amount then return; end if;
  update public.donations set unmatched_amount_seen = seen_amount where id = donation.id;
  perform private.audit('attention_cleared', donation.confirmation_id, jsonb_build_object('unmatched', seen_amount));
end $$;

CREATE FUNCTION public.desk_close_forest(forest_id uuid, closed boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

-- Only those that stand, so that no export can hold another.
CREATE FUNCTION public.desk_consents(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'email', email, 'language', language, 'source', source, 'noticeVersion', notice_version,
      'confirmedAt', confirmed_at, 'cursor', jsonb_build_object('at', confirmed_at, 'id', id))
    from private.consents
    where confirmed_at is not null and (confirmed_at, id) < (private.after_instant(query), private.after_id(query))
      and ((select private.search_of(query)) is null or private.searchable(email) @@ (select private.search_of(query)))
    order by confirmed_at desc, id desc limit private.page_size(query)));
$$;

-- Correcting a present's buyer rewrites its e-mail, under its code's lock. That lock comes before the plantings',
-- as when a gift that the code paid for is cancelled.
CREATE FUNCTION public.desk_correct_donor(donation_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  before public.donations;
  after public.donations;
  new_email text;
  changes jsonb;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  perform from public.gift_codes where batch_id = before.id and before.is_present for no key update;
  -- Only erasing blanks a name, and nothing that was typed before it may be stored after it.
  perform private.refuse_if(before.first_name = '' and details #>> '{seen,firstName}' <> '', 'erased_meanwhile');
  details := private.merge_edit(private.donor_json(before), details);
  new_email := lower(private.line_of(details ->> 'email', longest => 254));
  if new_email is distinct from before.email then
    -- Money could still be asked of someone who would get no word of it, and could not stop it.
    perform private.refuse_if(new_email is null and (
      before.subscription_status in ('active', 'past_due') or before.checkout_status in ('open', 'waiting')
      or (before.checkout_status = 'complete' and private.donation_status(before) = 'waiting')), 'needs_email');
    perform private.lock_plantings();
  end if;

  update public.donations set
    email = new_email,
    first_name = coalesce(private.line_of(details ->> 'firstName', required => before.first_name <> ''), ''),
    last_name = coalesce(private.line_of(details ->> 'lastName'), ''),
    dedication = private.line_of(details ->> 'dedication'),
    -- Whoever reads the mistyped mailbox has the old link.
    receipt_token = case when email is distinct from new_email then private.new_token() else receipt_token end
  where id = before.id returning * into after;

  if after.email is distinct from before.email then perform private.readdress_mail(after, before.email); end if;
  changes := private.changes_between(private.donor_json(before), private.donor_json(after));
  if changes is not null then perform private.audit('donor_corrected', after.confirmation_id, changes); end if;
  return private.desk_donation(after);
end $$;

-- The gift keeps its ID, its links, its price and the trees that its new amount still pays for.
CREATE FUNCTION public.desk_correct_gift(donation_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  before public.donations;
  after public.donations;
  payment public.payments;
  is_sale boolean;
  shown_name text;
  changes jsonb;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  perform private.refuse_if(before.method <> 'offline' or before.is_imported or before.is_cancelled, 'not_correctable');
  perform private.refuse_if(before.first_name = '', 'erased_meanwhile');
  perform private.lock_plantings();
  select * into payment from public.payments paid where paid.donation_id = before.id;
  is_sale := exists (select from public.gift_code_batches batch where batch.donation_id = before.id);
  details := private.merge_edit(private.recorded_gift_json(before), details);
  shown_name := private.line_of(details ->> 'publicName');

  update public.donations set
    amount = (details ->> 'amount')::bigint,
    tree_names = array(select private.clean_line(jsonb_array_elements_text(details -> 'treeNames'))),
    created_at = case when (details ->> 'receivedOn')::date = private.day_of(created_at) then created_at
      else private.instant_on(private.past_day(details ->> 'receivedOn')) end,
    reference = private.line_of(details ->> 'reference'),
    project_slug = private.line_of(details ->> 'projectSlug'),
    language = details ->> 'language',
    public_name = case when hidden_public_name is null then shown_name end,
    hidden_public_name = case when hidden_public_name is not null then shown_name end,
    donor_type = case when shown_name is not null then coalesce(details ->> 'donorType', 'person') end
  where id = before.id returning * into after;
  changes := private.changes_between(private.recorded_gift_json(before), private.recorded_gift_json(after));
  if changes is null then return private.desk_donation(after); end if;

  perform private.refuse_if(after.amount <= 0 or (is_sale and changes ? 'amount')
    or (after.kind <> 'single' and after.amount % after.tree_price <> 0)
    or cardinality(after.tree_names) <> case when after.kind = 'photo' then after.amount / after.tree_price else 0 end,
    'invalid');
  perform private.refuse_if(after.amount < payment.repaid_by_hand, 'more_than_paid');
  if changes ? 'receivedOn' then
    perform private.refuse_if(private.day_of(after.created_at) > payment.repaid_on, 'before_payment');
    perform private.refuse_if(after.created_at > before.created_at and exists (
      select from public.trees
      where payment_id = payment.id and voided_at is null and planted_on < private.day_of(after.created_at)
    ), 'before_donation');
  end if;
  perform private.refuse_if(private.trees_paid_for(after) > 50000, 'too_large');

  update public.payments set
    paid_at = after.created_at, gross = after.amount, net = after.amount - repaid_by_hand,
    trees_bought = private.trees_paid_for(after)
  where id = payment.id returning * into payment;
  payment := private.settle_trees(after, payment);
  -- A tree that is reserved or planted stays in its project, and a hidden name stays hidden.
  update public.trees set
    donated_at = after.created_at,
    project_slug = case when planting_id is null and planted_on is null then after.project_slug else project_slug end,
    name = case when hidden_name is null then coalesce(after.tree_names[position], name) end,
    hidden_name = case when hidden_name is not null then coalesce(after.tree_names[position], hidden_name) end
  where payment_id = payment.id and changes ?| '{receivedOn,projectSlug,treeNames}';

  if changes ?| '{amount,treeNames,receivedOn,projectSlug,language}' and payment.is_paid then
    delete from public.outbox where recipient = after.email and status <> 'sent' and kind = 'donation-receipt'
      and payload ->> 'confirmationId' = after.confirmation_id;
    perform private.mail_receipt(after, payment);
  end if;
  perform private.audit('gift_corrected', after.confirmation_id, changes);
  return private.desk_donation(private.locked_donation(after.id));
end $$;

CREATE FUNCTION public.desk_correct_planting(planting_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
  shown jsonb;
  tells boolean;
  is_of_trees boolean;
  corrected text[] := '{}';
  mailed integer := 0;
  changes jsonb;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  tells := details ->> 'tellAgain';
  is_of_trees := details ?| '{plantedOn,species,place}';
  perform private.refuse_if(planting.notified_at is not null and tells is null
    and (is_of_trees or not details ?| '{centre,extraCount}'), 'already_notified');
  shown := private.planting_summary(planting);
  perform private.refuse_if(shown ->> 'status' = 'reserved' and coalesce(details ->> 'extraCount', '0') = '0'
    and (is_of_trees or not details ?| '{centre,extraCount}'), 'not_planted');
  -- Its trees may differ from each other, so only the details that were sent are written over them.
  perform private.merge_edit(shown, details || jsonb_build_object('seen', (
    select jsonb_object_agg(key, value) from jsonb_each(details -> 'seen') where details ? key)));
  details := details - '{seen,tellAgain}'::text[];

  if is_of_trees then corrected := private.correct_seedlings(planting.id, details); end if;
  perform private.set_extras(planting.id, details);
  if tells then mailed := private.tell_again(planting.id, corrected); end if;
  select jsonb_object_agg(key, jsonb_build_object('from', private.spelled_out(shown -> key), 'to', private.spelled_out(value)))
  into changes from jsonb_each(details) where corrected <> '{}' or coalesce(shown ->> key, '') <> coalesce(details ->> key, '');
  if changes is not null then
    perform private.audit('planting_corrected', planting.number::text,
      changes || case when planting.notified_at is null then '{}' else jsonb_build_object('mailed', mailed) end);
  end if;
  return private.summary_now(planting.id) || case when tells is null then '{}' else jsonb_build_object('mailed', mailed) end;
end $$;

-- Whoever reads the wrong mailbox may have the code, so a new address gets a new one and the old one ends.
-- With the same address, an e-mail that failed or was discarded is sent again.
CREATE FUNCTION public.desk_correct_recipient(recipient_id uuid, details jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  before private.code_recipients;
  gift public.gift_codes;
  new_email text;
begin
  perform private.require_staff();
  perform private.locked_batch((select batch_id from private.code_recipients where id = recipient_id));
  select * into gift from public.gift_codes
  where code = (select code from private.code_recipients where id = recipient_id) for update;
  select * into before from private.code_recipients where id = recipient_id for update;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(before.email is null, 'erased_meanwhile');
  perform private.refuse_if(gift.is_cancelled or gift.expires_at <= now(), 'code_ended');
  details := private.merge_edit(jsonb_build_object('email', before.email, 'name', before.name), details);
  new_email := private.mailbox_of(details ->> 'email');

  if new_email <> before.email then
    perform private.refuse_if(exists (select from public.payments where gift_code = before.code), 'code_used');
    perform private.refuse_if(exists (
      select from private.code_recipients where email = new_email and batch_id = before.batch_id), 'already_mailed');
    perform private.replace_code(before.code);
  end if;
  update private.code_recipients set
    email = new_email, name = private.line_of(details ->> 'name'),
    former_emails = array_remove(former_emails || email, new_email)
  where id = recipient_id;
  -- One that has been tried may have left, so it stays as it is.
  delete from public.outbox where dedupe_key = 'gift-code:' || recipient_id
    and (new_email <> before.email or status = 'failed' or attempts = 0 and status = 'pending');
  perform private.mail_codes(array[recipient_id]);
  perform private.audit('code_recipient_corrected', null, jsonb_build_object('batchId', before.batch_id));
end $$;

CREATE FUNCTION public.desk_correct_registration(registration_id uuid, details jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  before public.registrations;
  after public.registrations;
  changes jsonb;
begin
  perform private.require_staff();
  select * into before from public.registrations where id = registration_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  details := private.merge_edit(private.registration_json(before), details);
  update public.registrations set
    full_name = private.line_of(details ->> 'fullName', required => true),
    email = private.mailbox_of(details ->> 'email'),
    phone = private.line_of(details ->> 'phone', required => true),
    team_name = private.line_of(details ->> 'teamName')
  where id = before.id returning * into after;
  changes := private.changes_between(private.registration_json(before), private.registration_json(after));
  if changes is null then return; end if;

  if changes ? 'email' then
    perform private.queue_mail('registration-confirmation', after.email, after.language,
      private.registration_json(after) || jsonb_build_object(
        'language', after.language, 'edition', after.edition, 'passedEdition',
        case when after.edition is null and after.edition_on < private.day_of(after.created_at) then after.edition_on end));
    delete from public.outbox where recipient = before.email and kind = 'registration-confirmation'
      and status <> 'sent' and payload @> private.registration_json(before);
  end if;
  -- So that erasing the person still finds the mail and the log's entries about them.
  update public.outbox set payload = payload || private.registration_json(after)
  where kind like 'registration-%' and payload @> private.registration_json(before);
  update public.audit_log set subject = after.email
  where subject = before.email and audit_log.details ->> 'registrationId' = before.id::text;
  perform private.audit('registration_corrected', after.email, changes || jsonb_build_object('registrationId', before.id));
end $$;

CREATE FUNCTION public.desk_correct_report(report_id uuid, details jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  before public.reports;
  after public.reports;
  changes jsonb;
begin
  perform private.require_staff();
  select * into before from public.reports where id = report_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  details := private.merge_edit(private.report_json(before), details);
  update public.reports set
    title = private.line_of(details ->> 'title', required => true),
    title_en = private.line_of(details ->> 'titleEn'),
    published_at = case when (details ->> 'publishedOn')::date = private.day_of(published_at) then published_at
      else private.instant_on(private.past_day(details ->> 'publishedOn')) end,
    is_hidden = (details ->> 'isHidden')::boolean
  where id = before.id returning * into after;
  changes := private.changes_between(private.report_json(before), private.report_json(after));
  if changes is not null then perform private.audit('report_corrected', after.title, changes); end if;
end $$;

CREATE FUNCTION public.desk_count_personal_data(address text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
  select private.require_role('admin');
  select jsonb_object_agg(key, jsonb_array_length(value))
  from jsonb_each(private.personal_data(private.mailbox_of(address)));
$$;

CREATE FUNCTION public.desk_counts(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
begin
  perform private.require_staff();
  return private.page_of(
    'public.planting_counts',
    $sql$ jsonb_build_object(
      'id', id, 'plantingId', planting_id, 'on', counted_on, 'lookedAt', looked_at, 'alive', alive, 'photoPaths', photo_paths,
      'recordedBy', (select email from public.staff where user_id = recorded_by), 'isWithdrawn', withdrawn_at is not null,
      'cursor', jsonb_build_object('on', counted_on, 'at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'planting_id = ' || quote_literal(query #>> '{filter,plantingId}'),
      case when query ? 'after' then format('(counted_on, created_at, id) < (%L, %L, %L)',
        query #>> '{after,on}', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'counted_on desc, created_at desc, id desc', private.page_size(query));
end $_$;

CREATE FUNCTION public.desk_credit_planting(planting_id uuid, to_forest uuid DEFAULT NULL::uuid, seen_forest uuid DEFAULT NULL::uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  if planting.credited_forest_id is not distinct from to_forest then return; end if;
  perform private.refuse_if(planting.credited_forest_id is distinct from seen_forest, 'changed_meanwhile');
  perform private.require_forest(to_forest);
  update public.plantings set credited_forest_id = to_forest where id = planting.id;
  perform private.audit('planting_credited', planting.number::text,
    jsonb_build_object('forestId', jsonb_build_object('from', planting.credited_forest_id, 'to', to_forest)));
end $$;

CREATE FUNCTION public.desk_credited_plantings(forest uuid) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('id', id, 'number', number, 'projectSlug', project_slug) from public.plantings
    where credited_forest_id = forest order by number desc));
$$;

CREATE FUNCTION public.desk_crew(planting_id uuid) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('id', user_id, 'email', email, 'hasBatch', private.has_batch(user_id, planting_id))
    from public.staff where role = 'field' order by email));
$$;

CREATE FUNCTION public.desk_decide_record(record_id uuid, choice text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  sent private.field_records;
  later private.field_records;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into sent from private.field_records where id = record_id and held_because is not null;
  perform private.refuse_if(not found, 'not_found');
  if sent.decision = choice then return; end if;
  perform private.refuse_if(sent.decision <> 'set_aside', 'already_decided');
  perform private.refuse_if((choice = any (private.choices_for(sent))) is not true, 'changed_meanwhile');

  if choice = 'use' then
    perform private.use_record(sent);
  elsif choice = 'as_visit' then
    sent.condition := 'alive';
    perform private.apply_visit(sent);
  elsif choice = 'without_donor' then
    perform private.count_without_donor(sent);
  end if;
  update private.field_records set decision = choice where id = sent.id;
  perform private.audit('record_decided', private.subject_of(sent), jsonb_build_object('decision', choice));
  if choice not in ('use', 'as_visit') then return; end if;

  -- The member's later records of that tree follow, unless they have a conflict of their own.
  for later in
    select * from private.field_records
    where tree_id = sent.tree_id and recorded_by = sent.recorded_by and received_at > sent.received_at
      and held_because is not null and decision is null
    order by received_at
  loop
    exit when private.conflict_of(later) is not null or not 'use' = any (private.choices_for(later));
    perform private.apply_record(later);
    update private.field_records set decision = 'use' where id = later.id;
  end loop;
end $$;

CREATE FUNCTION public.desk_delete_article(article_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  with deleted as (delete from public.blog_articles where id = article_id returning slug, title)
  select private.audit('article_deleted', slug, jsonb_build_object('title', title)) from deleted;
$$;

CREATE FUNCTION public.desk_delete_registration(registration_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  with deleted as (delete from public.registrations where id = registration_id returning email, full_name, team_name)
  select private.audit('registration_deleted', email, jsonb_build_object('fullName', full_name, 'teamName', team_name))
  from deleted;
$$;

CREATE FUNCTION public.desk_delete_report(report_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  report public.reports;
begin
  perform private.require_staff();
  delete from public.reports where id = report_id returning * into report;
  if not found then return; end if;
  if report.file_path !~* '^(https?:/)?/' and not exists (select from public.reports where file_path = report.file_path)
  then
    perform private.discard_file('reports', report.file_path);
  end if;
  perform private.audit('report_deleted', report.title);
end $$;

-- For a CFDI that is valid, but on the wrong payment. Its payments wait again, and it can be attached to another.
CREATE FUNCTION public.desk_detach_tax_receipt(of_payment uuid, seen text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  receipt public.tax_receipts;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = of_payment));
  select * into receipt from public.tax_receipts where payment_id = of_payment;
  perform private.refuse_if(not found, 'not_found');
  if receipt.issued_at is null then return; end if;
  perform private.refuse_if(seen is distinct from private.tax_receipt_version(receipt), 'changed_meanwhile');

  perform private.withdraw_cfdi(receipt, donation.email);
  perform private.audit('tax_receipt_detached', donation.confirmation_id,
    jsonb_strip_nulls(jsonb_build_object('cfdiId', receipt.cfdi_id)));
end $$;

CREATE FUNCTION public.desk_discard_mail(mail_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  with discarded as (delete from public.outbox where id = mail_id and status <> 'sent' returning kind, recipient)
  select private.audit('mail_discarded', recipient, jsonb_build_object('kind', kind)) from discarded;
$$;

-- In place of a search, the filter may have `id`, `email` or `confirmationId`.
CREATE FUNCTION public.desk_donations(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  status text := filter ->> 'status';
  id_start text := private.start_of_id(query ->> 'search', 'PAY', 6);
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.desk_donation(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      case
        when status = 'refunded' then 'tree_count = 0 and checkout_status = ''complete'''
        when status = 'review' then 'id = any (array(select donation_id from public.payments where not is_paid))'
        when status = 'waiting' then
          'tree_count = 0 and (checkout_status = ''waiting'' or (checkout_status = ''complete'' and next_check_at is not null))'
        when status = 'unpaid' then '(checkout_status <> ''complete'' or next_check_at is not null)'
        when not filter ?| '{id,confirmationId}' and filter -> 'needsAttention' is distinct from 'true'
          then format('(checkout_status in (''waiting'', ''complete'') or confirmation_id like %L)', id_start || '%')
      end,
      'private.desk_status(entry) = ' || quote_literal(status),
      'id = ' || quote_literal(filter ->> 'id'),
      'id = any (array(select id from private.donations_of_donor(' || quote_literal(filter ->> 'donorOf') || ')))',
      case filter ->> 'monthlyState' when 'ended' then 'subscription_status = ''cancelled'''
        when 'failing' then 'subscription_status is not null and (subscription_status = ''cancelled'') is false' end,
      'private.monthly_state(entry) = ' || quote_literal(filter ->> 'monthlyState'),
      case when filter -> 'withoutStopped' = 'true' then 'coalesce(private.monthly_state(entry) = ''running'', true)' end,
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      'forest_id = ' || quote_literal(filter ->> 'forestId'),
      'kind = ' || quote_literal(filter ->> 'kind'),
      'method = ' || quote_literal(filter ->> 'method'),
      'created_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'created_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case when filter -> 'needsAttention' = 'true'
        then $sql$ id = any (array(
          select donation_id from public.payments where attention is not null
          union select id from public.donations where unmatched_amount not in (0, unmatched_amount_seen))) $sql$ end,
      $sql$ id = any (array(
        select donation_id from public.payments join public.gift_codes on code = gift_code where batch_id = $sql$
        || quote_literal(filter ->> 'batchId') || '))',
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    '(' || private.donor_condition(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '') || ')',
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- The donor of any donation, with what takes too long for a list. Null if there is no such donation.
CREATE FUNCTION public.desk_donor(of_donation uuid) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.require_staff();
  return (
    with theirs as (select * from private.donations_of_donor(of_donation)),
    paid as (
      select payment.* from public.payments payment where donation_id = any (array(select id from theirs))
    )
    select private.donor_summary(gift) || jsonb_build_object(
      'treesPlanted', (
        select count(*) from public.trees
        where payment_id = any (array(select id from paid)) and planted_on is not null and voided_at is null),
      'monthlyGifts', array(
        select private.monthly_gift_json(monthly) || jsonb_build_object('taxDetails', private.standing_details_of(id))
        from public.donations monthly
        where id = any (array(select id from theirs)) and private.monthly_state(monthly) is not null
        order by subscription_status = 'cancelled', created_at desc),
      'lastInvoiceableId', (
        select donation_id from paid where net > 0 and provider <> 'gift' and currency = 'MXN'
        order by paid_at desc limit 1))
    from public.donations gift where id = of_donation);
end $$;

-- The mail to the donor of the donation `filter.donorOf`. A payload holds private links, so none of it is given.
CREATE FUNCTION public.desk_donor_mail(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'kind', kind, 'createdAt', created_at, 'sentAt', sent_at,
      'state', case when status = 'failed' and last_error like 'Bounced: %' then 'bounced' else status end,
      'lastError', case when status <> 'sent' then last_error end,
      'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.outbox
    where recipient = (select email from public.donations where id = (query #>> '{filter,donorOf}')::uuid)
      -- Who is a member is the admins' business.
      and kind not in ('member-invitation', 'password-reset')
      and (created_at, id) < (private.after_instant(query), private.after_id(query))
    order by created_at desc, id desc limit private.page_size(query)));
$$;

-- In place of a search, the filter may have `email`, or the `confirmationId` of any of a donor's donations.
CREATE FUNCTION public.desk_donors(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  words tsquery := private.search_of(query);
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.donor_summary(entry) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ',
      coalesce('confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
        format('private.stands_for_donor(entry, %L)', words)),
      'email = ' || quote_literal(filter ->> 'email'),
      case when query ? 'after'
        then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    private.donor_condition(words),
    'created_at desc, id desc',
    private.page_size(query));
end $_$;

-- A planting is listed under the last age that it has reached, and for a year after the last of all. A survey in
-- the 30 days before a due day counts for it. Each age reads its own stretch of the index, and stops at a page.
CREATE FUNCTION public.desk_due_visits(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  today date := private.day_of(now());
begin
  perform private.require_staff();
  return to_jsonb(array(
    select jsonb_build_object(
      'plantingId', planting_id, 'number', number, 'projectSlug', project_slug, 'plantedOn', planted_on,
      'treeCount', trees + replacements, 'months', months, 'dueOn', due_on,
      'cursor', jsonb_build_object('on', due_on, 'plantedOn', planted_on, 'number', number))
    from (
      select months, make_interval(months => months) as age,
        make_interval(months => lead(months, 1, months + 12) over (order by months)) as next_age
      from (select distinct value::integer from jsonb_array_elements_text(query #> '{filter,months}')) given (months)
    ) stage, lateral (
      select *, (planted_on + age)::date as due_on from private.planting_figures figures
      -- Months differ in length, so the index is given three days to spare and the sums decide.
      where planted_on between (today - next_age)::date and (today - age)::date + 3
        and planted_on + age <= today and planted_on + next_age > today
        and (checked_on >= (planted_on + age)::date - 30) is not true
        -- Once every seedling has been queued again or replaced, there is nothing to visit.
        and (without_donor > 0 or exists (
          select from public.trees tree where tree.planting_id = figures.planting_id and tree.planted_on is not null))
        and (not query ? 'after' or ((planted_on + age)::date, planted_on, number) > (
          (query #>> '{after,on}')::date, (query #>> '{after,plantedOn}')::date, (query #>> '{after,number}')::integer))
        and (not query ? 'search' or private.searchable(number || ' ' || project_slug) @@ private.search_of(query))
      order by planted_on, number limit private.page_size(query)
    ) due
    order by due_on, planted_on, number limit private.page_size(query)));
end $$;

-- Erasing an address also withdraws its checkouts, so that none of them can start charging.
CREATE FUNCTION public.desk_erase_personal_data(address text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  mailbox text;
  paid uuid[];
  counts jsonb;
begin
  perform private.require_role('admin');
  mailbox := private.mailbox_of(address);
  perform private.refuse_if(exists (select from public.staff where email = mailbox), 'is_staff');
  -- It would go on charging someone who could no longer be told, or cancel it.
  perform private.refuse_if(subscription_status in ('active', 'past_due'), 'has_subscription')
  from (select subscription_status from public.donations where email = mailbox order by id for no key update) gifts;
  perform private.lock_presents(mailbox);
  perform private.lock_plantings();
  perform private.withdraw(id) from public.donations where email = mailbox and method in ('stripe', 'paypal');
  paid := private.payments_of(mailbox);
  counts := public.desk_count_personal_data(mailbox);

  delete from public.outbox where id in (select id from private.mail_about(mailbox));
  update public.audit_log set subject = case when subject not like '%@%' then subject end, details = '{}'
  where id in (select id from private.audit_about(mailbox));
  update public.audit_log set actor = null where actor = mailbox;
  delete from public.messages where email = mailbox;
  delete from public.registrations where email = mailbox;
  delete from private.consents where email = mailbox;
  perform private.erase_code_recipient(mailbox);
  delete from public.gifts_links where email = mailbox;
  perform private.erase_presents(mailbox);
  delete from private.member_links where email = mailbox;

  perform private.discard_file('tax-receipts', path)
  from public.tax_receipts, unnest(array[pdf_path, xml_path]) path where payment_id = any (paid);
  perform private.keep_as_invoiced(paid);
  delete from public.tax_receipts where payment_id = any (paid);
  delete from public.standing_tax_details where donation_id in (select id from public.donations where email = mailbox);
  update public.trees set name = null, hidden_name = null
  where payment_id = any (paid) and coalesce(name, hidden_name) is not null;
  update private.history_rows set is_erased = true where donation_id = any (paid);
  update private.early_trees set likeness = null where tree_id in (select id from public.trees where payment_id = any (paid));
  update public.gift_code_batches batch set label = donation.confirmation_id
  from public.donations donation where donation.id = batch.donation_id and email = mailbox;
  perform private.erase_donors(array(select id from public.donations where email = mailbox));

  -- Last, for the lock that it takes.
  perform private.erase_forests(mailbox);
  perform private.audit('personal_data_erased', null, counts);
  return counts;
end $$;

CREATE FUNCTION public.desk_export_personal_data(address text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
  select private.require_role('admin');
  select private.audit('personal_data_exported', private.mailbox_of(address));
  select private.personal_data(private.mailbox_of(address));
$$;

CREATE FUNCTION public.desk_failed_mail(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'kind', kind, 'recipient', recipient, 'attempts', attempts, 'lastError', last_error,
      'status', case when status = 'failed' then 'failed' else 'retrying' end, 'createdAt', created_at,
      'hasBounced', status = 'failed' and coalesce(last_error like 'Bounced: %', false),
      'isPruned', pruned_at is not null,
      'cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.outbox
    where (status = 'failed' or (status = 'pending' and attempts >= 5))
      and (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(private.searchable(recipient) @@ (select private.search_of(query)), true)
    order by created_at desc, id desc limit private.page_size(query)));
$$;

CREATE FUNCTION public.desk_field_batches(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  wanted uuid;
begin
  perform private.require_role('admin', 'office', 'field');
  wanted := query #>> '{filter,id}';
  perform private.refuse_if(wanted is not null and not private.has_batch(auth.uid(), wanted), 'forbidden');
  return private.page_of(
    'public.plantings',
    $sql$ (
      select jsonb_object_agg(key, value) from jsonb_each(private.planting_summary(entry)) where key = any (
        '{id,number,projectSlug,treeCount,plantedCount,withoutDonor,plantedOn,species,place,centre,survival}')
    ) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'id = ' || quote_literal(wanted),
      case when private.member_role() = 'field' then
        'id in (select planting_id from private.batch_members where user_id = auth.uid() and is_current)' end,
      $sql$ private.searchable(number || ' ' || project_slug) @@ $sql$ || quote_literal(private.search_of(query)),
      case when query ? 'after' then format('(created_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'created_at desc, id desc', private.page_size(query));
end $_$;

-- `entry` is a FieldEntry (packages/desk/port/field.ts), and `photos` are files that `desk-files` has just stored.
CREATE FUNCTION public.desk_field_send(entry jsonb, photos text[] DEFAULT '{}'::text[]) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  sent private.field_records;
begin
  perform private.require_role('admin', 'office', 'field');
  sent.id := entry ->> 'key';
  -- A record's files are named after it, so nobody can have another's file shown or deleted.
  perform private.refuse_if(sent.id is null or photos is null or exists (
    select from unnest(photos) path where (path ~ ('^' || sent.id || '-[0-9a-f-]{36}\.jpg$')) is not true), 'invalid');
  perform private.lock_plantings();
  perform private.require_same_request(sent.id, entry);

  if exists (select from private.field_records where id = sent.id) then
    select * into sent from private.field_records where id = sent.id;
    perform private.refuse_if(cardinality(photos) > cardinality(sent.photo_paths), 'saved_before_edit');
    perform private.discard_file('tree-photos', path) from unnest(photos) path where path <> all (sent.photo_paths);
    return jsonb_build_object('heldBecause', case when sent.decision is null then sent.held_because end);
  end if;

  sent.batch_id := entry ->> 'batchId';
  perform private.refuse_if(not private.has_batch(auth.uid(), sent.batch_id) and not exists (
    select from private.batch_members where planting_id = sent.batch_id and user_id = auth.uid()), 'forbidden');
  perform private.refuse_if((private.batch_named(sent.batch_id)).id is null
    or (entry ? 'treeId' and not exists (select from public.trees where id = entry ->> 'treeId')), 'not_found');

  select clock_timestamp(), auth.uid(), (auth.jwt() ->> 'session_id')::uuid, kind, private.past_day("on"),
    case when kind <> 'count' then "treeId" end, life, private.line_of(species), private.line_of(place), condition,
    "heightCm", latitude, longitude, accuracy, "lookedAt", alive, photos
  into sent.received_at, sent.recorded_by, sent.session_id, sent.kind, sent.worked_on,
    sent.tree_id, sent.life, sent.species, sent.place, sent.condition,
    sent.height_cm, sent.latitude, sent.longitude, sent.accuracy, sent.looked_at, sent.alive, sent.photo_paths
  from jsonb_to_record(entry) as given (
      kind text, "on" text, "treeId" text, life smallint, species text, place text, condition text, "heightCm" integer,
      "lookedAt" integer, alive integer),
    jsonb_to_record(coalesce(nullif(entry -> 'position', 'null'), '{}')) as fix (
      latitude double precision, longitude double precision, accuracy real);

  -- It is judged before it is stored, or it would pass for its own earlier record.
  sent.held_because := coalesce(private.conflict_of(sent), case when private.is_behind_held(sent) then 'tree_changed' end);
  insert into private.field_records select sent.*;
  if sent.held_because is null then
    perform private.apply_record(sent);
  else
    perform private.audit('record_held', private.subject_of(sent), jsonb_build_object('reason', sent.held_because));
  end if;
  return jsonb_build_object('heldBecause', sent.held_because);
end $_$;

-- A tree that died in the batch and has left it is listed as that dead seedling.
CREATE FUNCTION public.desk_field_trees(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET plan_cache_mode TO 'force_custom_plan'
    AS $$
declare
  batch uuid;
  previous public.trees;
begin
  perform private.require_role('admin', 'office', 'field');
  batch := query #>> '{filter,batchId}';
  perform private.refuse_if(batch is null, 'invalid');
  perform private.refuse_if(not private.has_batch(auth.uid(), batch), 'forbidden');
  select * into previous from public.trees where id = query #>> '{after,id}';
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'oldId', old_id, 'name', name, 'state', state, 'life', life, 'needsPhoto', needs_photo,
      'plantedOn', planted_on, 'species', species, 'condition', condition, 'seenOn', seen_on,
      'heightCm', coalesce((
        select height_cm from public.visits
        where tree_id = page.id and life = page.life and withdrawn_at is null and height_cm is not null
        order by visited_on desc, created_at desc limit 1), height_cm),
      'position', private.position_json(latitude, longitude), 'cursor', jsonb_build_object('id', id))
    from (
      select * from (
        select id, old_id, name, donated_at, payment_id, position, life, planted_on, species, height_cm, latitude, longitude,
          case when planted_on is null then 'reserved' else 'planted' end as state,
          with_photo and photo_path is null as needs_photo, condition, seen_on
        from public.trees where planting_id = batch and voided_at is null
        union all
        select id, old_id, name, donated_at, payment_id, position, dead.life, dead.planted_on, dead.species, dead.height_cm,
          dead.latitude, dead.longitude,
          case when tree.planting_id is null and tree.life = dead.life + 1 then 'to_replace' else 'replaced' end,
          with_photo and tree.photo_path is null, 'dead', found_dead_on
        from public.tree_lives dead join public.trees tree on id = tree_id
        where dead.planting_id = batch and voided_at is null and tree.planting_id is distinct from batch
      ) seedling
      where (previous.id is null
          or (donated_at, payment_id, position) > (previous.donated_at, previous.payment_id, previous.position))
        and (not query ? 'search' or private.searchable(concat_ws(' ', id, old_id, name)) @@ private.search_of(query))
      order by donated_at, payment_id, position limit private.page_size(query)
    ) page
    order by donated_at, payment_id, position));
end $$;

-- A personal forest whose e-mail is not confirmed is never listed.
CREATE FUNCTION public.desk_forests(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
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
end $_$;

CREATE FUNCTION public.desk_forests_to_review() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select jsonb_build_object('count', count(*), 'since', min(opened_at)) from public.forests
  where not is_listed and not is_reviewed and private.awaits_review(forests);
$$;

CREATE FUNCTION public.desk_gift_code_batches(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select private.batch_summary(batch) || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.gift_code_batches batch
    where (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(id = (query #>> '{filter,id}')::uuid, true)
      and coalesce(private.searchable(label) @@ (select private.search_of(query)), true)
    order by created_at desc, id desc limit private.page_size(query)));
$$;

CREATE FUNCTION public.desk_gift_codes(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'code', code, 'batchId', batch_id, 'amount', amount, 'balance', balance, 'createdAt', created_at,
      'expiresOn', private.day_of(expires_at - interval '1 second'),
      'isCancelled', is_cancelled, 'prices', jsonb_build_object('tree', tree_price, 'photo', photo_price),
      'recipient', private.recipient_json(code),
      'cursor', jsonb_build_object('at', created_at, 'code', code))
    from public.gift_codes
    where (created_at, code) < (private.after_instant(query), query #>> '{after,code}')
      and (query #>> '{filter,batchId}' is null or batch_id = (query #>> '{filter,batchId}')::uuid)
      and coalesce(code = query #>> '{filter,code}', true)
      and (query #>> '{filter,mail}' is null or case query #>> '{filter,mail}'
        when 'unmailed' then private.recipient_json(code) is null
        when 'unsent' then private.recipient_json(code) ->> 'mail' in ('failed', 'bounced', 'none')
          and private.recipient_json(code) ->> 'email' is not null
        else private.recipient_json(code) ->> 'mail' = query #>> '{filter,mail}' end)
      and (query ->> 'search' is null or code = query #>> '{filter,orCode}' or code in (
        select code from private.code_recipients
        where coalesce(batch_id = (query #>> '{filter,batchId}')::uuid, true)
          and private.searchable(concat_ws(' ', email, name)) @@ (select private.search_of(query))))
    order by created_at desc, code desc limit private.page_size(query)));
$$;

-- A GiftInvoicing (packages/desk/port/invoicing.ts).
CREATE FUNCTION public.desk_gift_invoicing(of_donation uuid) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  standing jsonb := private.standing_details_of(of_donation);
begin
  perform private.require_staff();
  select * into donation from public.donations where id = of_donation;
  perform private.refuse_if(not found, 'not_found');
  return jsonb_build_object(
    'donationId', donation.id, 'confirmationId', donation.confirmation_id, 'email', donation.email,
    'donor', nullif(trim(donation.first_name || ' ' || donation.last_name), ''),
    'isOtherIncome', donation.income_kind is not null, 'isPaidWithCode', donation.method = 'gift',
    'willRenew', private.will_renew(donation), 'standing', standing, 'version', private.tax_request_version(donation),
    'details', coalesce(standing, (
      select details from private.open_to_request(donation.id, by_staff => true)
      where details is not null order by number desc limit 1)),
    'latestDetails', (
      select details from (select donation.id union select id from public.donations where email = donation.email) gift,
        lateral (
          select private.tax_details_json(kept), given_at from public.standing_tax_details kept where donation_id = gift.id
          union all
          select private.tax_details_json(receipt), requested_at
          from public.tax_receipts receipt join public.payments on id = payment_id where donation_id = gift.id
        ) known (details, given_at)
      order by given_at desc limit 1),
    'payments', array(
      select jsonb_build_object(
        'id', payment.id, 'paidAt', paid_at, 'amount', net, 'currency', currency,
        'state', private.invoice_state(payment), 'isOpen', open.id is not null,
        'globalCfdiId', case when invoice.kind = 'global' then invoice.cfdi_id end)
      from public.payments payment
      left join private.open_to_request(donation.id, by_staff => true) open on open.id = payment.id,
        private.outside_invoice_of(payment.id) invoice
      where donation_id = donation.id and net > 0 order by payment.number desc));
end $$;

-- Trees and pesos by forest and by source, of these days in Mexico City. A null day is no limit.
-- A whole month has the figures of Today: pesos by the ledger, and the trees that its payments still paid for at its
-- end. A code is pesos when it is bought and trees when it is used.
CREATE FUNCTION public.desk_gift_sources(first_day date DEFAULT NULL::date, last_day date DEFAULT NULL::date) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    SET statement_timeout TO '55s'
    AS $$
declare
  since timestamptz := coalesce(private.start_of(first_day), '-infinity');
  until timestamptz := coalesce(private.start_of(last_day + 1), 'infinity');
begin
  perform private.require_staff();
  perform private.refuse_if(first_day > last_day, 'invalid');
  return (
    with paid as (
      select donation_id, sum(trees) as trees, sum(income) as income from (
        select donation_id, tree_count, 0 from public.payments where paid_at >= since and paid_at < until
        union all
        -- Money that went back after the period took no trees from it.
        select donation_id, private.trees_earned(jsonb_populate_record(payment, jsonb_build_object('net', (
            select greatest(sum(gross), 0) from public.movements
            where payment_id = payment.id and voided_at is null and happened_at < until
          ))), (select tree_price from public.donations where id = donation_id)) - tree_count, 0
        from public.payments payment
        where paid_at >= since and paid_at < until and id in (
          select payment_id from public.movements where kind <> 'payment' and voided_at is null and happened_at >= until)
        union all
        select donation_id, 0, private.income_of(line)
        from public.movements line join public.payments payment on payment.id = payment_id
        where happened_at >= since and happened_at < until
      ) parts (donation_id, trees, income)
      group by donation_id having (sum(trees), sum(income)) <> (0, 0)
    ), sums as (
      select forest_id, utm_source, utm_medium, utm_campaign, referring_site, grouping(forest_id) = 0 as is_of_forest,
        sum(trees) as trees, sum(income) as income,
        jsonb_build_object('gifts', count(*) filter (where income_kind is null and (trees > 0 or income > 0)),
          'trees', sum(trees), 'income', sum(income)) as figures
      from paid join public.donations on id = donation_id
      group by grouping sets ((forest_id), (utm_source, utm_medium, utm_campaign, referring_site))
    )
    select jsonb_build_object(
      'byForest', array(
        select figures || jsonb_build_object('forest', case when forest.id is not null then
          jsonb_build_object('id', forest.id, 'slug', slug, 'title', title, 'kind', kind) end)
        from sums left join public.forests forest on forest.id = forest_id where is_of_forest
        order by forest_id is null, trees desc, income desc, slug),
      'bySource', array(
        select figures || jsonb_build_object(
          'utmSource', utm_source, 'utmMedium', utm_medium, 'utmCampaign', utm_campaign, 'referringSite', referring_site)
        from sums where not is_of_forest
        order by (utm_source, utm_medium, utm_campaign, referring_site) is null, trees desc, income desc, utm_source,
          utm_medium, utm_campaign, referring_site)));
end $$;

CREATE FUNCTION public.desk_give_batch(batch uuid, member uuid, given boolean) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  batch_number integer;
  mailbox text;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select number into batch_number from public.plantings where id = batch;
  select email into mailbox from public.staff where user_id = member and role = 'field';
  perform private.refuse_if(batch_number is null or mailbox is null, 'not_found');
  if private.has_batch(member, batch) = given then return; end if;
  insert into private.batch_members values (batch, member, given)
  on conflict (planting_id, user_id) do update set is_current = given;
  perform private.audit(case when given then 'batch_given' else 'batch_taken' end, mailbox,
    jsonb_build_object('planting', batch_number));
end $$;

CREATE FUNCTION public.desk_held_records(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  is_decided boolean := coalesce(query #> '{filter,isDecided}' = 'true', false);
begin
  perform private.require_staff();
  return private.page_of(
    'private.field_records',
    $sql$ private.held_json(entry) || jsonb_build_object('cursor', jsonb_build_object('at', received_at, 'id', id)) $sql$,
    concat_ws(' and ', format('held_because is not null and (decision is not null) = %L', is_decided),
      case when query ? 'search' then format('tree_id = %L', private.tree_id_of(query ->> 'search')) end,
      case when query ? 'after' then format('(received_at, id) %s (%L, %L)', case when is_decided then '<' else '>' end,
        query #>> '{after,at}', query #>> '{after,id}') end),
    null, format('(decision is not null) %1$s, received_at %1$s, id %1$s', case when is_decided then 'desc' else 'asc' end),
    private.page_size(query));
end $_$;

CREATE FUNCTION public.desk_hide_forest(forest_id uuid, hidden boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION public.desk_hide_public_name(donation_id uuid, hidden boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  -- In a fixed order, so that two members who start from different gifts do not wait for each other.
  perform from public.donations where email = (select email from public.donations where id = donation_id)
  order by id for no key update;
  donation := private.locked_donation(donation_id);
  update public.donations set public_name = hidden_public_name, hidden_public_name = public_name
  where (email = donation.email or (email is null and donation.email is null))
    and private.name_key(case when hidden then public_name else hidden_public_name end)
      = private.name_key(coalesce(donation.public_name, donation.hidden_public_name));
  if found then
    perform private.audit(
      case when hidden then 'public_name_hidden' else 'public_name_shown' end, donation.confirmation_id);
  end if;
  return private.desk_donation(private.locked_donation(donation_id));
end $$;

CREATE FUNCTION public.desk_hide_tree_name(tree_id text, hidden boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.require_staff();
  update public.trees set name = hidden_name, hidden_name = name
  where id = tree_id and case when hidden then name else hidden_name end is not null;
  if found then
    perform private.audit(case when hidden then 'tree_name_hidden' else 'tree_name_shown' end, tree_id);
  end if;
  return private.desk_tree(private.locked_tree(tree_id));
end $$;

-- `sheet` is { kind, rows, treePrice, surroundings, seen }. A table that is nearly empty would be scanned for
-- every row while the import fills it, so scans are ruled out.
CREATE FUNCTION public.desk_import(sheet jsonb, apply boolean) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    SET enable_seqscan TO 'off'
    SET jit TO 'off'
    AS $$
declare
  kind text := sheet ->> 'kind';
  judged jsonb;
  report jsonb;
  figures jsonb;
begin
  perform private.require_staff();
  perform private.refuse_if(jsonb_array_length(sheet -> 'rows') > 50000, 'too_large');
  if apply then perform private.lock_plantings(); end if;
  judged := private.judge_distances(case kind
    when 'history' then private.judge_history(sheet -> 'rows')
    when 'visits' then private.judge_visits(sheet -> 'rows')
    else private.judge_planting(sheet -> 'rows')
  end, sheet -> 'surroundings');
  report := private.import_report(judged);
  if not apply then return report; end if;

  perform private.refuse_if(report -> 'problems' <> '[]', 'import_refused');
  if report -> 'changed' = '0' then return report; end if;
  perform private.refuse_if(sheet ->> 'seen' <> report ->> 'seen', 'import_refused');
  figures := report - '{problems,misreadLines,seen}'::text[];
  if kind = 'history' then
    perform private.apply_history(judged, (sheet ->> 'treePrice')::integer);
    perform private.audit('history_imported', null, figures);
  elsif kind = 'visits' then
    perform private.apply_visits(judged);
    perform private.audit('visits_imported', null, figures - '{amount,completed,detailed}'::text[]);
  else
    perform private.apply_planting(judged);
    perform private.audit(
      'planting_imported', string_agg(number::text, ', ' order by number), figures - '{amount,completed}'::text[])
    from public.plantings where id = any (array(
      select distinct (select planting_id from public.trees where id = given.id)
      from jsonb_to_recordset(judged) as given (id text, verdict text) where verdict in ('changed', 'detailed')));
  end if;
  return report;
end $$;

CREATE FUNCTION public.desk_invite_member(request_key uuid, address text, as_role text, in_language text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  mailbox text;
  is_repeat boolean;
begin
  perform private.lock_members_as_admin();
  mailbox := private.mailbox_of(address);
  perform private.refuse_if(as_role is null, 'invalid');
  is_repeat := exists (select from private.desk_requests where key = request_key);
  perform private.require_same_request(request_key, jsonb_build_array(mailbox, as_role, in_language));
  if not is_repeat then perform private.invite(request_key, mailbox, as_role, in_language); end if;
end $$;

CREATE FUNCTION public.desk_issue_gift_codes(wanted jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  batch public.gift_code_batches;
  how_many integer := wanted ->> 'count';
  each_amount bigint := wanted ->> 'amount';
  last_day date := wanted ->> 'expiresOn';
  donation public.donations;
  payment public.payments;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(how_many, 0) < 1 or last_day < private.day_of(now()), 'invalid');
  perform private.refuse_if(how_many > 5000, 'too_large');
  perform private.require_same_request((wanted ->> 'key')::uuid, wanted);
  insert into public.gift_code_batches (id, label, forest_id, project_slug)
  values ((wanted ->> 'key')::uuid, private.line_of(wanted ->> 'label', required => true),
    (wanted ->> 'forestId')::uuid, private.line_of(wanted ->> 'projectSlug'))
  on conflict (id) do nothing returning * into batch;
  if not found then
    return (select private.batch_summary(made) from public.gift_code_batches made where id = (wanted ->> 'key')::uuid);
  end if;
  perform private.require_agreed_price(batch.forest_id, (wanted ->> 'treePrice')::integer);

  -- A code that is taken is made again in the next round.
  loop
    insert into public.gift_codes (code, batch_id, amount, balance, expires_at, tree_price, photo_price)
    select private.draw_gift_code(), batch.id, each_amount, each_amount, private.start_of(last_day + 1),
      coalesce((wanted ->> 'treePrice')::integer, 3500), coalesce((wanted ->> 'photoPrice')::integer, 6500)
    from generate_series((select count(*) + 1 from public.gift_codes where batch_id = batch.id), how_many)
    on conflict do nothing;
    exit when (select count(*) from public.gift_codes where batch_id = batch.id) = how_many;
  end loop;

  if jsonb_typeof(wanted -> 'buyer') = 'object' then
    donation := private.start_offline_donation((wanted -> 'buyer') || jsonb_build_object(
      'key', batch.id, 'kind', 'single', 'amount', each_amount * how_many, 'treePrice', wanted -> 'treePrice',
      'forestId', batch.forest_id, 'projectSlug', batch.project_slug));
    -- It buys no trees: the codes do, when they are used.
    insert into public.payments (donation_id, provider, provider_payment_id, channel, paid_at, gross, net, trees_bought)
    values (donation.id, 'offline', donation.id, 'offline', donation.created_at, donation.amount, donation.amount, 0)
    returning * into payment;
    perform private.mail_receipt(donation, payment);
    update public.gift_code_batches set donation_id = donation.id where id = batch.id returning * into batch;
  end if;
  perform private.audit('gift_codes_issued', donation.confirmation_id,
    jsonb_build_object('batchId', batch.id, 'count', how_many, 'amount', each_amount));
  return private.batch_summary(batch);
end $$;

CREATE FUNCTION public.desk_lapsed_total() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    SET statement_timeout TO '55s'
    AS $$
  select private.require_staff();
  select jsonb_build_object('donors', count(*), 'amount', coalesce(sum(amount), 0)) from public.donations gift
  where subscription_status is not null and (subscription_status = 'cancelled') is true and private.is_lapsed(gift);
$$;

-- Gives each new address one free code, or nobody any. Answers with how many this form has mailed.
CREATE FUNCTION public.desk_mail_codes(wanted jsonb) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  form_key uuid := wanted ->> 'key';
  batch public.gift_code_batches;
  emails text[];
  names text[];
  codes text[];
  added uuid[];
  earlier integer;
begin
  perform private.require_staff();
  perform private.refuse_if(jsonb_array_length(wanted -> 'recipients') > 5000, 'too_large');
  -- Colleagues take turns, so that each sees whom the other has mailed.
  batch := private.locked_batch((wanted ->> 'batchId')::uuid);
  perform private.require_same_request(form_key, wanted);
  earlier := (select count(*) from private.code_recipients where batch_id = batch.id and mailing = form_key);
  if earlier > 0 then return earlier; end if;

  with listed as materialized (
    select distinct on (1) private.mailbox_of(person ->> 'email') as email, private.line_of(person ->> 'name') as name
    from jsonb_array_elements(wanted -> 'recipients') with ordinality as given (person, place) order by 1, place
  )
  select array_agg(email order by email), array_agg(name order by email) into emails, names from listed
  where email not in (select mailed.email from private.mailed_among(batch.id, array(select email from listed)) mailed);
  if emails is null then return 0; end if;

  -- Locked first, so that none is spent or cancelled between being chosen and being given.
  perform from public.gift_codes where batch_id = batch.id order by code for no key update;
  codes := array(select code from private.free_codes(batch) order by code desc limit cardinality(emails));
  perform private.refuse_if(cardinality(codes) < cardinality(emails), 'too_few_codes');
  with given as (
    insert into private.code_recipients (code, batch_id, mailing, email, name, language, message)
    select code, batch.id, form_key, email, name, wanted ->> 'language',
      coalesce(private.clean_paragraphs(wanted ->> 'message'), '')
    from unnest(codes, emails, names) as pair (code, email, name) returning id
  )
  select array_agg(id) into added from given;
  perform private.mail_codes(added);
  perform private.audit('gift_codes_mailed', null, jsonb_build_object('batchId', batch.id, 'mailed', cardinality(added)));
  return cardinality(added);
end $$;

-- Staff cancel the CFDI in their invoicing system. Whatever money remains then waits for a new one.
CREATE FUNCTION public.desk_mark_tax_receipt_cancelled(of_payment uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  receipt public.tax_receipts;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = of_payment));
  select * into receipt from public.tax_receipts where payment_id = of_payment;
  perform private.refuse_if(not found, 'not_found');
  if receipt.issued_at is null then return; end if;
  perform private.refuse_if(not private.cfdi_needs_cancelling(receipt), 'changed_meanwhile');

  perform private.withdraw_cfdi(receipt, donation.email);
  perform private.audit('tax_receipt_cancelled', donation.confirmation_id,
    jsonb_strip_nulls(jsonb_build_object('cfdiId', receipt.cfdi_id)));
end $$;

-- A function whose body is `begin atomic` runs with its caller's rights, under row-level security. Its
-- names are resolved now, so the caller needs no usage of the schema `private`.
CREATE FUNCTION public.desk_member() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_role('admin', 'office', 'field');
  select jsonb_build_object('email', email, 'role', role) from public.staff where user_id = auth.uid();
$$;

-- Invitations first, and then the members, each by address.
CREATE FUNCTION public.desk_members(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_role('admin');
  select to_jsonb(array(
    select jsonb_build_object(
      'email', email, 'role', role, 'status', status, 'since', since, 'expiresAt', expires_at,
      'lastSignInAt', last_sign_in_at, 'isLastAdmin', is_last_admin,
      'cursor', jsonb_build_object('rank', rank, 'email', email))
    from (
      select 1, email, role,
        case
          when expires_at <= now() then 'expired'
          when exists (select from public.outbox where dedupe_key = 'member-link:' || link.id and status <> 'failed')
            then 'invited'
          else 'undelivered'
        end,
        created_at, expires_at, null::timestamptz, false
      from private.member_links link where role is not null
      union all
      select 2, staff.email, staff.role, 'active', added_at, null, last_sign_in_at, private.is_last_admin(user_id)
      from public.staff join auth.users login on login.id = user_id
    ) entry (rank, email, role, status, since, expires_at, last_sign_in_at, is_last_admin)
    where coalesce((rank, email) > ((query #>> '{after,rank}')::integer, query #>> '{after,email}'), true)
      and coalesce(private.searchable(email) @@ (select private.search_of(query)), true)
    order by rank, email limit private.page_size(query)));
$$;

CREATE TABLE public.messages (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    name text NOT NULL,
    email text NOT NULL,
    phone text NOT NULL,
    phone_international text GENERATED ALWAYS AS (private.international_phone(phone)) STORED,
    message text NOT NULL,
    status text DEFAULT 'nuevo'::text NOT NULL,
    language text DEFAULT 'es'::text NOT NULL,
    notice_version text,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    is_company boolean DEFAULT false NOT NULL,
    wants_updates boolean DEFAULT false NOT NULL,
    CONSTRAINT email_is_one_address CHECK (private.is_email(email)),
    CONSTRAINT message_has_10_to_5000_characters CHECK (((private.character_count(message) >= 10) AND (private.character_count(message) <= 5000))),
    CONSTRAINT messages_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT messages_status_check CHECK ((status = ANY (ARRAY['nuevo'::text, 'leido'::text, 'respondido'::text, 'archivado'::text]))),
    CONSTRAINT name_has_2_to_200_characters CHECK (((private.character_count(name) >= 2) AND (private.character_count(name) <= 200))),
    CONSTRAINT notice_version_has_at_most_40_characters CHECK ((char_length(notice_version) <= 40)),
    CONSTRAINT phone_has_8_to_15_digits CHECK (private.is_phone(phone, 8))
);

CREATE FUNCTION public.desk_messages(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    BEGIN ATOMIC
 SELECT private.require_staff() AS require_staff;
 SELECT to_jsonb(ARRAY( SELECT jsonb_build_object('id', messages.id, 'createdAt', messages.created_at, 'name', messages.name, 'email', messages.email, 'phone', messages.phone, 'phoneInternational', messages.phone_international, 'message', messages.message, 'status', messages.status, 'language', messages.language, 'isCompany', messages.is_company, 'cursor', jsonb_build_object('at', messages.created_at, 'id', messages.id)) AS jsonb_build_object
            FROM public.messages
           WHERE ((ROW(messages.created_at, messages.id) < ROW(private.after_instant(desk_messages.query), private.after_id(desk_messages.query))) AND COALESCE((messages.status = (desk_messages.query #>> '{filter,status}'::text[])), true) AND COALESCE((messages.is_company = ((desk_messages.query #>> '{filter,isCompany}'::text[]))::boolean), true) AND ((( SELECT private.search_of(desk_messages.query) AS search_of) IS NULL) OR (private.searchable(concat_ws(' '::text, messages.name, messages.email, messages.phone, messages.message)) @@ ( SELECT private.search_of(desk_messages.query) AS search_of))))
           ORDER BY messages.created_at DESC, messages.id DESC
          LIMIT private.page_size(desk_messages.query))) AS to_jsonb;
END;

-- `filter.list` is `running`, `failing` or `lapsed`. In place of a search, it may have `email` or `confirmationId`.
CREATE FUNCTION public.desk_monthly_gifts(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  list text := coalesce(filter ->> 'list', 'running');
begin
  perform private.require_staff();
  return private.page_of(
    'public.donations',
    $sql$ private.monthly_gift_json(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', coalesce(subscription_stopped_at, created_at), 'id', id)) $sql$,
    concat_ws(' and ',
      -- Written so that it is the first column of the index donations_by_subscription.
      format('subscription_status is not null and (subscription_status = ''cancelled'') is %s', (list = 'lapsed')::text),
      case when list = 'lapsed' then 'private.is_lapsed(entry)' else format('private.monthly_state(entry) = %L', list) end,
      'email = ' || quote_literal(filter ->> 'email'),
      'confirmation_id = ' || quote_literal(filter ->> 'confirmationId'),
      case when query ? 'after' then format(
        '(coalesce(subscription_stopped_at, created_at), id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    private.donor_condition(private.search_of(query)),
    'coalesce(subscription_stopped_at, created_at) desc, id desc',
    private.page_size(query));
end $_$;

-- Today asks for these, so they read only the gifts that have not ended.
CREATE FUNCTION public.desk_monthly_totals() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select private.require_staff();
  select jsonb_object_agg(state, jsonb_build_object('donors', coalesce(donors, 0), 'amount', coalesce(amount, 0)))
  from unnest('{running,failing}'::text[]) state left join (
    select private.monthly_state(gift), count(distinct coalesce(email, id::text)), sum(amount) from public.donations gift
    where subscription_status is not null and (subscription_status = 'cancelled') is false group by 1
  ) counted (state, donors, amount) using (state);
$$;

-- Its renewals go with it. Its price and its project stay, and nobody is mailed a new receipt.
CREATE FUNCTION public.desk_move_gift(donation_id uuid, to_forest uuid DEFAULT NULL::uuid, seen_forest uuid DEFAULT NULL::uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  before public.donations;
  after public.donations;
begin
  perform private.require_staff();
  before := private.locked_donation(donation_id);
  if before.forest_id is not distinct from to_forest then return private.desk_donation(before); end if;
  perform private.refuse_if(before.forest_id is distinct from seen_forest, 'changed_meanwhile');
  perform private.require_forest(to_forest);
  update public.donations set forest_id = to_forest where id = before.id returning * into after;
  perform private.audit('gift_moved', after.confirmation_id,
    jsonb_build_object('forestId', jsonb_build_object('from', before.forest_id, 'to', after.forest_id)));
  return private.desk_donation(after);
end $$;

-- `query` is a list's, with a MovementFilter (packages/desk/port/books.ts).
CREATE FUNCTION public.desk_movements(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  search text := trim(left(query ->> 'search', 200));
  id_start text := private.start_of_id(search, 'PAY', 6);
begin
  perform private.require_staff();
  return private.page_of(
    'public.movements',
    $sql$ private.movement_json(entry)
      || jsonb_build_object('cursor', jsonb_build_object('at', happened_at, 'id', id)) $sql$,
    concat_ws(' and ', 'voided_at is null',
      'kind = ' || quote_literal(filter ->> 'kind'),
      '(select channel from public.payments where id = payment_id) = ' || quote_literal(filter ->> 'channel'),
      'happened_at >= ' || quote_literal(private.start_of((filter ->> 'from')::date)),
      'happened_at < ' || quote_literal(private.start_of((filter ->> 'to')::date + 1)),
      case filter ->> 'lacks' when 'fee' then 'fee is null' when 'day' then 'not is_day_known'
        when 'pesos' then 'currency <> ''MXN''' end,
      case when query ? 'after'
        then format('(happened_at, id) < (%L, %L)', query #>> '{after,at}', query #>> '{after,id}') end),
    $sql$ (payment_id in (select payment.id from public.payments payment join public.donations gift on gift.id = donation_id
      where $sql$ || private.donor_condition(private.search_of(query))
      || coalesce(' or confirmation_id like ' || quote_literal(id_start || '%'), '')
      || format(') or provider_id = %L)', search),
    'happened_at desc, id desc',
    private.page_size(query));
end $_$;

CREATE FUNCTION public.desk_news_audience() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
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

-- The trees that stay reserved keep the credit.
CREATE FUNCTION public.desk_notify_planting(planting_id uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
  remainder uuid;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into planting from public.plantings where id = planting_id;
  perform private.refuse_if(not found, 'not_found');
  if planting.notified_at is not null then return private.planting_summary(planting); end if;
  perform private.refuse_if(private.planting_summary(planting) ->> 'status' = 'reserved', 'not_planted');

  -- Trees that were not planted stay reserved, so their printed tags remain good, and stay with their crew.
  if exists (
    select from public.trees tree where tree.planting_id = planting.id and planted_on is null and voided_at is null
  ) then
    insert into public.plantings (
      project_slug, was_reserved, origin_id, latitude, longitude, is_centre_derived, credited_forest_id)
    values (planting.project_slug, true, coalesce(planting.origin_id, planting.id), planting.latitude, planting.longitude,
      planting.is_centre_derived, planting.credited_forest_id)
    returning id into remainder;
    perform private.share_crew(planting.id, remainder);
  end if;
  update public.trees tree set planting_id = remainder where tree.planting_id = planting.id and planted_on is null;

  update public.plantings set notified_at = now() where id = planting.id returning * into planting;
  perform private.mail_planting(planting);
  perform private.audit('planting_notified', planting.number::text);
  return private.planting_summary(planting);
end $$;

-- Those whose days meet the period. `changed` names the first payments that an invoice no longer describes.
CREATE FUNCTION public.desk_outside_invoices(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', invoice.id, 'kind', kind, 'cfdiId', cfdi_id, 'from', first_day, 'to', last_day, 'recordedAt', recorded_at,
      'cursor', jsonb_build_object('at', recorded_at, 'id', invoice.id)
    ) || (
      select jsonb_build_object(
        'paymentCount', count(*), 'total', sum(amount), 'currency', min(currency),
        'changedCount', count(*) filter (where is_changed),
        'changed', coalesce((array_agg(private.named_gift(donation_id) order by paid_at) filter (where is_changed))[:20], '{}'),
        'gift', case when count(*) = 1 then private.named_gift(min(donation_id::text)::uuid) end)
      from public.outside_invoice_payments part,
        lateral (select * from public.payments where id = part.payment_id offset 0) payment,
        lateral (select net <> amount or (select true from public.tax_receipts where payment_id = payment.id)) since (is_changed)
      where invoice_id = invoice.id)
    from (
      select * from public.outside_invoices
      where last_day >= coalesce((query #>> '{filter,from}')::date, '-infinity')
        and first_day <= coalesce((query #>> '{filter,to}')::date, 'infinity')
        and (recorded_at, id) < (private.after_instant(query), private.after_id(query))
      order by recorded_at desc, id desc limit private.page_size(query)
    ) invoice order by recorded_at desc, invoice.id desc));
$$;

-- Those that do not match come first, and then the oldest.
CREATE FUNCTION public.desk_payout_lines(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'id', (line).id, 'day', private.day_of((line).happened_at), 'sourceId', (line).source_id,
      'description', (line).description, 'gross', (line).gross, 'fee', (line).fee,
      'movement', case when (movement).id is not null then private.movement_json(movement) end,
      'booked', case when (movement).id is not null then jsonb_build_object('gross', booked_gross, 'fee', booked_fee) end,
      'cause', case when not is_matched then private.mismatch_cause(line, movement, currency) end,
      'cursor', jsonb_build_object('isMatched', is_matched, 'at', (line).happened_at, 'id', (line).id))
    from (
      select matches.*, currency from public.payouts payout, private.payout_matches(payout) matches
      where id = query #>> '{filter,payoutId}' and is_matched = coalesce((query #>> '{filter,isMatched}')::boolean, is_matched)
        and (not query ? 'after' or (is_matched, (line).happened_at, (line).id)
          > ((query #>> '{after,isMatched}')::boolean, (query #>> '{after,at}')::timestamptz, query #>> '{after,id}'))
      order by is_matched, (line).happened_at, (line).id limit private.page_size(query)
    ) page));
$$;

CREATE FUNCTION public.desk_payout_overview() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select jsonb_build_object(
    'readAt', (select complete_at from private.payout_search),
    'isOverdue', exists (select from private.payout_search where complete_at < now() - interval '6 hours'),
    'unreadPayouts', (select count(*) from public.payouts where lines in ('awaited', 'listed')),
    'hasManualPayouts', exists (select from public.payouts where lines = 'never'),
    'unpaid', jsonb_build_object(
      'count', count(*), 'old', count(*) filter (where is_old), 'unknownFees', count(*) filter (where (line).fee is null),
      'net', coalesce(sum((line).gross - coalesce((line).fee, 0)) filter (where (line).currency = 'MXN'), 0)))
  from private.unpaid_movements();
$$;

-- `query` is a list's, with a PayoutFilter (packages/desk/port/payouts.ts). `filter.amount` is its search, read as money.
CREATE FUNCTION public.desk_payouts(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  filter jsonb := query -> 'filter';
  search text := lower(left(query ->> 'search', 200));
  payout public.payouts;
  item jsonb;
  items jsonb[] := '{}';
begin
  perform private.require_staff();
  -- A loop, so that only as many payouts are added up as it takes to fill the page.
  for payout in
    select * from public.payouts
    where id = coalesce(filter ->> 'id', id)
      and arrives_on between coalesce((filter ->> 'from')::date, '-infinity') and coalesce((filter ->> 'to')::date, 'infinity')
      and (not query ? 'after' or (arrives_on, id) < ((query #>> '{after,day}')::date, query #>> '{after,id}'))
      and (search is null or abs(amount) = (filter ->> 'amount')::bigint or lower(id) = search
        or lower(bank_reference) = search or (length(search) > 5 and strpos(lower(bank_reference), search) > 0))
    order by arrives_on desc, id desc
  loop
    exit when cardinality(items) >= private.page_size(query);
    item := private.payout_json(payout);
    continue when item ->> 'match' <> filter ->> 'match';
    items := items || (item || jsonb_build_object('cursor', jsonb_build_object('day', payout.arrives_on, 'id', payout.id)));
  end loop;
  return to_jsonb(items);
end $$;

CREATE FUNCTION public.desk_plant_reserved(planting_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  planting := private.open_planting(planting_id);
  perform private.plant_reserved(planting, details);
  -- If a colleague has planted them all with other details, these were not stored.
  perform private.refuse_if(not exists (
    select from public.trees tree
    where tree.planting_id = planting.id and (planted_on, species, place) is not distinct from (
      (details ->> 'plantedOn')::date, private.line_of(details ->> 'species'), private.line_of(details ->> 'place'))
  ), 'changed_meanwhile');
  return private.summary_now(planting.id);
end $$;

-- One tree, by the rules of an imported sheet. With `tellAgain`, true or false, also one whose donor was told.
CREATE FUNCTION public.desk_plant_tree(tree_id text, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  before public.trees;
  after public.trees;
  tells boolean;
  judged jsonb;
  verdict text;
  mailed integer := 0;
  changes jsonb;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  before := private.locked_tree(tree_id);
  -- The form showed a planted tree, and the planting has since been undone.
  perform private.refuse_if(before.planted_on is null and details #>> '{seen,plantedOn}' <> '', 'changed_meanwhile');
  tells := details ->> 'tellAgain';
  details := private.merge_edit(private.seedling_json(before), details - 'tellAgain');
  after.planted_on := private.past_day(details ->> 'plantedOn');
  after.species := private.line_of(details ->> 'species', required => true);
  after.place := private.line_of(details ->> 'place');
  judged := private.judge_planting(jsonb_build_array(jsonb_build_object(
    'line', 1, 'id', tree_id, 'projectSlug', private.line_of(details ->> 'projectSlug', required => true),
    'plantedOn', after.planted_on, 'species', after.species, 'place', after.place)));
  verdict := judged #>> '{0,verdict}';

  if verdict = 'changed' then
    perform private.apply_planting(judged);
  elsif verdict = 'already_notified' and tells is not null then
    perform private.refuse_if(
      after.planted_on < private.day_of(before.donated_at) and after.planted_on <> before.planted_on, 'before_donation');
    update public.trees set planted_on = after.planted_on, species = after.species, place = after.place where id = before.id;
    if tells then mailed := private.tell_again(before.planting_id, array[before.id]); end if;
  else
    perform private.refuse_if(verdict <> 'unchanged', verdict);
    -- A sheet may repeat the planting of a dead seedling, but a form may not.
    perform private.refuse_if(before.planted_on is distinct from after.planted_on, 'before_death');
  end if;
  perform private.check_days(array[before.id]);
  update public.trees set
    latitude = (details #>> '{position,latitude}')::double precision,
    longitude = (details #>> '{position,longitude}')::double precision,
    accuracy = (details #>> '{position,accuracy}')::real,
    height_cm = (details ->> 'heightCm')::integer
  where id = before.id returning * into after;
  perform private.derive_centre(after.planting_id);

  select jsonb_object_agg(key, jsonb_build_object(
    'from', private.spelled_out(value -> 'from'), 'to', private.spelled_out(value -> 'to')))
  into changes from jsonb_each(private.changes_between(private.seedling_json(before), private.seedling_json(after)));
  if before.planted_on is null then
    perform private.audit('tree_planted', tree_id, (
      select jsonb_object_agg(key, private.spelled_out(value)) from jsonb_each(jsonb_strip_nulls(details))));
  elsif changes is not null then
    perform private.audit('tree_corrected', tree_id,
      changes || case when private.is_final(before) then jsonb_build_object('mailed', mailed) else '{}' end);
  end if;
  return private.desk_tree(after) || case when tells is null then '{}' else jsonb_build_object('mailed', mailed) end;
end $$;

CREATE FUNCTION public.desk_planting_credit(planting_id uuid) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select private.named_forest(credited_forest_id) from public.plantings where id = planting_id;
$$;

CREATE FUNCTION public.desk_plantings(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select private.planting_summary(planting)
      || jsonb_build_object('cursor', jsonb_build_object('at', created_at, 'id', id))
    from public.plantings planting
    where (created_at, id) < (private.after_instant(query), private.after_id(query))
      and coalesce(id = (query #>> '{filter,id}')::uuid, true)
      and case query #>> '{filter,status}'
        when 'notified' then notified_at is not null
        else query #>> '{filter,status}' is null
          or (notified_at is null and private.planting_summary(planting) ->> 'status' = query #>> '{filter,status}')
      end
      and coalesce(private.searchable(number || ' ' || project_slug) @@ (select private.search_of(query)), true)
    order by created_at desc, id desc limit private.page_size(query)));
$$;

CREATE FUNCTION public.desk_preview_code_mail(of_batch uuid, emails text[]) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  batch public.gift_code_batches;
begin
  perform private.require_staff();
  select * into batch from public.gift_code_batches where id = of_batch;
  perform private.refuse_if(not found, 'not_found');
  return jsonb_build_object(
    'freeCodes', (select count(*) from private.free_codes(batch)),
    'mailed', array(
      select jsonb_build_object('email', email, 'mailedTo', mailed_to) from private.mailed_among(of_batch, emails)));
end $$;

CREATE FUNCTION public.desk_record_gift(gift jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  perform private.require_same_request((gift ->> 'key')::uuid, gift);
  donation := private.start_offline_donation(gift);
  if donation.id is not null then
    perform private.refuse_if(donation.amount / donation.tree_price > 50000, 'too_large');
    perform private.record_payment(donation, private.offline_payment(donation, donation.amount));
    perform private.audit('gift_recorded', donation.confirmation_id, jsonb_build_object('amount', donation.amount));
  end if;
  return private.desk_donation(private.locked_donation((gift ->> 'key')::uuid));
end $$;

-- `income` is an OtherIncome (packages/desk/port/books.ts), with today's `treePrice` in case it turns out to be a gift.
CREATE FUNCTION public.desk_record_income(income jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
begin
  perform private.require_staff();
  perform private.refuse_if(income ->> 'incomeKind' is null, 'invalid');
  perform private.require_same_request((income ->> 'key')::uuid, income);
  perform private.require_forest((income ->> 'forestId')::uuid);
  -- The forest comes afterwards, as no price of a tree is at stake.
  donation := private.start_offline_donation(income - 'forestId' - 'listing' || '{"kind": "single"}');
  if donation.id is not null then
    update public.donations set
      income_kind = income ->> 'incomeKind', income_concept = private.line_of(income ->> 'concept', required => true),
      forest_id = (income ->> 'forestId')::uuid
    where id = donation.id returning * into donation;
    perform private.record_payment(donation, private.offline_payment(donation, donation.amount));
    perform private.audit('income_recorded', donation.confirmation_id, jsonb_build_object('amount', donation.amount));
  end if;
  return private.desk_donation(private.locked_donation((income ->> 'key')::uuid));
end $$;

-- `invoice` is a NewOutsideInvoice. Gives how many payments it covers.
CREATE FUNCTION public.desk_record_outside_invoice(invoice jsonb) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    SET statement_timeout TO '55s'
    AS $$
declare
  given public.outside_invoices;
  stored public.outside_invoices;
  filter jsonb := invoice -> 'filter';
  coverable text := format('public.payments entry where %s and %s', private.is_uninvoiced(filter), private.is_coverable(filter));
  covered uuid[];
  version text;
begin
  perform private.require_staff();
  perform private.refuse_if((filter ? 'id' or filter ?& '{from,to}') is not true, 'invalid');
  given.id := invoice ->> 'key';
  given.kind := invoice ->> 'kind';
  given.cfdi_id := upper(invoice ->> 'cfdiId');
  -- Requests, refunds and colleagues wait, so the payments stay as they are read here.
  execute format('select from public.donations where id in (select donation_id from %s) order by id for no key update', coverable);
  perform pg_advisory_xact_lock(hashtext(given.cfdi_id));

  select * into stored from public.outside_invoices where id = given.id;
  if found then
    perform private.refuse_if((stored.kind, stored.cfdi_id) is distinct from (given.kind, given.cfdi_id), 'saved_before_edit');
    return (select count(*) from public.outside_invoice_payments where invoice_id = given.id);
  end if;

  execute 'select array_agg(id), private.day_of(min(paid_at)), private.day_of(max(paid_at)),
    sum(hashtextextended(id::text, net))::text from ' || coverable
  into covered, given.first_day, given.last_day, version;
  perform private.refuse_if(
    covered is null or (not filter ? 'id' and version is distinct from invoice ->> 'seen'), 'changed_meanwhile');
  -- One CFDI from elsewhere may cover payments that are recorded one by one.
  perform private.refuse_if(exists (select from public.tax_receipts where cfdi_id = given.cfdi_id) or exists (
    select from public.outside_invoices where cfdi_id = given.cfdi_id and 'global' in (kind, given.kind)), 'cfdi_in_use');

  given.recorded_at := now();
  insert into public.outside_invoices select given.*;
  insert into public.outside_invoice_payments select id, given.id, net from public.payments where id = any (covered);
  perform private.audit('outside_invoice_recorded', given.cfdi_id,
    jsonb_build_object('firstPaidOn', given.first_day, 'lastPaidOn', given.last_day, 'paymentCount', cardinality(covered)));
  return cardinality(covered);
end $$;

-- The years that teams have entered, which may include some that the content no longer has.
CREATE FUNCTION public.desk_registration_years() RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    BEGIN ATOMIC
 SELECT private.require_staff() AS require_staff;
 SELECT to_jsonb(ARRAY( SELECT DISTINCT registrations.edition
            FROM public.registrations
           WHERE (registrations.edition IS NOT NULL))) AS to_jsonb;
END;

-- The filter `edition` is { year, after, until }: the rows of that year, and those with no year that
-- signed up after one day and not after the other. Each key may be left out.
CREATE FUNCTION public.desk_registrations(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    BEGIN ATOMIC
 SELECT private.require_staff() AS require_staff;
 SELECT to_jsonb(ARRAY( SELECT jsonb_build_object('id', registrations.id, 'createdAt', registrations.created_at, 'fullName', registrations.full_name, 'email', registrations.email, 'phone', registrations.phone, 'phoneInternational', registrations.phone_international, 'teamName', registrations.team_name, 'language', registrations.language, 'edition', registrations.edition, 'cursor', jsonb_build_object('at', registrations.created_at, 'id', registrations.id)) AS jsonb_build_object
            FROM public.registrations
           WHERE ((ROW(registrations.created_at, registrations.id) < ROW(private.after_instant(desk_registrations.query), private.after_id(desk_registrations.query))) AND
                 CASE
                     WHEN ((desk_registrations.query #>> '{filter,edition}'::text[]) IS NULL) THEN true
                     WHEN (registrations.edition IS NOT NULL) THEN ((registrations.edition)::text = (desk_registrations.query #>> '{filter,edition,year}'::text[]))
                     ELSE ((private.day_of(registrations.created_at) > COALESCE(((desk_registrations.query #>> '{filter,edition,after}'::text[]))::date, '-infinity'::date)) AND (private.day_of(registrations.created_at) <= COALESCE(((desk_registrations.query #>> '{filter,edition,until}'::text[]))::date, 'infinity'::date)))
                 END AND ((( SELECT private.search_of(desk_registrations.query) AS search_of) IS NULL) OR (private.searchable(concat_ws(' '::text, registrations.full_name, registrations.email, registrations.phone, registrations.team_name)) @@ ( SELECT private.search_of(desk_registrations.query) AS search_of))))
           ORDER BY registrations.created_at DESC, registrations.id DESC
          LIMIT private.page_size(desk_registrations.query))) AS to_jsonb;
END;

CREATE FUNCTION public.desk_release_planting(planting_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  planting := private.open_planting(planting_id);
  perform private.refuse_if(private.planting_summary(planting) ->> 'status' = 'planted', 'already_planted');
  perform private.dissolve_planting(planting);
  perform private.audit('planting_released', planting.number::text);
end $$;

CREATE FUNCTION public.desk_remove_member(address text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  account uuid;
begin
  perform private.lock_members_as_admin();
  select user_id into account from public.staff where email = address;
  perform public.dismiss_staff(account);
  delete from auth.sessions where user_id = account;
  delete from auth.users where id = account;
end $$;

-- A tree that a colleague has just queued or replaced, or whose gift was refunded, is passed over.
CREATE FUNCTION public.desk_replace_trees(tree_ids text[]) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  dead text[];
begin
  perform private.require_staff();
  perform private.refuse_if(cardinality(tree_ids) > 50000, 'too_large');
  perform private.lock_plantings();
  perform private.refuse_if(exists (
    select from unnest(tree_ids) wanted left join public.trees on id = wanted
    where condition is distinct from 'dead' and (life > 1 and condition is null) is not true
  ), 'not_dead');
  dead := array(select id from public.trees where id = any (tree_ids) and condition = 'dead' and voided_at is null);
  perform private.end_lives(dead);
  perform private.mail_deaths(dead);
  perform private.audit('tree_requeued', id, jsonb_build_object('foundDeadOn', last_death_on))
  from public.trees where id = any (dead);
  return cardinality(dead);
end $$;

CREATE FUNCTION public.desk_reports(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE
    SET search_path TO ''
    BEGIN ATOMIC
 SELECT private.require_staff() AS require_staff;
 SELECT to_jsonb(ARRAY( SELECT jsonb_build_object('id', reports.id, 'title', reports.title, 'titleEn', reports.title_en, 'filePath', reports.file_path, 'fileName', reports.file_name, 'publishedAt', reports.published_at, 'isHidden', reports.is_hidden, 'cursor', jsonb_build_object('at', reports.published_at, 'id', reports.id)) AS jsonb_build_object
            FROM public.reports
           WHERE ((ROW(reports.published_at, reports.id) < ROW(private.after_instant(desk_reports.query), private.after_id(desk_reports.query))) AND COALESCE((reports.id = ((desk_reports.query #>> '{filter,id}'::text[]))::uuid), true) AND COALESCE((private.searchable(concat_ws(' '::text, reports.title, reports.title_en)) @@ ( SELECT private.search_of(desk_reports.query) AS search_of)), true))
           ORDER BY reports.published_at DESC, reports.id DESC
          LIMIT private.page_size(desk_reports.query))) AS to_jsonb;
END;

-- `request` is a StaffTaxRequest (packages/desk/port/invoicing.ts).
CREATE FUNCTION public.desk_request_tax_receipt(of_donation uuid, request jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  donation public.donations;
  given public.tax_receipts;
  covered uuid[];
  stands boolean;
  is_stale boolean;
  was_requested boolean;
  has_changed boolean;
  is_mailed boolean;
begin
  perform private.require_staff();
  donation := private.locked_donation(of_donation);
  perform private.refuse_if(donation.method = 'gift', 'not_paid');
  given.rfc := request ->> 'rfc';
  given.legal_name := private.line_of(request ->> 'legalName', required => true);
  given.postal_code := request ->> 'postalCode';
  given.regime := request ->> 'regime';
  given.cfdi_use := request ->> 'use';
  given.language := donation.language;
  perform private.refuse_if((given.regime ~ '^6[0-9]{2}$' and given.cfdi_use ~ '^[A-Z]+[0-9]{2}$') is not true, 'invalid');

  select coalesce(array_agg(id), '{}'), count(details) > 0 or private.standing_details_of(donation.id) is not null
  into covered, was_requested from private.open_to_request(donation.id, by_staff => true);
  stands := private.will_renew(donation)
    and (private.standing_details_of(donation.id) is not null or request -> 'coversRenewals' is distinct from 'false');
  is_stale := request ->> 'seen' is distinct from private.tax_request_version(donation);
  perform private.refuse_if(covered = '{}' and not stands, case when is_stale then 'changed_meanwhile' else 'not_paid' end);

  has_changed := private.store_tax_request(donation.id, given, covered, stands);
  -- A second try changes nothing, so it is not refused for having seen what was there before the first.
  perform private.refuse_if(has_changed and is_stale, 'changed_meanwhile');
  is_mailed := has_changed and donation.email is not null and request @> '{"tellsDonor": true}';
  if is_mailed then perform private.mail_tax_request(donation, private.tax_details_json(given), cardinality(covered)); end if;
  if has_changed then
    perform private.audit(
      case when was_requested then 'tax_request_corrected' else 'tax_request_made' end, donation.confirmation_id);
  end if;
  return jsonb_build_object('hasChanged', has_changed, 'mailedTo', case when is_mailed then donation.email end);
end $_$;

CREATE FUNCTION public.desk_resend_invitation(address text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  link private.member_links;
begin
  perform private.lock_members_as_admin();
  perform private.refuse_if(exists (select from public.staff where email = address), 'already_member');
  select * into link from private.member_links where email = address and role is not null;
  perform private.refuse_if(not found, 'not_found');
  perform private.invite(gen_random_uuid(), link.email, link.role, link.language);
end $$;

CREATE FUNCTION public.desk_resend_receipt(payment_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  payment public.payments;
  donation public.donations;
begin
  perform private.require_staff();
  select * into payment from public.payments where id = payment_id;
  donation := private.locked_donation(payment.donation_id);
  perform private.refuse_if(not payment.is_paid or donation.income_kind is not null, 'not_paid');
  perform private.refuse_if(donation.email is null, 'no_email');
  perform private.mail_receipt(donation, payment);
  perform private.audit('receipt_resent', donation.confirmation_id);
end $$;

CREATE FUNCTION public.desk_resend_tax_receipt(of_payment uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  receipt public.tax_receipts;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = of_payment));
  select * into receipt from public.tax_receipts where payment_id = of_payment and pdf_path is not null;
  perform private.refuse_if(not found, 'not_found');
  perform private.refuse_if(private.cfdi_needs_cancelling(receipt), 'not_paid');
  perform private.refuse_if(donation.email is null, 'no_email');

  if private.tax_receipt_mail(receipt, donation.email) <> 'pending' then
    perform private.mail_cfdi(donation, receipt);
    perform private.audit('tax_receipt_resent', donation.confirmation_id);
  end if;
  return private.desk_tax_receipt(of_payment);
end $$;

-- A refused mail gets a new ID, since the mail service remembers its answer to the old one. One that is
-- still being tried keeps its own, since it may have gone out unacknowledged.
CREATE FUNCTION public.desk_retry_mail(mail_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  mail public.outbox;
begin
  perform private.require_staff();
  perform from public.outbox where id = mail_id and status <> 'sent' for update;
  if not found then return; end if;
  update public.outbox set
    id = case when status = 'failed' then gen_random_uuid() else id end,
    status = 'pending', attempts = 1, next_attempt_at = now()
  where id = mail_id returning * into mail;
  -- `keep_links_while_waiting` has the last word.
  perform private.refuse_if(mail.status is distinct from 'pending', 'mail_outdated');
  perform private.audit('mail_retried', mail.recipient, jsonb_build_object('kind', mail.kind));
end $$;

-- Its owner may edit it at any time, so the verdict holds only for the title and story that the member read.
CREATE FUNCTION public.desk_review_forest(forest_id uuid, approved boolean, seen_title text, seen_story text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

-- A draft needs only a slug. Saving what is already stored is no conflict, so a retry is safe.
CREATE FUNCTION public.desk_save_article(draft jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  stored public.blog_articles;
  article public.blog_articles;
begin
  perform private.require_staff();
  perform pg_advisory_xact_lock(hashtext('articles'));
  select * into stored from public.blog_articles where id = (draft ->> 'id')::uuid;
  article := stored;
  article.id := draft ->> 'id';
  article.slug := private.line_of(draft ->> 'slug', required => true);
  article.language := draft ->> 'language';
  article.is_published := draft ->> 'isPublished';
  article.title := coalesce(private.line_of(draft ->> 'title', required => article.is_published), '');
  article.subtitle := private.line_of(draft ->> 'subtitle');
  article.excerpt := coalesce(private.line_of(draft ->> 'excerpt', longest => 500), '');
  article.content := draft ->> 'content';
  article.author := coalesce(private.line_of(draft ->> 'author', required => article.is_published), '');
  article.author_title := private.line_of(draft ->> 'authorTitle');
  article.image_url := private.line_of(draft ->> 'imageUrl', longest => 2000);
  article.hashtags := array(select private.line_of(tag, true) from jsonb_array_elements_text(draft -> 'hashtags') tag);
  perform private.refuse_if(char_length(article.content) > 100000, 'too_large');
  perform private.refuse_if(article.is_published and article.content !~ '\S', 'invalid');
  perform private.refuse_if(article.image_url !~ '^(https?://|/)', 'invalid');

  if article is distinct from stored then
    perform private.refuse_if(stored.revision <> (draft ->> 'revision')::integer, 'changed_meanwhile');
    perform private.refuse_if(exists (
      select from public.blog_articles where (slug, language) = (article.slug, article.language) and id <> article.id
    ), 'slug_taken');
    -- An article that a colleague has deleted does not come back by itself.
    perform private.refuse_if(stored.id is null and (draft ->> 'revision')::integer > 0, 'changed_meanwhile');
    article.revision := coalesce(stored.revision, 0) + 1;
    article.was_published := coalesce(stored.was_published or stored.is_published, false);
    if stored.id is null or (article.is_published and not article.was_published) then
      article.published_at := now();
    end if;
    delete from public.blog_articles where id = article.id;
    insert into public.blog_articles select article.*;
    perform private.audit('article_saved', article.slug,
      jsonb_build_object('title', article.title, 'isPublished', article.is_published));
  end if;
  return (public.desk_articles(jsonb_build_object('filter', jsonb_build_object('id', article.id))) -> 0)
    - 'cursor';
end $$;

-- With an `id` the draft corrects that forest. `picture` and `logo` are files that `desk-files` has checked and stored.
CREATE FUNCTION public.desk_save_forest(draft jsonb, picture text DEFAULT NULL::text, logo text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

-- Gives how many e-mails it queued: 2,000 at most, so that a call ends in time.
CREATE FUNCTION public.desk_send_news(message text) RETURNS integer
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    SET jit TO 'off'
    AS $$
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

-- `seen_role` is the one that the form showed.
CREATE FUNCTION public.desk_set_member_role(address text, new_role text, seen_role text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  member public.staff;
begin
  perform private.lock_members_as_admin();
  select * into member from public.staff where email = address;
  perform private.refuse_if(member.role not in (seen_role, new_role), 'changed_meanwhile');
  perform public.set_staff_role(member.user_id, new_role);
end $$;

CREATE FUNCTION public.desk_set_message_status(message_id uuid, new_status text, seen_status text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  old_status text;
begin
  perform private.require_staff();
  select status into old_status from public.messages where id = message_id for no key update;
  perform private.refuse_if(not found, 'not_found');
  if old_status = new_status then return; end if;
  perform private.refuse_if(old_status <> seen_status, 'changed_meanwhile');
  update public.messages set status = new_status where id = message_id;
  perform private.audit('message_status_set', message_id::text, jsonb_build_object('status', new_status));
end $$;

-- `path` is a file that `desk-files` has checked and stored. Null removes the photo.
CREATE FUNCTION public.desk_set_photo(tree_id text, path text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  tree public.trees;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  tree := private.locked_tree(tree_id);
  if tree.photo_path is not distinct from path then return private.desk_tree(tree); end if;
  perform private.refuse_if(path is not null and tree.voided_at is not null, 'tree_voided');
  perform private.refuse_if(path is not null and tree.planted_on is null and tree.planting_id is null, 'not_planted');
  perform private.set_photo(tree, path);
  perform private.audit(case when path is null then 'photo_removed' else 'photo_set' end, tree.id);
  return private.desk_tree(private.locked_tree(tree_id));
end $$;

-- A present that was paid in cash can only be given back by hand.
CREATE FUNCTION public.desk_set_repayment(payment_id uuid, details jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  donation public.donations;
  before public.payments;
  after public.payments;
  repaid bigint;
  day date;
begin
  perform private.require_staff();
  donation := private.locked_donation((select donation_id from public.payments where id = payment_id));
  select * into before from public.payments where id = payment_id;
  perform private.refuse_if(before.channel not in ('oxxo', 'spei', 'offline') or donation.is_cancelled
    or (not donation.is_present and exists (select from public.gift_code_batches where donation_id = donation.id)),
    'not_repayable');
  details := private.merge_edit(jsonb_build_object('amount', before.repaid_by_hand, 'repaidOn', before.repaid_on), details);
  repaid := details ->> 'amount';
  perform private.refuse_if(repaid > before.net + before.repaid_by_hand, 'more_than_paid');
  if repaid > 0 then day := private.past_day(details ->> 'repaidOn'); end if;
  perform private.refuse_if(day < private.day_of(before.paid_at), 'before_payment');
  if (repaid, day) is not distinct from (before.repaid_by_hand, before.repaid_on) then
    return private.desk_donation(donation);
  end if;

  -- `net` stops at 0, so only the ledger knows what is left if the provider refunded the same money.
  update public.payments set repaid_by_hand = repaid, repaid_on = day, net = (
    select greatest(sum(line.gross) - repaid, 0) from public.movements line
    where line.payment_id = before.id and voided_at is null and kind <> 'repayment')
  where id = before.id returning * into after;
  after := private.settle_trees(donation, after);
  perform private.settle_present(donation, after);
  if after.net <> before.net then
    delete from public.outbox where recipient = donation.email and status <> 'sent' and kind = 'donation-refunded'
      and payload ->> 'confirmationId' = donation.confirmation_id;
    if after.accepted and after.net < after.gross then
      perform private.mail_refund(donation, after);
    elsif after.accepted and not found then
      -- The donor has been told of a repayment that never was.
      perform private.mail_receipt(donation, after);
    end if;
  end if;
  perform private.audit('repayment_set', donation.confirmation_id, private.changes_between(
    jsonb_build_object('repaid', before.repaid_by_hand, 'repaidOn', before.repaid_on),
    jsonb_build_object('repaid', repaid, 'repaidOn', day)));
  return private.desk_donation(private.locked_donation(donation.id));
end $$;

-- Takes the oldest waiting trees that may stand in the project. With details it plants them, and
-- without it reserves them.
CREATE FUNCTION public.desk_start_planting(key uuid, project text, tree_count integer, details jsonb DEFAULT NULL::jsonb, forest uuid DEFAULT NULL::uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
  day date;
  replacements text[];
  of_forest text[];
  taken integer;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(tree_count, 0) < 1, 'invalid');
  perform private.refuse_if(tree_count > 50000, 'too_large');
  perform private.lock_plantings();
  perform private.require_same_request(key, jsonb_build_array(project, tree_count, details)
    || case when forest is null then '[]' else jsonb_build_array(forest) end);
  select * into planting from public.plantings where id = key;
  if found then return private.planting_summary(planting); end if;

  insert into public.plantings (id, project_slug, was_reserved)
  values (key, private.line_of(project, required => true), details is null) returning * into planting;
  day := details ->> 'plantedOn';
  if forest is null then
    -- Trees that await a replacement go first. One query for both kinds would have to sort the whole queue.
    replacements := array(
      select id from public.trees
      where planted_on is null and voided_at is null and planting_id is null
        and (project_slug is null or project_slug = project)
        -- A planting that is recorded late cannot replace a tree that died after it.
        and last_death_on <= coalesce(day, 'infinity')
      order by last_death_on, id limit tree_count for no key update);
    update public.trees set planting_id = key, project_slug = project
    where id = any (replacements || array(
      select id from public.trees
      where planted_on is null and voided_at is null and planting_id is null
        and (project_slug is null or project_slug = project) and last_death_on is null
      order by donated_at, payment_id, position limit tree_count - cardinality(replacements) for no key update));
  else
    perform private.require_forest(forest);
    of_forest := array(
      select id from private.waiting_in_forest(forest)
      where (project_slug is null or project_slug = project) and coalesce(last_death_on <= day, true)
      order by last_death_on, donated_at, payment_id, position limit tree_count);
    update public.trees set planting_id = key, project_slug = project where id = any (of_forest);
  end if;
  get diagnostics taken = row_count;

  if details -> 'allowExtra' = 'true' then
    details := details || jsonb_build_object('extraCount', tree_count - taken);
  else
    perform private.refuse_if(taken = 0, 'no_trees_waiting');
  end if;
  if details is null then
    perform private.audit('planting_reserved', planting.number::text,
      jsonb_strip_nulls(jsonb_build_object('projectSlug', project, 'forestId', forest)));
  else
    perform private.plant_reserved(planting, details);
  end if;
  return private.summary_now(key);
end $$;

-- `month` is `2026-08`. The function is stable, so all its figures are of one moment.
CREATE FUNCTION public.desk_statement(month text) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  first_day date;
  since timestamptz;
  until timestamptz;
begin
  perform private.require_staff();
  perform private.refuse_if(coalesce(month, '') !~ '^[12][0-9]{3}-(0[1-9]|1[0-2])$', 'invalid');
  first_day := month || '-01';
  since := private.start_of(first_day);
  until := private.start_of((first_day + interval '1 month')::date);
  return private.ledger_totals(since, until) || jsonb_build_object(
    'month', month,
    'hasEnded', until <= now(),
    'guessedDays', (
      select count(*) from public.movements
      where happened_at >= since and happened_at < until and voided_at is null and not is_day_known),
    'lateChanges', private.late_changes(since, until),
    'treesOwed', private.trees_owed(month),
    'unspentCodes', private.unspent_codes(month, since, until));
end $_$;

CREATE FUNCTION public.desk_tax_receipts(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object(
      'paymentId', payment.id, 'donationId', donation.id, 'confirmationId', confirmation_id, 'email', email,
      'amount', net, 'paidAt', paid_at, 'channel', channel, 'requestedAt', requested_at, 'issuedAt', issued_at,
      'rfc', rfc, 'legalName', legal_name, 'postalCode', postal_code, 'regime', regime, 'use', cfdi_use,
      'state', private.tax_receipt_state(receipt, payment), 'mail', private.tax_receipt_mail(receipt, email),
      'version', private.tax_receipt_version(receipt),
      'globalCfdiId', (select cfdi_id from private.outside_invoice_of(payment.id) where kind = 'global'),
      'cfdiId', cfdi_id, 'paymentCount', cardinality(private.sharing_cfdi(receipt)),
      'invoicedAmount', case when issued_at is not null then coalesce(invoiced_amount, gross) end,
      'paths', jsonb_build_object('pdf', pdf_path, 'xml', xml_path),
      'cursor', jsonb_build_object('at', requested_at, 'id', payment_id))
    from public.tax_receipts receipt
    join public.payments payment on payment.id = payment_id
    join public.donations donation on donation.id = payment.donation_id
    where (requested_at, payment_id) < (private.after_instant(query), private.after_id(query))
      and coalesce(payment_id = (query #>> '{filter,id}')::uuid, true)
      and (query #>> '{filter,donorOf}' is null or payment_id = any (array(
        select paid.id from private.donations_of_donor((query #>> '{filter,donorOf}')::uuid) theirs
        join public.payments paid on paid.donation_id = theirs.id)))
      -- These repeat `tax_receipt_state`, which would be slow to call for every row.
      and (issued_at is not null or net > 0)
      and coalesce((query #>> '{filter,status}' = 'issued') = (issued_at is not null), true)
      and coalesce((query #>> '{filter,needsCancelling}')::boolean
        = (issued_at is not null and net <> coalesce(invoiced_amount, gross)), true)
      and ((select private.search_of(query)) is null
        or private.searchable(concat_ws(' ', legal_name, rfc, email, confirmation_id)) @@ (select private.search_of(query)))
    order by requested_at desc, payment_id desc limit private.page_size(query)));
$$;

CREATE FUNCTION public.desk_today() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  select private.require_staff();
  select jsonb_object_agg(name, jsonb_build_object('count', total, 'since', since))
    || jsonb_build_object('refusingLimits', private.refusing_limits(),
      'mailAwaitingQuota', (select count(*) from public.outbox where status = 'pending' and waits_for_quota),
      'months', (
    select jsonb_agg(jsonb_build_object(
      'month', month,
      'income', coalesce(total -> 'income', '0'),
      'treesDonated', coalesce(total -> 'donated', '0'),
      'treesPlanted', coalesce(total -> 'planted', '0')
    ) order by month)
    from generate_series(0, 11) back,
      to_char(date_trunc('month', private.day_of(now())::timestamp) - make_interval(months => back), 'YYYY-MM') month,
      lateral (
        select jsonb_object_agg(figure, amount) as total from private.figure_totals where scope = 'month' and key = month
      ) kept))
  from (
    select 'newMessages', private.total_of('desk', 'new_messages'),
      (select min(created_at) from public.messages where status = 'nuevo')
    union all
    select 'treesToPlant', private.total_of('project', 'to_plant'),
      (select min(donated_at) from public.trees where planted_on is null and voided_at is null)
    union all
    select 'photosOwed', private.total_of('project', 'photos_owed'),
      (select min(donated_at) from public.trees where with_photo and photo_path is null and voided_at is null)
    union all
    select 'plantingsToNotify', count(*), min(created_at) from public.plantings planting
    where notified_at is null and not is_imported and (
      select true from public.trees
      where planting_id = planting.id and planted_on is not null and voided_at is null limit 1)
    union all
    select name, private.total_of('desk', kept),
      (select min(dated) from private.figure_parts where (scope, key, figure) = ('desk', '', kept))
    from (values ('taxReceipts', 'tax_receipts'), ('taxReceiptsToCancel', 'tax_receipts_to_cancel')) names (name, kept)
    union all
    select 'failedMail', count(*), min(created_at) from public.outbox
    where status = 'failed' or (status = 'pending' and attempts >= 5)
    union all
    select 'paymentsNeedingAttention', count(*), min(since) from (
      select paid_at from public.payments where attention is not null
      union all
      select created_at from public.donations where unmatched_amount not in (0, unmatched_amount_seen)
    ) flagged (since)
  ) waiting (name, total, since);
$$;

-- In place of a search, the filter may have `id`, `email` or `confirmationId`.
CREATE FUNCTION public.desk_trees(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
declare
  filter jsonb := jsonb_strip_nulls(coalesce(query -> 'filter', '{}'));
  photo_owed boolean := coalesce(filter -> 'photoOwed' = 'true', false);
  oldest_first boolean :=
    photo_owed or filter ?| '{plantingId,donationId}' or filter @> '{"state": "waiting"}';
  named_tree text;
  of_payments uuid[];
  gift_start text := private.start_of_id(query ->> 'search', 'PAY', 6) || '%';
  tree_start text := private.start_of_id(query ->> 'search', 'ARB', 4) || '%';
begin
  perform private.require_staff();
  named_tree := private.tree_id_of(coalesce(filter ->> 'id', query ->> 'search'));
  of_payments := array(
    select id from public.payments where donation_id = any (array(
      select id from public.donations
      where id = (filter ->> 'donationId')::uuid
        or email = filter ->> 'email' or confirmation_id = filter ->> 'confirmationId'
      union all select id from private.donations_of_donor((filter ->> 'donorOf')::uuid))));

  return private.page_of(
    'public.trees',
    $sql$ private.desk_tree(entry) || jsonb_build_object(
      'cursor', jsonb_build_object('at', donated_at, 'id', payment_id, 'position', position)) $sql$,
    concat_ws(' and ', 'true',
      case filter ->> 'state'
        when 'waiting' then 'planted_on is null and voided_at is null and planting_id is null'
        when 'reserved' then 'planted_on is null and voided_at is null and planting_id is not null'
        when 'planted' then 'planted_on is not null and voided_at is null'
        when 'voided' then 'voided_at is not null'
      end,
      case when photo_owed then 'with_photo and photo_path is null and voided_at is null' end,
      'project_slug = ' || quote_literal(filter ->> 'projectSlug'),
      'planting_id = ' || quote_literal(filter ->> 'plantingId'),
      'condition = ' || quote_literal(filter ->> 'condition'),
      case when filter ?| '{donationId,donorOf,email,confirmationId}' then format('payment_id = any (%L)', of_payments) end,
      case when named_tree is not null or filter ? 'id' then format('id = %L', named_tree) end,
      case when query ? 'after' then format(
        '(donated_at, payment_id, position) %s (%L, %L, %L)', case when oldest_first then '>' else '<' end,
        query #>> '{after,at}', query #>> '{after,id}', query #>> '{after,position}') end),
    case when named_tree is null then
      '(coalesce(name, hidden_name) is not null and private.searchable(coalesce(name, hidden_name)) @@ '
        || quote_literal(private.search_of(query))
        || coalesce(' or id like ' || quote_literal(tree_start), '')
        || coalesce($sql$ or payment_id = any (array(
          select paid.id from public.payments paid join public.donations gift on gift.id = paid.donation_id
          where confirmation_id like $sql$ || quote_literal(gift_start) || '))', '') || ')' end,
    format('donated_at %1$s, payment_id %1$s, position %1$s', case when oldest_first then 'asc' else 'desc' end),
    private.page_size(query));
end $_$;

-- Each half reads its own index, and stops at a page. Sorting is off because the planner misjudges how many wait.
CREATE FUNCTION public.desk_trees_to_replace(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET plan_cache_mode TO 'force_custom_plan'
    SET enable_sort TO 'off'
    SET jit TO 'off'
    AS $$
declare
  queued boolean;
  reserved boolean;
  planting uuid;
  words tsquery;
  after_day date;
  after_tree text;
begin
  perform private.require_staff();
  queued := query #>> '{filter,isQueued}';
  reserved := query #>> '{filter,isReserved}';
  planting := query #>> '{filter,plantingId}';
  words := private.search_of(query);
  after_day := coalesce(query #>> '{after,on}', '-infinity');
  after_tree := coalesce(query #>> '{after,id}', '');
  return to_jsonb(array(
    select jsonb_build_object(
      'id', id, 'name', name, 'projectSlug', project_slug, 'plantingId', planting_id, 'foundDeadOn', day,
      'isQueued', is_queued, 'isReserved', is_reserved,
      'canBeTold', (
        select email is not null from public.donations
        where id = (select donation_id from public.payments where id = payment_id)),
      'cursor', jsonb_build_object('on', day, 'id', id))
    from (
      (select id, coalesce(name, hidden_name), payment_id, project_slug, planting_id, seen_on, false, false
      from public.trees
      where queued is not true and reserved is not true and condition = 'dead' and voided_at is null
        and (seen_on, id) > (after_day, after_tree) and (planting is null or planting_id = planting)
        and (words is null or private.searchable(concat_ws(' ', id, name, hidden_name)) @@ words)
      order by seen_on, id limit private.page_size(query))
      union all
      (select id, coalesce(name, hidden_name), payment_id, dead.project_slug, dead.planting_id, last_death_on, true,
        tree.planting_id is not null
      from public.trees tree join public.tree_lives dead on (tree_id, dead.life) = (id, tree.life - 1)
      where queued is not false and last_death_on is not null and tree.planted_on is null and voided_at is null
        and (reserved is null or reserved = (tree.planting_id is not null))
        and (last_death_on, id) > (after_day, after_tree) and (planting is null or dead.planting_id = planting)
        and (words is null or private.searchable(concat_ws(' ', id, name, hidden_name)) @@ words)
      order by last_death_on, id limit private.page_size(query))
    ) page (id, name, payment_id, project_slug, planting_id, day, is_queued, is_reserved)
    order by day, id limit private.page_size(query)));
end $$;

CREATE FUNCTION public.desk_undo_outside_invoice(invoice_id uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  undone public.outside_invoices;
begin
  perform private.require_staff();
  delete from public.outside_invoices where id = invoice_id returning * into undone;
  if not found then return; end if;
  perform private.audit('outside_invoice_undone', undone.cfdi_id,
    jsonb_build_object('firstPaidOn', undone.first_day, 'lastPaidOn', undone.last_day));
end $$;

CREATE FUNCTION public.desk_undo_planting(planting_id uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  planting public.plantings;
begin
  perform private.require_staff();
  planting := private.open_planting(planting_id);
  perform private.refuse_if_visited(planting.id);
  perform private.audit('planting_undone', planting.number::text,
    private.planting_summary(planting) - '{centre,survival,isImported,deadCount,extraCount}'::text[]);
  if not planting.was_reserved then
    perform private.dissolve_planting(planting);
    return null;
  end if;
  update public.trees tree set
    planted_on = null, species = null, place = null, latitude = null, longitude = null, accuracy = null, height_cm = null
  where tree.planting_id = planting.id;
  perform private.set_extras(planting.id, '{"extraCount": 0}');
  perform private.derive_centre(planting.id);
  return private.summary_now(planting.id);
end $$;

-- Takes back one seedling, as undoing its whole planting would. Its photo goes too, since it is of another plant.
CREATE FUNCTION public.desk_undo_tree(tree_id text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  tree public.trees;
  planting public.plantings;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  tree := private.locked_tree(tree_id);
  if tree.planted_on is null then return; end if;
  perform private.refuse_if(private.is_final(tree), 'already_notified');
  perform private.refuse_if(tree.condition is not null, 'has_visits');
  select * into planting from public.plantings where id = tree.planting_id;

  update public.trees set
    planting_id = case when planting.was_reserved then planting.id end,
    project_slug = case when planting.was_reserved then project_slug else private.chosen_project(tree) end,
    planted_on = null, species = null, place = null, photo_path = null, latitude = null, longitude = null,
    accuracy = null, height_cm = null
  where id = tree.id;
  perform private.discard_photo(tree.id, tree.photo_path);
  -- Its donor has not heard of the death, so the dead seedling is under review again.
  perform private.resume_life(tree.id) from public.tree_lives dead
  where planting.replaces_id is not null and (dead.tree_id, dead.life) = (tree.id, tree.life - 1) and told_at is null;
  perform private.derive_centre(planting.id);

  if private.fault_of_count(planting.id, null, null) = 'not_planted' then
    perform private.refuse_if_visited(planting.id);
    if not planting.was_reserved then perform private.dissolve_planting(planting); end if;
  end if;
  perform private.audit('tree_undone', tree.id, jsonb_strip_nulls(
    jsonb_build_object('plantedOn', tree.planted_on, 'species', tree.species, 'place', tree.place)));
end $$;

CREATE FUNCTION public.desk_uninvoiced_payments(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
  select private.require_staff();
  select private.page_of('public.payments', 'private.uninvoiced_json(entry)',
    concat_ws(' and ', private.is_uninvoiced(query -> 'filter'), case when query ? 'after' then
      format('paid_at >= %1$L and (paid_at, id) > (%1$L, %2$L)', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'paid_at, id', private.page_size(query));
$_$;

-- An UninvoicedTotals. The `version` changes with which payments can be covered, and for how much.
CREATE FUNCTION public.desk_uninvoiced_totals(filter jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $_$
declare
  totals jsonb;
begin
  perform private.require_staff();
  execute format($sql$
    select jsonb_build_object(
      'count', count(*), 'total', coalesce(sum(net) filter (where currency = 'MXN'), 0),
      'foreignCount', count(*) filter (where currency <> 'MXN'),
      'coverable', jsonb_build_object(
        'count', count(*) filter (where is_coverable), 'total', coalesce(sum(net) filter (where is_coverable), 0),
        'version', coalesce(sum(hashtextextended(id::text, net)) filter (where is_coverable), 0)::text))
    from (select id, net, currency, %s as is_coverable from public.payments entry where %s offset 0) listed $sql$,
    private.is_coverable(filter), private.is_uninvoiced(filter)) into totals;
  return totals;
end $_$;

-- The oldest first.
CREATE FUNCTION public.desk_unpaid_movements(query jsonb) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select private.movement_json(line) || jsonb_build_object(
      'isOld', is_old, 'cursor', jsonb_build_object('at', (line).happened_at, 'id', (line).id))
    from (
      select * from private.unpaid_movements()
      where not query ? 'after'
        or ((line).happened_at, (line).id) > ((query #>> '{after,at}')::timestamptz, (query #>> '{after,id}')::uuid)
      order by (line).happened_at, (line).id limit private.page_size(query)
    ) page));
$$;

CREATE FUNCTION public.desk_visits(query jsonb) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $_$
begin
  perform private.require_staff();
  return private.page_of(
    'public.visits',
    $sql$ jsonb_build_object(
      'id', id, 'treeId', tree_id, 'treeName', (select coalesce(name, hidden_name) from public.trees where id = tree_id),
      'life', life, 'on', visited_on, 'condition', condition, 'heightCm', height_cm,
      'position', private.fix_json(latitude, longitude, accuracy), 'photoPath', photo_path,
      'recordedBy', (select email from public.staff where user_id = recorded_by), 'isWithdrawn', withdrawn_at is not null,
      'cursor', jsonb_build_object('on', visited_on, 'at', created_at, 'id', id)) $sql$,
    concat_ws(' and ', 'true',
      'tree_id = ' || quote_literal(query #>> '{filter,treeId}'),
      'planting_id = ' || quote_literal(query #>> '{filter,plantingId}'),
      case when query ? 'search' then format('tree_id = %L', private.tree_id_of(query ->> 'search')) end,
      case when query ? 'after' then format('(visited_on, created_at, id) < (%L, %L, %L)',
        query #>> '{after,on}', query #>> '{after,at}', query #>> '{after,id}') end),
    null, 'visited_on desc, created_at desc, id desc', private.page_size(query));
end $_$;

CREATE FUNCTION public.desk_waiting_in_forest(forest uuid) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('projectSlug', project_slug, 'count', count(*)) from private.waiting_in_forest(forest)
    group by project_slug order by project_slug nulls first));
$$;

CREATE FUNCTION public.desk_waiting_trees() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  select to_jsonb(array(
    select jsonb_build_object('projectSlug', nullif(key, ''), 'count', amount)
    from private.figure_totals where scope = 'project' and figure = 'unreserved' order by key));
$$;

CREATE FUNCTION public.desk_withdraw_consent(consent_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.require_staff();
  with withdrawn as (
    update private.consents set confirmed_at = null, withdrawn_at = now()
    where id = consent_id and confirmed_at is not null returning email
  )
  select private.audit('consent_withdrawn', email) from withdrawn;
$$;

CREATE FUNCTION public.desk_withdraw_count(count_id uuid, withdrawn boolean) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  tally public.planting_counts;
  fault text;
begin
  perform private.require_staff();
  perform private.lock_plantings();
  select * into tally from public.planting_counts where id = count_id;
  perform private.refuse_if(not found, 'not_found');
  if (tally.withdrawn_at is not null) = withdrawn then return; end if;
  if not withdrawn then
    fault := private.fault_of_count(tally.planting_id, tally.counted_on, tally.looked_at);
    perform private.refuse_if(fault is not null, fault);
  end if;
  update public.planting_counts set withdrawn_at = case when withdrawn then now() end where id = count_id;
  perform private.audit_count(case when withdrawn then 'count_withdrawn' else 'count_restored' end, tally);
end $$;

CREATE FUNCTION public.desk_withdraw_invitation(address text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.lock_members_as_admin();
  -- Accepted meanwhile: the admin must not be told that this person has no access.
  perform private.refuse_if(exists (select from public.staff where email = address), 'already_member');
  delete from private.member_links where email = address;
  if found then perform private.audit('invitation_withdrawn', address); end if;
end $$;

-- `part` is `all` that waits, only the `renewals`, or the ID of one payment. A CFDI that was issued stays.
CREATE FUNCTION public.desk_withdraw_tax_request(of_donation uuid, part text, seen text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  donation public.donations;
  is_stale boolean;
  has_withdrawn boolean;
  has_stopped boolean;
begin
  perform private.require_staff();
  donation := private.locked_donation(of_donation);
  is_stale := seen is distinct from private.tax_request_version(donation);
  delete from public.tax_receipts using public.payments payment
  where payment.id = payment_id and donation_id = donation.id and issued_at is null and part in ('all', payment.id::text);
  has_withdrawn := found;
  delete from public.standing_tax_details where donation_id = donation.id and part in ('all', 'renewals');
  has_stopped := found;

  -- With nothing left to withdraw it is a second try, unless a colleague has issued the CFDI.
  perform private.refuse_if(is_stale and (has_withdrawn or has_stopped or exists (
    select from public.tax_receipts join public.payments payment on payment.id = payment_id
    where donation_id = donation.id and (part = payment.id::text or (part = 'all' and number = (
      select max(number) from public.payments where donation_id = donation.id))))), 'changed_meanwhile');
  if not (has_withdrawn or has_stopped) then return; end if;

  delete from public.outbox
  where part = 'all' and recipient = donation.email and kind = 'tax-receipt-requested' and status <> 'sent'
    and payload ->> 'confirmationId' = donation.confirmation_id;
  perform private.audit(
    case when has_withdrawn then 'tax_request_withdrawn' else 'tax_renewals_stopped' end, donation.confirmation_id);
end $$;

CREATE FUNCTION public.desk_withdraw_visit(visit_id uuid, withdrawn boolean) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.require_staff();
  perform private.lock_plantings();
  perform private.refuse_if(not exists (select from public.visits where id = visit_id), 'not_found');
  perform private.set_withdrawn(visit_id, withdrawn);
end $$;

CREATE FUNCTION public.dismiss_staff(account uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  mailbox text;
begin
  perform private.lock_members();
  select email into mailbox from public.staff where user_id = account;
  if not found then return; end if;
  perform private.refuse_if(private.is_last_admin(account), 'last_admin');
  -- Their visits stay, without their name, and a change to a visit writes to its tree.
  perform private.lock_plantings();
  -- First, so that an admin who leaves is still named as the one who did it.
  perform private.audit('staff_removed', mailbox);
  delete from private.member_links where email = mailbox;
  delete from public.staff where user_id = account;
end $$;

CREATE FUNCTION public.donation_certificate(token text, payment_number integer DEFAULT NULL::integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.donation_details(donation) || jsonb_build_object(
    'donorName', trim(donation.first_name || ' ' || donation.last_name),
    'confirmationId', donation.confirmation_id,
    'giftToken', donation.gift_token,
    'paidAt', payment.paid_at,
    'treeCount', payment.tree_count,
    'trees', private.named_trees(payment, 999)
  )
  from public.donations donation join public.payments payment on payment.donation_id = donation.id
  where donation.receipt_token = token and payment.is_paid and not donation.is_present and donation.income_kind is null
    and payment.number = coalesce(payment_number, payment.number)
  order by payment.number desc limit 1
$$;

-- Other income has no donor's page, not even by the link that was mailed while it counted as a gift.
CREATE FUNCTION public.donation_receipt(token text, page_size integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.donation_summary(donation) || jsonb_build_object(
    'trees', private.page_of_trees(id, 0, page_size),
    'checkoutUrl', case when checkout_status = 'open' then checkout_url end,
    'replacement', private.replacement_of(donation) - 'isGiven',
    'form', jsonb_strip_nulls(private.donation_details(donation) || jsonb_build_object(
      'pledge', case kind
        when 'tree' then jsonb_build_object('kind', kind, 'treeCount', amount / tree_price)
        when 'photo' then jsonb_build_object('kind', kind, 'treeNames', tree_names)
        else jsonb_build_object('kind', kind, 'amount', amount)
      end,
      'donor', jsonb_build_object(
        'email', coalesce(email, ''), 'firstName', first_name, 'lastName', last_name, 'phone', phone
      ),
      'listing', case when public_name is not null
        then jsonb_build_object('publicName', public_name, 'donorType', donor_type) end
    ))
  )
  from public.donations donation where receipt_token = token and income_kind is null
$$;

CREATE FUNCTION public.donation_tax_requests(token text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'receiptToken', receipt_token, 'confirmationId', confirmation_id, 'email', email,
    'willRenew', private.will_renew(donation), 'standing', private.standing_details_of(donation.id),
    'unrequestedPayments', (
      select count(*) from private.open_to_request(donation.id, by_staff => false) where details is null),
    'requests', array(
      select jsonb_build_object(
        'paymentNumber', payment.number, 'paidAt', paid_at, 'amount', coalesce(invoiced_amount, nullif(net, 0), gross),
        'state', private.tax_receipt_state(receipt, payment),
        'isMailed', private.tax_receipt_mail(receipt, donation.email) = 'sent',
        'details', private.tax_details_json(receipt))
      from public.payments payment join public.tax_receipts receipt on receipt.payment_id = payment.id
      where donation_id = donation.id order by payment.number desc))
  from public.donations donation where receipt_token = token
$$;

-- For a form that names the attempt before it: { isGiven, open }, the latter being the attempts to
-- close. A form that is sent again has replaced them already.
CREATE FUNCTION public.earlier_attempts(token text, key uuid, mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'isGiven', own.id is null and private.has_been_given(earlier),
    'open', array(
      select id from private.attempts_of(earlier)
      where checkout_status = 'open' and own.first_attempt_id is null
        and created_at < coalesce(own.created_at, 'infinity')))
  from public.donations earlier left join public.donations own on own.idempotency_key = key
  where earlier.receipt_token = token and private.may_be_retried_by(earlier, mailbox)
$$;

-- Staff approved the old words, and any translation is of those too.
CREATE FUNCTION public.edit_personal_forest(token text, form jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  forest public.forests := private.forest_of_link(token);
  given public.forests := jsonb_populate_record(null::public.forests, form);
  keeps_words boolean := (forest.title, forest.story) = (given.title, given.story);
begin
  update public.forests set
    title = given.title, story = given.story, picture = given.picture, goal = given.goal, ends_on = given.ends_on,
    is_listed = is_listed and keeps_words,
    title_en = case when keeps_words then title_en end, story_en = case when keeps_words then story_en end
  where id = forest.id and not is_hidden;
  return public.read_personal_forest(token);
end $$;

CREATE FUNCTION public.end_site_build(of_call uuid, failure text DEFAULT NULL::text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update private.site_changes
  set last_error = failure, is_done = failure is null,
    wait_until = case when failure is null then now() + interval '10 minutes' else wait_until end
  where call_id = of_call
$$;

-- Stores a registration and queues both e-mails. Answers false, and does neither, if that address has
-- already entered that team in that edition. Where either entry names no team, the person's name is
-- compared instead. Rows are read as they stand, so a correction by staff counts.
-- A retry with the same key and values answers true and changes nothing.
-- `edition` is the year of an open edition, `edition_on` its day, and `previous_on` the day of the one
-- before. With no `edition`, a team enters once since the last edition was held, and an `edition_on`
-- that has passed puts it on the list for the next.
CREATE FUNCTION public.enter_team(full_name text, email text, phone text, team_name text, language text, notice_version text DEFAULT NULL::text, idempotency_key text DEFAULT NULL::text, edition_on date DEFAULT NULL::date, edition integer DEFAULT NULL::integer, previous_on date DEFAULT NULL::date) RETURNS boolean
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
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

CREATE FUNCTION public.featured_forest() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.forest_summary(forest) from public.forests forest
  where is_featured and private.takes_gifts(forest) order by created_at desc limit 1
$$;

CREATE FUNCTION public.find_account(mailbox text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object('id', id, 'isStaff', exists (select from public.staff where user_id = account.id))
  from auth.users account where lower(email) = mailbox
$$;

-- A filter on a table travels in the address, which is logged. These two carry secrets in the body.
CREATE FUNCTION public.find_donation(token text DEFAULT NULL::text, confirmation text DEFAULT NULL::text, mailbox text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select to_jsonb(donation) from public.donations donation
  where receipt_token = token or (confirmation_id = confirmation and email = mailbox)
$$;

-- A voided tree is gone, unless it was planted: then it keeps its record and loses its credit.
CREATE FUNCTION public.find_tree(tree_id text, typed text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.public_tree(tree, case when tree.voided_at is null then donation.public_name end)
    || jsonb_build_object('life', private.tree_life(tree))
  from public.trees tree
  join public.payments payment on payment.id = tree.payment_id
  join public.donations donation on donation.id = payment.donation_id
  where tree.id = (select coalesce((select id from public.trees where id = tree_id), private.tree_with_old_id(typed)))
    and (tree.voided_at is null or tree.planted_on is not null or tree.life > 1)
$$;

CREATE FUNCTION public.forest_page(slug text) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  forest public.forests;
  page jsonb;
begin
  select * into forest from public.forests where forests.slug = forest_page.slug and private.is_readable(forests);
  if not found then return null; end if;
  page := private.forest_summary(forest);
  return page || jsonb_build_object(
    'gifts', private.forest_total(forest.id, 'gifts'),
    'latestGivers', array(
      select jsonb_build_object('name', public_name, 'trees', tree_count) from public.donations
      where forest_id = forest.id and public_name is not null and tree_count > 0 order by created_at desc, id desc limit 5),
    'largestGivers', array(
      select jsonb_build_object('name', public_name, 'trees', trees) from private.forest_givers
      where forest_id = forest.id order by trees desc, public_name limit 5),
    'planted', (
      select jsonb_build_object(
        'trees', planted, 'survival', survival, 'photoPaths', photo_paths, 'roundedToMetres', private.position_metres(),
        'map', jsonb_build_object('points', points, 'unplaced', unplaced, 'waiting', (page ->> 'trees')::bigint - standing))
      from private.planted_forests where forest_id = forest.id));
end $$;

-- A null day leaves that end of the period open. A forest that the public cannot read has no report.
CREATE FUNCTION public.forest_report(slug text, first_day date DEFAULT NULL::date, last_day date DEFAULT NULL::date) RETURNS jsonb
    LANGUAGE plpgsql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    SET work_mem TO '32MB'
    SET statement_timeout TO '15s'
    AS $$
declare
  since date := coalesce(forest_report.first_day, '-infinity');
  until date := coalesce(last_day, 'infinity');
  forest public.forests;
  lots private.report_lot[];
  figures jsonb;
begin
  select * into forest from public.forests where forests.slug = forest_report.slug and private.is_readable(forests);
  if not found then return null; end if;

  with own as materialized (
    select *, tree.first_day between since and until as is_chosen from private.report_trees(forest.id) tree
  ), credited as materialized (
    select * from private.credited_seedlings(forest.id) where planted_on between since and until
  ), alike as materialized (
    select false as is_credited, first_planting as planting_id, first_project, own.first_day, first_species, first_place,
      count(*) as trees
    from own where is_chosen group by 2, 3, 4, 5, 6
    union all
    select true, planting_id, project_slug, planted_on, species, place, sum(trees) from credited group by 2, 3, 4, 5, 6
  ), standing as materialized (
    select false as is_credited, planting_id, project_slug, planted_on, photo_path, latitude, longitude, 1 as trees
    from own where is_chosen and planted_on is not null
    union all
    select true, planting_id, project_slug, planted_on, case when ended_at is null then photo_path end, latitude,
      longitude, trees
    from credited
  ), spots as materialized (
    select is_credited, row(
      coalesce(latitude, (select latitude from public.plantings where id = planting_id)),
      coalesce(longitude, (select longitude from public.plantings where id = planting_id)),
      sum(trees), project_slug, null)::private.map_point as spot
    from standing group by is_credited, planting_id, project_slug, latitude, longitude
  ), photos as (
    select distinct on (path) * from (
      select photo_path as path, 'tree' as subject, planted_on as day, planting_id, project_slug, is_credited
      from standing where photo_path is not null
      union all
      select path, 'count', counted_on, planting_id, project_slug, is_credited
      from (
        select planting_id, min(first_project) as project_slug, bool_and(is_credited) as is_credited
        from alike group by planting_id
      ) part join public.planting_counts using (planting_id), unnest(photo_paths) path
      where withdrawn_at is null
    ) taken order by path, day desc
  )
  select array(select row(alike.*)::private.report_lot from alike), jsonb_build_object(
    'given', count(*) filter (where given_on between since and until),
    'givenToEnd', count(*) filter (where given_on <= until),
    'plantedToEnd', count(*) filter (where own.first_day <= until),
    'waiting', count(*) filter (where given_on <= until and coalesce(own.first_day > until, true)),
    'awaitingReplacement', count(*) filter (where is_chosen and planted_on is null),
    'replacements', (select count(*) from own, unnest(replanted_on) day where day between since and until),
    'months', array(
      select jsonb_build_object('month', to_char(day, 'YYYY-MM'), 'given', sum(given), 'planted', sum(planted))
      from (
        select given_on, count(*), 0 from own where given_on between since and until group by 1
        union all
        select alike.first_day, 0, trees from alike where not is_credited
      ) days (day, given, planted)
      group by to_char(day, 'YYYY-MM') order by min(day)),
    'map', private.report_map(array(select spot from spots where not is_credited)),
    'creditedMap', private.report_map(array(select spot from spots where is_credited)),
    -- Each planting's newest comes before any planting's second.
    'photos', array(
      select jsonb_build_object(
        'path', path, 'subject', subject, 'on', day, 'projectSlug', project_slug, 'isCredited', is_credited)
      from photos order by row_number() over (partition by planting_id order by day desc, path), day desc, path
      limit 12))
  into lots, figures from own;

  return figures || private.report_species(lots) || jsonb_build_object(
    'plantings', private.report_plantings(lots),
    'forest', private.forest_summary(forest),
    'today', private.day_of(now()),
    'roundedToMetres', private.position_metres(),
    'own', private.report_total(lots, false),
    'credited', private.report_total(lots, true),
    'projects', array(
      select jsonb_build_object(
        'slug', project_slug, 'own', coalesce(sum(trees) filter (where not is_credited), 0),
        'credited', coalesce(sum(trees) filter (where is_credited), 0))
      from unnest(lots) group by project_slug order by sum(trees) desc, project_slug));
end $$;

CREATE FUNCTION public.forest_summary(slug text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.forest_summary(forest) from public.forests forest
  where forest.slug = forest_summary.slug and private.is_readable(forest)
$$;

-- The listed forests for a build of the site. Pages follow the slug, so a forest that is listed or hidden
-- while they are read makes the build miss no other.
CREATE FUNCTION public.forests_to_build(after_slug text DEFAULT ''::text, size integer DEFAULT 200) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select private.forest_summary(forest) || jsonb_build_object('openedAt', opened_at)
    from public.forests forest
    where is_listed and private.is_readable(forest) and slug > after_slug
    order by slug limit least(greatest(size, 0), 500)))
$$;

-- Anyone with the link reads it, so it names the details that it shows.
CREATE FUNCTION public.gift_page(token text, skip integer, page_size integer) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'dedication', dedication,
    'projectSlug', project_slug,
    'treeCount', tree_count,
    'plantedCount', (select count((tree).planted_on) from private.standing_trees(donation.id)),
    'trees', private.page_of_trees(id, skip, page_size),
    'map', private.map_of_gifts(array[id])
  )
  from public.donations donation
  where gift_token = token and income_kind is null
    and exists (select from public.payments where donation_id = donation.id and is_paid)
$$;

-- Before the password is set. `account` is null when the address has none yet.
CREATE FUNCTION public.hold_member_link(token text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  link private.member_links;
begin
  perform private.lock_members();
  link := private.live_link(token);
  if link.held_until > now() then raise exception 'link_in_use' using errcode = 'PT409'; end if;
  update private.member_links set held_until = now() + interval '1 minute' where id = link.id;
  return jsonb_build_object('email', link.email, 'account', coalesce(
    (select user_id from public.staff where email = link.email),
    (select id from auth.users where lower(email) = link.email)));
end $$;

CREATE FUNCTION public.impact() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    SET jit TO 'off'
    AS $$
  with keys as (select distinct scope, key from private.figure_totals where scope in ('project', 'year'))
  select jsonb_build_object(
    'total', private.tree_figures('project', array(select key from keys where scope = 'project')),
    'byProject', array(
      select jsonb_build_object('projectSlug', nullif(key, '')) || private.tree_figures(scope, array[key])
      from keys where scope = 'project' order by key = '', key),
    'bySpecies', private.species_figures(),
    'byYear', array(
      select jsonb_build_object('year', key::integer) || private.tree_figures(scope, array[key])
      from keys where scope = 'year' order by key),
    'map', coalesce((select map from private.whole_map), '{"points": [], "unplaced": []}')
      || jsonb_build_object('waiting', private.total_of('project', 'to_plant')),
    'roundedToMetres', private.position_metres())
$$;

-- A repeat is answered before the hourly limits, and changes nothing.
CREATE FUNCTION public.is_forest_requested(request_key uuid, form jsonb) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select exists (
    select from private.personal_forests request
    join public.forests forest on forest.id = request.forest_id, jsonb_populate_record(null::public.forests, form) given
    where request.request_key = is_forest_requested.request_key
      and (forest.title, forest.story, forest.picture, forest.goal, forest.ends_on, forest.owner_email)
        is not distinct from (given.title, given.story, given.picture, given.goal, given.ends_on, given.owner_email))
$$;

CREATE FUNCTION public.is_gift_code(typed text) RETURNS boolean
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select exists (select from public.gift_codes where code = typed)
$$;

CREATE FUNCTION public.leaderboard() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_object_agg(tab, (
    select coalesce(jsonb_agg(top order by trees desc, name), '[]')
    from (
      select public_name as name, trees from public.donor_totals
      where donor_type = tab order by trees desc, public_name limit 10
    ) top
  ))
  from unnest(array['person', 'company']) tab
$$;

-- The most urgent mail that is due, if any, kept from other workers for two minutes. Once the last 24 hours
-- have used half of `daily_quota`, news waits; at four fifths, so does the forms' mail. The rest is kept for
-- receipts, vouchers and links, which are always tried.
CREATE FUNCTION public.lease_mail(daily_quota integer DEFAULT NULL::integer) RETURNS SETOF public.outbox
    LANGUAGE plpgsql
    SET search_path TO ''
    AS $$
declare
  used numeric := (select count(*) from public.outbox where sent_at > now() - interval '24 hours');
  first_to_wait integer := case when used >= daily_quota * 0.8 then 1 when used >= daily_quota * 0.5 then 2 else 3 end;
begin
  update public.outbox set waits_for_quota = true, next_attempt_at = now() + interval '30 minutes'
  where id in (
    select id from public.outbox where status = 'pending' and priority >= first_to_wait and next_attempt_at <= now()
    for update skip locked);

  return query
  update public.outbox set attempts = attempts + 1, next_attempt_at = now() + interval '2 minutes', waits_for_quota = false
  where id = (
    select id from public.outbox where status = 'pending' and priority < first_to_wait and next_attempt_at <= now()
    order by priority, next_attempt_at, created_at limit 1 for update skip locked)
  returning *;
end $$;

-- Counts one attempt, and gives the limit that refuses it, or null. The subject is the visitor's address
-- unless one is given; 'everyone' is the whole site. Visitors with no known address have `shared_per_hour`
-- between them, or no limit if that is null. With `counting` off, it only asks. An attempt with the
-- `repeat_key` of one that was let through is let through again, and spends nothing.
CREATE FUNCTION public.limit_reached(bucket text, per_hour integer, shared_per_hour integer DEFAULT NULL::integer, subject text DEFAULT NULL::text, headers jsonb DEFAULT NULL::jsonb, counting boolean DEFAULT true, repeat_key text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  who text := coalesce(subject, public.caller_address(headers));
  applies jsonb := case
    when who is null then private.limit_of(bucket, 'shared', shared_per_hour)
    when subject is null then private.limit_of(bucket, 'address', per_hour)
    when subject = 'everyone' then private.limit_of(bucket, 'site', per_hour)
    else private.limit_of(bucket, 'subject', per_hour)
  end;
  repeats text := bucket || ':repeats';
  repeat text := coalesce(who, '') || ' ' || repeat_key;
  made integer;
begin
  if applies ->> 'limit' is null then return null; end if;
  if not counting then
    select a.total + 1 into made from private.attempts a
    where (a.bucket, a.subject_hash) = (limit_reached.bucket, private.keyed_hash(who))
      and a.hour_started_at > now() - interval '1 hour';
  else
    if repeat is not null then
      if private.add_attempt(repeats, repeat) > 1 then return null; end if;
    end if;
    made := private.add_attempt(bucket, who);
  end if;
  if coalesce(made, 1) <= (applies ->> 'limit')::bigint then return null; end if;

  if counting and repeat is not null then
    delete from private.attempts a where (a.bucket, a.subject_hash) = (repeats, private.keyed_hash(repeat));
  end if;
  return private.note_refusal(applies);
end $$;

-- Needs no word from the provider, which may be down: a PayPal order that is closed here is never captured.
CREATE FUNCTION public.mark_donation_replaced(donation_id uuid) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  with replaced as (
    select id from public.donations
    where id = donation_id and checkout_status in ('open', 'expired', 'failed') for no key update)
  select private.withdraw(id) from replaced;
  update public.donations set replaced_at = coalesce(replaced_at, now())
  where id = donation_id and checkout_status in ('expired', 'failed');
$$;

-- For mail that the service will never take. It stays in the table for staff to see.
CREATE FUNCTION public.mark_mail_failed(mail_id uuid, reason text) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.outbox set status = 'failed', last_error = reason where id = mail_id and status = 'pending'
$$;

CREATE FUNCTION public.mark_mail_sent(mail_id uuid, provider_mail_id text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform pg_advisory_xact_lock(hashtextextended('mail ' || provider_mail_id, 0));
  update public.outbox set status = 'sent', sent_at = now(), provider_id = provider_mail_id, last_error = null
  where id = mail_id;
  perform private.apply_bounce(provider_mail_id);
end $$;

-- The reason is kept without any address in it, since erasing a donor does not reach it.
CREATE FUNCTION public.mark_mail_undelivered(provider_mail_id text, cause text, reason text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform pg_advisory_xact_lock(hashtextextended('mail ' || provider_mail_id, 0));
  insert into private.bounces (provider_id, cause, reason)
  values (provider_mail_id, cause, regexp_replace(left(reason, 1000), '[^\s<>]+@[^\s<>]*', '…', 'g'))
  on conflict do nothing;
  perform private.apply_bounce(provider_mail_id);
  delete from private.bounces where provider_id in (
    select provider_id from private.bounces where received_at < now() - interval '7 days' for update skip locked);
end $$;

CREATE FUNCTION public.my_gifts(token text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object('email', link.email, 'donations', (
    select coalesce(jsonb_agg(private.donation_summary(donation) order by coalesce(
      (select min(paid_at) from public.payments where donation_id = donation.id), donation.created_at) desc), '[]')
    from private.gifts_of(link.email) donation
  ), 'map', private.map_of_gifts(array(select id from private.gifts_of(link.email))))
  from public.gifts_links link where token_hash = sha256(convert_to(token, 'UTF8')) and expires_at > now()
$$;

CREATE FUNCTION public.note_failed_checkout(donation_id uuid, attempt integer) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update public.donations set checkout_attempt = attempt + 1 where id = donation_id and checkout_attempt = attempt
$$;

-- Other values under the same key, such as a mended address, replace the forest while it is unconfirmed.
CREATE FUNCTION public.open_personal_forest(request_key uuid, form jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  given public.forests := jsonb_populate_record(null::public.forests, form);
  made uuid;
begin
  perform pg_advisory_xact_lock(hashtext('personal forest'), hashtext(request_key::text));
  if public.is_forest_requested(request_key, form) then return; end if;
  perform private.drop_unconfirmed_forests(array(
    select forest_id from private.personal_forests request where request.request_key = open_personal_forest.request_key));
  update private.personal_forests request set request_key = null
  where request.request_key = open_personal_forest.request_key;

  while made is null loop
    insert into public.forests (slug, kind, language, title, story, picture, goal, ends_on, owner_email, notice_version, opened_at)
    values (private.personal_slug(given.title), 'personal', given.language, given.title, given.story, given.picture,
      given.goal, given.ends_on, given.owner_email, given.notice_version, null)
    on conflict (slug) do nothing returning id into made;
  end loop;
  insert into private.personal_forests (forest_id, request_key) values (made, open_personal_forest.request_key);
  -- The address is unproven, so nothing that the visitor typed goes in this e-mail.
  perform private.queue_mail('forest-confirm', given.owner_email, given.language,
    private.new_forest_link(made) || jsonb_build_object('expiresInDays', private.days_to_confirm()));
end $$;

-- Waits 5 s, 10 s, 20 s and so on up to an hour, and never gives up. When the service itself asks
-- for a pause, all mail waits that long.
CREATE FUNCTION public.postpone_mail(mail_id uuid, reason text, pause_seconds integer DEFAULT NULL::integer) RETURNS void
    LANGUAGE sql
    SET search_path TO ''
    AS $$
  update public.outbox set
    last_error = reason,
    next_attempt_at = now() + make_interval(
      secs => coalesce(pause_seconds, least(5 * 2 ^ least(attempts - 1, 10), 3600)))
  where id = mail_id and status = 'pending';

  update public.outbox set next_attempt_at = now() + make_interval(secs => pause_seconds)
  where status = 'pending' and next_attempt_at < now() + make_interval(secs => pause_seconds);
$$;

CREATE FUNCTION public.project_figures(project text) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'figures', private.tree_figures('project', array[nullif(project, '')]),
    'plantings', array(
      select private.public_planting(planting) from private.planting_figures planting
      where project_slug = project order by planted_on desc, number desc limit 6))
$$;

CREATE FUNCTION public.public_forests(skip integer DEFAULT 0, size integer DEFAULT 24) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select private.forest_summary(forest) from public.forests forest
    where is_listed and private.is_readable(forest)
    order by private.takes_gifts(forest) desc, is_featured desc, created_at desc, id
    offset greatest(skip, 0) limit least(greatest(size, 0), 500)))
$$;

-- In the order of their numbers, at most 500 at once.
CREATE FUNCTION public.public_plantings(after integer DEFAULT 0, size integer DEFAULT 500) RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select to_jsonb(array(
    select private.public_planting(planting) from private.planting_figures planting
    where number > coalesce(after, 0) order by number limit greatest(least(size, 500), 0)))
$$;

CREATE FUNCTION public.queue_forest_mail() RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  owner private.personal_forests;
  forest public.forests;
  due text[];
  facts jsonb;
  planted integer;
begin
  for owner in
    select * from private.personal_forests where forest_id in (select private.forests_with_mail_due())
    limit 200 for update skip locked
  loop
    select * into forest from public.forests where id = owner.forest_id;
    due := private.forest_mail_due(owner, forest);
    facts := jsonb_build_object(
      'slug', forest.slug, 'title', forest.title, 'goal', forest.goal, 'trees', private.forest_trees(forest.id));

    if 'forest-first-gift' = any (due) then
      perform private.queue_mail('forest-first-gift', forest.owner_email, forest.language,
        facts || private.new_forest_link(forest.id));
      update private.personal_forests set first_gift_told_at = now() where forest_id = forest.id;
    end if;
    if 'forest-goal' = any (due) then
      perform private.queue_mail('forest-goal', forest.owner_email, forest.language,
        facts || jsonb_build_object('isOpen', private.takes_gifts(forest)) || private.new_forest_link(forest.id));
      update private.personal_forests set goal_told_at = now() where forest_id = forest.id;
    end if;
    if 'forest-planted' = any (due) then
      planted := private.told_forest_trees(forest.id);
      update private.personal_forests set has_untold_planting = false where forest_id = forest.id;
      continue when planted <= owner.planted_trees_told;
      perform private.queue_mail('forest-planted', forest.owner_email, forest.language,
        facts || jsonb_build_object('planted', planted) || private.new_forest_link(forest.id));
      update private.personal_forests set planting_told_at = now(), planted_trees_told = planted where forest_id = forest.id;
    end if;
  end loop;
end $$;

-- Reading a link does not use it up.
CREATE FUNCTION public.read_member_link(token text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object('email', email, 'role', role) from private.live_link(token)
$$;

CREATE FUNCTION public.read_personal_forest(token text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.owned_forest(private.forest_of_link(token))
$$;

-- `enter_team`, for programs that know of no edition and expect no answer.
CREATE FUNCTION public.register_team(full_name text, email text, phone text, team_name text, language text, notice_version text DEFAULT NULL::text, idempotency_key text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform public.enter_team(full_name, email, phone, team_name, language, notice_version, idempotency_key);
end $$;

-- After a failure, so that the person can try again at once.
CREATE FUNCTION public.release_member_link(token text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update private.member_links set held_until = null where token_hash = private.hash_of(token)
$$;

-- Makes `replacement_id` the attempt that can be paid, unless the gift has been given meanwhile: then it
-- is the one withdrawn. Answers { isGiven, open }, the latter being what the providers still have to close.
CREATE FUNCTION public.replace_attempts(token text, replacement_id uuid) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  earlier public.donations;
  replacement public.donations;
  first_id uuid;
  still_open uuid[] := '{}';
begin
  select coalesce(first_attempt_id, id) into first_id from public.donations where receipt_token = token;
  -- A gift's replacements take turns, so that each sees the ones before it.
  perform pg_advisory_xact_lock(hashtextextended('attempts ' || first_id, 0));
  perform from public.donations where first_attempt_id = first_id or id in (first_id, replacement_id)
  order by id for no key update;
  select * into earlier from public.donations where receipt_token = token;
  select * into strict replacement from public.donations where id = replacement_id;

  if earlier.created_at < replacement.created_at and private.may_be_retried_by(earlier, replacement.email)
    and replacement.first_attempt_id is null and replacement.withdrawn_at is null
  then
    if not exists (select from private.attempts_of(earlier) attempt where private.is_given(attempt)) then
      still_open := array(select id from private.attempts_of(earlier) where checkout_status = 'open');
      perform public.mark_donation_replaced(id) from private.attempts_of(earlier) where withdrawn_at is null;
    else
      perform public.mark_donation_replaced(replacement_id);
      -- A gift code has paid by now.
      update public.payments set attention = coalesce(attention, 'late') where donation_id = replacement_id;
    end if;
    update public.donations set first_attempt_id = first_id where id = replacement_id returning * into replacement;
  end if;
  return jsonb_build_object(
    'isGiven', replacement.withdrawn_at is not null and private.has_been_given(replacement), 'open', still_open);
end $$;

-- Without `may_replace`, the caller has only the confirmation ID and the e-mail, which others may know.
-- `details` has the columns of a request. With `covers_renewals: false` it starts no standing details.
CREATE FUNCTION public.request_tax_receipt(of_donation uuid, details jsonb, may_replace boolean DEFAULT true) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  given public.tax_receipts := jsonb_populate_record(null::public.tax_receipts, details);
  wanted jsonb := private.tax_details_json(given);
  donation public.donations;
  standing jsonb;
  stands boolean;
  covered uuid[];
  held_by_others uuid[];
  earlier public.tax_receipts;
begin
  select * into strict donation from public.donations where id = of_donation for no key update;
  standing := private.standing_details_of(donation.id);
  if standing is null and not exists (
    select from public.payments where donation_id = donation.id and accepted and net > 0
  ) then return jsonb_build_object('refusal', 'not_paid'); end if;
  if donation.method = 'gift' then return jsonb_build_object('refusal', 'not_invoiceable'); end if;

  select array_agg(id) filter (where is_free), array_agg(id order by number desc) filter (where not is_free)
  into covered, held_by_others
  from private.open_to_request(donation.id, by_staff => false) open,
    lateral (select may_replace or coalesce(open.details = wanted, true)) compared (is_free);
  stands := private.will_renew(donation) and case
    when standing is not null then may_replace
    when details -> 'covers_renewals' = 'false' then false
    -- The confirmation ID starts them only with a gift's first request, so it cannot undo a stop.
    else may_replace or not exists (
      select from public.tax_receipts join public.payments on id = payment_id where donation_id = donation.id)
  end;

  if covered is null and not stands then
    if held_by_others is null and standing is null then return jsonb_build_object('refusal', 'already_invoiced'); end if;
    -- The real donor gets the link that can correct it, at most once an hour.
    select * into earlier from public.tax_receipts where payment_id = held_by_others[1];
    donation.language := coalesce(earlier.language, donation.language);
    perform private.mail_tax_request(
      donation, coalesce(private.tax_details_json(earlier), standing), coalesce(cardinality(held_by_others), 0))
    where not exists (
      select from public.outbox
      where recipient = donation.email and kind = 'tax-receipt-requested'
        and payload ->> 'confirmationId' = donation.confirmation_id and created_at > now() - interval '1 hour');
    return jsonb_build_object('refusal', 'already_requested');
  end if;

  covered := coalesce(covered, '{}');
  donation.language := given.language;
  if private.store_tax_request(donation.id, given, covered, stands) then
    perform private.mail_tax_request(donation, wanted, cardinality(covered));
  end if;
  return jsonb_build_object('paymentCount', cardinality(covered), 'coversRenewals', stands or coalesce(standing = wanted, false));
end $$;

-- For `npm run doctor`.
CREATE FUNCTION public.retention_minutes_overdue() RETURNS integer
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select greatest(floor(extract(epoch from now() - retention_due_at) / 60), 0)::integer from private.settings
$$;

-- One e-mail for all of an address's forests. Anyone may have typed an unconfirmed one, so it is not named.
CREATE FUNCTION public.send_forest_links(mailbox text, in_language text) RETURNS void
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select private.queue_mail('forest-link', mailbox, in_language, jsonb_build_object('forests', jsonb_agg(
    jsonb_build_object('title', case when opened_at is not null then title end) || private.new_forest_link(id)
    order by opened_at desc nulls last)))
  from (
    (select * from public.forests where owner_email = mailbox and opened_at is not null order by opened_at desc limit 50)
    union all
    (select * from public.forests where owner_email = mailbox and opened_at is null order by created_at desc limit 1)
  ) owned
  having count(*) > 0
$$;

CREATE FUNCTION public.send_gifts_link(mailbox text, in_language text, valid_hours integer) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  token text := private.new_token();
begin
  delete from public.gifts_links where expires_at <= now();
  if not exists (select from private.gifts_of(mailbox)) then return; end if;
  insert into public.gifts_links
  values (sha256(convert_to(token, 'UTF8')), mailbox, now() + make_interval(hours => valid_hours));
  perform private.queue_mail('gifts-link', mailbox, in_language,
    jsonb_build_object('linkToken', token, 'expiresInHours', valid_hours));
end $$;

-- Earlier links stay good, or a stranger who asks for one would spoil the member's.
CREATE FUNCTION public.send_password_link(mailbox text, in_language text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform private.lock_members();
  delete from private.member_links where role is null and expires_at <= now();
  perform private.mail_member_link(gen_random_uuid(), email, null, in_language) from public.staff where email = mailbox;
end $$;

-- Gives the state of a link's consent, after confirming or withdrawing it if `wanted` says so. Null for a bad link.
CREATE FUNCTION public.set_consent(consent_token text, wanted boolean DEFAULT NULL::boolean) RETURNS text
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  update private.consents consent set
    confirmed_at = case when wanted then now() end, withdrawn_at = case when not wanted then now() end,
    times_asked = 0
  where token = consent_token and not private.has_lapsed(consent) and wanted = (confirmed_at is null);
  select case when confirmed_at is not null then 'confirmed' when withdrawn_at is not null then 'withdrawn' else 'asked' end
  from private.consents consent where token = consent_token and not private.has_lapsed(consent);
$$;

CREATE FUNCTION public.set_staff_role(account uuid, new_role text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  member public.staff;
begin
  perform private.lock_members();
  select * into member from public.staff where user_id = account;
  perform private.refuse_if(not found, 'not_found');
  if member.role = new_role then return; end if;
  perform private.refuse_if(private.is_last_admin(account), 'last_admin');
  update public.staff set role = new_role where user_id = account;
  perform private.audit('member_role_changed', member.email,
    jsonb_build_object('role', jsonb_build_object('from', member.role, 'to', new_role)));
end $$;

-- False for a token that nobody has.
CREATE FUNCTION public.set_tree_news(news_token text, wanted boolean) RETURNS boolean
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  with reader as (
    update private.news_readers set stopped_at = case when not wanted then coalesce(stopped_at, now()) end
    where token = news_token returning email
  ), unsent as (
    delete from public.outbox
    where not wanted and recipient = (select email from reader) and kind = 'tree-news' and status <> 'sent'
  )
  select exists (select from reader)
$$;

-- For the doctor.
CREATE FUNCTION public.site_build_status() RETURNS jsonb
    LANGUAGE sql STABLE SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select jsonb_build_object(
    'failure', (select last_error from private.site_changes where last_error is not null order by id limit 1),
    'minutesWaiting', (
      select floor(extract(epoch from now() - min(changed_at)) / 60) from private.site_changes where not is_done))
$$;

-- A gift gets its forest, its source and the project that its forest or its code names.
CREATE FUNCTION public.start_donation(form jsonb, paying_code text DEFAULT NULL::text) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  given public.donations := jsonb_populate_record(null::public.donations, form);
  donation public.donations;
  gift public.gift_codes;
  batch public.gift_code_batches;
  forest public.forests;
  detour jsonb;
  shown public.donations := private.repriced(given, coalesce((form ->> 'shown_price')::integer, given.tree_price));
  takes_lower boolean := coalesce((form ->> 'takes_lower_price')::boolean, true);
begin
  if given.method = 'gift' then
    select * into gift from public.gift_codes
    where code = paying_code and coalesce(expires_at > now(), true) and not is_cancelled;
    -- A code that cannot pay is refused below, for its own reason.
    given := private.repriced(given, coalesce(
      case given.kind when 'photo' then gift.photo_price else gift.tree_price end, shown.tree_price));
    if (form ->> 'asks_for_detour')::boolean then detour := private.code_detour(gift, form); end if;
  end if;
  if (given.amount, given.amount / given.tree_price) <> (shown.amount, shown.amount / shown.tree_price)
    and not (takes_lower and given.tree_price < shown.tree_price) or detour is not null
  then
    -- A repeat has its price already, and is answered with its donation.
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    return case
      when donation.request_digest = given.request_digest then jsonb_build_object('donation', to_jsonb(donation))
      when gift.code is null then jsonb_build_object('refusal', 'price_changed')
      else jsonb_strip_nulls(jsonb_build_object('refusal', 'price_changed', 'detour', detour,
        'prices', jsonb_build_object('tree', gift.tree_price, 'photo', gift.photo_price)))
    end;
  end if;

  -- A company paid for its codes, so they count for its forest on any page, and after its end too.
  select * into batch from public.gift_code_batches where id = gift.batch_id;
  select * into forest from public.forests
  where case when batch.forest_id is null then slug = form ->> 'forest' and private.takes_gifts(forests)
    else id = batch.forest_id end;

  insert into public.donations (
    idempotency_key, request_digest, kind, method, amount, tree_price, tree_names, project_slug, dedication,
    email, first_name, last_name, phone, language, notice_version, public_name, donor_type,
    forest_id, utm_source, utm_medium, utm_campaign, referring_site, is_present, wants_updates
  ) values (
    given.idempotency_key, given.request_digest, given.kind, given.method, given.amount, given.tree_price,
    given.tree_names, coalesce(batch.project_slug, forest.project_slug, given.project_slug), given.dedication,
    given.email, given.first_name, given.last_name, given.phone, given.language, given.notice_version,
    given.public_name, given.donor_type,
    forest.id, given.utm_source, given.utm_medium, given.utm_campaign, given.referring_site,
    coalesce(given.is_present, false), coalesce(given.wants_updates, false)
  ) on conflict (idempotency_key) do nothing returning * into donation;

  if donation.id is null then
    select * into donation from public.donations where idempotency_key = given.idempotency_key;
    if donation.request_digest is distinct from given.request_digest then
      return jsonb_build_object('refusal', 'key_spent');
    end if;
    -- The box is no part of the gift, so a repeat may have changed it.
    update public.donations set wants_updates = given.wants_updates
    where id = donation.id and wants_updates <> given.wants_updates;
  elsif donation.is_present then
    perform private.store_present(donation, form -> 'present');
  elsif donation.method = 'gift' then
    update public.gift_codes set balance = balance - donation.amount
    where code = paying_code and balance >= donation.amount and coalesce(expires_at > now(), true)
      and not is_cancelled;
    if not found then
      delete from public.donations where id = donation.id;
      select * into gift from public.gift_codes where code = paying_code;
      return case
        when gift.code is null then jsonb_build_object('refusal', 'gift_code_unknown')
        when gift.is_cancelled then jsonb_build_object('refusal', 'gift_code_cancelled')
        when gift.expires_at <= now() then jsonb_build_object('refusal', 'gift_code_expired')
        else jsonb_build_object('refusal', 'gift_code_insufficient', 'balance', gift.balance)
      end;
    end if;
    perform private.record_payment(donation, jsonb_build_object(
      'id', donation.id, 'channel', 'gift', 'currency', 'MXN', 'gross', donation.amount,
      'net', donation.amount, 'paidAt', now()
    ), paying_code);
    update public.donations set checkout_status = 'complete' where id = donation.id returning * into donation;
  end if;
  return jsonb_build_object('donation', to_jsonb(donation));
end $$;

-- `start_donation` for a visitor, or else the limit that refuses it. A form that was taken before spends
-- nothing, and neither does a `paying_code` of null, which stands for text that cannot be a code.
CREATE FUNCTION public.start_donation_within_limits(form jsonb, paying_code text, headers jsonb, limits jsonb) RETURNS jsonb
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    SET statement_timeout TO '55s'
    AS $$
declare
  form_key uuid := form ->> 'idempotency_key';
  is_gift boolean := form ->> 'method' = 'gift';
  address text := public.caller_address(headers);
  reached jsonb;
  answer jsonb;
begin
  perform pg_advisory_xact_lock(hashtextextended('donation-form ' || form_key, 0));
  if is_gift and paying_code is null or exists (select from public.donations where idempotency_key = form_key) then
    return public.start_donation(form, paying_code);
  end if;

  reached := case
    when is_gift then private.gift_code_limit_reached(paying_code, form_key, headers, limits)
    else private.checkout_limit_reached(address, form ->> 'email', limits)
  end;
  if reached is not null then return jsonb_build_object('reached', reached); end if;

  answer := public.start_donation(form, paying_code);
  if answer -> 'donation' is null then return answer; end if;
  if is_gift then
    -- An office makes typos in step with its gifts, so each gift takes one back. The site's cap keeps them all.
    update private.attempts set total = total - 1
    where (bucket, subject_hash) = ('wrong-gift-codes', private.keyed_hash(address)) and total > 0;
  else
    insert into private.started_checkouts (donation_id, bucket, subject_hash)
    values ((answer #>> '{donation,id}')::uuid, 'unpaid-checkouts', private.keyed_hash(address));
  end if;
  return answer;
end $$;

-- The requests that were already made stay. Answers as `donation_tax_requests` does.
CREATE FUNCTION public.stop_standing_tax_details(token text) RETURNS jsonb
    LANGUAGE sql SECURITY DEFINER
    SET search_path TO ''
    AS $$
  select from public.donations where receipt_token = token for no key update;
  delete from public.standing_tax_details where donation_id = (select id from public.donations where receipt_token = token);
  select public.donation_tax_requests(token);
$$;

-- `reported` is a list of ProviderPayoutLine. Without `next_after`, this page was the last.
CREATE FUNCTION public.store_payout_lines(of_payout text, reported jsonb, next_after text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  update public.payouts set
    lines = case when next_after is null then 'stored' else lines end,
    lines_due_at = case when next_after is not null then now() end, lines_after = next_after
  where id = of_payout and lines = 'listed';
  insert into public.payout_lines (payout_id, id, category, source_id, description, happened_at, gross, fee)
  select of_payout, id, category, "sourceId", description, at, gross, fee
  from jsonb_to_recordset(reported) as line (
    id text, category text, "sourceId" text, description text, at timestamptz, gross bigint, fee bigint)
  on conflict do nothing;
end $$;

-- Without `next_after`, this page was the last.
CREATE FUNCTION public.store_payout_search(reported jsonb, next_after text DEFAULT NULL::text) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
begin
  perform public.store_payouts(reported);
  if next_after is not null then
    update private.payout_search set due_at = now(), after_id = next_after where is_the_row;
    return;
  end if;
  update private.payout_search set complete_at = began_at where is_the_row;
  delete from private.movements_to_pay_out using public.movements line
  where line.id = movement_id
    and (voided_at is not null or exists (select from public.payout_lines where id = balance_transaction_id));
end $$;

-- `reported` is a list of ProviderPayout (packages/server/providers/payoutTypes.ts).
-- A payout only moves forward, so a slow answer cannot undo a later one.
CREATE FUNCTION public.store_payouts(reported jsonb) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  stages constant text[] := array['pending', 'in_transit', 'paid', 'failed', 'canceled'];
begin
  insert into public.payouts as known (
    id, amount, currency, status, created_at, arrives_on, bank_reference, descriptor, failure, lines, lines_due_at)
  select id, amount, currency, status, "createdAt", "arrivesOn", "bankReference", descriptor, failure, lines,
    case when lines = 'listed' then now() end
  from jsonb_to_recordset(reported) as payout (
    id text, amount bigint, currency text, status text, "createdAt" timestamptz, "arrivesOn" date,
    "bankReference" text, descriptor text, failure text, lines text)
  order by id
  on conflict (id) do update set
    status = excluded.status, arrives_on = excluded.arrives_on, descriptor = excluded.descriptor,
    failure = excluded.failure, bank_reference = coalesce(excluded.bank_reference, known.bank_reference),
    lines = case when known.lines in ('listed', 'stored') then known.lines else excluded.lines end,
    lines_due_at = case when known.lines in ('listed', 'stored') then known.lines_due_at else excluded.lines_due_at end
  where array_position(stages, excluded.status) >= array_position(stages, known.status);
end $$;

-- After the password is set.
CREATE FUNCTION public.use_member_link(token text, account uuid) RETURNS void
    LANGUAGE plpgsql SECURITY DEFINER
    SET search_path TO ''
    AS $$
declare
  link private.member_links;
begin
  perform private.lock_members();
  link := private.live_link(token);
  -- A reset has no role, and must never add an admin for want of one.
  perform public.admit_staff(account, coalesce(link.role, 'field'));
end $$;

CREATE TABLE private.attempts (
    bucket text NOT NULL,
    subject_hash bytea NOT NULL,
    hour_started_at timestamp with time zone DEFAULT now() NOT NULL,
    total integer DEFAULT 1 NOT NULL
);

-- A row outlives both its planting and its being taken back, so that a late record is held and not refused.
CREATE TABLE private.batch_members (
    planting_id uuid NOT NULL,
    user_id uuid NOT NULL,
    is_current boolean DEFAULT true NOT NULL
);

-- What the mail service took and then could not deliver. Its word can come before `mark_mail_sent` has
-- stored the ID, so it is kept here for a few days.
CREATE TABLE private.bounces (
    provider_id text NOT NULL,
    cause text NOT NULL,
    reason text NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT bounces_cause_check CHECK ((cause = ANY (ARRAY['bounced'::text, 'failed'::text, 'quota'::text])))
);

-- Whom a code was mailed to. Erasing them blanks the row, so that their code is never handed out again.
CREATE TABLE private.code_recipients (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    code text NOT NULL,
    batch_id uuid NOT NULL,
    mailing uuid NOT NULL,
    created_at timestamp with time zone DEFAULT now() NOT NULL,
    email text,
    former_emails text[] DEFAULT '{}'::text[] NOT NULL,
    name text,
    language text NOT NULL,
    message text NOT NULL,
    CONSTRAINT code_recipients_email_check CHECK (private.is_email(email)),
    CONSTRAINT code_recipients_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT code_recipients_message_check CHECK ((private.character_count(message) <= 500))
);

CREATE VIEW private.counted_forest_givers AS
 SELECT forest_id,
    COALESCE(email, ''::text) AS email,
    private.name_key(public_name) AS name_key,
    donor_type,
    (array_agg(public_name ORDER BY created_at, id))[1] AS public_name,
    sum(tree_count) AS trees
   FROM public.donations
  WHERE ((forest_id IS NOT NULL) AND (public_name IS NOT NULL) AND (tree_count > 0))
  GROUP BY forest_id, COALESCE(email, ''::text), (private.name_key(public_name)), donor_type;

CREATE TABLE private.desk_requests (
    key uuid NOT NULL,
    digest text NOT NULL
);

-- Release 0.1.0 kept only private.imported_rows, whose hashes name no gift. Those "early" rows are matched
-- to their trees by an old ID, or by a hash of what the trees still show of the row.
CREATE TABLE private.early_trees (
    tree_id text NOT NULL COLLATE pg_catalog."C",
    likeness uuid,
    has_entry boolean DEFAULT false NOT NULL
);

-- Each e-mail to a forest's owner has a link of its own, of which only the hash is kept.
CREATE TABLE private.forest_links (
    token_hash bytea NOT NULL,
    forest_id uuid NOT NULL,
    expires_at timestamp with time zone DEFAULT (now() + '90 days'::interval) NOT NULL
);

-- Rows are known again by a keyed hash of what they say. Equal rows are separate gifts, so each has an entry.
CREATE TABLE private.history_rows (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    content_key uuid NOT NULL,
    waiting_key uuid,
    donation_id uuid NOT NULL,
    tree_ids text[] NOT NULL,
    is_erased boolean DEFAULT false NOT NULL,
    details jsonb DEFAULT '{}'::jsonb NOT NULL
);

-- A keyed hash of each row of history, by which the same row is known again.
CREATE TABLE private.imported_rows (
    fingerprint uuid NOT NULL
);

-- Stripe's movements that may be in no payout, so that finding those does not read the whole ledger.
-- A row may outstay its payout, and is then passed over.
CREATE TABLE private.movements_to_pay_out (
    movement_id uuid NOT NULL
);

CREATE TABLE private.news_readers (
    email text NOT NULL,
    token text DEFAULT private.new_token() NOT NULL,
    sent_at timestamp with time zone DEFAULT now() NOT NULL,
    stopped_at timestamp with time zone
);

-- The hourly search for payouts whose webhook never came. It has one row, from the first search on.
CREATE TABLE private.payout_search (
    is_the_row boolean DEFAULT true NOT NULL,
    due_at timestamp with time zone NOT NULL,
    began_at timestamp with time zone NOT NULL,
    after_id text,
    complete_at timestamp with time zone,
    CONSTRAINT payout_search_is_the_row_check CHECK (is_the_row)
);

-- A row never outlives its transaction.
CREATE TABLE private.pending_figures (
    id uuid DEFAULT gen_random_uuid() NOT NULL,
    transaction_id xid8 DEFAULT pg_current_xact_id() NOT NULL,
    changes private.figure_totals[] NOT NULL,
    plantings uuid[] NOT NULL,
    payments uuid[] NOT NULL,
    givers private.forest_givers[] DEFAULT '{}'::private.forest_givers[] NOT NULL,
    moved_gifts uuid[] DEFAULT '{}'::uuid[] NOT NULL,
    codes text[] DEFAULT '{}'::text[] NOT NULL
);

-- How many a limit that visitors share has turned away, hour by hour.
CREATE TABLE private.refusals (
    bucket text NOT NULL,
    hour timestamp with time zone DEFAULT date_trunc('hour'::text, now()) NOT NULL,
    first_at timestamp with time zone DEFAULT now() NOT NULL,
    refused integer NOT NULL,
    messages_before bigint
);

CREATE SEQUENCE private.refused_messages
    START WITH 0
    INCREMENT BY 1
    MINVALUE 0
    NO MAXVALUE
    CACHE 1;

-- The donations to ask their provider about again, because a line of theirs lacks its fee or its day.
-- It is apart from `next_check_at`, so that years of old gifts neither delay new ones nor count as overdue.
CREATE TABLE private.rereadings (
    donation_id uuid NOT NULL,
    due_at timestamp with time zone NOT NULL,
    tries integer DEFAULT 0 NOT NULL
);

CREATE TABLE private.settings (
    is_the_only_row boolean DEFAULT true NOT NULL,
    address_header text,
    limit_factor integer DEFAULT 1 NOT NULL,
    hash_key text DEFAULT ((gen_random_uuid())::text || (gen_random_uuid())::text) NOT NULL,
    public_position_metres integer DEFAULT 100 NOT NULL,
    retention_due_at timestamp with time zone DEFAULT now() NOT NULL,
    CONSTRAINT settings_address_header_check CHECK ((address_header = lower(address_header))),
    CONSTRAINT settings_is_the_only_row_check CHECK (is_the_only_row),
    CONSTRAINT settings_limit_factor_check CHECK ((limit_factor > 0)),
    CONSTRAINT settings_public_position_metres_check CHECK ((public_position_metres > 0))
);

-- Changes to what a build of the site would write. An edit only adds a row, so it never waits for another.
CREATE TABLE private.site_changes (
    id bigint NOT NULL,
    changed_at timestamp with time zone DEFAULT clock_timestamp() NOT NULL,
    call_id uuid,
    attempts integer DEFAULT 0 NOT NULL,
    last_error text,
    is_done boolean DEFAULT false NOT NULL,
    wait_until timestamp with time zone
);

ALTER TABLE private.site_changes ALTER COLUMN id ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME private.site_changes_id_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

-- The checkouts of the last hour, by the counter of the address that started them.
CREATE TABLE private.started_checkouts (
    donation_id uuid NOT NULL,
    bucket text NOT NULL,
    subject_hash bytea NOT NULL,
    started_at timestamp with time zone DEFAULT now() NOT NULL
);

-- All those parts as one map. It has no row while nothing is planted.
CREATE TABLE private.whole_map (
    is_the_only_row boolean DEFAULT true NOT NULL,
    map jsonb NOT NULL,
    CONSTRAINT whole_map_is_the_only_row_check CHECK (is_the_only_row)
);

-- SQL cannot delete a stored file. The `desk-files` function deletes those that are listed here.
CREATE TABLE public.discarded_files (
    bucket text NOT NULL,
    path text NOT NULL
);

-- The expiring links of "I lost my ID".
CREATE TABLE public.gifts_links (
    token_hash bytea NOT NULL,
    email text NOT NULL,
    expires_at timestamp with time zone NOT NULL
);

CREATE TABLE public.outside_invoice_payments (
    payment_id uuid NOT NULL,
    invoice_id uuid NOT NULL,
    amount bigint NOT NULL,
    CONSTRAINT outside_invoice_payments_amount_check CHECK ((amount > 0))
);

ALTER TABLE public.plantings ALTER COLUMN number ADD GENERATED ALWAYS AS IDENTITY (
    SEQUENCE NAME public.plantings_number_seq
    START WITH 1
    INCREMENT BY 1
    NO MINVALUE
    NO MAXVALUE
    CACHE 1
);

CREATE TABLE public.presents (
    donation_id uuid NOT NULL,
    recipient_name text NOT NULL,
    recipient_email text,
    message text,
    send_at timestamp with time zone NOT NULL,
    photo_price integer NOT NULL,
    CONSTRAINT presents_message_check CHECK (((private.character_count(message) >= 1) AND (private.character_count(message) <= 300))),
    CONSTRAINT presents_photo_price_check CHECK ((photo_price > 0)),
    CONSTRAINT presents_recipient_email_check CHECK (private.is_email(recipient_email)),
    CONSTRAINT presents_recipient_name_check CHECK ((private.character_count(recipient_name) <= 60))
);

CREATE TABLE public.provider_events (
    provider text NOT NULL,
    event_id text NOT NULL,
    type text NOT NULL,
    donation_id uuid NOT NULL,
    received_at timestamp with time zone DEFAULT now() NOT NULL
);

CREATE TABLE public.staff (
    user_id uuid NOT NULL,
    email text NOT NULL,
    added_at timestamp with time zone DEFAULT now() NOT NULL,
    role text DEFAULT 'admin'::text NOT NULL,
    CONSTRAINT staff_role_check CHECK ((role = ANY (ARRAY['admin'::text, 'office'::text, 'field'::text])))
);

-- The details with which each renewal of a running monthly gift makes its own request. Stopping them deletes the row.
-- Earlier requests get none: their donors were told that a request covers the payments made so far.
CREATE TABLE public.standing_tax_details (
    donation_id uuid NOT NULL,
    given_at timestamp with time zone DEFAULT now() NOT NULL,
    rfc text NOT NULL,
    legal_name text NOT NULL,
    postal_code text NOT NULL,
    regime text NOT NULL,
    cfdi_use text NOT NULL,
    language text NOT NULL,
    notice_version text,
    CONSTRAINT standing_tax_details_language_check CHECK ((language = ANY (ARRAY['es'::text, 'en'::text]))),
    CONSTRAINT standing_tax_details_legal_name_check CHECK (((private.character_count(legal_name) >= 1) AND (private.character_count(legal_name) <= 200))),
    CONSTRAINT standing_tax_details_postal_code_check CHECK ((postal_code ~ '^[0-9]{5}$'::text)),
    CONSTRAINT standing_tax_details_rfc_check CHECK ((rfc ~ '^[A-ZÑ&]{3,4}[0-9]{6}[A-Z0-9]{3}$'::text))
);

ALTER TABLE ONLY private.attempts
    ADD CONSTRAINT attempts_pkey PRIMARY KEY (bucket, subject_hash);

ALTER TABLE ONLY private.batch_members
    ADD CONSTRAINT batch_members_pkey PRIMARY KEY (planting_id, user_id);

ALTER TABLE ONLY private.bounces
    ADD CONSTRAINT bounces_pkey PRIMARY KEY (provider_id);

ALTER TABLE ONLY private.code_recipients
    ADD CONSTRAINT code_recipients_code_key UNIQUE (code);

ALTER TABLE ONLY private.code_recipients
    ADD CONSTRAINT code_recipients_email_batch_id_key UNIQUE (email, batch_id);

ALTER TABLE ONLY private.code_recipients
    ADD CONSTRAINT code_recipients_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.consents
    ADD CONSTRAINT consents_email_key UNIQUE (email);

ALTER TABLE ONLY private.consents
    ADD CONSTRAINT consents_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.consents
    ADD CONSTRAINT consents_token_key UNIQUE (token);

ALTER TABLE ONLY private.desk_requests
    ADD CONSTRAINT desk_requests_pkey PRIMARY KEY (key);

ALTER TABLE ONLY private.early_trees
    ADD CONSTRAINT early_trees_pkey PRIMARY KEY (tree_id);

ALTER TABLE ONLY private.field_records
    ADD CONSTRAINT field_records_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.figure_parts
    ADD CONSTRAINT figure_parts_pkey PRIMARY KEY (source, scope, key, figure);

ALTER TABLE ONLY private.figure_totals
    ADD CONSTRAINT figure_totals_pkey PRIMARY KEY (scope, key, figure);

ALTER TABLE ONLY private.forest_givers
    ADD CONSTRAINT forest_givers_pkey PRIMARY KEY (forest_id, email, name_key, donor_type);

ALTER TABLE ONLY private.forest_links
    ADD CONSTRAINT forest_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY private.forest_parts
    ADD CONSTRAINT forest_parts_pkey PRIMARY KEY (source, forest_id);

ALTER TABLE ONLY private.former_plantings
    ADD CONSTRAINT former_plantings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.history_rows
    ADD CONSTRAINT history_rows_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.imported_rows
    ADD CONSTRAINT imported_rows_pkey PRIMARY KEY (fingerprint);

ALTER TABLE ONLY private.member_links
    ADD CONSTRAINT member_links_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.member_links
    ADD CONSTRAINT member_links_token_hash_key UNIQUE (token_hash);

ALTER TABLE ONLY private.movements_to_pay_out
    ADD CONSTRAINT movements_to_pay_out_pkey PRIMARY KEY (movement_id);

ALTER TABLE ONLY private.news_readers
    ADD CONSTRAINT news_readers_pkey PRIMARY KEY (email);

ALTER TABLE ONLY private.news_readers
    ADD CONSTRAINT news_readers_token_key UNIQUE (token);

ALTER TABLE ONLY private.payout_search
    ADD CONSTRAINT payout_search_pkey PRIMARY KEY (is_the_row);

ALTER TABLE ONLY private.pending_figures
    ADD CONSTRAINT pending_figures_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.personal_forests
    ADD CONSTRAINT personal_forests_pkey PRIMARY KEY (forest_id);

ALTER TABLE ONLY private.personal_forests
    ADD CONSTRAINT personal_forests_request_key_key UNIQUE (request_key);

ALTER TABLE ONLY private.planted_forests
    ADD CONSTRAINT planted_forests_pkey PRIMARY KEY (forest_id);

ALTER TABLE ONLY private.planting_figures
    ADD CONSTRAINT planting_figures_pkey PRIMARY KEY (planting_id);

ALTER TABLE ONLY private.refusals
    ADD CONSTRAINT refusals_pkey PRIMARY KEY (bucket, hour);

ALTER TABLE ONLY private.rereadings
    ADD CONSTRAINT rereadings_pkey PRIMARY KEY (donation_id);

ALTER TABLE ONLY private.settings
    ADD CONSTRAINT settings_pkey PRIMARY KEY (is_the_only_row);

ALTER TABLE ONLY private.site_changes
    ADD CONSTRAINT site_changes_pkey PRIMARY KEY (id);

ALTER TABLE ONLY private.started_checkouts
    ADD CONSTRAINT started_checkouts_pkey PRIMARY KEY (donation_id);

ALTER TABLE ONLY private.whole_map
    ADD CONSTRAINT whole_map_pkey PRIMARY KEY (is_the_only_row);

ALTER TABLE ONLY public.audit_log
    ADD CONSTRAINT audit_log_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.blog_articles
    ADD CONSTRAINT blog_articles_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.blog_articles
    ADD CONSTRAINT blog_articles_slug_language_key UNIQUE (slug, language);

ALTER TABLE ONLY public.discarded_files
    ADD CONSTRAINT discarded_files_pkey PRIMARY KEY (bucket, path);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_confirmation_id_key UNIQUE (confirmation_id);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_gift_token_key UNIQUE (gift_token);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_idempotency_key_key UNIQUE (idempotency_key);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_method_checkout_id_key UNIQUE (method, checkout_id);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_receipt_token_key UNIQUE (receipt_token);

ALTER TABLE ONLY public.forests
    ADD CONSTRAINT forests_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.forests
    ADD CONSTRAINT forests_slug_key UNIQUE (slug);

ALTER TABLE ONLY public.gift_code_batches
    ADD CONSTRAINT gift_code_batches_donation_id_key UNIQUE (donation_id);

ALTER TABLE ONLY public.gift_code_batches
    ADD CONSTRAINT gift_code_batches_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.gift_codes
    ADD CONSTRAINT gift_codes_pkey PRIMARY KEY (code);

ALTER TABLE ONLY public.gifts_links
    ADD CONSTRAINT gifts_links_pkey PRIMARY KEY (token_hash);

ALTER TABLE ONLY public.messages
    ADD CONSTRAINT messages_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_dedupe_key_key UNIQUE (dedupe_key);

ALTER TABLE ONLY public.outbox
    ADD CONSTRAINT outbox_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.outside_invoice_payments
    ADD CONSTRAINT outside_invoice_payments_pkey PRIMARY KEY (payment_id);

ALTER TABLE ONLY public.outside_invoices
    ADD CONSTRAINT outside_invoices_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_donation_id_number_key UNIQUE (donation_id, number);

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_provider_provider_payment_id_key UNIQUE (provider, provider_payment_id);

ALTER TABLE ONLY public.payout_lines
    ADD CONSTRAINT payout_lines_pkey PRIMARY KEY (payout_id, id);

ALTER TABLE ONLY public.payouts
    ADD CONSTRAINT payouts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.planting_counts
    ADD CONSTRAINT planting_counts_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.plantings
    ADD CONSTRAINT plantings_number_key UNIQUE (number);

ALTER TABLE ONLY public.plantings
    ADD CONSTRAINT plantings_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.presents
    ADD CONSTRAINT presents_pkey PRIMARY KEY (donation_id);

ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_pkey PRIMARY KEY (provider, event_id);

ALTER TABLE ONLY public.registrations
    ADD CONSTRAINT registrations_fingerprint_key UNIQUE (fingerprint);

ALTER TABLE ONLY public.registrations
    ADD CONSTRAINT registrations_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.reports
    ADD CONSTRAINT reports_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_email_key UNIQUE (email);

ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_pkey PRIMARY KEY (user_id);

ALTER TABLE ONLY public.standing_tax_details
    ADD CONSTRAINT standing_tax_details_pkey PRIMARY KEY (donation_id);

ALTER TABLE ONLY public.tax_receipts
    ADD CONSTRAINT tax_receipts_pkey PRIMARY KEY (payment_id);

ALTER TABLE ONLY public.tree_lives
    ADD CONSTRAINT tree_lives_pkey PRIMARY KEY (tree_id, life);

ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_payment_id_position_key UNIQUE (payment_id, "position");

ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_pkey PRIMARY KEY (id);

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_pkey PRIMARY KEY (id);

CREATE INDEX batches_of_member ON private.batch_members USING btree (user_id) WHERE is_current;

CREATE INDEX code_recipients_of_batch ON private.code_recipients USING btree (batch_id);

CREATE INDEX consents_newest ON private.consents USING btree (confirmed_at, id) WHERE (confirmed_at IS NOT NULL);

CREATE INDEX early_trees_by_likeness ON private.early_trees USING btree (likeness) WHERE (likeness IS NOT NULL);

CREATE INDEX field_records_held ON private.field_records USING btree (((decision IS NOT NULL)), received_at, id) WHERE (held_because IS NOT NULL);

CREATE INDEX field_records_of_tree ON private.field_records USING btree (tree_id, received_at);

CREATE INDEX figure_parts_by_date ON private.figure_parts USING btree (scope, key, figure, dated) WHERE (dated IS NOT NULL);

CREATE INDEX forest_givers_ranking ON private.forest_givers USING btree (forest_id, trees DESC, public_name);

CREATE INDEX forest_links_by_forest ON private.forest_links USING btree (forest_id);

CREATE INDEX forest_parts_of_forest ON private.forest_parts USING btree (forest_id);

CREATE INDEX history_rows_by_content ON private.history_rows USING btree (content_key);

CREATE INDEX history_rows_by_waiting ON private.history_rows USING btree (waiting_key) WHERE (waiting_key IS NOT NULL);

CREATE INDEX history_rows_of_donation ON private.history_rows USING btree (donation_id);

CREATE INDEX map_parts_of_source ON private.map_parts USING btree (source);

CREATE UNIQUE INDEX member_links_one_invitation ON private.member_links USING btree (email) WHERE (role IS NOT NULL);

CREATE INDEX owed_parts_of_source ON private.owed_parts USING btree (source);

CREATE INDEX pending_figures_of_transaction ON private.pending_figures USING btree (transaction_id);

CREATE INDEX planting_figures_by_day ON private.planting_figures USING btree (planted_on, number);

CREATE INDEX planting_figures_by_number ON private.planting_figures USING btree (number);

CREATE INDEX planting_figures_of_project ON private.planting_figures USING btree (project_slug, planted_on, number);

CREATE INDEX rereadings_due ON private.rereadings USING btree (due_at);

CREATE INDEX started_checkouts_by_address ON private.started_checkouts USING btree (bucket, subject_hash, started_at);

CREATE INDEX audit_log_cancelled_cfdis ON public.audit_log USING btree (((details ->> 'cfdiId'::text))) WHERE (action = 'tax_receipt_cancelled'::text);

CREATE INDEX audit_log_newest ON public.audit_log USING btree (created_at, id);

CREATE INDEX audit_log_of_mail ON public.audit_log USING btree (created_at) WHERE ((action = ANY (ARRAY['mail_retried'::text, 'mail_discarded'::text])) AND (subject IS NOT NULL));

CREATE INDEX blog_articles_newest ON public.blog_articles USING btree (language, published_at DESC) WHERE is_published;

CREATE INDEX counts_of_planting ON public.planting_counts USING btree (planting_id, counted_on);

CREATE INDEX donations_awaiting_money ON public.donations USING btree (created_at, id) WHERE ((tree_count = 0) AND ((checkout_status = 'waiting'::text) OR ((checkout_status = 'complete'::text) AND (next_check_at IS NOT NULL))));

CREATE INDEX donations_by_donor ON public.donations USING gin (private.searchable(((((((((first_name || ' '::text) || last_name) || ' '::text) || COALESCE(email, ''::text)) || ' '::text) || COALESCE(public_name, hidden_public_name, ''::text)) || ' '::text) || COALESCE(reference, ''::text))));

CREATE INDEX donations_by_email ON public.donations USING btree (email, created_at DESC);

CREATE INDEX donations_by_first_attempt ON public.donations USING btree (first_attempt_id) WHERE (first_attempt_id IS NOT NULL);

CREATE INDEX donations_by_forest ON public.donations USING btree (forest_id, created_at) WHERE (forest_id IS NOT NULL);

CREATE INDEX donations_by_start_of_id ON public.donations USING btree (confirmation_id text_pattern_ops);

CREATE INDEX donations_by_subscription ON public.donations USING btree (((subscription_status = 'cancelled'::text)), COALESCE(subscription_stopped_at, created_at), id) WHERE (subscription_status IS NOT NULL);

CREATE INDEX donations_named_in_forest ON public.donations USING btree (forest_id, created_at, id) WHERE ((forest_id IS NOT NULL) AND (public_name IS NOT NULL) AND (tree_count > 0));

CREATE INDEX donations_newest ON public.donations USING btree (created_at, id);

CREATE INDEX donations_of_donor ON public.donations USING btree (private.donor_key(email, first_name, last_name, id), created_at, id);

CREATE INDEX donations_of_forest_giver ON public.donations USING btree (forest_id, COALESCE(email, ''::text), private.name_key(public_name)) WHERE ((forest_id IS NOT NULL) AND (public_name IS NOT NULL) AND (tree_count > 0));

CREATE INDEX donations_of_kind ON public.donations USING btree (kind, created_at, id);

CREATE INDEX donations_of_method ON public.donations USING btree (method, created_at, id);

CREATE INDEX donations_to_check ON public.donations USING btree (next_check_at) WHERE (next_check_at IS NOT NULL);

CREATE INDEX donations_to_check_first ON public.donations USING btree (COALESCE(withdrawn_at, created_at), next_check_at) WHERE ((next_check_at IS NOT NULL) AND ((checkout_status = ANY (ARRAY['open'::text, 'waiting'::text])) OR (withdrawn_at IS NOT NULL)));

CREATE INDEX donations_to_prune ON public.donations USING btree (created_at) WHERE ((tree_count = 0) AND (method = ANY (ARRAY['stripe'::text, 'paypal'::text])) AND ((email IS NOT NULL) OR (first_name <> ''::text) OR (last_name <> ''::text) OR (dedication IS NOT NULL)));

CREATE INDEX donations_unsettled ON public.donations USING btree (created_at, id) WHERE ((checkout_status <> 'complete'::text) OR (next_check_at IS NOT NULL));

CREATE INDEX donations_with_unmatched_money ON public.donations USING btree (created_at) WHERE ((unmatched_amount <> 0) AND (unmatched_amount <> unmatched_amount_seen));

CREATE INDEX donations_without_trees ON public.donations USING btree (created_at, id) WHERE ((tree_count = 0) AND (checkout_status = 'complete'::text));

CREATE UNIQUE INDEX donor_totals_one_row_a_name ON public.donor_totals USING btree (email, private.name_key(public_name), donor_type);

CREATE INDEX donor_totals_ranking ON public.donor_totals USING btree (donor_type, trees DESC, public_name);

CREATE INDEX forests_by_owner ON public.forests USING btree (owner_email) WHERE (owner_email IS NOT NULL);

CREATE INDEX forests_by_words ON public.forests USING gin (private.searchable(((((((title || ' '::text) || COALESCE(title_en, ''::text)) || ' '::text) || slug) || ' '::text) || COALESCE(owner_email, ''::text))));

CREATE INDEX forests_newest ON public.forests USING btree (created_at, id);

CREATE INDEX gift_codes_by_expiry ON public.gift_codes USING btree (expires_at) WHERE ((expires_at IS NOT NULL) AND (NOT is_cancelled));

CREATE INDEX gift_codes_newest ON public.gift_codes USING btree (created_at, code);

CREATE INDEX gift_codes_of_batch ON public.gift_codes USING btree (batch_id);

CREATE INDEX messages_newest ON public.messages USING btree (created_at, id);

CREATE INDEX messages_unread ON public.messages USING btree (created_at) WHERE (status = 'nuevo'::text);

CREATE INDEX movements_by_balance_transaction ON public.movements USING btree (balance_transaction_id) WHERE (balance_transaction_id IS NOT NULL);

CREATE INDEX movements_in_order ON public.movements USING btree (happened_at, id);

CREATE INDEX movements_of_payment ON public.movements USING btree (payment_id);

CREATE UNIQUE INDEX one_movement_for_each_provider_id ON public.movements USING btree (payment_id, kind, provider_id) WHERE (voided_at IS NULL);

CREATE INDEX outbox_by_provider_id ON public.outbox USING btree (provider_id) WHERE (provider_id IS NOT NULL);

CREATE INDEX outbox_by_recipient ON public.outbox USING btree (recipient);

CREATE INDEX outbox_due ON public.outbox USING btree (priority, next_attempt_at, created_at) WHERE (status = 'pending'::text);

CREATE INDEX outbox_in_trouble ON public.outbox USING btree (created_at, id) WHERE ((status = 'failed'::text) OR ((status = 'pending'::text) AND (attempts >= 5)));

CREATE INDEX outbox_sent ON public.outbox USING btree (sent_at) WHERE (sent_at IS NOT NULL);

CREATE INDEX outbox_to_prune ON public.outbox USING btree ((
CASE
    WHEN (status = 'sent'::text) THEN COALESCE(sent_at, created_at)
    ELSE next_attempt_at
END)) WHERE ((status <> 'pending'::text) AND (pruned_at IS NULL));

CREATE INDEX outside_invoices_by_cfdi ON public.outside_invoices USING btree (cfdi_id);

CREATE INDEX outside_invoices_by_day ON public.outside_invoices USING btree (last_day);

CREATE INDEX payments_by_date ON public.payments USING btree (paid_at);

CREATE INDEX payments_needing_attention ON public.payments USING btree (paid_at) WHERE (attention IS NOT NULL);

CREATE INDEX payments_not_kept ON public.payments USING btree (donation_id) WHERE (NOT is_paid);

CREATE INDEX payments_of_donation_by_date ON public.payments USING btree (donation_id, paid_at);

CREATE INDEX payments_of_gift_code ON public.payments USING btree (gift_code) WHERE (gift_code IS NOT NULL);

CREATE INDEX payments_of_outside_invoice ON public.outside_invoice_payments USING btree (invoice_id);

CREATE INDEX payout_lines_by_id ON public.payout_lines USING btree (id);

CREATE INDEX payouts_in_order ON public.payouts USING btree (arrives_on, id);

CREATE INDEX payouts_to_read ON public.payouts USING btree (lines_due_at) WHERE (lines_due_at IS NOT NULL);

CREATE INDEX plantings_by_forest ON public.plantings USING btree (credited_forest_id) WHERE (credited_forest_id IS NOT NULL);

CREATE INDEX plantings_by_origin ON public.plantings USING btree (COALESCE(origin_id, id));

CREATE INDEX plantings_newest ON public.plantings USING btree (created_at, id);

CREATE UNIQUE INDEX plantings_one_per_imported_month ON public.plantings USING btree (project_slug, imported_month) WHERE (imported_month IS NOT NULL);

CREATE INDEX plantings_to_notify ON public.plantings USING btree (created_at) WHERE ((notified_at IS NULL) AND (NOT is_imported));

CREATE INDEX presents_by_recipient ON public.presents USING btree (recipient_email);

CREATE INDEX registrations_by_edition ON public.registrations USING btree (edition_on);

CREATE INDEX registrations_by_email ON public.registrations USING btree (email);

CREATE INDEX registrations_newest ON public.registrations USING btree (created_at, id);

CREATE INDEX reversals_of_payment ON public.movements USING btree (payment_id) WHERE (kind <> 'payment'::text);

CREATE INDEX tax_receipts_by_cfdi ON public.tax_receipts USING btree (cfdi_id) WHERE (cfdi_id IS NOT NULL);

CREATE INDEX tax_receipts_by_rfc ON public.tax_receipts USING btree (rfc);

CREATE INDEX tax_receipts_newest ON public.tax_receipts USING btree (requested_at, payment_id);

CREATE INDEX tree_lives_of_planting ON public.tree_lives USING btree (planting_id);

CREATE INDEX trees_awaiting_replacement ON public.trees USING btree (last_death_on, id) WHERE ((last_death_on IS NOT NULL) AND (planted_on IS NULL) AND (voided_at IS NULL));

CREATE INDEX trees_by_condition ON public.trees USING btree (condition, donated_at, payment_id, "position") WHERE (condition IS NOT NULL);

CREATE INDEX trees_by_name ON public.trees USING gin (private.searchable(COALESCE(name, hidden_name))) WHERE (COALESCE(name, hidden_name) IS NOT NULL);

CREATE INDEX trees_by_old_id ON public.trees USING btree (private.old_id_key(old_id)) WHERE (old_id IS NOT NULL);

CREATE INDEX trees_by_planting_day ON public.trees USING btree (planted_on) WHERE (planted_on IS NOT NULL);

CREATE INDEX trees_found_dead ON public.trees USING btree (seen_on, id) WHERE ((condition = 'dead'::text) AND (voided_at IS NULL));

CREATE INDEX trees_in_order ON public.trees USING btree (donated_at, payment_id, "position");

CREATE INDEX trees_of_planting ON public.trees USING btree (planting_id, donated_at, payment_id, "position") WHERE (planting_id IS NOT NULL);

CREATE INDEX trees_of_project ON public.trees USING btree (project_slug, donated_at, payment_id, "position");

CREATE UNIQUE INDEX trees_one_per_old_id ON public.trees USING btree (private.old_id_parts(old_id)) WHERE (old_id IS NOT NULL);

CREATE INDEX trees_owed_a_photo ON public.trees USING btree (donated_at, payment_id, "position") WHERE (with_photo AND (photo_path IS NULL) AND (voided_at IS NULL));

CREATE INDEX trees_planted ON public.trees USING btree (donated_at, payment_id, "position") WHERE ((planted_on IS NOT NULL) AND (voided_at IS NULL));

CREATE INDEX trees_reserved ON public.trees USING btree (donated_at, payment_id, "position") WHERE ((planted_on IS NULL) AND (voided_at IS NULL) AND (planting_id IS NOT NULL));

CREATE INDEX trees_voided ON public.trees USING btree (donated_at, payment_id, "position") WHERE (voided_at IS NOT NULL);

CREATE INDEX trees_waiting ON public.trees USING btree (donated_at, payment_id, "position") WHERE ((planted_on IS NULL) AND (voided_at IS NULL));

CREATE INDEX visits_newest ON public.visits USING btree (visited_on, created_at, id);

CREATE INDEX visits_of_planting ON public.visits USING btree (planting_id, visited_on);

CREATE INDEX visits_of_tree ON public.visits USING btree (tree_id, life, visited_on, created_at);

CREATE STATISTICS public.trees_name_words ON private.searchable(COALESCE(name, hidden_name)) FROM public.trees;

CREATE TRIGGER drop_consent_request AFTER DELETE OR UPDATE OF confirmed_at ON private.consents FOR EACH ROW EXECUTE FUNCTION private.drop_consent_request();

CREATE TRIGGER drop_mail_of_link AFTER DELETE ON private.member_links FOR EACH ROW EXECUTE FUNCTION private.drop_mail_of_link();

CREATE TRIGGER follow_position_setting AFTER UPDATE ON private.settings FOR EACH ROW WHEN ((old.public_position_metres <> new.public_position_metres)) EXECUTE FUNCTION private.follow_position_setting();

CREATE CONSTRAINT TRIGGER settle_at_commit AFTER INSERT ON private.pending_figures DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION private.settle_at_commit();

CREATE TRIGGER add_to_forest_on_delete AFTER DELETE ON public.donations FOR EACH ROW WHEN (((old.forest_id IS NOT NULL) AND (old.tree_count > 0))) EXECUTE FUNCTION private.note_forest_gift();

CREATE TRIGGER add_to_forest_on_insert AFTER INSERT ON public.donations FOR EACH ROW WHEN (((new.forest_id IS NOT NULL) AND (new.tree_count > 0))) EXECUTE FUNCTION private.note_forest_gift();

CREATE TRIGGER add_to_forest_on_update AFTER UPDATE OF forest_id, tree_count, email, public_name, donor_type, created_at ON public.donations FOR EACH ROW WHEN (((COALESCE(old.forest_id, new.forest_id) IS NOT NULL) AND ((old.tree_count + new.tree_count) > 0) AND ((((((old.forest_id IS DISTINCT FROM new.forest_id) OR (old.tree_count IS DISTINCT FROM new.tree_count)) OR (old.email IS DISTINCT FROM new.email)) OR (old.public_name IS DISTINCT FROM new.public_name)) OR (old.donor_type IS DISTINCT FROM new.donor_type)) OR (old.created_at IS DISTINCT FROM new.created_at)))) EXECUTE FUNCTION private.note_forest_gift();

CREATE TRIGGER admit BEFORE INSERT ON public.messages FOR EACH ROW EXECUTE FUNCTION private.admit_message();

CREATE TRIGGER announce AFTER INSERT ON public.messages FOR EACH ROW EXECUTE FUNCTION private.announce_message();

CREATE TRIGGER ask_donor_again AFTER UPDATE OF email, wants_updates ON public.donations FOR EACH ROW WHEN ((new.wants_updates AND ((NOT old.wants_updates) OR (old.email IS DISTINCT FROM new.email)))) EXECUTE FUNCTION private.ask_donor_again();

CREATE TRIGGER ask_payer AFTER INSERT ON public.payments FOR EACH ROW WHEN (((new.number = 1) AND (new.provider = ANY (ARRAY['stripe'::text, 'paypal'::text, 'gift'::text])))) EXECUTE FUNCTION private.ask_payer();

CREATE TRIGGER ask_sender AFTER INSERT ON public.messages FOR EACH ROW WHEN (new.wants_updates) EXECUTE FUNCTION private.ask_sender();

CREATE TRIGGER await_payout AFTER INSERT ON public.movements REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION private.await_payout();

CREATE TRIGGER date_code_switch BEFORE UPDATE OF is_cancelled ON public.gift_codes FOR EACH ROW WHEN ((old.is_cancelled <> new.is_cancelled)) EXECUTE FUNCTION private.date_code_switch();

CREATE TRIGGER date_subscription_stop BEFORE UPDATE OF subscription_status ON public.donations FOR EACH ROW WHEN ((old.subscription_status IS DISTINCT FROM new.subscription_status)) EXECUTE FUNCTION private.date_subscription_stop();

CREATE TRIGGER drop_pruned_mail AFTER UPDATE OF email ON public.donations FOR EACH ROW WHEN ((old.email IS DISTINCT FROM new.email)) EXECUTE FUNCTION private.drop_pruned_mail();

CREATE TRIGGER end_standing_details AFTER UPDATE OF subscription_status ON public.donations FOR EACH ROW WHEN (((new.subscription_status = 'cancelled'::text) AND (old.subscription_status <> 'cancelled'::text))) EXECUTE FUNCTION private.end_standing_details();

CREATE TRIGGER enter_corrected_payment AFTER UPDATE OF paid_at, gross, repaid_by_hand, repaid_on ON public.payments FOR EACH ROW EXECUTE FUNCTION private.enter_corrected_payment();

CREATE TRIGGER enter_new_payments AFTER INSERT ON public.payments REFERENCING NEW TABLE AS added FOR EACH STATEMENT EXECUTE FUNCTION private.enter_new_payments();

CREATE TRIGGER follow_mailed_code AFTER UPDATE OF is_cancelled ON public.gift_codes FOR EACH ROW WHEN ((old.is_cancelled <> new.is_cancelled)) EXECUTE FUNCTION private.follow_mailed_code();

CREATE TRIGGER follow_news_reader AFTER UPDATE OF email ON public.donations FOR EACH ROW WHEN ((old.email IS DISTINCT FROM new.email)) EXECUTE FUNCTION private.follow_news_reader();

CREATE TRIGGER follow_present_code AFTER UPDATE ON public.gift_codes FOR EACH ROW WHEN (((old.balance <> new.balance) OR (old.is_cancelled <> new.is_cancelled))) EXECUTE FUNCTION private.follow_present_code();

CREATE TRIGGER follow_present_sender AFTER UPDATE OF first_name, last_name ON public.donations FOR EACH ROW WHEN (new.is_present) EXECUTE FUNCTION private.follow_present_sender();

CREATE TRIGGER forget_review BEFORE UPDATE OF title, story ON public.forests FOR EACH ROW WHEN (((old.title <> new.title) OR (old.story <> new.story))) EXECUTE FUNCTION private.forget_review();

CREATE TRIGGER inherit_source BEFORE UPDATE OF first_attempt_id ON public.donations FOR EACH ROW WHEN (((old.first_attempt_id IS NULL) AND (new.first_attempt_id IS NOT NULL) AND (ROW(new.utm_source, new.utm_medium, new.utm_campaign) IS NULL))) EXECUTE FUNCTION private.inherit_source();

CREATE TRIGGER keep_conditions_on_insert AFTER INSERT ON public.visits REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.keep_conditions();

CREATE TRIGGER keep_conditions_on_update AFTER UPDATE ON public.visits REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.keep_conditions();

CREATE TRIGGER keep_donor_totals AFTER INSERT OR DELETE OR UPDATE OF email, public_name, donor_type, tree_count ON public.donations FOR EACH ROW EXECUTE FUNCTION private.keep_donor_totals();

CREATE TRIGGER keep_last_deaths_on_delete AFTER DELETE ON public.tree_lives REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.keep_last_deaths();

CREATE TRIGGER keep_last_deaths_on_insert AFTER INSERT ON public.tree_lives REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.keep_last_deaths();

CREATE TRIGGER keep_last_deaths_on_update AFTER UPDATE ON public.tree_lives REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.keep_last_deaths();

CREATE TRIGGER keep_links_while_waiting BEFORE UPDATE OF status, payload ON public.outbox FOR EACH ROW WHEN (((old.status <> 'pending'::text) OR (new.status <> 'pending'::text))) EXECUTE FUNCTION private.keep_links_while_waiting();

CREATE TRIGGER note_changed_payment AFTER UPDATE ON public.payments FOR EACH ROW WHEN ((((old.gross IS DISTINCT FROM new.gross) OR (old.net IS DISTINCT FROM new.net)) OR (old.accepted IS DISTINCT FROM new.accepted))) EXECUTE FUNCTION private.note_changed_payment();

CREATE TRIGGER note_forests_planted AFTER UPDATE OF notified_at ON public.plantings FOR EACH ROW WHEN (((old.notified_at IS NULL) AND (new.notified_at IS NOT NULL) AND (NOT new.is_imported))) EXECUTE FUNCTION private.note_forests_planted();

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.messages REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.movements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.payments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.planting_counts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.plantings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.tax_receipts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.tree_lives REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.trees REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_insert AFTER INSERT ON public.visits REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.messages REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.movements REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.payments REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.planting_counts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.plantings REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.tax_receipts REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.tree_lives REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.trees REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_new_rows_on_update AFTER UPDATE ON public.visits REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.messages REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.movements REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.payments REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.planting_counts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.plantings REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.tax_receipts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.tree_lives REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.trees REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_delete AFTER DELETE ON public.visits REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.messages REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.movements REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.payments REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.planting_counts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.plantings REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.tax_receipts REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.tree_lives REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.trees REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_old_rows_on_update AFTER UPDATE ON public.visits REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_changed_rows('-1');

CREATE TRIGGER note_owed AFTER INSERT OR UPDATE OF happened_at, gross, voided_at ON public.movements FOR EACH ROW WHEN ((new.kind <> 'payment'::text)) EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed AFTER UPDATE OF paid_at, gross, net, trees_bought, tree_count ON public.payments FOR EACH ROW EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed AFTER UPDATE OF planted_on ON public.tree_lives FOR EACH ROW WHEN (((new.life = 1) AND (old.planted_on <> new.planted_on))) EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed AFTER UPDATE ON public.trees REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed_before_update AFTER UPDATE ON public.gift_codes REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed_on_delete AFTER DELETE ON public.gift_codes REFERENCING OLD TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed_on_insert AFTER INSERT ON public.gift_codes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_owed_on_update AFTER UPDATE ON public.gift_codes REFERENCING NEW TABLE AS changed FOR EACH STATEMENT EXECUTE FUNCTION private.note_owed();

CREATE TRIGGER note_reclassified AFTER UPDATE OF income_kind, project_slug, forest_id ON public.donations FOR EACH ROW WHEN ((((old.income_kind IS DISTINCT FROM new.income_kind) OR (old.project_slug IS DISTINCT FROM new.project_slug)) OR (old.forest_id IS DISTINCT FROM new.forest_id))) EXECUTE FUNCTION private.note_reclassified();

CREATE TRIGGER note_site_change AFTER INSERT OR DELETE OR UPDATE ON public.blog_articles FOR EACH ROW EXECUTE FUNCTION private.note_article_change();

CREATE TRIGGER note_site_change AFTER INSERT OR DELETE OR UPDATE ON public.forests FOR EACH ROW EXECUTE FUNCTION private.note_forest_change();

CREATE TRIGGER request_after_failed_refund AFTER UPDATE OF net ON public.payments FOR EACH ROW WHEN ((new.accepted AND (old.net = 0) AND (new.net > 0))) EXECUTE FUNCTION private.request_for_renewal();

CREATE TRIGGER request_for_renewal AFTER INSERT ON public.payments FOR EACH ROW WHEN (((new.number > 1) AND new.accepted AND (new.net > 0))) EXECUTE FUNCTION private.request_for_renewal();

CREATE TRIGGER take_back_refund BEFORE UPDATE ON public.gift_codes FOR EACH ROW WHEN (((new.refunded > 0) OR (old.refunded > 0))) EXECUTE FUNCTION private.take_back_refund();

CREATE TRIGGER tell_of_bounced_present AFTER UPDATE OF status ON public.outbox FOR EACH ROW WHEN (((new.kind = 'present'::text) AND (new.status = 'failed'::text) AND (old.status <> 'failed'::text))) EXECUTE FUNCTION private.tell_of_bounced_present();

CREATE TRIGGER void_movements AFTER UPDATE OF is_cancelled ON public.donations FOR EACH ROW WHEN (new.is_cancelled) EXECUTE FUNCTION private.void_movements();

ALTER TABLE ONLY private.batch_members
    ADD CONSTRAINT batch_members_user_id_fkey FOREIGN KEY (user_id) REFERENCES public.staff(user_id) ON DELETE CASCADE;

ALTER TABLE ONLY private.code_recipients
    ADD CONSTRAINT code_recipients_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.gift_code_batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.code_recipients
    ADD CONSTRAINT code_recipients_code_fkey FOREIGN KEY (code) REFERENCES public.gift_codes(code) ON UPDATE CASCADE ON DELETE CASCADE;

ALTER TABLE ONLY private.early_trees
    ADD CONSTRAINT early_trees_tree_id_fkey FOREIGN KEY (tree_id) REFERENCES public.trees(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.field_records
    ADD CONSTRAINT field_records_recorded_by_fkey FOREIGN KEY (recorded_by) REFERENCES public.staff(user_id) ON DELETE SET NULL;

ALTER TABLE ONLY private.field_records
    ADD CONSTRAINT field_records_tree_id_fkey FOREIGN KEY (tree_id) REFERENCES public.trees(id);

ALTER TABLE ONLY private.forest_links
    ADD CONSTRAINT forest_links_forest_id_fkey FOREIGN KEY (forest_id) REFERENCES public.forests(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.history_rows
    ADD CONSTRAINT history_rows_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.movements_to_pay_out
    ADD CONSTRAINT movements_to_pay_out_movement_id_fkey FOREIGN KEY (movement_id) REFERENCES public.movements(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.personal_forests
    ADD CONSTRAINT personal_forests_forest_id_fkey FOREIGN KEY (forest_id) REFERENCES public.forests(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.rereadings
    ADD CONSTRAINT rereadings_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id) ON DELETE CASCADE;

ALTER TABLE ONLY private.started_checkouts
    ADD CONSTRAINT started_checkouts_bucket_subject_hash_fkey FOREIGN KEY (bucket, subject_hash) REFERENCES private.attempts(bucket, subject_hash) ON DELETE CASCADE;

ALTER TABLE ONLY private.started_checkouts
    ADD CONSTRAINT started_checkouts_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_first_attempt_id_fkey FOREIGN KEY (first_attempt_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.donations
    ADD CONSTRAINT donations_forest_id_fkey FOREIGN KEY (forest_id) REFERENCES public.forests(id);

ALTER TABLE ONLY public.gift_code_batches
    ADD CONSTRAINT gift_code_batches_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.gift_code_batches
    ADD CONSTRAINT gift_code_batches_forest_id_fkey FOREIGN KEY (forest_id) REFERENCES public.forests(id);

ALTER TABLE ONLY public.gift_codes
    ADD CONSTRAINT gift_codes_batch_id_fkey FOREIGN KEY (batch_id) REFERENCES public.gift_code_batches(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.movements
    ADD CONSTRAINT movements_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);

ALTER TABLE ONLY public.outside_invoice_payments
    ADD CONSTRAINT outside_invoice_payments_invoice_id_fkey FOREIGN KEY (invoice_id) REFERENCES public.outside_invoices(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.outside_invoice_payments
    ADD CONSTRAINT outside_invoice_payments_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.payments
    ADD CONSTRAINT payments_gift_code_fkey FOREIGN KEY (gift_code) REFERENCES public.gift_codes(code);

ALTER TABLE ONLY public.payout_lines
    ADD CONSTRAINT payout_lines_payout_id_fkey FOREIGN KEY (payout_id) REFERENCES public.payouts(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.planting_counts
    ADD CONSTRAINT planting_counts_planting_id_fkey FOREIGN KEY (planting_id) REFERENCES public.plantings(id);

ALTER TABLE ONLY public.planting_counts
    ADD CONSTRAINT planting_counts_recorded_by_fkey FOREIGN KEY (recorded_by) REFERENCES public.staff(user_id) ON DELETE SET NULL;

ALTER TABLE ONLY public.plantings
    ADD CONSTRAINT plantings_credited_forest_id_fkey FOREIGN KEY (credited_forest_id) REFERENCES public.forests(id);

ALTER TABLE ONLY public.presents
    ADD CONSTRAINT presents_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.provider_events
    ADD CONSTRAINT provider_events_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.staff
    ADD CONSTRAINT staff_user_id_fkey FOREIGN KEY (user_id) REFERENCES auth.users(id) ON DELETE CASCADE;

ALTER TABLE ONLY public.standing_tax_details
    ADD CONSTRAINT standing_tax_details_donation_id_fkey FOREIGN KEY (donation_id) REFERENCES public.donations(id);

ALTER TABLE ONLY public.tax_receipts
    ADD CONSTRAINT tax_receipts_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);

ALTER TABLE ONLY public.tree_lives
    ADD CONSTRAINT tree_lives_planting_id_fkey FOREIGN KEY (planting_id) REFERENCES public.plantings(id);

ALTER TABLE ONLY public.tree_lives
    ADD CONSTRAINT tree_lives_tree_id_fkey FOREIGN KEY (tree_id) REFERENCES public.trees(id);

ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_payment_id_fkey FOREIGN KEY (payment_id) REFERENCES public.payments(id);

ALTER TABLE ONLY public.trees
    ADD CONSTRAINT trees_planting_id_fkey FOREIGN KEY (planting_id) REFERENCES public.plantings(id);

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_planting_id_fkey FOREIGN KEY (planting_id) REFERENCES public.plantings(id);

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_recorded_by_fkey FOREIGN KEY (recorded_by) REFERENCES public.staff(user_id) ON DELETE SET NULL;

ALTER TABLE ONLY public.visits
    ADD CONSTRAINT visits_tree_id_fkey FOREIGN KEY (tree_id) REFERENCES public.trees(id);

ALTER TABLE private.attempts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.batch_members ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.bounces ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.code_recipients ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.consents ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.desk_requests ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.early_trees ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.field_records ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.figure_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.figure_totals ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.forest_givers ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.forest_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.forest_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.former_plantings ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.history_rows ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.imported_rows ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.map_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.member_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.movements_to_pay_out ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.news_readers ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.owed_parts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.payout_search ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.pending_figures ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.personal_forests ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.planted_forests ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.planting_figures ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.refusals ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.rereadings ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.settings ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.site_changes ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.started_checkouts ENABLE ROW LEVEL SECURITY;

ALTER TABLE private.whole_map ENABLE ROW LEVEL SECURITY;

CREATE POLICY "Admins can read the audit log" ON public.audit_log FOR SELECT TO authenticated USING (( SELECT private.is_admin() AS is_admin));

CREATE POLICY "Admins can see who is staff" ON public.staff FOR SELECT TO authenticated USING (( SELECT private.is_admin() AS is_admin));

CREATE POLICY "Anyone can leave a new message" ON public.messages FOR INSERT TO anon, authenticated WITH CHECK ((status = 'nuevo'::text));

CREATE POLICY "Anyone can read published articles" ON public.blog_articles FOR SELECT TO anon, authenticated USING (is_published);

CREATE POLICY "Anyone can read reports" ON public.reports FOR SELECT TO anon, authenticated USING ((NOT is_hidden));

CREATE POLICY "Staff can read drafts" ON public.blog_articles FOR SELECT TO authenticated USING (( SELECT private.is_staff() AS is_staff));

CREATE POLICY "Staff can read hidden reports" ON public.reports FOR SELECT TO authenticated USING (( SELECT private.is_staff() AS is_staff));

CREATE POLICY "Staff can read messages" ON public.messages FOR SELECT TO authenticated USING (( SELECT private.is_staff() AS is_staff));

CREATE POLICY "Staff can read registrations" ON public.registrations FOR SELECT TO authenticated USING (( SELECT private.is_staff() AS is_staff));

ALTER TABLE public.audit_log ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.blog_articles ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.discarded_files ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.donations ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.donor_totals ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.forests ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.gift_code_batches ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.gift_codes ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.gifts_links ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.messages ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.movements ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.outbox ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.outside_invoice_payments ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.outside_invoices ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.payments ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.payout_lines ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.payouts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.planting_counts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.plantings ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.presents ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.provider_events ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.registrations ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.reports ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.staff ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.standing_tax_details ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tax_receipts ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.tree_lives ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.trees ENABLE ROW LEVEL SECURITY;

ALTER TABLE public.visits ENABLE ROW LEVEL SECURITY;

GRANT USAGE ON SCHEMA public TO anon;
GRANT USAGE ON SCHEMA public TO authenticated;
GRANT USAGE ON SCHEMA public TO service_role;

REVOKE ALL ON FUNCTION private.account_json(day date, species text, condition text, height_cm integer, fix jsonb, photo_path text, member uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.add_attempt(to_bucket text, subject text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.character_count(value text) FROM PUBLIC;
GRANT ALL ON FUNCTION private.character_count(value text) TO anon;
GRANT ALL ON FUNCTION private.character_count(value text) TO authenticated;
GRANT ALL ON FUNCTION private.character_count(value text) TO service_role;

REVOKE ALL ON FUNCTION private.has_link(value text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_email(value text) FROM PUBLIC;
GRANT ALL ON FUNCTION private.is_email(value text) TO anon;
GRANT ALL ON FUNCTION private.is_email(value text) TO authenticated;
GRANT ALL ON FUNCTION private.is_email(value text) TO service_role;

GRANT SELECT ON TABLE public.forests TO service_role;

REVOKE ALL ON FUNCTION private.add_forest(draft jsonb, uploads text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.are_tree_names(names text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.international_phone(value text) FROM PUBLIC;
GRANT ALL ON FUNCTION private.international_phone(value text) TO anon;
GRANT ALL ON FUNCTION private.international_phone(value text) TO authenticated;
GRANT ALL ON FUNCTION private.international_phone(value text) TO service_role;

REVOKE ALL ON FUNCTION private.is_phone(value text, min_digits integer) FROM PUBLIC;
GRANT ALL ON FUNCTION private.is_phone(value text, min_digits integer) TO anon;
GRANT ALL ON FUNCTION private.is_phone(value text, min_digits integer) TO authenticated;
GRANT ALL ON FUNCTION private.is_phone(value text, min_digits integer) TO service_role;

REVOKE ALL ON FUNCTION private.new_confirmation_id() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.new_token() FROM PUBLIC;

GRANT SELECT ON TABLE public.donations TO service_role;

REVOKE ALL ON FUNCTION private.add_to_donor_total(donation public.donations, change integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.add_to_totals(changes private.figure_totals[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.admit_message() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.after_id(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION private.after_id(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION private.after_instant(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION private.after_instant(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION private.all_owed() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.all_sources() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.announce_limit(reached jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.announce_message() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_bounce(provider_mail_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_position(latitude double precision, longitude double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_count(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_history(judged jsonb, price integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_plant(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_planting(judged jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_record(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_visit(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.apply_visits(judged jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.are_payouts_due() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.ask_donor_again() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.ask_for_consent(mailbox text, in_language text, from_form text, version text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.ask_payer() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.ask_sender() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.attempts_of(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.audit(action text, subject text, details jsonb) FROM PUBLIC;

GRANT SELECT ON TABLE public.audit_log TO authenticated;
GRANT SELECT ON TABLE public.audit_log TO service_role;

REVOKE ALL ON FUNCTION private.audit_about(mailbox text) FROM PUBLIC;

GRANT SELECT ON TABLE public.planting_counts TO service_role;

REVOKE ALL ON FUNCTION private.audit_count(action text, tally public.planting_counts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.audit_forest(action text, forest public.forests, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.audit_retention(counts jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.await_payout() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.awaits_review(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.batch_named(batch uuid) FROM PUBLIC;

GRANT SELECT ON TABLE public.gift_code_batches TO service_role;

REVOKE ALL ON FUNCTION private.batch_summary(batch public.gift_code_batches) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.broken_invariants() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.built_part(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.new_tree_id() FROM PUBLIC;

GRANT SELECT ON TABLE public.trees TO service_role;

REVOKE ALL ON FUNCTION private.can_plant(sent private.field_records, tree public.trees) FROM PUBLIC;

GRANT SELECT ON TABLE public.tax_receipts TO service_role;

REVOKE ALL ON FUNCTION private.cfdi_needs_cancelling(receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.changes_between(before jsonb, after jsonb) FROM PUBLIC;

GRANT SELECT ON TABLE public.payments TO service_role;

REVOKE ALL ON FUNCTION private.check_cfdi(cfdi jsonb, receipt public.tax_receipts, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.check_days(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.checkout_limit_reached(address text, mailbox text, limits jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.choices_for(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.chosen_project(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.clean_line(value text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.clean_paragraphs(value text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.six_random_symbols() FROM PUBLIC;

GRANT SELECT ON TABLE public.gift_codes TO service_role;

REVOKE ALL ON FUNCTION private.code_detour(gift public.gift_codes, form jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.code_symbol(value integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.codes_mailed_to(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.compare_measures(latitude double precision, longitude double precision, height_cm integer, given jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.complete_history(judged jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.conflict_of(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.correct_forest(draft jsonb, uploads text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.correct_seedlings(planting uuid, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.count_message() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.count_without_donor(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_codes(codes text[]) FROM PUBLIC;

GRANT SELECT ON TABLE public.donor_totals TO service_role;

REVOKE ALL ON FUNCTION private.counted_donor_totals() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_first_plantings(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_forest_parts(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_map_parts(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_owed(plantings uuid[], payments uuid[], codes text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_parts(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_planted_forest(forest uuid) FROM PUBLIC;

GRANT SELECT ON TABLE public.plantings TO service_role;

REVOKE ALL ON FUNCTION private.counted_planting(planting public.plantings) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_reversals(payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.counted_totals() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.covered_by_survey(planting private.planting_figures, trees bigint) FROM PUBLIC;

GRANT SELECT ON TABLE public.tree_lives TO service_role;

REVOKE ALL ON FUNCTION private.credited_seedlings(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.date_code_switch() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.date_subscription_stop() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.day_of(instant timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.days_to_confirm() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.days_to_consent() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.derive_centre(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.desk_donation(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.desk_forest(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.desk_status(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.desk_tax_receipt(of_payment uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.desk_tree(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.detail_history(judged jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.discard_file(bucket text, path text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.discard_photo(of_tree text, path text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.dissolve_planting(planting public.plantings) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donation_details(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donation_json(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donation_status(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donation_summary(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donations_of_donor(gift uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donor_condition(words tsquery) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donor_json(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donor_key(email text, first_name text, last_name text, gift uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donor_summary(gift public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.donors_with_news() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.draw_gift_code() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_consent_request() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_mail_of_expired_codes() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_mail_of_link() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_pruned_mail() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_unconfirmed_forests(ids uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.drop_unsent_notice(planting public.plantings, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.end_lives(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.end_standing_details() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.enter_corrected_payment() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.enter_fee(line uuid, reported jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.enter_new_payments() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.enter_reversal(payment public.payments, reported jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.erase_code_recipient(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.erase_donors(ids uuid[], still_linked uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.erase_forests(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.erase_presents(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.fault_of_count(planting uuid, day date, looked_at integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.figure_until(month text, of_figure text, OUT earlier numeric, OUT within numeric) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.figures_of_trees(project text, year double precision, is_planted boolean, is_reserved boolean, is_first boolean, is_owed_a_photo boolean, trees bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.first_seedling(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.fix_json(latitude double precision, longitude double precision, accuracy real) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_mailed_code() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_news_reader() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_position_setting() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_present_code() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_present_sender() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.follow_provider(payment public.payments, reported jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_details(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_figures_of(gift public.donations, sign integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_mail_due(owner private.personal_forests, forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_of(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_of_link(token text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_summary(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_total(forest uuid, of_figure text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_trees(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forest_with(forest public.forests, details jsonb, uploads text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forests_owned_by(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forests_with_mail_due() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forget_attempts() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forget_lapsed_consents() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forget_review() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.forget_unconfirmed_forests() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.free_codes(batch public.gift_code_batches) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.gather_imported(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.gift_code_limit_reached(code text, form_key uuid, headers jsonb, limits jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.gifts_of(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.has_batch(member uuid, batch uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.has_been_given(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.has_incomplete_lines(of_donation uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.has_lapsed(consent private.consents) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.has_session() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.hash_of(token text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.held_json(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.history_key(content jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.import_report(judged jsonb) FROM PUBLIC;

GRANT SELECT ON TABLE public.movements TO service_role;

REVOKE ALL ON FUNCTION private.income_of(line public.movements) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.inherit_source() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.instant_on(day date) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.invite(link_id uuid, mailbox text, as_role text, in_language text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.invoice_state(payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_abandoned(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_admin() FROM PUBLIC;
GRANT ALL ON FUNCTION private.is_admin() TO authenticated;

REVOKE ALL ON FUNCTION private.is_behind_held(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_coverable(filter jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_final(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_for_same_person(one public.donations, other public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_given(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_harmless(sent private.field_records, tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_imported(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_incomplete(line public.movements) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_lapsed(gift public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_last_admin(account uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_listed_gift(gift public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_readable(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_retention_due() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_same_phone(one private.field_records, other private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_site_build_due() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.is_staff() FROM PUBLIC;
GRANT ALL ON FUNCTION private.is_staff() TO authenticated;

REVOKE ALL ON FUNCTION private.is_uninvoiced(filter jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_details(tree_ids text[], planted_on date, details jsonb, entry uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_distances(judged jsonb, surroundings jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_history(rows jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_planting(rows jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_visit(tree public.trees, given jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.judge_visits(rows jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keep_as_invoiced(of_payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keep_conditions() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keep_donor_totals() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keep_last_deaths() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keep_links_while_waiting() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.keyed_hash(subject text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.late_changes(since timestamp with time zone, until timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.latest_survey(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.ledger_totals(since timestamp with time zone, until timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.life_events(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.life_visited(tree public.trees, day date, condition text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.likeness_of(content jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.limit_of(bucket text, scope text, per_hour bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.line_of(value text, required boolean, longest integer) FROM PUBLIC;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.outbox TO service_role;

REVOKE ALL ON FUNCTION private.link_for(mail public.outbox, part jsonb, key text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.live_link(token text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.lock_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.lock_members() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.lock_members_as_admin() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.lock_plantings() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.lock_presents(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.locked_batch(of_batch uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.locked_donation(donation_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.locked_forest(forest_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.locked_tree(tree_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_about(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_cfdi(donation public.donations, receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_changes(before public.donations, after public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_codes(recipients uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_correction(planting public.plantings, only_trees text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_deaths(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_donor(donation public.donations, kind text, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_member_link(link_id uuid, mailbox text, as_role text, in_language text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_news(mailbox text, message text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_photo(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_planting(planting public.plantings, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_receipt(donation public.donations, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_refund(donation public.donations, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_revived(tree_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mail_tax_request(donation public.donations, details jsonb, payment_count integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mailable_trees(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mailbox_of(typed text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.mailed_among(of_batch uuid, emails text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.map_of(points private.map_point[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.map_of_gifts(gifts uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.match_early_ids() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.match_early_likenesses() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.match_early_rows(as_released boolean, filled text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.match_history_details(left_aside text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.match_history_rows(is_dated boolean, filled text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.may_be_retried_by(donation public.donations, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.member_role() FROM PUBLIC;
GRANT ALL ON FUNCTION private.member_role() TO authenticated;

REVOKE ALL ON FUNCTION private.merge_edit(stored jsonb, edit jsonb) FROM PUBLIC;

GRANT SELECT ON TABLE public.payout_lines TO service_role;

REVOKE ALL ON FUNCTION private.mismatch_cause(line public.payout_lines, movement public.movements, currency text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.month_of(instant timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.monthly_gift_json(gift public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.monthly_state(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.movement_json(line public.movements) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.name_key(name text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.named_forest(forest_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.named_gift(of_donation uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.named_trees(payment public.payments, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.new_forest_link(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.next_check(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_article_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_changed_payment() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_changed_rows() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_codes(codes text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_figures(changes private.figure_totals[], plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_forest_change() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_forest_gift() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_forests_planted() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_owed() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_reclassified() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_refusal(reached jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.note_reversed(payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.offline_payment(donation public.donations, net bigint) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.old_id_key(old_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.old_id_parts(old_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.old_id_spelling(old_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.on_grid(INOUT latitude double precision, INOUT longitude double precision, metres integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.open_planting(wanted uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.open_to_request(of_donation uuid, by_staff boolean) FROM PUBLIC;

GRANT SELECT ON TABLE public.outside_invoices TO service_role;

REVOKE ALL ON FUNCTION private.outside_invoice_of(of_payment uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.owned_forest(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.page_of(source regclass, item text, conditions text, matches text, ordering text, size integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.page_of_trees(of_donation uuid, skip integer, page_size integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.page_size(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION private.page_size(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION private.past_day(value text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.payment_summary(payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.payments_adding_up_to(total bigint, receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.payments_as_previewed(cfdi jsonb, receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.payments_of(mailbox text) FROM PUBLIC;

GRANT SELECT ON TABLE public.payouts TO service_role;

REVOKE ALL ON FUNCTION private.payout_json(payout public.payouts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.payout_matches(payout public.payouts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.personal_data(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.personal_slug(title text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.place_by_visits(tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.plan_rereading(payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.plant_reserved(planting public.plantings, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.planting_for(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.planting_record(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.planting_summary(planting public.plantings) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.position_json(latitude double precision, longitude double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.position_metres() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.present_json(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.present_mail_key(donation_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.present_time(day date) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.presents_about(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.presents_of(mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.project_of_batch(batch public.gift_code_batches) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.prune_checkouts(before timestamp with time zone, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.prune_logged_recipients(before timestamp with time zone, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.prune_mail(before timestamp with time zone, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.prune_messages(before timestamp with time zone, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.public_planting(planting private.planting_figures) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.public_position(latitude double precision, longitude double precision) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.public_tree(tree public.trees, donor_name text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.purpose_of(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.queue_mail(kind text, recipient text, language text, payload jsonb, dedupe_key text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.readdress_mail(donation public.donations, old_email text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.readdress_notices(donation public.donations, old_email text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recipient_json(of_code text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.record_payment(donation public.donations, reported jsonb, paying_code text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recorded_gift_json(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_forest_giver(giver private.forest_givers) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_forest_parts(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_owed(plantings uuid[], payments uuid[], codes text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_planted_forests() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_sources(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.recount_trees() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.redraw_forests(forests uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.redraw_whole_map() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.refund_rank(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.refuse_if(condition boolean, code text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.refuse_if_visited(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.refuse_with(condition boolean, code text, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.refusing_limits() FROM PUBLIC;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.registrations TO service_role;
GRANT SELECT ON TABLE public.registrations TO authenticated;

REVOKE ALL ON FUNCTION private.registration_json(entry public.registrations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.replace_code(old_code text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.replacement_of(donation public.donations) FROM PUBLIC;

GRANT SELECT ON TABLE public.reports TO anon;
GRANT SELECT ON TABLE public.reports TO authenticated;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.reports TO service_role;

REVOKE ALL ON FUNCTION private.report_json(report public.reports) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.report_map(spots private.map_point[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.report_plantings(lots private.report_lot[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.report_species(lots private.report_lot[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.report_total(lots private.report_lot[], of_credited boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.report_trees(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.repriced(gift public.donations, price integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.request_for_renewal() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.require_agreed_price(forest uuid, shown_price integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.require_forest(forest_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.require_role(VARIADIC roles text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION private.require_role(VARIADIC roles text[]) TO authenticated;

REVOKE ALL ON FUNCTION private.require_same_request(request_key uuid, request jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.require_staff() FROM PUBLIC;
GRANT ALL ON FUNCTION private.require_staff() TO authenticated;

REVOKE ALL ON FUNCTION private.reread_incomplete_lines() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.restore_trees(of_payment uuid, at_most integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.resume_life(of_tree text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.review_death(of_tree text, of_life smallint) FROM PUBLIC;

GRANT SELECT ON TABLE public.visits TO service_role;

REVOKE ALL ON FUNCTION private.rival_visits(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.rounds_of(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.row_without(content jsonb, filled text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.scatter_imported(gift uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.search_of(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION private.search_of(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION private.searchable(value text) FROM PUBLIC;
GRANT ALL ON FUNCTION private.searchable(value text) TO authenticated;

REVOKE ALL ON FUNCTION private.seedling_json(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.seedling_of(of_tree text, of_life integer, OUT planting_id uuid, OUT planted_on date) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.seedlings_of(plantings uuid[], payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.set_extras(planting uuid, details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.set_photo(tree public.trees, path text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.set_withdrawn(visit_id uuid, withdrawn boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.settle_at_commit() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.settle_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.settle_photo(visit public.visits) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.settle_present(donation public.donations, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.settle_trees(donation public.donations, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.share_crew(source uuid, target uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.sharing_cfdi(receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.sources_of_gifts(gifts uuid[], OUT plantings uuid[], OUT payments uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.species_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.spelled_out(value jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.standing_details_of(of_donation uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.standing_trees(of_donation uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.stands_for_donor(gift public.donations, words tsquery) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.start_of(day date) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.start_of_id(search text, prefix text, first_group integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.start_offline_donation(gift jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.store_present(donation public.donations, typed jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.store_tax_request(of_donation uuid, given public.tax_receipts, payments uuid[], stands boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.subject_of(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.summary_now(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.survival_of(planting uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.take_back_refund() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.takes_gifts(forest public.forests) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tax_details_json(holder anyelement) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tax_receipt_mail(receipt public.tax_receipts, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tax_receipt_state(receipt public.tax_receipts, payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tax_receipt_version(receipt public.tax_receipts) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tax_request_version(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tell_again(planting uuid, tree_ids text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tell_of_bounced_present() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.told_forest_trees(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.total_of(of_scope text, of_figure text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tree_figures(of_scope text, of_keys text[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tree_id_of(typed text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tree_life(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tree_status(tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.tree_with_old_id(typed text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.trees_earned(payment public.payments, tree_price integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.trees_in_code(gift public.gift_codes) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.trees_owed(month text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.trees_paid_for(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.unexplained(of_payment uuid, reported_net bigint, leaving_out uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.uninvoiced_json(payment public.payments) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.unmail_photo(tree_id text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.unpaid_movements() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.unrequested_twins(payment public.payments, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.unspent_codes(month text, since timestamp with time zone, until timestamp with time zone) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.use_record(sent private.field_records) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.visited_life(sent private.field_records, tree public.trees) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.visitor_address(headers jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.void_guesses(of_payment uuid, reported_net bigint, news uuid[]) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.void_movements() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.void_trees(of_payment uuid, how_many_stay integer) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.waiting_in_forest(forest uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.will_renew(donation public.donations) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.with_forest_titles(details jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.with_links(mail public.outbox, part jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.withdraw(donation_id uuid) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.withdraw_cfdi(receipt public.tax_receipts, mailbox text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.without_invisible(value text) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.without_links(payload jsonb) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.write_present_mail(of_donation uuid, anew boolean) FROM PUBLIC;

REVOKE ALL ON FUNCTION private.wrong_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION private.wrong_forest_figures() FROM PUBLIC;

REVOKE ALL ON FUNCTION public.admit_staff(account uuid, role text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.admit_staff(account uuid, role text) TO service_role;

REVOKE ALL ON FUNCTION public.apply_provider_state(donation_id uuid, seen_revision integer, state jsonb, event jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.apply_provider_state(donation_id uuid, seen_revision integer, state jsonb, event jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.apply_rereading(donation_id uuid, seen_revision integer, payments jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.apply_rereading(donation_id uuid, seen_revision integer, payments jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.apply_retention(unpaid_checkouts interval, sent_mail interval, messages interval) FROM PUBLIC;
GRANT ALL ON FUNCTION public.apply_retention(unpaid_checkouts interval, sent_mail interval, messages interval) TO service_role;

REVOKE ALL ON FUNCTION public.attach_checkout(donation_id uuid, new_id text, new_url text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.attach_checkout(donation_id uuid, new_id text, new_url text) TO service_role;

REVOKE ALL ON FUNCTION public.caller_address(headers jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.caller_address(headers jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.change_present(token text, mailbox text, day date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.change_present(token text, mailbox text, day date) TO service_role;

REVOKE ALL ON FUNCTION public.check_invariants() FROM PUBLIC;
GRANT ALL ON FUNCTION public.check_invariants() TO service_role;

REVOKE ALL ON FUNCTION public.claim_donations_to_check(at_most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_donations_to_check(at_most integer) TO service_role;

REVOKE ALL ON FUNCTION public.claim_payout_lines(of_payout text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_payout_lines(of_payout text) TO service_role;

REVOKE ALL ON FUNCTION public.claim_payout_search() FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_payout_search() TO service_role;

REVOKE ALL ON FUNCTION public.claim_rereadings(at_most integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_rereadings(at_most integer) TO service_role;

REVOKE ALL ON FUNCTION public.claim_site_build() FROM PUBLIC;
GRANT ALL ON FUNCTION public.claim_site_build() TO service_role;

REVOKE ALL ON FUNCTION public.close_personal_forest(token text, is_closed boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.close_personal_forest(token text, is_closed boolean) TO service_role;

REVOKE ALL ON FUNCTION public.confirm_personal_forest(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.confirm_personal_forest(token text) TO service_role;

REVOKE ALL ON FUNCTION public.count_attempt(bucket text, per_hour integer, subject text, headers jsonb, counting boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.count_attempt(bucket text, per_hour integer, subject text, headers jsonb, counting boolean) TO service_role;

REVOKE ALL ON FUNCTION public.deployment_health() FROM PUBLIC;
GRANT ALL ON FUNCTION public.deployment_health() TO service_role;

REVOKE ALL ON FUNCTION public.desk_add_picture(path text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_add_picture(path text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_add_report(report jsonb, path text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_add_report(report jsonb, path text) TO authenticated;

GRANT SELECT ON TABLE public.blog_articles TO anon;
GRANT SELECT ON TABLE public.blog_articles TO authenticated;
GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.blog_articles TO service_role;

REVOKE ALL ON FUNCTION public.desk_articles(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_articles(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_attach_tax_receipt(of_payment uuid, pdf text, xml_file text, digest text, cfdi jsonb, seen text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_attach_tax_receipt(of_payment uuid, pdf text, xml_file text, digest text, cfdi jsonb, seen text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_audit_log(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_audit_log(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_cancel_batch(of_batch uuid, cancelled boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_cancel_batch(of_batch uuid, cancelled boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_cancel_gift(donation_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_cancel_gift(donation_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_cfdi_candidates(rfcs text[], cfdi_ids text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_cfdi_candidates(rfcs text[], cfdi_ids text[]) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_classify_income(donation_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_classify_income(donation_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_clear_attention(payment_id uuid, seen_reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_clear_attention(payment_id uuid, seen_reason text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_clear_unmatched(donation_id uuid, seen_amount bigint) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_clear_unmatched(donation_id uuid, seen_amount bigint) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_close_forest(forest_id uuid, closed boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_close_forest(forest_id uuid, closed boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_consents(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_consents(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_donor(donation_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_donor(donation_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_gift(donation_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_gift(donation_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_planting(planting_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_planting(planting_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_recipient(recipient_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_recipient(recipient_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_registration(registration_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_registration(registration_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_correct_report(report_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_correct_report(report_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_count_personal_data(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_count_personal_data(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_counts(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_counts(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_credit_planting(planting_id uuid, to_forest uuid, seen_forest uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_credit_planting(planting_id uuid, to_forest uuid, seen_forest uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_credited_plantings(forest uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_credited_plantings(forest uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_crew(planting_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_crew(planting_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_decide_record(record_id uuid, choice text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_decide_record(record_id uuid, choice text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_delete_article(article_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_delete_article(article_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_delete_registration(registration_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_delete_registration(registration_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_delete_report(report_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_delete_report(report_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_detach_tax_receipt(of_payment uuid, seen text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_detach_tax_receipt(of_payment uuid, seen text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_discard_mail(mail_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_discard_mail(mail_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_donations(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_donations(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_donor(of_donation uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_donor(of_donation uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_donor_mail(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_donor_mail(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_donors(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_donors(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_due_visits(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_due_visits(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_erase_personal_data(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_erase_personal_data(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_export_personal_data(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_export_personal_data(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_failed_mail(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_failed_mail(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_field_batches(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_field_batches(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_field_send(entry jsonb, photos text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_field_send(entry jsonb, photos text[]) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_field_trees(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_field_trees(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_forests(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_forests(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_forests_to_review() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_forests_to_review() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_gift_code_batches(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_gift_code_batches(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_gift_codes(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_gift_codes(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_gift_invoicing(of_donation uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_gift_invoicing(of_donation uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_gift_sources(first_day date, last_day date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_gift_sources(first_day date, last_day date) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_give_batch(batch uuid, member uuid, given boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_give_batch(batch uuid, member uuid, given boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_held_records(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_held_records(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_hide_forest(forest_id uuid, hidden boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_hide_forest(forest_id uuid, hidden boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_hide_public_name(donation_id uuid, hidden boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_hide_public_name(donation_id uuid, hidden boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_hide_tree_name(tree_id text, hidden boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_hide_tree_name(tree_id text, hidden boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_import(sheet jsonb, apply boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_import(sheet jsonb, apply boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_invite_member(request_key uuid, address text, as_role text, in_language text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_invite_member(request_key uuid, address text, as_role text, in_language text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_issue_gift_codes(wanted jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_issue_gift_codes(wanted jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_lapsed_total() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_lapsed_total() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_mail_codes(wanted jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_mail_codes(wanted jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_mark_tax_receipt_cancelled(of_payment uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_mark_tax_receipt_cancelled(of_payment uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_member() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_member() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_members(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_members(query jsonb) TO authenticated;

GRANT SELECT,INSERT,DELETE,UPDATE ON TABLE public.messages TO service_role;
GRANT SELECT ON TABLE public.messages TO authenticated;

GRANT INSERT(id) ON TABLE public.messages TO anon;
GRANT INSERT(id) ON TABLE public.messages TO authenticated;

GRANT INSERT(name) ON TABLE public.messages TO anon;
GRANT INSERT(name) ON TABLE public.messages TO authenticated;

GRANT INSERT(email) ON TABLE public.messages TO anon;
GRANT INSERT(email) ON TABLE public.messages TO authenticated;

GRANT INSERT(phone) ON TABLE public.messages TO anon;
GRANT INSERT(phone) ON TABLE public.messages TO authenticated;

GRANT INSERT(message) ON TABLE public.messages TO anon;
GRANT INSERT(message) ON TABLE public.messages TO authenticated;

GRANT INSERT(status) ON TABLE public.messages TO anon;
GRANT INSERT(status) ON TABLE public.messages TO authenticated;

GRANT INSERT(language) ON TABLE public.messages TO anon;
GRANT INSERT(language) ON TABLE public.messages TO authenticated;

GRANT INSERT(notice_version) ON TABLE public.messages TO anon;
GRANT INSERT(notice_version) ON TABLE public.messages TO authenticated;

GRANT INSERT(is_company) ON TABLE public.messages TO anon;
GRANT INSERT(is_company) ON TABLE public.messages TO authenticated;

GRANT INSERT(wants_updates) ON TABLE public.messages TO anon;
GRANT INSERT(wants_updates) ON TABLE public.messages TO authenticated;

REVOKE ALL ON FUNCTION public.desk_messages(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_messages(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_monthly_gifts(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_monthly_gifts(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_monthly_totals() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_monthly_totals() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_move_gift(donation_id uuid, to_forest uuid, seen_forest uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_move_gift(donation_id uuid, to_forest uuid, seen_forest uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_movements(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_movements(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_news_audience() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_news_audience() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_notify_planting(planting_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_notify_planting(planting_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_outside_invoices(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_outside_invoices(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_payout_lines(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_payout_lines(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_payout_overview() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_payout_overview() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_payouts(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_payouts(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_plant_reserved(planting_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_plant_reserved(planting_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_plant_tree(tree_id text, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_plant_tree(tree_id text, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_planting_credit(planting_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_planting_credit(planting_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_plantings(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_plantings(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_preview_code_mail(of_batch uuid, emails text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_preview_code_mail(of_batch uuid, emails text[]) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_record_gift(gift jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_record_gift(gift jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_record_income(income jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_record_income(income jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_record_outside_invoice(invoice jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_record_outside_invoice(invoice jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_registration_years() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_registration_years() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_registrations(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_registrations(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_release_planting(planting_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_release_planting(planting_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_remove_member(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_remove_member(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_replace_trees(tree_ids text[]) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_replace_trees(tree_ids text[]) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_reports(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_reports(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_request_tax_receipt(of_donation uuid, request jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_request_tax_receipt(of_donation uuid, request jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_resend_invitation(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_resend_invitation(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_resend_receipt(payment_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_resend_receipt(payment_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_resend_tax_receipt(of_payment uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_resend_tax_receipt(of_payment uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_retry_mail(mail_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_retry_mail(mail_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_review_forest(forest_id uuid, approved boolean, seen_title text, seen_story text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_review_forest(forest_id uuid, approved boolean, seen_title text, seen_story text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_save_article(draft jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_save_article(draft jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_save_forest(draft jsonb, picture text, logo text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_save_forest(draft jsonb, picture text, logo text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_send_news(message text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_send_news(message text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_set_member_role(address text, new_role text, seen_role text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_set_member_role(address text, new_role text, seen_role text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_set_message_status(message_id uuid, new_status text, seen_status text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_set_message_status(message_id uuid, new_status text, seen_status text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_set_photo(tree_id text, path text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_set_photo(tree_id text, path text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_set_repayment(payment_id uuid, details jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_set_repayment(payment_id uuid, details jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_start_planting(key uuid, project text, tree_count integer, details jsonb, forest uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_start_planting(key uuid, project text, tree_count integer, details jsonb, forest uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_statement(month text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_statement(month text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_tax_receipts(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_tax_receipts(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_today() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_today() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_trees(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_trees(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_trees_to_replace(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_trees_to_replace(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_undo_outside_invoice(invoice_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_undo_outside_invoice(invoice_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_undo_planting(planting_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_undo_planting(planting_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_undo_tree(tree_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_undo_tree(tree_id text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_uninvoiced_payments(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_uninvoiced_payments(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_uninvoiced_totals(filter jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_uninvoiced_totals(filter jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_unpaid_movements(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_unpaid_movements(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_visits(query jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_visits(query jsonb) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_waiting_in_forest(forest uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_waiting_in_forest(forest uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_waiting_trees() FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_waiting_trees() TO authenticated;

REVOKE ALL ON FUNCTION public.desk_withdraw_consent(consent_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_withdraw_consent(consent_id uuid) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_withdraw_count(count_id uuid, withdrawn boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_withdraw_count(count_id uuid, withdrawn boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_withdraw_invitation(address text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_withdraw_invitation(address text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_withdraw_tax_request(of_donation uuid, part text, seen text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_withdraw_tax_request(of_donation uuid, part text, seen text) TO authenticated;

REVOKE ALL ON FUNCTION public.desk_withdraw_visit(visit_id uuid, withdrawn boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.desk_withdraw_visit(visit_id uuid, withdrawn boolean) TO authenticated;

REVOKE ALL ON FUNCTION public.dismiss_staff(account uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.dismiss_staff(account uuid) TO service_role;

REVOKE ALL ON FUNCTION public.donation_certificate(token text, payment_number integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.donation_certificate(token text, payment_number integer) TO service_role;

REVOKE ALL ON FUNCTION public.donation_receipt(token text, page_size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.donation_receipt(token text, page_size integer) TO service_role;

REVOKE ALL ON FUNCTION public.donation_tax_requests(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.donation_tax_requests(token text) TO service_role;

REVOKE ALL ON FUNCTION public.earlier_attempts(token text, key uuid, mailbox text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.earlier_attempts(token text, key uuid, mailbox text) TO service_role;

REVOKE ALL ON FUNCTION public.edit_personal_forest(token text, form jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.edit_personal_forest(token text, form jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.end_site_build(of_call uuid, failure text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.end_site_build(of_call uuid, failure text) TO service_role;

REVOKE ALL ON FUNCTION public.enter_team(full_name text, email text, phone text, team_name text, language text, notice_version text, idempotency_key text, edition_on date, edition integer, previous_on date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.enter_team(full_name text, email text, phone text, team_name text, language text, notice_version text, idempotency_key text, edition_on date, edition integer, previous_on date) TO service_role;

REVOKE ALL ON FUNCTION public.featured_forest() FROM PUBLIC;
GRANT ALL ON FUNCTION public.featured_forest() TO anon;
GRANT ALL ON FUNCTION public.featured_forest() TO authenticated;
GRANT ALL ON FUNCTION public.featured_forest() TO service_role;

REVOKE ALL ON FUNCTION public.find_account(mailbox text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_account(mailbox text) TO service_role;

REVOKE ALL ON FUNCTION public.find_donation(token text, confirmation text, mailbox text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_donation(token text, confirmation text, mailbox text) TO service_role;

REVOKE ALL ON FUNCTION public.find_tree(tree_id text, typed text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.find_tree(tree_id text, typed text) TO service_role;
GRANT ALL ON FUNCTION public.find_tree(tree_id text, typed text) TO anon;
GRANT ALL ON FUNCTION public.find_tree(tree_id text, typed text) TO authenticated;

REVOKE ALL ON FUNCTION public.forest_page(slug text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forest_page(slug text) TO anon;
GRANT ALL ON FUNCTION public.forest_page(slug text) TO authenticated;
GRANT ALL ON FUNCTION public.forest_page(slug text) TO service_role;

REVOKE ALL ON FUNCTION public.forest_report(slug text, first_day date, last_day date) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forest_report(slug text, first_day date, last_day date) TO service_role;

REVOKE ALL ON FUNCTION public.forest_summary(slug text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forest_summary(slug text) TO anon;
GRANT ALL ON FUNCTION public.forest_summary(slug text) TO authenticated;
GRANT ALL ON FUNCTION public.forest_summary(slug text) TO service_role;

REVOKE ALL ON FUNCTION public.forests_to_build(after_slug text, size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.forests_to_build(after_slug text, size integer) TO anon;
GRANT ALL ON FUNCTION public.forests_to_build(after_slug text, size integer) TO authenticated;
GRANT ALL ON FUNCTION public.forests_to_build(after_slug text, size integer) TO service_role;

REVOKE ALL ON FUNCTION public.gift_page(token text, skip integer, page_size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.gift_page(token text, skip integer, page_size integer) TO service_role;

REVOKE ALL ON FUNCTION public.hold_member_link(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.hold_member_link(token text) TO service_role;

REVOKE ALL ON FUNCTION public.impact() FROM PUBLIC;
GRANT ALL ON FUNCTION public.impact() TO anon;
GRANT ALL ON FUNCTION public.impact() TO authenticated;
GRANT ALL ON FUNCTION public.impact() TO service_role;

REVOKE ALL ON FUNCTION public.is_forest_requested(request_key uuid, form jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_forest_requested(request_key uuid, form jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.is_gift_code(typed text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.is_gift_code(typed text) TO service_role;

REVOKE ALL ON FUNCTION public.leaderboard() FROM PUBLIC;
GRANT ALL ON FUNCTION public.leaderboard() TO service_role;
GRANT ALL ON FUNCTION public.leaderboard() TO anon;
GRANT ALL ON FUNCTION public.leaderboard() TO authenticated;

REVOKE ALL ON FUNCTION public.lease_mail(daily_quota integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.lease_mail(daily_quota integer) TO service_role;

REVOKE ALL ON FUNCTION public.limit_reached(bucket text, per_hour integer, shared_per_hour integer, subject text, headers jsonb, counting boolean, repeat_key text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.limit_reached(bucket text, per_hour integer, shared_per_hour integer, subject text, headers jsonb, counting boolean, repeat_key text) TO service_role;

REVOKE ALL ON FUNCTION public.mark_donation_replaced(donation_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.mark_donation_replaced(donation_id uuid) TO service_role;

REVOKE ALL ON FUNCTION public.mark_mail_failed(mail_id uuid, reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.mark_mail_failed(mail_id uuid, reason text) TO service_role;

REVOKE ALL ON FUNCTION public.mark_mail_sent(mail_id uuid, provider_mail_id text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.mark_mail_sent(mail_id uuid, provider_mail_id text) TO service_role;

REVOKE ALL ON FUNCTION public.mark_mail_undelivered(provider_mail_id text, cause text, reason text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.mark_mail_undelivered(provider_mail_id text, cause text, reason text) TO service_role;

REVOKE ALL ON FUNCTION public.my_gifts(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.my_gifts(token text) TO service_role;

REVOKE ALL ON FUNCTION public.note_failed_checkout(donation_id uuid, attempt integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.note_failed_checkout(donation_id uuid, attempt integer) TO service_role;

REVOKE ALL ON FUNCTION public.open_personal_forest(request_key uuid, form jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.open_personal_forest(request_key uuid, form jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.postpone_mail(mail_id uuid, reason text, pause_seconds integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.postpone_mail(mail_id uuid, reason text, pause_seconds integer) TO service_role;

REVOKE ALL ON FUNCTION public.project_figures(project text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.project_figures(project text) TO anon;
GRANT ALL ON FUNCTION public.project_figures(project text) TO authenticated;
GRANT ALL ON FUNCTION public.project_figures(project text) TO service_role;

REVOKE ALL ON FUNCTION public.public_forests(skip integer, size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.public_forests(skip integer, size integer) TO anon;
GRANT ALL ON FUNCTION public.public_forests(skip integer, size integer) TO authenticated;
GRANT ALL ON FUNCTION public.public_forests(skip integer, size integer) TO service_role;

REVOKE ALL ON FUNCTION public.public_plantings(after integer, size integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.public_plantings(after integer, size integer) TO anon;
GRANT ALL ON FUNCTION public.public_plantings(after integer, size integer) TO authenticated;
GRANT ALL ON FUNCTION public.public_plantings(after integer, size integer) TO service_role;

REVOKE ALL ON FUNCTION public.queue_forest_mail() FROM PUBLIC;
GRANT ALL ON FUNCTION public.queue_forest_mail() TO service_role;

REVOKE ALL ON FUNCTION public.read_member_link(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.read_member_link(token text) TO service_role;

REVOKE ALL ON FUNCTION public.read_personal_forest(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.read_personal_forest(token text) TO service_role;

REVOKE ALL ON FUNCTION public.register_team(full_name text, email text, phone text, team_name text, language text, notice_version text, idempotency_key text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.register_team(full_name text, email text, phone text, team_name text, language text, notice_version text, idempotency_key text) TO service_role;

REVOKE ALL ON FUNCTION public.release_member_link(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.release_member_link(token text) TO service_role;

REVOKE ALL ON FUNCTION public.replace_attempts(token text, replacement_id uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.replace_attempts(token text, replacement_id uuid) TO service_role;

REVOKE ALL ON FUNCTION public.request_tax_receipt(of_donation uuid, details jsonb, may_replace boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.request_tax_receipt(of_donation uuid, details jsonb, may_replace boolean) TO service_role;

REVOKE ALL ON FUNCTION public.retention_minutes_overdue() FROM PUBLIC;
GRANT ALL ON FUNCTION public.retention_minutes_overdue() TO service_role;

REVOKE ALL ON FUNCTION public.send_forest_links(mailbox text, in_language text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.send_forest_links(mailbox text, in_language text) TO service_role;

REVOKE ALL ON FUNCTION public.send_gifts_link(mailbox text, in_language text, valid_hours integer) FROM PUBLIC;
GRANT ALL ON FUNCTION public.send_gifts_link(mailbox text, in_language text, valid_hours integer) TO service_role;

REVOKE ALL ON FUNCTION public.send_password_link(mailbox text, in_language text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.send_password_link(mailbox text, in_language text) TO service_role;

REVOKE ALL ON FUNCTION public.set_consent(consent_token text, wanted boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.set_consent(consent_token text, wanted boolean) TO service_role;

REVOKE ALL ON FUNCTION public.set_staff_role(account uuid, new_role text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.set_staff_role(account uuid, new_role text) TO service_role;

REVOKE ALL ON FUNCTION public.set_tree_news(news_token text, wanted boolean) FROM PUBLIC;
GRANT ALL ON FUNCTION public.set_tree_news(news_token text, wanted boolean) TO service_role;

REVOKE ALL ON FUNCTION public.site_build_status() FROM PUBLIC;
GRANT ALL ON FUNCTION public.site_build_status() TO service_role;

REVOKE ALL ON FUNCTION public.start_donation(form jsonb, paying_code text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.start_donation(form jsonb, paying_code text) TO service_role;

REVOKE ALL ON FUNCTION public.start_donation_within_limits(form jsonb, paying_code text, headers jsonb, limits jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.start_donation_within_limits(form jsonb, paying_code text, headers jsonb, limits jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.stop_standing_tax_details(token text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.stop_standing_tax_details(token text) TO service_role;

REVOKE ALL ON FUNCTION public.store_payout_lines(of_payout text, reported jsonb, next_after text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.store_payout_lines(of_payout text, reported jsonb, next_after text) TO service_role;

REVOKE ALL ON FUNCTION public.store_payout_search(reported jsonb, next_after text) FROM PUBLIC;
GRANT ALL ON FUNCTION public.store_payout_search(reported jsonb, next_after text) TO service_role;

REVOKE ALL ON FUNCTION public.store_payouts(reported jsonb) FROM PUBLIC;
GRANT ALL ON FUNCTION public.store_payouts(reported jsonb) TO service_role;

REVOKE ALL ON FUNCTION public.use_member_link(token text, account uuid) FROM PUBLIC;
GRANT ALL ON FUNCTION public.use_member_link(token text, account uuid) TO service_role;

GRANT SELECT,DELETE ON TABLE public.discarded_files TO service_role;

GRANT SELECT ON TABLE public.outside_invoice_payments TO service_role;

GRANT SELECT ON TABLE public.presents TO service_role;

GRANT SELECT ON TABLE public.provider_events TO service_role;

GRANT SELECT ON TABLE public.staff TO authenticated;
GRANT SELECT ON TABLE public.staff TO service_role;

GRANT SELECT ON TABLE public.standing_tax_details TO service_role;

CREATE POLICY "Staff can read tax receipts" ON storage.objects FOR SELECT TO authenticated USING (((bucket_id = 'tax-receipts'::text) AND ( SELECT private.is_staff() AS is_staff)));
