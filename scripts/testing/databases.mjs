// Which specs of tests/backend run on which database in `npm test`. Any other runs on PostgreSQL alone, which is faster.

/** They need no database, or start an embedded one of their own. */
export const EMBEDDED_ONLY = [
  'books/agreement',
  'books/closing',
  'books/upgrade',
  'deno',
  'desk/earlyHistory',
  'desk/editions',
  'desk/staff',
  'embedded',
  'faults/killed',
  'host',
  'launch/*',
  'providers/*',
  'restart',
  'schema',
  'start',
].map(patternOf);

/** What `npm start` must do too: every right, every call of the site and the desk, a gift and its mail. */
const ON_BOTH = [
  'access',
  'desk/port',
  'desk/portOfCare',
  'donations/once',
  'figures/sampleForests',
  'outbox',
  'shapes',
  'siteCalls',
].map(patternOf);

export const ON_EMBEDDED = [...EMBEDDED_ONLY, ...ON_BOTH];

/** @param {string} name */
function patternOf(name) {
  return `tests/backend/${name}.spec.ts`;
}
