import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { createInstance } from 'i18next';
import { i18nOptions } from '../i18nOptions.ts';
import { applyNumberFormat } from '../numberFormat.ts';
import { translator } from './translator.ts';

function i18nextFor(language, group) {
  const instance = createInstance();
  void instance.init({ ...i18nOptions, lng: language, resources: { [language]: { common: group } } });
  applyNumberFormat(instance);
  return instance.getFixedT(null, 'common');
}

const textsOf = (group, prefix = '') =>
  Object.entries(group).flatMap(([key, value]) =>
    typeof value === 'string' ? [[prefix + key, value]] : textsOf(value, `${prefix}${key}.`),
  );

test.each(LANGUAGES)('every text in %s reads as i18next writes it', (language) => {
  const texts = textsOf(words[language]);
  expect(texts.length).toBeGreaterThan(1000);
  const [light, model] = [translator, i18nextFor].map((make) => make(language, words[language]));
  for (const [count, value] of [
    [0, 0],
    [1, '{{other}} $t(common.close) $& <b>'],
    [14285, 2025],
  ]) {
    const read = (t) =>
      texts.map(([key, text]) => {
        const names = [...text.matchAll(/\{\{(\w+)(, number)?/g)].map(([, name, isNumber]) => [
          name,
          isNumber ? 1500 : value,
        ]);
        return t(key.replace(/_(one|other)$/, ''), { ...Object.fromEntries(names), count });
      });
    expect(read(light)).toEqual(read(model));
  }
});

const own = {
  name: 'Ana',
  hello: 'Hello, $t(name), from {{- place}} and {{ far.away }}',
  trees_zero: 'No trees',
  trees_one: 'A tree',
  trees_other: '{{count}} trees',
  group: { a: 'A' },
};

test.each([
  ['hello', { place: 'here', far: { away: 'there' } }],
  ['hello', { place: undefined }],
  ['hello', { place: null }],
  ['trees', { count: 0 }],
  ['trees', { count: 1.5 }],
  [['absent', 'group.a', 'name'], {}],
  [['absent'], { defaultValue: 'Default' }],
  ['group', { returnObjects: true }],
])('%j with %j reads as i18next writes it', (key, values) => {
  expect(translator('en', own)(key, values)).toEqual(i18nextFor('en', own)(key, values));
});

test('Spanish has a plural for whole millions, which the words need not spell', () => {
  expect(translator('es', own)('trees', { count: 1_000_000 })).toBe('1,000,000 trees');
});

test.each(['absent', 'group.constructor'])('the missing key %s is reported', (key) => {
  const report = jest.spyOn(console, 'error').mockImplementation(() => undefined);
  translator('en', own)(key);
  expect(report).toHaveBeenCalledWith(expect.stringContaining(key));
});
