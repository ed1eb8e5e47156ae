import { transform } from 'esbuild';
import manifest from '../../package.json' with { type: 'json' };
import { FEATURES, isMissing } from '../../scripts/lint/inEveryBrowser.mjs';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect, PHONE, uniqueEmail } from '../support/journey.ts';
import { addStaffMember } from '../support/staff.ts';

// Lint reads only our own code, and Gatsby neither compiles nor polyfills dependencies.
const BROWSERS = manifest.browserslist.map((line) => line.replace('>= ', ''));

/** Each global, or member of one, that a browser lacks. */
function gapsOf(browser: string): string[][] {
  return Object.entries(FEATURES).flatMap(([name, members]) => [
    ...Object.keys(members)
      .filter((member) => isMissing(members[member], browser))
      .map((member) => [name, member]),
    ...(isMissing(members, browser) ? [[name]] : []),
  ]);
}

function remove(gaps: string[][]): void {
  const owners = {
    ...Object.fromEntries(gaps.map(([name]) => [name, globalThis[name]])),
    Iterator,
    TypedArray: Object.getPrototypeOf(Int8Array),
  };
  for (const [name, member] of gaps) {
    if (!member) Reflect.deleteProperty(globalThis, name);
    else if (member.endsWith('_static')) delete owners[name]?.[member.replace('_static', '')];
    else for (const owner of [owners[name], owners[name]?.prototype]) delete owner?.[member];
  }
}

test.use({ viewport: PHONE });

for (const browser of BROWSERS) {
  test(`without what ${browser} lacks, the menu, a gift and the desk work`, async ({
    page,
    visit,
    donor,
    service,
  }) => {
    await page.addInitScript(remove, gapsOf(browser));
    await visit('/');
    expect(
      await page.evaluate(() => ['toSorted' in [], 'timeout' in AbortSignal, 'map' in [].keys()]),
    ).toEqual([false, false, false]);

    const menu = page.getByRole('dialog', { name: 'Menú' });
    await page.getByRole('button', { name: 'Abrir menú' }).click();
    await menu.getByRole('link', { name: 'DONAR', exact: true }).click();
    await expect(menu).toBeHidden();
    await donor.trees(1);
    await donor.payAtStripe();
    await donor.link(TREE_ID).click();
    await expect(page).toHaveURL(/mis-arbolitos/);

    const { email, password } = await addStaffMember(service);
    const field = (label: string) => page.getByLabel(label, { exact: true }).filter({ visible: true });
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    await visit('/admin?view=history');
    await field('Correo').fill(email);
    await field('Contraseña').fill(password);
    await press('Entrar');
    const sheet = `Donante;Correo;Fecha de donación;Árboles;Fecha de plantación\nAna;${uniqueEmail()};01/02/2020;1;`;
    await field('Elegir archivo Excel o CSV').setInputFiles({
      name: 'hoja.csv',
      mimeType: 'text/csv',
      buffer: Buffer.from(sheet),
    });
    await press('Continuar');
    await press('Importar');
    await expect(page.getByText(/^Listo/).first()).toBeVisible();
  });
}

async function isTooNew(code: string): Promise<boolean> {
  const target = BROWSERS.map((browser) => browser.replace(/(_saf)? /, ''));
  // esbuild counts these as missing over an old Unicode table and a rare bug of Safari's.
  const supported = { 'regexp-unicode-property-escapes': true, 'function-or-class-property-access': true };
  const [asItIs, forOurs] = await Promise.all([transform(code), transform(code, { target, supported })]);
  return asItIs.code !== forOurs.code;
}

test('every built script is in syntax that the oldest browsers read', async ({ request }) => {
  expect(await isTooNew('class A { static { start() } }')).toBe(true);
  expect(await isTooNew('find(/(?<=a)b/)')).toBe(true);

  // A script asks for another by its number, and all of them share a hash.
  const read = async (file: string) => (await request.get(`/${file}`, { failOnStatusCode: true })).text();
  const chunks = JSON.parse(await read('webpack.stats.json')).assetsByChunkName;
  const named = Object.values<string[]>(chunks)
    .flat()
    .filter((file) => file.endsWith('.js'));
  const [hash] = /-\w+\.js$/.exec(named.find((file) => !file.startsWith('app-'))!)!;
  const scripts = new Set(named);
  for (const file of scripts)
    for (const [, id] of (await read(file)).matchAll(/\b\w\.e\((\d+)\)/g)) scripts.add(id + hash);
  expect(scripts.size).toBeGreaterThan(new Set(named).size + 30);
  for (const file of scripts) expect(await isTooNew(await read(file)), file).toBe(false);
});
