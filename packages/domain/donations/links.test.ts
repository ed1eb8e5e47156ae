import { giftCodePath, receiptPath, tokenOfFragment } from './links.ts';
import { prefillOfCodeLink } from './prefill.ts';
import { donatePath, preselectionOfQuery } from './preselection.ts';

const token = '0123456789abcdef0123456789abcdef';
const urlOf = (path: string): URL => new URL(path, 'https://example.org');

it.each(['', '?token=5O190127TN&PayerID=X', '&ba_token=1', '.'])(
  'finds a token followed by %j',
  (appended) => {
    const url = urlOf(receiptPath('en', token) + appended);
    expect(url.pathname + url.search).toBe('/en/thank-you');
    expect(tokenOfFragment(url.hash)).toBe(token);
  },
);

it('finds no token in a link that was cut short', () => {
  expect(tokenOfFragment(`#t=${token.slice(1)}`)).toBeNull();
});

it('carries a preselection to the wizard, and ignores nonsense', () => {
  const chosen = { kind: 'monthly', amount: 350, project: 'patamban' } as const;
  expect(preselectionOfQuery(urlOf(donatePath('es', chosen)).search)).toEqual(chosen);
  expect(donatePath('es', { project: undefined })).toBe('/donar');
  expect(preselectionOfQuery('?kind=forest&amount=35.5&trees=-1&project=')).toEqual({});
});

it.each([
  [10, 10],
  [0, 1],
  [5000, 999],
])('carries a gift code for %i trees in the fragment, and chooses %i', (trees, treeCount) => {
  const url = urlOf(`${giftCodePath('es', 'CEDR05', trees)}.`);
  expect(url.pathname + url.search).toBe('/donar');
  expect(prefillOfCodeLink(url.hash)).toEqual({
    card: 'tree',
    step: 1,
    treeCount,
    method: 'gift',
    giftCode: 'CEDR05',
  });
  expect(prefillOfCodeLink(`#t=${token}`)).toBeUndefined();
});
