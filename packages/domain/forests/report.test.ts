import { forestReportUrl, periodProblemOf } from './report.ts';

test.each([
  [{}, null],
  [{ from: '', to: '' }, null],
  [{ from: '2024-02-29', to: '2024-02-29' }, null],
  [{ from: '2026-08-30', to: '2030-01-01' }, null],
  [{ from: '2025-02-29' }, { field: 'from', reason: 'notADay' }],
  [{ from: '0026-01-01' }, { field: 'from', reason: 'notADay' }],
  [{ to: '2026-13-01' }, { field: 'to', reason: 'notADay' }],
  [{ to: '30/08/2026' }, { field: 'to', reason: 'notADay' }],
  [{ from: '2026-08-31' }, { field: 'from', reason: 'notBegun' }],
  [
    { from: '2026-01-02', to: '2026-01-01' },
    { field: 'to', reason: 'backwards' },
  ],
])('on 30 August 2026, the problem of %j is %j', (period, problem) => {
  expect(periodProblemOf(period, '2026-08-30')).toEqual(problem);
});

test('an address leaves out an open end', () => {
  expect(
    forestReportUrl('https://api.example/', 'acme', { language: 'en', from: '', to: '2026-12-31' }),
  ).toBe('https://api.example/functions/v1/forest-report?forest=acme&language=en&to=2026-12-31');
});
