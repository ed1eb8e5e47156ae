import { forestReportUrl, type ReportChoice } from '@arbolitos/domain/forests/report.ts';
import { forestPageRow } from '@arbolitos/domain/forests/shapes.ts';
import { REPORTS_PER_HOUR } from '@arbolitos/domain/limits.ts';
import { forestReportRow } from '@arbolitos/server/documents/report/shapes.ts';
import { randomBytes, randomUUID } from 'node:crypto';
import { PDFDocument, PDFName, PDFRawStream } from 'pdf-lib';
import sharp from 'sharp';
import { extractText } from 'unpdf';
import type { TestBackend } from '../../support/backend.ts';
import { deskAt, expect, test } from '../desk/support.ts';
import { Plot } from './plot.ts';

interface Forest {
  id: string;
  slug: string;
}

async function newForest({ sql }: TestBackend): Promise<Forest> {
  const forest = { id: randomUUID(), slug: `informe-${randomUUID()}` };
  await sql(
    `insert into forests (id, slug, kind, title, title_en, story, goal, tree_price)
     values ($1, $2, 'company', 'Bosque Acme', 'The Acme Forest', 'Lo dona Fulana', 50, 2917)`,
    [forest.id, forest.slug],
  );
  return forest;
}

/** A gift with a planting of its own in Patamban, for which its trees are reserved. */
async function give(backend: TestBackend, forest: Forest | null, trees: number, at: string): Promise<Plot> {
  const plot = await new Plot(backend).reserve(trees);
  const { sql } = backend;
  await sql(
    `update donations set forest_id = $2, first_name = 'Fulana', public_name = 'Fulana', donor_type = 'person' where id = $1`,
    [plot.gift, forest?.id ?? null],
  );
  await sql(`update trees set donated_at = $2, project_slug = 'patamban' where id = any ($1)`, [
    plot.ids,
    at,
  ]);
  await sql(
    `update plantings set project_slug = 'patamban', latitude = 19.812345, longitude = -102.287654 where id = $1`,
    [plot.planting],
  );
  return plot;
}

const open = ({ apiUrl }: TestBackend, { slug }: { slug: string }, choice: Partial<ReportChoice> = {}) =>
  fetch(forestReportUrl(apiUrl, slug, { language: 'es', ...choice }));

async function pdfOf(response: Response): Promise<Uint8Array> {
  expect(response.headers.get('Content-Type')).toBe('application/pdf');
  return new Uint8Array(await response.arrayBuffer());
}

async function read(backend: TestBackend, forest: Forest, choice?: Partial<ReportChoice>): Promise<string> {
  const { text } = await extractText(await pdfOf(await open(backend, forest, choice)), { mergePages: true });
  return text.replace(/\s+/g, ' ');
}

async function figuresOf({ service }: TestBackend, { slug }: Forest) {
  return forestReportRow.parse((await service.rpc('forest_report', { slug }).throwOnError()).data);
}

async function expectAgreement(backend: TestBackend, forest: Forest): Promise<void> {
  const page = forestPageRow.parse((await backend.visitor.rpc('forest_page', { slug: forest.slug })).data);
  const { given, own, map, waiting, awaitingReplacement, roundedToMetres } = await figuresOf(backend, forest);
  expect(given).toBe(page.trees);
  expect({
    trees: own.trees,
    survival: own.survival,
    roundedToMetres,
    map: { ...map, waiting: waiting + awaitingReplacement },
  }).toMatchObject({
    trees: page.planted!.trees,
    survival: page.planted!.survival,
    roundedToMetres: page.planted!.roundedToMetres,
    map: page.planted!.map,
  });
}

