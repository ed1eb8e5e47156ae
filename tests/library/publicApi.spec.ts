import { expect, test } from '@playwright/test';
import { readFileSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import ts from 'typescript';
import { ENTRIES, exportsOf, libraryProgram, ROOT } from '../../scripts/library/program.ts';
import { API_FILE, readPublicApi } from '../../scripts/library/publicApi.ts';
import { typesNamedBy } from './namedTypes.ts';

let program;
test.beforeAll(() => {
  program = libraryProgram();
});

test('every type that a public prop names can be imported', () => {
  const exported = new Set(Object.values(ENTRIES).flatMap((file) => [...exportsOf(program, file).values()]));
  const named = [...typesNamedBy(program.getTypeChecker(), exported)];
  expect(named.map(({ name }) => name)).toEqual(expect.arrayContaining(['DonationOrder', 'Answer', 'Desk']));

  const missing = named
    .filter((type) => !exported.has(type))
    .map((type) => `${type.name} in ${relative(ROOT, type.declarations![0].getSourceFile().fileName)}`);
  expect(missing, 'Export these from an entry in packages/library.').toEqual([]);
});

test('an app adds a country of its own to the type Country', () => {
  const file = join(__dirname, 'ownCountry.tsx');
  const paths = { ...program.getCompilerOptions().paths, arbolitos: [ENTRIES.arbolitos] };
  const app = libraryProgram({ paths }, [file]);
  const faults = app.getSemanticDiagnostics(app.getSourceFile(file));
  expect(faults.map(({ messageText }) => ts.flattenDiagnosticMessageText(messageText, '\n'))).toEqual([]);
});

test('the committed API report is true', () => {
  const file = join(ROOT, API_FILE);
  const committed = readFileSync(file, 'utf8').trim().split(/\r?\n/);
  const current = readPublicApi(program);
  const lost = committed.filter((line) => !current.includes(line));
  expect(
    lost,
    'These were removed or changed, which can break apps. If it cannot, run "npm run api".',
  ).toEqual([]);

  // Like a new snapshot: additions write themselves on a developer's machine, and must be committed for CI.
  if (process.env.CI) expect(current, 'Run "npm run api" and commit the result.').toEqual(committed);
  else writeFileSync(file, `${current.join('\n')}\n`);
});
