import fc from 'fast-check';

export const LINKS = [
  'https://ejemplo.pizza',
  'hxxp://ejemplo',
  'Entra a WWW.Ejemplo.Pizza',
  'ejemplo.com',
  'Ejemplo.Com.Mx',
  '(ejemplo.es)',
  'EJEMPLO.ES',
  'mi-tienda.shop, gracias',
  'wa.me/5215512345678',
  'T.Me/canal',
  'ana@ejemplo.org',
  'ejemplo . com',
  'ejemplo punto com',
  'ejemplo[.]net',
  'ejemplo。com',
  'ｅｊｅｍｐｌｏ．ｃｏｍ',
  'ejemplo\u2024com',
  'ejemplo.\u200Dcom',
  'ejemplo.\u0441\u043Em',
  '203.0.113.7',
];

export const NOT_LINKS = [
  'Gracias.Los quiero',
  'gracias.los quiero',
  'GRACIAS.LOS QUIERO',
  'Cumplo 30.Es un buen día.Me encantaría.De verdad',
  'Vengan.Como siempre.Comé algo.Compartan',
  'Hola...es mi cumpleaños',
  'Q.E.P.D. Nos vemos a las 10 a.m. en la Cd. Mx.',
  'Viveros S.A.de C.V., EE.UU., p.ej. el 30.08.2026',
  'Meta: 1.000.000.000 de hojas, a $35.50 c/u',
  'Awww.Qué bonito',
  'Será el punto de encuentro y/o el punto común',
  'Thank you.It means a lot.Love, Ana',
];

/** Pieces of addresses and of sentences, in any order. */
export const textNearALink = fc
  .array(
    fc.oneof(
      fc.constantFrom('.', '.', '。', '．', ' ', '\n', '/', '://', ' punto ', '(.)', '\u200D', '\u0301'),
      fc.constantFrom(
        'www',
        'com',
        'COM',
        'es',
        'Es',
        'ES',
        'shop',
        'mx',
        'ñu',
        'É',
        '\u0441om',
        '7',
        '1.2.3',
      ),
      fc.stringMatching(/^[a-zA-Z]{1,3}$/),
    ),
    { minLength: 3, maxLength: 9 },
  )
  .map((pieces) => pieces.join(''));
