import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { DeskScreen } from '../../app/DeskScreen/DeskScreen.tsx';
import { today } from '../../kit/DeskPage/facts.ts';
import type { DeskDevice } from '../../offline/device.ts';
import { DeskError } from '../../port/errors.ts';
import type { FieldDesk, FieldEntry } from '../../port/field.ts';
import { fakeGeolocation, fakePhone } from '../../storybook/device.fixtures.ts';
import { fieldBatch, fieldTrees, largeBatch } from '../../storybook/field.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { refuse } from '../../storybook/tables.fixtures.ts';
// Loaded here, so that the first test does not spend its time on them.
import './FieldQueue.tsx';
import './FieldWork.tsx';
import { BESIDE_TREE, noSignal, parcelOf, phoneWith, planting } from './phone.fixtures.ts';

jest.mock('@arbolitos/ui/primitives/Toast/ToastStack.tsx', () => ({ ToastStack: () => null }));

const ARRIVED = { heldBecause: null };
const work = (mode: string, tree = '') => `fieldWork&id=${fieldBatch.id}&mode=${mode}&tree=${tree}`;
const hang = () => new Promise<never>(() => undefined);
const sees = (text: string | RegExp) => screen.findByText(text, {}, { timeout: 4000 });
const signalReturns = () => act(async () => void window.dispatchEvent(new Event('online')));
const entriesOf = (send: jest.Mock): FieldEntry[] => send.mock.calls.map(([entry]) => entry);

function open(view: string, device: DeskDevice, field: Partial<FieldDesk> = noSignal.field) {
  const { user, unmount } = renderUi(
    <FakeSite query={`?view=${view}`} device={device} desk={{ field }}>
      {(setup) => (
        <DeskScreen
          {...setup}
          organization={organization}
          shell={{ isReady: true, update: async () => true }}
        />
      )}
    </FakeSite>,
  );
  const press = async (text: string | RegExp) => {
    const [first] = await screen.findAllByText(
      text,
      { selector: 'a, button, button *, summary *' },
      { timeout: 4000 },
    );
    await user.click(first!);
  };
  const fill = async (label: string | RegExp, value: string) =>
    fireEvent.change(await screen.findByLabelText(label), { target: { value } });
  return { user, unmount, press, fill };
}

beforeAll(() => void (HTMLCanvasElement.prototype.getContext = () => null));
afterEach(() => jest.restoreAllMocks());

test('records go oldest first; a lost signal stops the round, and a refusal only its own tree', async () => {
  const visit = { ...planting, kind: 'visit', condition: 'alive' } as const;
  const count = { ...planting, kind: 'count', lookedAt: 9, alive: 8 } as const;
  const send = jest
    .fn()
    .mockRejectedValueOnce(new DeskError('unreachable'))
    .mockRejectedValueOnce(new DeskError('future_date'))
    .mockResolvedValueOnce({ heldBecause: 'batch_changed' })
    .mockResolvedValue(ARRIVED);
  const device = phoneWith({ parcels: [planting, visit, count].map((entry) => parcelOf(entry)) })();
  const first = open('account', device, { send });
  await sees('3 registros por enviar.');
  await waitFor(() => expect(send).toHaveBeenCalledTimes(1));
  await signalReturns();
  await sees(/1 registro llegó y se pasó/);
  await sees('Esa fecha aún no llega.');
  first.unmount();

  const { press, fill } = open('fieldQueue', device, { send });
  await sees(/Espera a que se envíe un registro anterior/);
  await press('Corregir');
  await fill('Fecha', '2025-06-14');
  await press('Guardar y enviar');
  await sees('Enviados (2)');
  expect(entriesOf(send).map(({ key, on }) => `${key} ${on.slice(-2)}`)).toEqual([
    '0 15',
    '0 15',
    '2 15',
    '0 14',
    '1 15',
  ]);
});

test("another member's records stay, until they are sent on purpose", async () => {
  const send = jest.fn().mockResolvedValue(ARRIVED);
  const own = parcelOf({ ...planting, treeId: 'ARB-9B2F-6MRQ' }, { status: 'sending' });
  const device = phoneWith({ parcels: [parcelOf(planting, { madeBy: 'rosa@example.org' }), own] })();
  const { press } = open('fieldQueue', device, { send });
  await sees('Enviados (1)');
  await sees('Lo registró rosa@example.org.');
  expect(entriesOf(send)).toMatchObject([{ treeId: 'ARB-9B2F-6MRQ' }]);
  await press('Enviarlos a mi nombre');
  await press('Sí, enviarlos a mi nombre');
  await sees('Enviados (2)');
});

