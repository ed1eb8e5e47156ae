import { readWhole } from '@arbolitos/desk/port/list.ts';
import { plantingSheet } from '@arbolitos/desk/sheets/sheets.ts';
import { uniqueEmail } from '../../support/backend.ts';
import { csv, DETAILS, expect, giftOf, refusal, test, treesOf, wanted } from './support.ts';

const HEADER = 'ID;Proyecto;Fecha;Especie;Lugar';

test('5,000 reserved trees go out as a sheet, come back planted, and export whole', async ({ desk }) => {
  await desk.donations.record(giftOf({ pledge: { kind: 'tree', treeCount: 5000 } }));
  const { id } = await desk.plantings.reserve(wanted(5000));
  const exported = () => readWhole(desk.trees.list, { filter: { plantingId: id } });
  const reserved = await exported();
  const filled = reserved.map((tree, index) => ({
    ...tree,
    plantedOn: '30/08/2025',
    species: `Pino ñ${index}`,
  }));
  const file = new Blob([plantingSheet(filled, [], 'es')]);

  expect(await desk.imports.apply('planting', file)).toMatchObject({
    problems: [],
    changed: 5000,
    unchanged: 0,
  });
  expect(await desk.imports.apply('planting', file)).toMatchObject({ changed: 0, unchanged: 5000 });
  expect((await exported()).map(({ id, species, plantedOn }) => [id, species, plantedOn]).join()).toBe(
    filled.map(({ id, species }) => [id, species, '2025-08-30']).join(),
  );
  expect(new Set(reserved.map((tree) => tree.id)).size).toBe(5000);
  expect((await desk.audit.list({ size: 2 })).items.map(({ action }) => action)).toEqual([
    'planting_imported',
    'planting_reserved',
  ]);
});

test('a preview explains each bad row, and one bad row stops them all', async ({ desk }) => {
  const one = { kind: 'tree', treeCount: 1 } as const;
  const told = await desk.donations.record(giftOf({ pledge: one }));
  await desk.plantings.notify((await desk.plantings.record(wanted(1), DETAILS)).id);
  const cancelled = await desk.donations.cancel((await desk.donations.record(giftOf({ pledge: one }))).id);
  const chosen = await desk.donations.record(giftOf({ pledge: one, projectSlug: 'salento' }));
  const free = await desk.donations.record(giftOf());
  const trees = (
    await Promise.all([told, cancelled, chosen, free].map((gift) => treesOf(desk, gift)))
  ).flat();
  const [toldId, voidedId, chosenId, good, noProject, blank] = trees.map(({ id }) => id);

  const row = (id = '', project = 'Patamban') => `${id};${project};1/9/2025;Pino;`;
  const lines = [HEADER, row(good), `${blank};;;;`];
  const file = csv(
    ...lines,
    row(good),
    row(toldId),
    row(voidedId),
    row(chosenId),
    row(noProject, ''),
    row('NADIE-0'),
    row('ARB-7K3M-9QX3'),
  );
  expect((await desk.imports.preview('planting', file)).problems).toEqual([
    { code: 'duplicate_id', line: 4, column: 'id', value: good, otherLine: 2 },
    { code: 'already_notified', line: 5, column: 'id', value: toldId },
    { code: 'tree_voided', line: 6, column: 'id', value: voidedId },
    { code: 'wrong_project', line: 7, column: 'project', value: 'patamban' },
    { code: 'required', line: 8, column: 'project', value: '' },
    { code: 'unknown_tree', line: 9, column: 'id', value: 'NADIE-0' },
    { code: 'invalid_id', line: 10, column: 'id', value: 'ARB-7K3M-9QX3' },
  ]);
  for (const bad of [file, csv(...lines, row(toldId))]) {
    expect(await refusal(desk.imports.apply('planting', bad))).toBe('import_refused');
  }
  expect(await desk.imports.preview('planting', csv(...lines))).toMatchObject({
    problems: [],
    changed: 1,
    unplanted: 1,
  });
  expect(await treesOf(desk, free)).toEqual(trees.slice(3));

  await desk.imports.apply('planting', csv(...lines, row(chosenId, '')));
  expect((await desk.plantings.list({ size: 2 })).items.map(({ projectSlug }) => projectSlug).sort()).toEqual(
    ['patamban', 'salento'],
  );
});