test('a report gives the figures that the records hold, for any period', async ({ backend }) => {
  const forest = await newForest(backend);
  // It is still 2019 in Mexico City.
  const first = await give(backend, forest, 20, '2020-01-01T05:59:00Z');
  const second = await give(backend, forest, 12, '2020-01-01T06:00:00Z');
  const stranger = await give(backend, null, 30, '2020-02-01T12:00:00Z');
  expect(await read(backend, forest)).toContain('32 árboles donados 0 árboles plantados');

  // Of the first 20, four die. Three are replaced, and a count finds 6 of 12: 6/12 × 16/20 is 40%.
  await first.plant(first.ids.slice(0, 15), 'Encino', '2020-07-01');
  await first.plant(first.ids.slice(15), ' ENCINO', '2020-07-01');
  await first.visit(first.ids.slice(0, 4), '2021-01-10', 'dead');
  await first.requeue();
  await backend.sql(`update tree_lives set ended_at = '2021-02-01' where tree_id = any ($1)`, [first.ids]);
  await first.replant(first.ids.slice(0, 3), '2021-06-01');
  await first.count('2021-08-15', 12, 6);
  // Ten of the next 12 stand among 30 of a stranger's, of which a count finds 18 of 20: 90%.
  await stranger.plant(stranger.ids, 'Oyamel', '2021-07-01');
  await second.plant(second.ids.slice(0, 10), 'Oyamel', '2021-07-01', stranger.planting);
  await stranger.count('2022-01-20', 20, 18);
  // The last two are not counted, and one of them is refunded.
  await second.plant(second.ids.slice(10), 'Fresno', '2021-12-31');
  await second.keep(11);

  await expectAgreement(backend, forest);
  const whole = await read(backend, forest);
  for (const expected of [
    '31 árboles donados 31 árboles plantados 57% supervivencia en sus plantaciones',
    '31 Donados en el periodo 31 Plantados en el periodo 0 Por plantar al cierre del periodo 3 Reposiciones',
    'había recibido 31 de una meta de 50 árboles',
    '1 árbol murió y espera su reposición',
    'nombran 3 especies. ESPECIE PLANTADOS Encino 20 Oyamel Abies religiosa 10 Fresno 1',
    // 40% of 20, and 90% of 10.
    'Estimamos que viven 17 de 30 2 plantaciones contadas 32 árboles revisados 24 encontrados con vida',
    'entre el 15 de agosto de 2021 y el 20 de enero de 2022. Queda 1 árbol aún sin contar',
    '1 jul 2020 20 15 ago 2021 conteo 6 de 12 4 muertes conocidas 40% Patamban',
    '1 jul 2021 10 de 40 20 ene 2022 conteo 18 de 20 90% de toda la plantación',
    '31 dic 2021 1 de 2 Aún sin contar',
  ])
    expect(whole).toContain(expected);
  expect(whole).not.toMatch(/Fulana|\$|MXN|pesos|29\.17|ARB-/);
  expect(JSON.stringify(await figuresOf(backend, forest))).not.toMatch(/19\.812345|102\.287654|Fulana/);

  // The count came after the period, and the first gift a minute before it.
  const year = await read(backend, forest, { language: 'en', from: '2020-01-01', to: '2020-12-31' });
  for (const expected of [
    'The Acme Forest January 1 to December 31, 2020 11 trees given 20 trees planted 40% estimated survival',
    '11 Waiting at the period’s end 0 Replacements',
    'We estimate that 8 of 20 live',
    'The latest count was on August 15, 2021.',
  ])
    expect(year).toContain(expected);
  expect(year).not.toContain('Oyamel');
  expect(await read(backend, forest, { to: '2019-12-31' })).toContain(
    '20 árboles donados 0 árboles plantados',
  );
  expect(await read(backend, forest, { from: '2021-12-31', to: '2021-12-31' })).toContain(
    '0 árboles donados 1 árbol plantado Aún sin contar',
  );
});

test('a credited planting is shown apart, and none of its trees twice', async ({ backend }) => {
  const forest = await newForest(backend);
  const [own, stranger] = [
    await give(backend, forest, 5, '2020-02-01'),
    await give(backend, null, 15, '2020-02-01'),
  ];
  await stranger.plant();
  await own.plant(own.ids, 'Encino', '2020-07-01', stranger.planting);
  await backend.sql(
    `update plantings set credited_forest_id = $2, extra_count = 80, extra_planted_on = '2020-07-01', extra_species = 'Fresno' where id = $1`,
    [stranger.planting, forest.id],
  );
  await stranger.count('2021-01-20', 50, 40);

  await expectAgreement(backend, forest);
  const text = await read(backend, forest);
  for (const expected of [
    '5 árboles donados 5 árboles plantados 95 árboles acreditados',
    'había recibido 5 de una meta de 50',
    'PLANTADOS ACREDITADOS Patamban Michoacán 5 95',
    'Fresno – 80 Encino 5 15',
    'ÁRBOLES ACREDITADOS Estimamos que viven 76 de 95',
    '5 + 95 acreditados',
  ])
    expect(text).toContain(expected);
  expect(await read(backend, forest, { from: '2020-07-02' })).not.toContain('acreditad');
});

test('one tree has the survival of its planting, on its page and in its report', async ({ backend }) => {
  const forest = await newForest(backend);
  const [own, stranger] = [
    await give(backend, forest, 1, '2020-02-01'),
    await give(backend, null, 19, '2020-02-01'),
  ];
  await stranger.plant();
  await own.plant(own.ids, 'Encino', '2020-07-01', stranger.planting);
  await stranger.count('2021-01-20', 20, 12);
  await expectAgreement(backend, forest);
  expect(await read(backend, forest)).toContain('1 árbol plantado 60% supervivencia en sus plantaciones');
});

test('a death that its donor has not been told of shows only in its planting’s survival', async ({
  backend,
}) => {
  const forest = await newForest(backend);
  const plot = await give(backend, forest, 10, '2020-02-01');
  await plot.plant();
  await plot.visit(plot.ids, '2021-01-01', 'alive');
  const { own: _, plantings: __, ...before } = await figuresOf(backend, forest);
  await plot.visit(plot.ids.slice(0, 1), '2021-01-02', 'dead');
  await backend.sql(
    `update visits set photo_path = 'dead.jpg' where condition = 'dead' and planting_id = $1`,
    [plot.planting],
  );

  const { own, plantings, ...after } = await figuresOf(backend, forest);
  expect(after).toEqual(before);
  expect([own.survival!.surviving, plantings[0]!.survival!.rate]).toEqual([9, 0.9]);
  await expectAgreement(backend, forest);
});

