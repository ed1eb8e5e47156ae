import { noteSource, SOURCE_KEY } from './noteSource.ts';

function visit(search: string, referrer = '') {
  noteSource({ search, hostname: 'example.org' }, referrer);
  return JSON.parse(sessionStorage.getItem(SOURCE_KEY)!);
}

beforeEach(() => sessionStorage.clear());
afterEach(() => jest.restoreAllMocks());

test('keeps the campaign and only the host of the referring page', () => {
  expect(
    visit('?utm_source=fb&utm_medium=post&utm_campaign=mayo', 'https://www.example.com/ana?secret=1'),
  ).toEqual({
    source: 'fb',
    medium: 'post',
    campaign: 'mayo',
    site: 'example.com',
  });
});

test('coming back from a payment page does not make it the source', () => {
  expect(visit('')).toEqual({});
  expect(visit('', 'https://pay.example.com/')).toEqual({});
});

test('later pages keep the source, also one that repeats the link', () => {
  const first = visit('?utm_source=fb', 'https://example.com/');
  expect(visit('', 'https://example.org/bosques')).toEqual(first);
  expect(visit('?utm_source=fb', 'https://example.org/bosques')).toEqual(first);
});

test('a link of another campaign takes over, and our own site is no referrer', () => {
  visit('?utm_source=fb&utm_campaign=mayo', 'https://example.com/');
  expect(visit('?utm_source=poster', 'https://example.org/')).toEqual({ source: 'poster' });
});

test('the widget names the partner', () => {
  expect(visit('?utm_source=widget&ref=www.example.net', 'https://example.org/widget')).toEqual({
    source: 'widget',
    site: 'example.net',
  });
});

test('blocked storage breaks no page', () => {
  jest.spyOn(Storage.prototype, 'setItem').mockImplementation(() => {
    throw new Error('blocked');
  });
  expect(visit('?utm_source=fb')).toBeNull();
});
