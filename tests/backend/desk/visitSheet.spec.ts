import type { Desk } from '@arbolitos/desk/port/api.ts';
import type { ImportKind } from '@arbolitos/desk/port/imports.ts';
import { visitSheet } from '@arbolitos/desk/sheets/sheets.ts';
import { csv, DETAILS, expect, giftOf, refusal, test, treesOf, wanted } from './support.ts';

const VISITS = 'ID;Fecha;Estado;Altura;Coordenadas';
const PLANTING = 'ID;Proyecto;Fecha;Especie;Altura (m);Latitud;Longitud;Precisión;Condición;Fecha de visita';

/** Three trees, planted in Patamban on 30 August 2025. */
async function planted(desk: Desk) {
  const gift = await desk.donations.record(giftOf());
  const planting = await desk.plantings.record(wanted(3), DETAILS);
  const trees = await treesOf(desk, gift);
  return { gift, planting, trees, ids: trees.map(({ id }) => id) as [string, string, string] };
}

const problemsOf = async (desk: Desk, kind: ImportKind, ...lines: string[]): Promise<string[]> =>
  (await desk.imports.preview(kind, csv(...lines))).problems.map(({ line, code }) => `${line} ${code}`);

const visitsOf = async (desk: Desk, treeId: string): Promise<string[]> =>
  (await desk.care!.visits({ filter: { treeId } })).items
    .filter(({ isWithdrawn }) => !isWithdrawn)
    .map(({ on, life, condition, heightCm }) => [on, life, condition, heightCm].join(' ').trim())
    .sort();

test('a downloaded sheet comes back as visits, once, and mails nobody', async ({ desk, world }) => {
  const { gift, planting, trees, ids } = await planted(desk);
  const [headings, ...listed] = visitSheet(trees, 'es').trim().split('\r\n');
  const fileWith = (...cells: string[]) =>
    csv(headings!, ...listed.map((line, index) => line.replace(/,+$/, `,,1/3/2026,${cells[index]}`)));
  const mail = () => world.backend.sql('select id from outbox where recipient = $1', [gift.email]);
  const before = await mail();

  const file = fileWith('viva,,"19.81, -102.29"', 'Seco', '');
  expect(await desk.imports.apply('visits', file)).toMatchObject({ changed: 2, deaths: 1, unplanted: 1 });
  expect(await desk.imports.apply('visits', file)).toMatchObject({ changed: 0, unchanged: 2 });
  const point = { latitude: 19.81, longitude: -102.29 };
  expect(await treesOf(desk, gift)).toMatchObject([
    { condition: 'alive', seenOn: '2026-03-01', position: point },
    { condition: 'dead', state: 'planted' },
    { condition: null },
  ]);
  expect(await desk.plantings.get(planting.id)).toMatchObject({ centre: point, deadCount: 1 });
  expect(await mail()).toEqual(before);
  expect((await desk.audit.list({ size: 1 })).items).toMatchObject([{ action: 'visits_imported' }]);

  await desk.imports.apply('visits', fileWith('viva,0.45 m', 'Seco', ''));
  expect(await visitsOf(desk, ids[0]), 'a height completes the visit').toEqual(['2026-03-01 1 alive 45']);

  const [death] = (await desk.care!.visits({ filter: { treeId: ids[1] } })).items;
  await desk.care!.setVisitWithdrawn(death!.id, true);
  expect(await desk.imports.apply('visits', file), 'withdrawn').toMatchObject({ changed: 0 });
  await desk.imports.apply('visits', fileWith('', 'vivo', ''));
  expect(await visitsOf(desk, ids[1])).toEqual(['2026-03-01 1 alive']);
});

