// All of this is repeated in private.has_link(), and a test compares the two.
const UNSEEN = /[\u00AD\u200B-\u200F\u202A-\u202E\u2060-\u2069\uFEFF]|[\u0300-\u036F]|[\uFE00-\uFE0F]/g;
/** Dots, slashes, and Cyrillic and Greek letters, over the characters that they pass for. */
const LOOK_ALIKES = '。·•∙⋅・۔∕⁄аеорсхуімткАЕОРСХІМТКοΟΜ';
const PASS_FOR = '.......//aeopcxyimtkAEOPCXIMTKoOM';

const LETTER = 'a-zA-Z0-9\u00C0-\u024F';
const END = `(?![${LETTER}])`;

/** Matched in lower case, since no sentence reads like these. */
const PLAINLY_A_LINK = new RegExp(
  [
    '[a-z]://',
    `(^|[^${LETTER}])www\\.[a-z0-9]`,
    `[${LETTER}]\\.(com|net|org|edu|gob|gov|info|biz|app|dev|xyz|mx|io|co|ly|gl|gg|tv|cc|ru|cn|tk)${END}`,
    `[${LETTER}] *( \\.|\\. | punto | dot |[(\\[](\\.|punto|dot)[)\\]]) *(com|net|org)${END}`,
    `[${LETTER}]\\.[a-z]{2,}/[a-z0-9@+#?]`,
    '(^|[^0-9.])[1-9][0-9]{0,2}(\\.(0|[1-9][0-9]{0,2})){3}(?!\\.?[0-9])',
  ].join('|'),
);

/** The countries' endings and the commoner others. Many are also words, such as "es" and "love". */
const ENDINGS =
  'a[cdefgilmoqrstuwxz]|b[abdefghijmnorstwyz]|c[adfghiklmruvwxyz]|d[ejkmoz]|e[cegrstu]|f[ijkmor]|' +
  'g[adefhimnpqrstuwy]|h[kmnrtu]|i[delmnqrst]|j[emop]|k[eghimnprwyz]|l[abcikrstuv]|m[acdeghklmnopqrstuvwyz]|' +
  'n[acefgilopruz]|om|p[aefghklmnrstwy]|qa|r[eosw]|s[abcdeghiklmnorstuvxyz]|t[cdfghjlmnortwz]|u[agksyz]|' +
  'v[aceginu]|w[fs]|y[et]|z[amw]|art|bet|bio|blog|buzz|cash|casino|cat|click|cloud|club|eco|email|fun|fund|' +
  'icu|lat|life|link|live|lol|love|money|news|one|online|page|porn|pro|sex|shop|site|space|store|tech|top|' +
  'vip|website|wiki|win|work|world|xxx|zip';

/** Not with one capital: "Gracias.Es un honor" is two sentences, and "ejemplo.es" an address. */
const LIKELY_A_LINK = new RegExp(`[${LETTER}]{2}\\.(${ENDINGS}|${ENDINGS.toUpperCase()})${END}`);

/** Whether a text holds a web or e-mail address, even a disguised one. */
export function hasLink(text: string): boolean {
  const plain = text
    .normalize('NFKC')
    .replace(UNSEEN, '')
    .replace(/[^ -~]/g, (character) => PASS_FOR[LOOK_ALIKES.indexOf(character)] ?? character);
  const lowerCase = plain.replace(/[A-Z]/g, (letter) => letter.toLowerCase());
  return PLAINLY_A_LINK.test(lowerCase) || LIKELY_A_LINK.test(plain);
}
