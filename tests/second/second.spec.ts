// An invented organisation has edited content/ and nothing else. See takeOver.ts.
import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import { channelsOf } from '@arbolitos/domain/brand/contrast.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { MAIL_SAMPLES } from '@arbolitos/server/documents/donations.fixtures.ts';
import { renderMail } from '@arbolitos/server/documents/mailTemplates.ts';
import { REPORT_SAMPLES } from '@arbolitos/server/documents/report.fixtures.ts';
import { renderReport } from '@arbolitos/server/documents/report.ts';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { CONTENT_PAGES } from '../site/pages.ts';
import { test, TREE_ID } from '../support/Donor.ts';
import { expect, uniqueEmail } from '../support/journey.ts';
import { apiUrl, dataDir, siteUrl } from '../support/servers.ts';
import { CEIBA_VIVA } from './ceibaViva.ts';
import { readPdf } from './readPdf.ts';
import { SAMPLE, tracesIn } from './traces.ts';

const { name, colors, edition, logo } = CEIBA_VIVA;
const rgb = (hex: string) => `rgb(${channelsOf(hex).join(', ')})`;

let backend: Backend;
test.beforeAll(async () => {
  backend = await startBackend({
    port: Number(new URL(apiUrl()).port),
    dataDir: dataDir(),
    siteUrl: siteUrl(),
  });
});
test.afterAll(() => backend.stop());

const siteDir = (): string => String(process.env.TEST_SITE_DIR);
const built = (file: string): string => readFileSync(join(siteDir(), file), 'utf8');
const filesAtTop = (kind: RegExp): string[] => readdirSync(siteDir()).filter((file) => kind.test(file));

function tracesInBuilt(files: string[], patterns?: RegExp[]): string[] {
  expect(files.length).toBeGreaterThan(30);
  return files.flatMap((file) => tracesIn(built(file), patterns).map((trace) => `${file}: ${trace}`));
}

/** Gatsby leaves the scripts of earlier builds lying beside those that its runtime and the home page name. */
function scriptsInUse(): string[] {
  const home = built('index.html');
  const named = home + built(/app-\w+\.js/.exec(home)[0]);
  return filesAtTop(/\.js$/).filter((file) => named.includes(/(\w+)\.js$/.exec(file)[1]));
}

/** The colour at the top of the logo's disc. */
async function topOf(picture: ReturnType<typeof sharp>): Promise<number[]> {
  const { data } = await picture
    .resize(48, 48, { kernel: 'nearest' })
    .removeAlpha()
    .raw()
    .toBuffer({ resolveWithObject: true });
  const start = (4 * 48 + 24) * 3;
  return [...data.subarray(start, start + 3)];
}

test('the search finds each kind of trace', () => {
  const traces = [
    'Mis Arbolitos',
    'color:#12372a',
    'rgb(18 55 42 / 6%)',
    "'Nunito Sans'",
    '$35 MXN',
    '$350.00',
  ];
  expect(traces.filter((trace) => tracesIn(trace).length === 0)).toEqual([]);
  expect(tracesIn('3 arbolitos por $35,000 o $3500')).toEqual([]);
});

test("no page, feed or manifest has the sample's name, colours, fonts or prices", () => {
  const pages = CONTENT_PAGES.flatMap(({ path }) => [
    `${path}/index.html`,
    `page-data/${path === '/' ? 'index' : path}/page-data.json`,
  ]);
  expect(
    tracesInBuilt([...pages, 'widget/index.html', ...filesAtTop(/\.(html|xml|txt|webmanifest)$/)]),
  ).toEqual([]);
});

test("no script has the sample's colours or fonts, and no interface word its name or prices", () => {
  expect(tracesInBuilt(scriptsInUse(), [SAMPLE.colors, SAMPLE.fonts])).toEqual([]);
  expect(tracesIn(JSON.stringify(words))).toEqual([]);
});

for (const path of ['/', '/admin', '/lemonchallenge2025']) {
  test(`${path} wears its logo, colours and fonts`, async ({ page, visit }) => {
    await visit(path);
    await expect(page.getByRole('link', { name, exact: true }).locator('img').first()).toHaveAttribute(
      'src',
      `data:image/svg+xml,${logo.replaceAll('#', '%23')}`,
    );
    await expect(page.locator('body')).toHaveCSS('background-color', rgb(colors.paper));
    await expect
      .poll(() =>
        page.evaluate(() =>
          [...document.fonts].filter(({ status }) => status === 'loaded').map(({ family }) => family),
        ),
      )
      .toEqual(expect.arrayContaining(['Brand Display', 'Brand Text']));
  });
}

test('its icons and the picture in its e-mails are its logo', async ({ request }) => {
  for (const path of ['/icon.svg', '/icon-192.png', '/favicon.ico', '/brand/logo.png'])
    expect(await topOf(sharp(await (await request.get(path)).body())), path).toEqual(channelsOf(colors.leaf));
});