test('a photo that cannot be read holds up no other record, and its own can go without it', async () => {
  const send = jest.fn().mockResolvedValue(ARRIVED);
  const parcels = [
    parcelOf(planting, { photos: ['damaged'] }),
    parcelOf({ ...planting, treeId: 'ARB-9B2F-6MRQ' }),
  ];
  const device = phoneWith({ parcels })();
  const { read } = device.field!.store;
  device.field!.store.read = (key) =>
    key === 'damaged' ? Promise.reject(new Error('NotReadableError')) : read(key);
  const { press } = open('fieldQueue', device, { send });
  await sees('Enviados (1)');
  await press('Enviar sin foto');
  await press('Sí, enviar sin foto');
  await sees('Enviados (2)');
  expect(send).toHaveBeenLastCalledWith(expect.objectContaining({ treeId: planting.treeId }), []);
});

test('work goes on with an expired login, and is sent after the next', async () => {
  const send = jest.fn().mockRejectedValue(new DeskError('session_expired'));
  const device = phoneWith({ parcels: [parcelOf(planting)] })();
  const { user, press, fill } = open(work('plant', 'ARB-9B2F-6MRQ'), device, { send });
  await press('Guardar sin foto');
  await press('2 por enviar');
  await sees(/se enviará cuando vuelvas a entrar/);
  send.mockResolvedValue(ARRIVED);
  await press('Entrar');
  await fill('Contraseña', 'secret');
  await user.type(screen.getByLabelText('Contraseña'), '{Enter}');
  await sees('Enviados (2)');
});

test("yesterday's date does not carry over, a record can be undone, and a refused position stops nothing", async () => {
  jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  const send = jest.fn().mockResolvedValue(ARRIVED);
  const device = phoneWith({ chosenOn: '2025-06-01', geolocation: fakeGeolocation() })();
  const { press, fill } = open(work('plant'), device, { send });
  await sees(/Es otro día/);
  await press('Continuar');
  await press('Escribir o elegir');
  await press('ARB-9B2F-6MRQ');
  await press('Guardar sin foto');
  await press('Deshacer');
  await sees(/Se deshizo el registro de El primer árbol/);

  await fill('ID o nombre del árbol', '8gvv');
  await press('Abrir');
  await sees(/no es un ID completo/);
  await press(planting.treeId);
  await sees(/Sin permiso de ubicación/);
  await fill(/^Altura/, '1.2');
  await press('Guardar sin foto');
  await sees(/Escribe la altura en centímetros/);
  await fill(/^Altura/, '35');
  await press('Guardar sin foto');
  await press('1 por enviar');
  await press('Enviar ahora');
  await sees('Enviados (1)');
  expect(entriesOf(send)).toEqual([
    { ...planting, key: expect.any(String), on: today(), heightCm: 35, position: null },
  ]);
});

test('a position that has gone stale is not saved', async () => {
  const send = jest.fn().mockResolvedValue(ARRIVED);
  let report: PositionCallback = () => undefined;
  const silent = { ...fakeGeolocation()(), getCurrentPosition: jest.fn() };
  silent.watchPosition = (found) => ((report = found), 0);
  const { press } = open(work('plant', planting.treeId), phoneWith({ geolocation: () => silent })(), {
    send,
  });
  await sees(/Buscando la ubicación/);
  jest.useFakeTimers();
  act(() => report({ coords: BESIDE_TREE } as GeolocationPosition));
  expect(screen.getByText('Ubicación ±4 m')).toBeVisible();
  act(() => void jest.advanceTimersByTime(20_000));
  jest.useRealTimers();
  expect(silent.getCurrentPosition).toHaveBeenCalled();
  await press('Guardar sin foto');
  await waitFor(() => expect(entriesOf(send)).toMatchObject([{ position: null }]));
});