test('5,000 rows of history keep their old IDs, send no mail, and import once', async ({
  desk,
  backend,
  world,
}) => {
  const rows = Array.from({ length: 5000 }, (_, index) => {
    const donor = index % 1250;
    return `V-${index},José Núñez ${donor},d${donor}@history.example.org,Cleveland,15/07/2019,Roble,"35,50"`;
  });
  const file = csv('ID anterior,Donante,Correo,Proyecto,Fecha de plantación,Especie,Monto', ...rows);
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 5000, unplanted: 0 });
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 0, unchanged: 5000 });

  expect(await backend.sql(`select id from outbox where recipient like '%@history.example.org'`)).toEqual([]);
  expect(await world.findTree(null, 'v 4999')).toMatchObject({
    plantedOn: '2019-07-15',
    species: 'Roble',
    donorName: null,
  });
  expect(await desk.trees.find('v4999')).toMatchObject({
    oldId: 'V-4999',
    donorName: 'José Núñez 1249',
    isFinal: true,
  });
  const trees = await readWhole(desk.trees.list, { filter: { projectSlug: 'cleveland', state: 'planted' } });
  expect(
    trees
      .flatMap(({ oldId }) => oldId ?? [])
      .sort()
      .join(),
  ).toBe(
    rows
      .map((row) => row.split(',')[0])
      .sort()
      .join(),
  );
  const gifts = await readWhole(desk.donations.list, { search: 'nunez history' });
  expect(new Set(gifts.map(({ email }) => email)).size).toBe(1250);
  expect(new Set(gifts.map(({ received, treeCount }) => `${received} ${treeCount}`))).toEqual(
    new Set(['14200 4']),
  );

  const clash = csv('ID,Fecha de plantación', 'v 1,1/1/2020', 'W-1,1/1/2020', 'w1,1/1/2020');
  expect((await desk.imports.preview('history', clash)).problems).toMatchObject([
    { code: 'old_id_taken', line: 2 },
    { code: 'duplicate_id', line: 4, otherLine: 3 },
  ]);
});

test('a past gift with no IDs and no amount is a gift like any other', async ({ desk, world }) => {
  const email = uniqueEmail();
  const row = `Vivero Sur\t${email}\t400\t1/2/2018\t1/7/2018\tVivero Sur\tEmpresa`;
  const lines = ['Donor\tE-mail\tTrees\tDonation date\tPlanting date\tPublic name\tDonor type', row, row];
  await desk.imports.apply('history', csv(...lines));
  const more = await desk.imports.apply('history', csv(...lines, `Vivero Sur\t${email}\t2\t1/2/2017`));
  expect(more).toMatchObject({ changed: 2, unchanged: 800, unplanted: 2 });

  expect(await desk.plantings.waiting()).toEqual([{ projectSlug: null, count: 2 }]);
  expect((await world.leaderboard()).company).toContainEqual({ name: 'Vivero Sur', trees: 800 });
  const [gift] = (await desk.donations.list({ search: email })).items;
  expect(gift).toMatchObject({ status: 'paid', isImported: true, received: 0, treeCount: 800 });
  const { status, giftToken, payments } = await world.receipt(gift!);
  expect([status, payments[0]?.hasCertificate]).toEqual(['paid', true]);
  expect((await world.ask('gift', { giftToken })).plantedCount).toBe(800);
});

test('a sheet with no place column keeps the place, and none lists a voided tree', async ({ desk }) => {
  const [kept, voided] = [await desk.donations.record(giftOf()), await desk.donations.record(giftOf())];
  const { id, number } = await desk.plantings.record(wanted(6), DETAILS);
  await desk.donations.cancel(voided.id);
  const sheet = plantingSheet(await readWhole(desk.trees.list, { filter: { plantingId: id } }), [], 'es');
  const ids = (await treesOf(desk, kept)).map((tree) => tree.id);
  expect(sheet.match(/ARB-\w{4}-\w{4}/g)).toEqual(ids);

  await desk.imports.apply('planting', csv('ID,Fecha,Especie', `${ids[0]},30/08/2025,Pino`));
  await desk.imports.apply('planting', csv('ID,Fecha,Especie,Lugar', `${ids[1]},30/08/2025,Pino,`));
  expect((await treesOf(desk, kept)).map(({ species, place }) => [species, place])).toEqual([
    ['Pino', DETAILS.place],
    ['Pino', null],
    [DETAILS.species, DETAILS.place],
  ]);
  expect((await desk.audit.list({ size: 1 })).items).toMatchObject([{ subject: String(number) }]);
});

for (const amount of ['', '35']) {
  test(`a wrong row of history, of "${amount}" pesos, is voided and imported again`, async ({ desk }) => {
    const [email, oldId] = [uniqueEmail(), `MAL${amount}-7`];
    const fileWith = (species: string) =>
      csv('ID,Correo,Fecha de plantación,Especie,Monto', `${oldId},${email},1/7/2018,${species},${amount}`);
    await desk.imports.apply('history', fileWith('Pino'));
    const [gift] = (await desk.donations.list({ search: email })).items;
    expect(await desk.donations.cancel(gift!.id)).toMatchObject({
      status: 'refunded',
      treeCount: 0,
      received: 0,
    });
    expect((await desk.donations.list({ search: email, filter: { status: 'refunded' } })).items).toHaveLength(
      1,
    );

    await desk.imports.apply('history', fileWith('Encino'));
    expect(await desk.trees.find(oldId)).toMatchObject({ species: 'Encino', state: 'planted' });
  });
}
