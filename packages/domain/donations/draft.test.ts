import fc from 'fast-check';
import { EMPTY_DRAFT, formOf, pledgeOf, reduceDraft } from './draft.ts';
import { preselectionOfQuery } from './preselection.ts';
import { totalOf, treeCountOf } from './pledge.ts';
import { prefillOfForm, prefillOfLink, prefillOfStored, withOfferedPreset } from './prefill.ts';

const SEEDED = { seed: 35, numRuns: 100 };
const PRICES = { tree: 3_500, photo: 6_500, monthlyTrees: [1, 10] };
const filled = (values, prices = PRICES) =>
  reduceDraft(
    { ...EMPTY_DRAFT, monthlyPreset: prices.tree },
    { type: 'fill', values: withOfferedPreset(values, prices) },
  );

test('the names always match the count, and none is lost on the way', () => {
  const start = filled({ card: 'photo', treeNames: ['A', 'B', 'C'] });
  const count = (draft, count) => reduceDraft(draft, { type: 'countPhotos', count });
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -5, max: 150 }), { minLength: 1 }), (counts) => {
      const draft = counts.reduce(count, start);
      expect(totalOf(pledgeOf(draft), PRICES)).toBe(6_500 * Math.min(99, Math.max(1, counts.at(-1))));
      expect(count(draft, 3).treeNames).toEqual(['A', 'B', 'C']);
    }),
    SEEDED,
  );
});

test.each([
  ['kind=tree&trees=5000', { kind: 'tree', treeCount: 999 }],
  ['trees=7', { kind: 'tree', treeCount: 7 }],
  ['kind=photo&trees=2', { kind: 'photo', treeNames: ['', ''] }],
  ['kind=monthly', { kind: 'monthly', amount: 3_500 }],
  ['kind=monthly&amount=350', { kind: 'monthly', amount: 35_000 }],
  ['kind=monthly&amount=100', { kind: 'monthly', amount: 10_000 }],
  ['kind=monthly&trees=10', { kind: 'monthly', amount: 35_000 }],
  ['kind=single&trees=3', { kind: 'single', amount: 10_500 }],
  ['amount=100', { kind: 'single', amount: 10_000 }],
  ['kind=forest&amount=-1', { kind: 'tree', treeCount: 1 }],
])('the link ?%s chooses %j', (query, pledge) => {
  expect(pledgeOf(filled(prefillOfLink(preselectionOfQuery(query), PRICES)))).toEqual(pledge);
});

test('a link keeps what was typed earlier, and opens the first step', () => {
  const earlier = { step: 2, email: 'ana@example.org', treeNames: ['Chela'] };
  expect(prefillOfLink({ kind: 'photo', trees: 2 }, PRICES, earlier)).toMatchObject({
    step: 1,
    email: earlier.email,
    treeNames: ['Chela', ''],
  });
});

test.each([
  { kind: 'tree', treeCount: 12 },
  { kind: 'photo', treeNames: ['Chela', 'Pinito'] },
  { kind: 'single', amount: 123_400 },
  { kind: 'monthly', amount: 35_000 },
  { kind: 'monthly', amount: 9_900 },
])('an unpaid %j comes back as the same form, also through storage', (pledge) => {
  const form = {
    pledge,
    donor: { email: 'ana@example.org', firstName: 'Ana', lastName: 'Ruiz', phone: '55 1234 5678' },
    projectSlug: 'patamban',
    dedication: 'Chela',
    listing: { publicName: 'Tostadores', donorType: 'company' },
  };
  const stored = JSON.parse(JSON.stringify(filled(prefillOfForm(form))));
  expect(formOf(filled(prefillOfStored(stored, PRICES)))).toEqual(form);
});

test('whatever storage holds gives a usable draft', () => {
  const fields = Object.fromEntries(Object.keys(EMPTY_DRAFT).map((field) => [field, fc.jsonValue()]));
  fc.assert(
    fc.property(fc.oneof(fc.jsonValue(), fc.record(fields)), (stored) => {
      expect(
        Number.isSafeInteger(totalOf(formOf(filled(prefillOfStored(stored, PRICES))).pledge, PRICES)),
      ).toBe(true);
    }),
    SEEDED,
  );
});

test('a monthly preset that was saved before a change of price still plants its trees', () => {
  fc.assert(
    fc.property(fc.integer({ min: 12, max: 105 }), fc.constantFrom(1, 10), (pesos, trees) => {
      const prices = { ...PRICES, tree: pesos * 100 };
      const stored = { card: 'recurring', monthlyPreset: trees * PRICES.tree };
      const pledge = pledgeOf(filled(prefillOfStored(stored, prices), prices));
      expect([pledge.amount, treeCountOf(pledge, prices)]).toEqual([trees * prices.tree, trees]);
    }),
    SEEDED,
  );
});

test('a monthly amount that is no longer a preset stands under "Other", unchanged', () => {
  const prices = { ...PRICES, tree: 4_000 };
  expect(filled(prefillOfLink({ kind: 'monthly', amount: 350 }, prices), prices)).toMatchObject({
    monthlyPreset: 0,
    monthlyAmount: '350',
  });
});
