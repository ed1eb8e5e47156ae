-- The rule of packages/domain/fields/links.ts, which explains it.
create function private.has_link(value text) returns boolean
language plpgsql immutable strict set search_path = '' as $$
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

revoke execute on function private.has_link from public, anon, authenticated;

alter table public.forests add constraint a_personal_forest_has_no_links
check (kind <> 'personal' or not (private.has_link(title) or private.has_link(story)));
