import type { Desk } from '@arbolitos/desk/port/api.ts';
import fc from 'fast-check';
import { uniqueEmail } from '../../support/backend.ts';
import { csv, expect, picture, test, treesOf } from './support.ts';

const HEADER =
  'Correo;Fecha de donación;Proyecto;Especie;Fecha de plantación;Coordenadas;Altura;Fecha de visita;Condición';

/** One donor's pines in Patamban. A row begins at its planting date. */
function donorAt(desk: Desk) {
  const email = uniqueEmail();
  const file = (...rows: string[]) =>
    csv(HEADER, ...rows.map((row) => `${email};1/2/2011;Patamban;${row && 'Pino'};${row}`));
  const gift = async () => {
    const { items } = await desk.donations.list({ search: email, filter: { status: 'paid' } });
    expect(items).toHaveLength(1);
    return items[0]!;
  };
  return {
    email,
    file,
    gift,
    import: (...rows: string[]) => desk.imports.apply('history', file(...rows)),
    trees: async () => treesOf(desk, await gift()),
  };
}

test('imported trees form plantings by month, which mail nobody and leave with their gifts', async ({
  desk,
  world,
}) => {
  const [ana, eva] = [donorAt(desk), donorAt(desk)];
  await ana.import('1/7/2011;19.81, -102.29', '9/8/2011', '');
  await eva.import('31/7/2011');
  const [july, august, waiting] = await ana.trees();
  expect(waiting).toMatchObject({ state: 'waiting', plantingId: null });
  expect(await desk.plantings.get(july!.plantingId!)).toMatchObject({
    status: 'notified',
    isImported: true,
    treeCount: 2,
    centre: { latitude: 19.81, longitude: -102.29 },
  });

  const [gift, email] = [await ana.gift(), uniqueEmail()];
  await desk.trees.setPhoto(july!.id, await picture());
  await desk.donations.correct(gift.id, { ...gift, firstName: 'Ana', email });
  expect(
    await world.backend.sql('select kind from outbox where recipient in ($1, $2)', [ana.email, email]),
  ).toEqual([]);

  expect((await desk.donations.cancel(gift.id)).payments).toMatchObject([{ attention: null }]);
  expect(await desk.plantings.get(july!.plantingId!)).toMatchObject({ treeCount: 1, centre: null });
  await expect(desk.plantings.get(august!.plantingId!)).rejects.toMatchObject({ code: 'not_found' });
});

test('details complete the same trees, and an old file leaves alone what has happened since', async ({
  desk,
  world,
}) => {
  const donor = donorAt(desk);
  const bare = ['1/7/2012', '2/7/2012', ''];
  const full = ['1/7/2012;19.81, -102.29;40', '2/7/2012;;1.2 m;5/5/2014;muerto', '3/7/2012;;;5/5/2014;viva'];
  await donor.import(...bare);
  expect(await donor.import(...full)).toMatchObject({ detailed: 2, completed: 1, visits: 2, deaths: 1 });
  const [measured, dead] = await donor.trees();
  expect(await donor.trees()).toMatchObject([
    { heightCm: 40, position: { latitude: 19.81 }, condition: null },
    { heightCm: null, condition: 'dead', seenOn: '2014-05-05' },
    { plantingId: measured!.plantingId, condition: 'alive' },
  ]);
  expect(await world.backend.sql('select kind from outbox where recipient = $1', [donor.email])).toEqual([]);

  await desk.care!.replace([dead!.id]);
  const details = { projectSlug: 'patamban', plantedOn: '2012-07-01', species: 'Pino', place: '' };
  await desk.trees.plant(measured!.id, { ...details, heightCm: 44 });
  for (const rows of [bare, full]) expect(await donor.import(...rows)).toMatchObject({ changed: 0 });
  const { problems } = await desk.imports.preview(
    'history',
    donor.file('1/7/2012;;50', '2/7/2012;;;1/1/2012;viva'),
  );
  expect(problems.map(({ code }) => code)).toEqual(['other_measures', 'before_planting']);
  expect(await donor.trees()).toMatchObject([{ heightCm: 44 }, { state: 'waiting', life: 2 }, {}]);
});

test('equal rows keep their own trees, in whatever order they are placed, visited and sorted', async ({
  desk,
}) => {
  const order = fc.shuffledSubarray([1, 2, 3, 4], { minLength: 4 });
  const property = fc.asyncProperty(order, order, order, async (first, second, third) => {
    const donor = donorAt(desk);
    const placed = (row: number) => `1/7/2013;19.8${row}, -102.29`;
    const visited = (row: number) => `${placed(row)};${row}0;1/7/2014;vivo`;
    await donor.import(...first.map((row) => (row > 2 ? placed(row) : '1/7/2013')));
    expect(await donor.import(...second.map(placed))).toMatchObject({ changed: 2, detailed: 2 });
    expect(await donor.import(...third.map(visited))).toMatchObject({ changed: 4, visits: 4 });
    expect(await donor.import(...first.map(visited))).toMatchObject({ changed: 0 });
    for (const { id, position } of await donor.trees())
      expect((await desk.care!.visits({ filter: { treeId: id } })).items).toMatchObject([{ position }]);
  });
  await fc.assert(property, { seed: 12, numRuns: 3, endOnFailure: true });
});
