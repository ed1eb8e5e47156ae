import fc from 'fast-check';
import copyDeep from './copyDeep.ts';
import copyShallow from './copyShallow.ts';

const partsOf = (value) =>
  value && typeof value === 'object' ? [value, ...Object.values(value).flatMap(partsOf)] : [];
const formValues = fc
  .dictionary(fc.string(), fc.jsonValue({ maxDepth: 3 }))
  .map((values) => JSON.parse(JSON.stringify(values)));

test('a deep copy of a form’s values is equal, and shares no list or object with them', () => {
  fc.assert(
    fc.property(formValues, (values) => {
      const copy = copyDeep(values);
      expect(copy).toEqual(values);
      expect(partsOf(copy).filter((part) => partsOf(values).includes(part))).toEqual([]);
    }),
    { seed: 1 },
  );
});

test('it keeps a file, and what is missing, as they are', () => {
  const photo = new File([], 'photo.jpg');
  expect(copyDeep({ photo }).photo).toBe(photo);
  expect(copyDeep(undefined)).toBeUndefined();
});

test('a shallow copy is a new list or object of the same parts', () => {
  for (const values of [[{}], { 0: {} }]) {
    const copy = copyShallow(values);
    expect(copy).toStrictEqual(values);
    expect(copy).not.toBe(values);
    expect(copy[0]).toBe(values[0]);
  }
});