test('Guatemala is its only country', async ({ page, visit }) => {
  await visit('/proyectos');
  await expect(page.getByRole('main')).toContainText('Sololá, Guatemala');
  await expect(page.getByRole('button', { name: /México|Colombia|Estados Unidos/ })).toHaveCount(0);
  await visit('/');
  await expect(page.getByRole('link', { name: /Atitlán/ }).first()).toBeVisible();
  await expect(page.getByRole('tab', { name: /México|Colombia|USA/ })).toHaveCount(0);
});

test('a gift costs its price, and the receipt and the certificate are its own', async ({
  page,
  visit,
  donor,
  mailTo,
}) => {
  await visit('/donar');
  await expect(donor.button('Dona')).toHaveCSS('border-radius', /^5\.7/);
  await donor.open('Donación única o recurrente');
  await expect(donor.radio('$400 MXN')).toBeAttached();
  await donor.trees(2);
  await expect(page.getByText('$80.00 MXN', { exact: true })).toBeVisible();
  await donor.payAtStripe();
  await donor.seesState('Pago confirmado');
  await expect(donor.link(TREE_ID)).toHaveCount(2);
  expect(tracesIn(await page.content())).toEqual([]);

  const [receipt] = await mailTo(donor.email, { text: '$80.00 MXN' });
  expect(tracesIn(JSON.stringify(receipt))).toEqual([]);
  for (const part of [name, colors.forest, colors.lemon, `${siteUrl()}/brand/logo.png`])
    expect(receipt.html).toContain(part);

  const downloading = page.waitForEvent('download');
  await donor.button('Descargar mi certificado').click();
  const pdf = await readPdf(readFileSync(await (await downloading).path()));
  expect(pdf.text).toContain(`${name} de Ejemplo`);
  expect(pdf.colors).toEqual(
    expect.arrayContaining([colors.forest, colors.leaf, colors.lemon, colors.paper]),
  );
  expect(tracesIn([pdf.text, ...pdf.colors, ...pdf.fonts.map((font) => font.name)].join(' '))).toEqual([]);
  const [{ data, width, height, channels }] = pdf.pictures;
  expect(await topOf(sharp(data, { raw: { width, height, channels } }))).toEqual(channelsOf(colors.leaf));

  expect(pdf.fonts.map((font) => font.name).join()).toContain('DejaVuSerif-Bold');
  for (const { font } of pdf.fonts) {
    const glyphs = Array.from({ length: font.numGlyphs }, (_, id) => font.getGlyph(id));
    // The space has no outline, and the sign of a missing letter may have none.
    expect(glyphs.filter(({ path }) => path.commands.length === 0).length).toBeLessThanOrEqual(2);
  }
});

test("an impact report has its name, colours and fonts, and none of the sample's", async () => {
  const pdf = await readPdf(await renderReport(REPORT_SAMPLES.oneTree('es'), { photos: [] }));
  const fonts = pdf.fonts.map((font) => font.name);
  expect(pdf.text).toContain(`${name} de Ejemplo`);
  expect(pdf.text).toContain('Atitlán Sololá 1');
  expect(pdf.colors).toEqual(
    expect.arrayContaining([colors.forest, colors.leaf, colors.lemon, colors.paper]),
  );
  expect(fonts.join()).toContain('DejaVuSerif-Bold');
  expect(tracesIn([pdf.text, ...pdf.colors, ...fonts].join(' '))).toEqual([]);
});

test("no e-mail about a gift has the sample's name, colours or fonts", () => {
  for (const language of LANGUAGES)
    for (const [kind, payload] of Object.values(MAIL_SAMPLES)) {
      const mail = JSON.stringify(renderMail(kind, payload, { language, siteUrl: siteUrl() }));
      expect(tracesIn(mail, [SAMPLE.name, SAMPLE.colors, SAMPLE.fonts]), kind).toEqual([]);
    }
});

test('a new edition has its own page and takes the sign-ups, and 2025 keeps its address', async ({
  page,
  visit,
  mailTo,
}) => {
  await visit('/lemonchallenge2025');
  await expect(page).toHaveTitle(`Lemon Challenge 2025 | ${name}`);
  await visit(`/lemonchallenge${edition}`);
  await expect(page).toHaveTitle(`Lemon Challenge ${edition} | ${name}`);
  await expect(page.getByRole('main')).not.toContainText('2025');

  const email = uniqueEmail();
  await page.getByRole('link', { name: 'Registra a tu equipo' }).first().click();
  await page.getByLabel('Nombre completo').fill('María José Ñúñez');
  await page.getByLabel('Correo electrónico').fill(email);
  await page.getByLabel('Teléfono').fill('55 1234 5678');
  await page.getByRole('button', { name: 'Enviar registro' }).click();
  const [mail] = await mailTo(email);
  expect(mail.text).toContain(String(edition));
  expect(tracesIn(JSON.stringify(mail))).toEqual([]);
  expect(await backend.sql('select edition from registrations where email = $1', [email])).toEqual([
    { edition },
  ]);
});
