import { expect, test } from '@playwright/test';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describeExports } from '../../scripts/library/describeExports.ts';
import { exportsOf, libraryProgram } from '../../scripts/library/program.ts';

const DONOR = "export interface Donor { email: string; phone?: string; kind: 'person' | 'company' }";
const RELEASED = `
  ${DONOR}
  export type Store = Pick<Storage, 'getItem' | 'setItem'>;
  interface Line { trees: number }
  export type Answer<Data> = { ok: true; data: Data } | { ok: false; error: string };
  export interface Order { donor: Donor; lines: Line[] }
  export function Card(props: { onDonate(order: Order): Promise<Answer<{ token: string }>> }): null { return null; }`;

const BREAKS = {
  'a field renamed inside a named type': ['email:', 'mail:'],
  'an optional field made required': ['phone?', 'phone'],
  'a choice taken away': [" | 'company'", ''],
  'a change inside a type that is not exported': ['trees: number', 'trees: string'],
  'a change inside what a callback resolves to': ['token:', 'key:'],
  'fields swapped between the members of a union': [
    'data: Data } | { ok: false; error: string',
    'error: string } | { ok: false; data: Data',
  ],
  'a member no longer picked from a built-in type': [" | 'setItem'", ''],
  'an export taken away': ['export interface Order', 'interface Order'],
};
const HARMLESS = {
  'a new optional field': ['email:', 'note?: string; email:'],
  'a new choice': ["'company'", "'school' | 'company'"],
  'a type inferred from a schema instead of written': [
    DONOR,
    `import * as z from 'zod/mini';
     const donor = z.object({ email: z.string(), phone: z.optional(z.string()), kind: z.enum(['company', 'person']) });
     export type Donor = z.infer<typeof donor>;`,
  ],
};

let lostBy;
test.beforeAll(() => {
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  const fileOf = (name) => join(folder, `${name}.ts`);
  const edits = Object.entries({ released: ['', ''], ...BREAKS, ...HARMLESS });
  for (const [name, [from, to]] of edits) writeFileSync(fileOf(name), RELEASED.replace(from, to));
  const program = libraryProgram(
    {},
    edits.map(([name]) => fileOf(name)),
  );
  const report = (name) => describeExports(program.getTypeChecker(), exportsOf(program, fileOf(name)));
  lostBy = (name) => report('released').filter((line) => !report(name).includes(line));
});

for (const name of Object.keys(BREAKS))
  test(`the API report loses a line with ${name}`, () => expect(lostBy(name)).not.toEqual([]));
for (const name of Object.keys(HARMLESS))
  test(`the API report keeps every line with ${name}`, () => expect(lostBy(name)).toEqual([]));
