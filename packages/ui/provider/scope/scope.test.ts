import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { remInPixels } from './remInPixels.ts';
import { OPTIONAL_PROPERTIES } from './Scope.tsx';

test.each([
  ['decl', 'margin:-0.5rem .25rem;', 'margin:-10px 5px;'],
  ['decl', '--size-1rem:clamp(1rem,2vw + 1.5rem,3em);', '--size-1rem:clamp(20px,2vw + 30px,3em);'],
  [
    'decl',
    `background:url(/2rem.png) 1rem;content:'3rem';`,
    `background:url(/2rem.png) 20px;content:'3rem';`,
  ],
  ['@container', '@container (min-width: 40rem)', '@container (min-width: 800px)'],
  ['@media', '@media (max-width: 22rem)', '@media (max-width: 22rem)'],
])('%s %s becomes %s for a visitor who chose 20 px', (type, value, expected) => {
  const element = { type, value };
  remInPixels(20)(element);
  expect(element.value).toBe(expected);
});

test("a scope shuts out the page's value of every custom property that has a fallback", () => {
  const names = ['../..', '../../../desk'].flatMap((folder) =>
    readdirSync(join(__dirname, folder), { recursive: true, encoding: 'utf8' })
      .filter((file) => /\.tsx?$/.test(file) && !/node_modules|\.(test|stories)\./.test(file))
      .flatMap(
        (file) => readFileSync(join(__dirname, folder, file), 'utf8').match(/(?<=var\()--[\w-]+(?=,)/g) ?? [],
      ),
  );
  expect([...new Set(names)].sort()).toEqual(OPTIONAL_PROPERTIES);
});
