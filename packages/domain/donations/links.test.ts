import { receiptPath, tokenOfFragment } from './links.ts';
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
