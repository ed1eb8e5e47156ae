import { existsSync } from 'node:fs';
import { ON_EMBEDDED } from './databases.mjs';

test('every spec that is named for the embedded database exists', () => {
  expect(ON_EMBEDDED.filter((pattern) => !existsSync(pattern.replace(/\*.*/, '')))).toEqual([]);
});