test('each visit that cannot be is explained, and stops them all', async ({ desk }) => {
  const refunded = await planted(desk);
  await desk.donations.cancel(refunded.gift.id);
  const { ids } = await planted(desk);
  const [waiting] = await treesOf(desk, await desk.donations.record(giftOf()));
  await desk.imports.apply('visits', csv(VISITS, `${ids[1]};1/3/2026;vivo;45`));

  const rows = {
    duplicate_id: `${ids[0]};1/3/2026;muerto`,
    before_planting: `${ids[0]};29/8/2025;vivo`,
    other_visit: `${ids[1]};1/3/2026;vivo;54`,
    far_from_project: `${ids[2]};1/3/2026;vivo;;19.3312, -98.5871`,
    not_planted: `${waiting!.id};1/3/2026;vivo`,
    tree_voided: `${refunded.ids[0]};1/3/2026;vivo`,
    unknown_tree: 'NADIE-0;1/3/2026;vivo',
  };
  const lines = [VISITS, `${ids[0]};1/3/2026;vivo`, ...Object.values(rows)];
  expect(await problemsOf(desk, 'visits', ...lines)).toEqual(
    Object.keys(rows).map((code, index) => `${index + 3} ${code}`),
  );
  expect(await refusal(desk.imports.apply('visits', csv(...lines)))).toBe('import_refused');
  expect(await visitsOf(desk, ids[0])).toEqual([]);
});

test('old sheets neither plant a dead tree again nor kill its replacement', async ({ desk }) => {
  const { planting, ids } = await planted(desk);
  const [id] = ids;
  const plantedOn = (day: string) => [PLANTING, `${id};Patamban;${day};Encino`];
  const death = csv(VISITS, `${id};1/3/2026;muerto`);
  await desk.plantings.notify(planting.id);
  await desk.imports.apply('visits', death);
  await desk.care!.replace([id]);

  expect(await desk.imports.apply('planting', csv(...plantedOn('30/8/2025')))).toMatchObject({ changed: 0 });
  expect(await problemsOf(desk, 'planting', ...plantedOn('28/2/2026'))).toEqual(['2 before_death']);
  expect(await problemsOf(desk, 'visits', VISITS, `${id};2/3/2026;vivo`)).toEqual(['2 after_death']);

  expect(await desk.imports.apply('planting', csv(...plantedOn('1/3/2026')))).toMatchObject({ changed: 1 });
  expect(await desk.imports.apply('planting', csv(...plantedOn('30/8/2025')))).toMatchObject({ changed: 0 });
  expect(await desk.imports.apply('visits', death)).toMatchObject({ changed: 0 });
  await desk.imports.apply('visits', csv(VISITS, `${id};1/12/2025;vivo;30`, `${id};1/6/2026;vivo;25`));
  expect(await visitsOf(desk, id)).toEqual([
    '2025-12-01 1 alive 30',
    '2026-03-01 1 dead',
    '2026-06-01 2 alive 25',
  ]);
  expect(await desk.trees.find(id)).toMatchObject({ life: 2, plantedOn: '2026-03-01', condition: 'alive' });
  expect(await problemsOf(desk, 'planting', ...plantedOn('2/6/2026'))).toEqual(['2 after_visit']);
});

test('a planting sheet measures its trees, and once donors are told it only fills in blanks', async ({
  desk,
}) => {
  const gift = await desk.donations.record(giftOf());
  const { id } = await desk.plantings.reserve(wanted(3));
  const ids = (await treesOf(desk, gift)).map((tree) => tree.id);
  const lines = (...cells: string[]) => [
    PLANTING,
    ...cells.map((cell, index) => `${ids[index]};;30/8/2025;Encino;${cell}`),
  ];
  const first = lines('0,45;19,81;-102,29;±4 m;viva', '', '0,6;;;;viva;1/12/2025');
  expect(await desk.imports.apply('planting', csv(...first))).toMatchObject({ changed: 3, visits: 1 });
  await desk.plantings.notify(id);

  expect(await desk.imports.apply('planting', csv(...first))).toMatchObject({ changed: 0 });
  expect(await desk.imports.apply('planting', csv(...lines('', '0,3')))).toMatchObject({ detailed: 1 });
  expect(await problemsOf(desk, 'planting', ...lines('0,5', ';19,81;102,29'))).toEqual([
    '2 other_measures',
    '3 far_from_project',
  ]);
  expect(await treesOf(desk, gift)).toMatchObject([
    { heightCm: 45, position: { latitude: 19.81, longitude: -102.29, accuracy: 4 }, condition: null },
    { heightCm: 30, position: null },
    { heightCm: null, condition: 'alive' },
  ]);
  expect(await visitsOf(desk, ids[2]!)).toEqual(['2025-12-01 1 alive 60']);
  expect(await desk.plantings.get(id)).toMatchObject({ centre: { latitude: 19.81, longitude: -102.29 } });
});