test('a sent tree stays planted on a network that hangs, and a tag of another batch leads there', async () => {
  const other = { batch: largeBatch, trees: [{ ...fieldTrees[1]!, id: 'ARB-TEPE-0001', oldId: 'T-1' }] };
  const lookalike = { ...fieldTrees[0]!, oldId: 'T-12' };
  const copies = [{ batch: fieldBatch, trees: [lookalike, ...fieldTrees.slice(1)] }, other];
  const device = phoneWith({ copies, parcels: [parcelOf(planting)] })();
  const { press, fill } = open(work('plant'), device, {
    send: async () => ARRIVED,
    batches: hang,
    trees: hang,
  });
  await press('Escribir o elegir');
  await sees('Todo enviado');
  await press(planting.treeId);
  await sees(/ya se registró como plantado/);
  await fill('ID o nombre del árbol', 't 1');
  await press('Abrir');
  await press('Ir a la plantación 13');
  await sees('0 de 1 plantados');
});

test('what the phone cannot store is never called ready or kept, and is still sent', async () => {
  const full = { ...fakePhone().store, write: () => Promise.reject(new Error('QuotaExceededError')) };
  const send = jest.fn().mockImplementation(refuse('unreachable'));
  const device = phoneWith({ store: full })();
  const { press, fill, unmount } = open(`fieldBatch&id=${fieldBatch.id}`, device, { send });
  await sees('Aún necesita señal');
  await press('Contar');
  await fill('Vivos', '44');
  await press('Guardar el conteo');
  await sees(/tiene 43 árboles por contar/);
  await fill('Vivos', '0');
  fireEvent.click(screen.getByLabelText('Un muerto o no encontrado más'));
  await press('Guardar el conteo');
  await sees(/El teléfono no pudo guardar todo/);
  // As a change of language does.
  unmount();
  const second = open('today', device, { send });
  await sees(/El teléfono no pudo guardar todo/);
  expect(screen.queryByText(/versión nueva|nueva versión/)).toBeNull();
  send.mockResolvedValue(ARRIVED);
  await signalReturns();
  await waitFor(() => expect(screen.queryByText(/no pudo guardar todo/)).toBeNull());
  expect(entriesOf(send).at(-1)).toMatchObject({ kind: 'count', alive: 0, lookedAt: 1 });
  device.field!.store.write = async () => undefined;
  second.unmount();
  open('today', device, { send });
  await sees(/versión nueva|nueva versión/);
});

test('a record that arrived before its edit says so, and holds up nothing', async () => {
  const send = jest.fn().mockRejectedValueOnce(new DeskError('saved_before_edit')).mockResolvedValue(ARRIVED);
  const parcels = [parcelOf(planting), parcelOf({ ...planting, kind: 'visit', condition: 'alive' })];
  const { press } = open('fieldQueue', phoneWith({ parcels })(), { send });
  await sees('Enviados (1)');
  await sees(/ya había llegado, sin los cambios/);
  expect(screen.queryByText('Reintentar')).toBeNull();
  await press('Entendido');
  await sees('Enviados (2)');
});

test('a count leaves out the seedlings whose lives have ended', async () => {
  const trees = fieldTrees.map((tree) =>
    tree.condition === 'dead' ? { ...tree, state: 'replaced' as const } : tree,
  );
  const { press, fill } = open(
    `fieldCount&id=${fieldBatch.id}`,
    phoneWith({ copies: [{ batch: fieldBatch, trees }] })(),
  );
  await sees(/No cuentes 1 árbol/);
  await fill('Vivos', '43');
  await press('Guardar el conteo');
  await sees(/tiene 42 árboles por contar/);
});

test("another day's draft stays only for its photo, and its date does not carry over", async () => {
  const withDraft = (photo?: { key: string; takenAt: number }) =>
    phoneWith({ chosenOn: planting.on, leftOver: { photo } })();
  const bare = open(work('plant'), withDraft());
  await sees(/Es otro día/);
  bare.unmount();

  const { press } = open(work('plant'), withDraft({ key: 'photo', takenAt: 0 }));
  await press('Cambiar');
  await press('Continuar');
  await sees(/Se guardará con fecha del 1 de junio/);
  await press('Guardar y seguir');
  await sees(/Es otro día/);
  expect(screen.getByLabelText('Fecha')).toHaveValue(today());
});
