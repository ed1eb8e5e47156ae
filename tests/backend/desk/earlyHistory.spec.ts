// Gifts are imported into a database of release 0.1.0, which then gets today's migrations.
import type { Desk } from '@arbolitos/desk/port/api.ts';
import { startBackend, type Backend } from '@arbolitos/local/startBackend.ts';
import { addStaff } from '@arbolitos/server/desk/staff.ts';
import { expect, test } from '@playwright/test';
import type { SupabaseClient } from '@supabase/supabase-js';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { clientOf, temporaryFolder } from '../../support/backend.ts';
import { ROOT } from '../../support/processes.ts';
import { standing } from './standing.ts';
import { csv, signedInDesk } from './support.ts';

/** Its old ID, trees, pesos, and the species that was planted, if any. */
type Row = [id: string, count: number, pesos: number, species?: string];

const emailOf = (donor: string): string => `${donor}@example.org`;

const fileOf = (donor: string, rows: Row[]): Blob =>
  csv(
    'Donante,Correo,Fecha de donación,ID,Árboles,Monto,Especie,Fecha de plantación',
    ...rows.map(([id, count, pesos, species = '']) =>
      ['Ana', emailOf(donor), '1/2/2018', id, count, pesos, species, species && '1/7/2018'].join(),
    ),
  );

/** The desk of the release, by the calls that it made. */
class ReleasedDesk {
  constructor(
    readonly backend: Backend,
    readonly staff: SupabaseClient,
  ) {}

  async import(donor: string, given: Row[], projectSlug?: string): Promise<void> {
    const rows = given.map(([id, count, pesos, species], index) => ({
      line: index + 2,
      id: id || null,
      plantedOn: species ? '2018-07-01' : null,
      projectSlug,
      species,
      count,
      donorName: 'Ana',
      email: emailOf(donor),
      donatedOn: '2018-02-01',
      amount: pesos * 100,
      donorType: 'person',
    }));
    const sheet = { kind: 'history', rows, treePrice: 3500 };
    await this.staff.rpc('desk_import', { sheet, apply: true }).throwOnError();
  }

  async onGiftOf(donor: string, action: string, more: object = {}): Promise<void> {
    const [gift] = await this.backend.sql('select id from donations where email = $1', [emailOf(donor)]);
    await this.staff.rpc(action, { donation_id: gift!.id, ...more }).throwOnError();
  }
}

const three = (third: string, prefix = ''): Row[] =>
  ['Pino', 'Pino', third].map((species, index) => [prefix && `${prefix}-${index}`, 1, 35, species]);
const amounts = (...pesos: number[]): Row[] => pesos.map((amount) => ['', 1, amount, 'Pino']);
const WAITING: Row[] = [
  ['', 2, 70],
  ['', 2, 70],
  ['W-1', 1, 35],
];
const WHOLE = { pesos: 105, trees: ['Encino', 'Pino', 'Pino'] };

async function useTheRelease(released: ReleasedDesk): Promise<void> {
  const mended: [string, Row[], Row[]][] = [
    ['lost', three('Enzino'), three('Encino')],
    ['lost-ids', three('Enzino', 'L'), three('Encino', 'L')],
    ['amount', amounts(35, 50, 6), amounts(35, 50, 60)],
    ['doubtful', amounts(35, 5, 6), amounts(35, 50, 60)],
  ];
  for (const [donor, wrong, right] of mended) {
    await released.import(donor, wrong);
    await released.onGiftOf(donor, 'desk_cancel_gift');
    await released.import(donor, right);
  }
  await released.import('gathered', three('Encino', 'G'), 'patamban');
  await released.import('kept', three('Enzino'));
  await released.import('kept-ids', three('Enzino', 'K'));
  await released.import('waiting', WAITING);
  await released.import('misread', [['', 1, 3500, 'Pino']]);

  await released.import('corrected', three('Enzino'));
  const details = { firstName: 'Eva', email: emailOf('eva') };
  await released.onGiftOf('corrected', 'desk_correct_donor', { details });
  await released.onGiftOf('eva', 'desk_cancel_gift');

  await released.import('erased', three('Encino'));
  await released.staff.rpc('desk_erase_personal_data', { address: emailOf('erased') }).throwOnError();
}

let folder: string;
let backend: Backend;
let desk: Desk;

test.beforeAll(async () => {
  folder = temporaryFolder();
  const migrationsDir = join(folder, 'migrations');
  const manifest = readFileSync(join(ROOT, 'tests/fixtures/backups/0.1.0/manifest.json'), 'utf8');
  for (const name of JSON.parse(manifest).migrations)
    cpSync(join(ROOT, 'supabase/migrations', name), join(migrationsDir, name));
  const options = { port: 0, dataDir: join(folder, 'data'), samples: false, timers: false };

  backend = await startBackend({ ...options, migrationsDir });
  // With no role, which the release did not have.
  const credentials = await addStaff(clientOf(backend.apiUrl, backend.secretKey), emailOf('staff'));
  const staff = clientOf(backend.apiUrl);
  await staff.auth.signInWithPassword(credentials);
  await useTheRelease(new ReleasedDesk(backend, staff));
  await backend.stop();

  backend = await startBackend(options);
  desk = await signedInDesk(backend.apiUrl, credentials);
});

