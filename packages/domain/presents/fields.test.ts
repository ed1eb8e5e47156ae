import { checkSendOn } from './fields.ts';

// Already the next day in UTC.
const EVENING = new Date('2028-03-01T03:00:00Z');

it.each([
  ['2028-02-28', 'past'],
  ['2028-02-29', undefined],
  ['2029-02-28', undefined],
  ['2029-03-01', 'tooFar'],
  ['2028-04-31', 'invalid'],
  ['2028-13-01', 'invalid'],
  ['10/05/2028', 'invalid'],
  ['', 'invalid'],
])('on a leap day’s evening in Mexico City, %p is %s', (typed, problem) => {
  expect(checkSendOn(typed, EVENING)).toBe(problem);
});
