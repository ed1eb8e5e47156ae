import { expect, test } from '@playwright/test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { INSTALL_TIMEOUT, installApp } from './installApp.ts';

test.describe.configure({ timeout: INSTALL_TIMEOUT });

const HERO = `<Hero title="Plant" text="One." button="Start" href="/" picture={{ src: '/a.jpg', alt: '' }} />`;

/** The gzipped bytes of the script that an app fetches before it draws, and the words that it holds. */
function weigh(imports: string, content: string): { bytes: number; words: string[] } {
  const { folder, run } = installApp(19);
  writeFileSync(
    join(folder, 'weighed.jsx'),
    `import { createRoot } from 'react-dom/client'; ${imports}
    createRoot(document.body).render(${content});`,
  );
  writeFileSync(
    join(folder, 'weigh.mjs'),
    `import { build } from 'vite';
    import { gzipSync } from 'node:zlib';
    const { output } = await build({ logLevel: 'silent', build: { write: false, rolldownOptions: { input: 'weighed.jsx' } } });
    const chunks = new Set(output.filter(({ isEntry }) => isEntry));
    for (const { imports } of chunks) for (const name of imports) chunks.add(output.find(({ fileName }) => fileName === name));
    const ids = [...chunks].flatMap(({ modules }) => Object.keys(modules).filter((id) => modules[id].renderedLength));
    console.log(JSON.stringify({
      bytes: [...chunks].reduce((sum, { code }) => sum + gzipSync(code).length, 0),
      words: ids.flatMap((id) => /words.(\\w+)\\.js$/.exec(id)?.[1] ?? []).sort(),
    }));`,
  );
  return JSON.parse(run('node weigh.mjs'));
}

test('the light provider and Hero add at most 40 KB to a bare app, styled-components included', () => {
  const bare = weigh('', '<h1>Plant</h1>');
  const [light, full] = ['LightProvider', 'ArbolitosProvider'].map((name) =>
    weigh(`import { ${name}, Hero } from 'arbolitos';`, `<${name} scoped language="en">${HERO}</${name}>`),
  );
  console.log(
    `Hero adds ${light.bytes - bare.bytes} bytes when light, and ${full.bytes - bare.bytes} when not.`,
  );
  expect(light.bytes - bare.bytes).toBeLessThanOrEqual(40_000);
  expect(light.words).toEqual(['common']);
  expect(full.words).toEqual(expect.arrayContaining(['desk', 'mail']));
});

test("a donation card brings its own words, and neither the desk's nor the e-mails'", () => {
  const { words } = weigh(
    `import { LightProvider } from 'arbolitos'; import { Card } from './guest/Card.tsx';`,
    '<LightProvider language="en"><Card /></LightProvider>',
  );
  expect(words).toEqual(['common', 'donate', 'giving']);
});