test.afterAll(async () => {
  await backend.stop();
  rmSync(folder, { recursive: true });
});

const importAs = (donor: string, rows: Row[]) => desk.imports.apply('history', fileOf(donor, rows));

async function voidGiftsOf(donor: string): Promise<void> {
  const { items } = await desk.donations.list({ search: emailOf(donor), filter: { status: 'paid' } });
  for (const { id } of items) await desk.donations.cancel(id);
}

for (const [suffix, lost, kept] of [
  ['', '', ''],
  ['-ids', 'L', 'K'],
]) {
  test(`rows${suffix} that the release lost come back, and the mended one is not doubled`, async () => {
    expect(await importAs(`lost${suffix}`, three('Encino', lost))).toMatchObject({
      changed: 2,
      unchanged: 1,
    });
    expect(await importAs(`lost${suffix}`, three('Encino', lost))).toMatchObject({ changed: 0 });
    expect(await standing(desk, emailOf(`lost${suffix}`))).toMatchObject(WHOLE);
  });

  test(`rows${suffix} of the release are known until their gift is voided`, async () => {
    expect(await importAs(`kept${suffix}`, three('Enzino', kept))).toMatchObject({
      changed: 0,
      unchanged: 3,
    });
    await voidGiftsOf(`kept${suffix}`);
    expect(await importAs(`kept${suffix}`, three('Encino', kept))).toMatchObject({ changed: 3 });
    expect(await standing(desk, emailOf(`kept${suffix}`))).toEqual({ gifts: 1, ...WHOLE });
  });
}

test('rows that differ only in their amount are told apart, or staff are told how to start afresh', async () => {
  expect(await importAs('amount', amounts(35, 50, 60))).toMatchObject({ changed: 2, amount: 8500 });
  expect(await importAs('amount', amounts(35, 50, 60))).toMatchObject({ changed: 0 });

  const { problems } = await desk.imports.preview('history', fileOf('doubtful', amounts(35, 50, 60)));
  expect(problems.map(({ code }) => code)).toEqual(Array(3).fill('partly_voided'));
  await voidGiftsOf('doubtful');
  await importAs('doubtful', amounts(35, 50, 60));
  expect(await standing(desk, emailOf('doubtful'))).toMatchObject({ gifts: 1, pesos: 145 });
});

test('a gift whose donor was corrected comes back, and one whose donor was erased does not', async () => {
  expect(await importAs('corrected', three('Encino'))).toMatchObject({ changed: 3 });
  expect(await importAs('erased', three('Encino'))).toMatchObject({ changed: 0, unchanged: 3 });
});

test('planting dates complete the rows of the release, one file after another', async () => {
  const first: Row[] = [WAITING[0]!, ['', 2, 70, 'Pino'], ['W-1', 1, 35, 'Roble']];
  const second: Row[] = [['', 2, 70, 'Sauce'], ...first.slice(1)];
  expect(await importAs('waiting', first)).toMatchObject({ changed: 3, completed: 3 });
  expect(await importAs('waiting', second)).toMatchObject({ changed: 2, completed: 2 });
  for (const rows of [WAITING, first, second]) expect((await importAs('waiting', rows)).changed).toBe(0);
  const whole = { gifts: 1, pesos: 175, trees: ['Pino', 'Pino', 'Roble', 'Sauce', 'Sauce'] };
  expect(await standing(desk, emailOf('waiting'))).toEqual(whole);

  await voidGiftsOf('waiting');
  await importAs('waiting', second);
  expect(await standing(desk, emailOf('waiting'))).toEqual(whole);
});

test('a row that the release misread is named, and is not doubled by being read better', async () => {
  const file = csv(
    'Nombre,Apellido,Correo,Fecha de donación,No. de árboles,Monto,Especie,Fecha de plantación',
    `Ana,Ruiz,${emailOf('misread')},1/2/2018,100,3500,Pino,1/7/2018`,
  );
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 0, misreadLines: [2] });
  await voidGiftsOf('misread');
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 100, misreadLines: [] });
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 0, unchanged: 100 });
});

test('the trees of the release that have a project now have a planting, and take their details', async () => {
  const { items } = await desk.plantings.list({});
  expect(items).toMatchObject([
    { projectSlug: 'patamban', treeCount: 3, isImported: true, status: 'notified' },
  ]);

  const file = csv(
    'Donante,Correo,Fecha de donación,ID,Monto,Especie,Fecha de plantación,Proyecto,Fecha de visita,Condición',
    `Ana,${emailOf('gathered')},1/2/2018,G-0,35,Pino,1/7/2018,Patamban,1/7/2019,muerto`,
  );
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 1, detailed: 1, deaths: 1 });
  await desk.care!.replace([(await desk.trees.find('G-0')).id]);
  expect(await desk.imports.apply('history', file)).toMatchObject({ changed: 0, unchanged: 1 });
});