test('pictures that are missing, broken or too heavy are left out', async ({ backend }) => {
  const forest = await newForest(backend);
  const plot = await give(backend, forest, 1, '2020-02-01');
  await plot.plant();
  const noise = (width: number, height: number) =>
    sharp(randomBytes(width * height * 3), { raw: { width, height, channels: 3 } });
  const store = async (bucket: string, name: string, bytes: Buffer) => {
    const contentType = name.endsWith('png') ? 'image/png' : 'image/jpeg';
    const { error } = await backend.service.storage
      .from(bucket)
      .upload(`${forest.id}/${name}`, bytes, { contentType });
    expect(error).toBeNull();
  };
  const heavy = await noise(1600, 1000).jpeg({ quality: 100, chromaSubsampling: '4:4:4' }).toBuffer();
  expect(Math.floor(heavy.length / 2 ** 20)).toBe(4);
  const light = await noise(64, 48)
    .withExif({ IFD0: { Artist: 'Fulana' } })
    .jpeg()
    .toBuffer();
  const photos = {
    'a-cut.jpg': light.subarray(0, 900),
    'b.jpg': heavy,
    'c.jpg': heavy,
    'd.jpg': heavy,
    'e.jpg': light,
  };
  for (const [name, bytes] of Object.entries(photos)) await store('tree-photos', name, bytes);
  await backend.sql(
    `insert into planting_counts (planting_id, counted_on, looked_at, alive, photo_paths) values ($1, '2021-01-01', 1, 1, $2)`,
    [plot.planting, ['a-gone.jpg', ...Object.keys(photos)].map((name) => `${forest.id}/${name}`)],
  );

  /** Of the pictures, without the organisation's logo. */
  async function widthsWithLogo(name: string, bytes: Buffer): Promise<number[]> {
    await store('forest-pictures', name, bytes);
    await backend.sql('update forests set logo_path = $2 where id = $1', [forest.id, `${forest.id}/${name}`]);
    const pdf = await pdfOf(await open(backend, forest));
    expect(Buffer.from(pdf).includes('Fulana')).toBe(false);
    const { context } = await PDFDocument.load(pdf);
    return context
      .enumerateIndirectObjects()
      .flatMap(([, object]) =>
        object instanceof PDFRawStream ? Number(String(object.dict.get(PDFName.of('Width')))) : [],
      )
      .filter((width) => [90, 1200, 1600, 64].includes(width))
      .sort((a, b) => a - b);
  }
  const logo = await noise(90, 30).png().toBuffer();
  expect(await widthsWithLogo('logo.png', logo)).toEqual([64, 90, 1600, 1600]);
  await backend.sql('update planting_counts set withdrawn_at = now() where planting_id = $1', [
    plot.planting,
  ]);
  expect(await widthsWithLogo('logo.jpg', await noise(90, 30).jpeg().toBuffer())).toEqual([90]);
  expect(await widthsWithLogo('damaged.png', Buffer.from(logo).fill(0xff, 60, 400))).toEqual([]);
  expect(await widthsWithLogo('large.png', await noise(1200, 4).png().toBuffer())).toEqual([]);
});

test('a report is a download, and each refusal a few sentences in the reader’s language', async ({
  backend,
}) => {
  const forest = await newForest(backend);
  const download = await fetch(
    deskAt(backend.apiUrl).forestReportUrl(forest.slug, {
      language: 'en',
      from: '2020-01-01',
      to: '2020-12-31',
    }),
  );
  expect(download.headers.get('Content-Disposition')).toBe(
    `attachment; filename="impact-report_${forest.slug}_2020-01-01_2020-12-31.pdf"`,
  );

  const refusalOf = async (asked: { slug: string }, choice?: Partial<ReportChoice>) => {
    const response = await open(backend, asked, choice);
    expect(response.headers.get('Content-Type')).toBe('text/plain; charset=utf-8');
    return `${response.status} ${await response.text()}`;
  };
  for (const period of [
    { from: '2021-02-29' },
    { from: '2021-01-02', to: '2021-01-01' },
    { from: '2999-01-01' },
  ])
    expect(await refusalOf(forest, period)).toMatch(/^400 No podemos hacer el informe de ese periodo/);
  expect(await refusalOf({ slug: 'no\0es' })).toMatch(/^404 No encontramos este bosque/);
  for (const change of ['is_hidden = true', 'is_hidden = false, opened_at = null']) {
    await backend.sql(`update forests set ${change} where id = $1`, [forest.id]);
    expect(await refusalOf(forest, { language: 'en' })).toMatch(/^404 We could not find[^]*\/en\/forests/);
  }

  // Three requests have reached the database.
  for (let asked = 3; asked < REPORTS_PER_HOUR; asked++)
    expect((await open(backend, forest)).status).toBe(404);
  expect(await refusalOf(forest)).toMatch(/^429 Ya preparamos los 30 informes/);
});
