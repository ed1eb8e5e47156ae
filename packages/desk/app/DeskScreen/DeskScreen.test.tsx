import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { act, screen, waitFor } from '@testing-library/react';
import { DeskError } from '../../port/errors.ts';
import { fakeDesk } from '../../storybook/desk.fixtures.ts';
import { fakeDevice } from '../../storybook/device.fixtures.ts';
import { listOf, refuse } from '../../storybook/tables.fixtures.ts';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { article, donation, registration, trees } from '../../storybook/records.fixtures.ts';
import { AREAS } from '../routes/places.ts';
import { DeskScreen } from './DeskScreen.tsx';

// Toasts have tests of their own, and arrive after these have ended.
jest.mock('@arbolitos/ui/primitives/Toast/ToastStack.tsx', () => ({ ToastStack: () => null }));

function open(view: string, fake: FakeSetup = {}) {
  const { user, unmount } = renderUi(
    <FakeSite query={`?view=${view}`} {...fake}>
      {(setup) => <DeskScreen {...setup} organization={organization} />}
    </FakeSite>,
  );
  const fill = async (label: string, text: string) => {
    await user.clear(await screen.findByLabelText(label));
    await user.paste(text);
  };
  const press = async (name: string) => user.click(await screen.findByText(name, { selector: 'button' }));
  return { user, unmount, fill, press };
}

test.each([...Object.values(AREAS).flat(), 'reserve', 'codes', 'newBatch', 'nonsense'])(
  '%s opens with one heading',
  async (view) => {
    open(view);
    await screen.findByText('Buzón');
    await waitFor(() => expect(screen.queryAllByText('Cargando…')).toEqual([]));
    expect(document.querySelectorAll('h1')).toHaveLength(1);
  },
);

test('a gift is checked, then retried under one key with all that was typed', async () => {
  const record = jest.fn().mockRejectedValueOnce(new DeskError('unreachable')).mockResolvedValue(donation);
  const { fill, press } = open('newGift', { desk: { donations: { record } } });
  await fill('Monto', '35.505.0');
  await fill('Nombre', ' Panadería  Sol ');
  await press('Registrar');
  expect(await screen.findByText(/^Monto: .*monto en pesos/)).toBeVisible();
  expect(record).not.toHaveBeenCalled();

  await fill('Monto', '$35,010.50');
  await press('Registrar');
  await screen.findByText(/No hay conexión/);
  await press('Registrar');
  await screen.findByText('Recibo y certificado');
  expect(record.mock.calls[0][0]).toMatchObject({
    firstName: 'Panadería Sol',
    email: null,
    pledge: { amount: 3_501_050 },
  });
  expect(record.mock.calls[1]).toEqual(record.mock.calls[0]);
});

test('donors are told only after a question, and then it cannot be undone', async () => {
  const { press } = open('planting&id=planted');
  await press('Enviar los avisos');
  await press('No, volver');
  expect(screen.getByText('Enviar los avisos')).toHaveFocus();
  expect(screen.getByText('Corregir o deshacer')).toBeVisible();
  await press('Enviar los avisos');
  await press('Sí, enviar los avisos');
  await screen.findByText('Donantes avisados');
  expect(screen.queryByText('Corregir o deshacer')).toBeNull();
});

test('a correction sends only what was changed', async () => {
  const correct = jest.fn(fakeDesk().plantings.correct);
  const { fill, press } = open('planting&id=planted', { desk: { plantings: { correct } } });
  await fill('Especie', 'Encino');
  await press('Guardar');
  await waitFor(() =>
    expect(correct).toHaveBeenCalledWith(
      'planted',
      { species: 'Encino' },
      expect.objectContaining({ species: 'Pino michoacano' }),
    ),
  );
  await screen.findByText('Guardar');
});

test('undoing a planting says that its photos go with it', async () => {
  const { press } = open('planting&id=planted');
  await press('Deshacer la plantación');
  expect(screen.getByText(/Su foto se borrará para siempre/)).toBeInTheDocument();
});

test('a member who was removed sees no more data', async () => {
  const { press } = open('messages', { desk: { inbox: { setMessageStatus: refuse('not_staff') } } });
  await press('Ya lo leí');
  await screen.findByText(/no tiene acceso/);
  expect(screen.queryByText('Rosa Ibarra')).toBeNull();
});

test('a search starts again from the first page', async () => {
  const runners = Array.from({ length: 30 }, (_, index) => ({
    ...registration,
    id: `${index}`,
    fullName: `Runner ${index}`,
  }));
  const { user, fill } = open('registrations', { desk: { inbox: { registrations: listOf(runners) } } });
  await user.click(await screen.findByLabelText('Página siguiente'));
  await screen.findByText('Runner 29');
  await fill('Nombre o correo', 'runner 3');
  await user.keyboard('{Enter}');
  expect(await screen.findByText('Runner 3')).toBeVisible();
});

test('a kept photo goes when the connection returns, and leaves the device', async () => {
  const device = fakeDevice([[trees[0]!.id, new Blob(['jpeg'])]]);
  const setPhoto = jest.fn().mockRejectedValueOnce(new DeskError('unreachable')).mockResolvedValue(trees[0]);
  open('account', { device, desk: { trees: { setPhoto } } });
  await screen.findByText('1 foto sin enviar.');
  await act(async () => void window.dispatchEvent(new Event('online')));
  expect(screen.queryByText('1 foto sin enviar.')).toBeNull();
  expect(await device.photos.all()).toEqual([]);
});

test('an answer that cannot be read does not deny what was saved', async () => {
  const device = fakeDevice([[trees[0]!.id, new Blob(['jpeg'])]]);
  const unreadable = refuse('unreadable_answer');
  const { fill, press } = open('newGift', {
    device,
    desk: { trees: { setPhoto: unreadable }, donations: { record: unreadable } },
  });
  await fill('Monto', '100');
  await fill('Nombre', 'Ana');
  await press('Registrar');
  expect(await screen.findByText(/puede que ya esté guardado/)).toBeVisible();
  expect(await device.photos.all()).toEqual([]);
  expect(screen.queryByText('1 foto sin enviar.')).toBeNull();
});

test("unsaved text comes back, and replaces a colleague's only on request", async () => {
  const device = fakeDevice();
  const first = open('article&id=rains', { device });
  await first.fill('Título', 'Mi título');
  first.unmount();

  const newer = { ...article, revision: 2 };
  const saveArticle = jest.fn(async (draft) =>
    draft.revision === 2 ? { ...newer, ...draft } : refuse('changed_meanwhile')(),
  );
  const { press } = open('article&id=rains', {
    device,
    desk: { publishing: { article: async () => newer, saveArticle } },
  });
  await press('Guardar y publicar');
  await press('Guardar mi versión');
  await press('Sí, guardar mi versión');
  await waitFor(() => expect(screen.queryByText(/Hay cambios sin guardar/)).toBeNull());
  expect(saveArticle).toHaveBeenLastCalledWith(expect.objectContaining({ title: 'Mi título', revision: 2 }));
  expect(device.drafts.read('rains')).toBeNull();
});

test("a form follows a colleague's changes, and shows a clash before it overwrites", async () => {
  const theirs = { ...donation, email: 'nuevo@example.org', firstName: 'Eva' };
  const get = jest.fn().mockResolvedValueOnce(donation).mockResolvedValue(theirs);
  const correct = jest
    .fn()
    .mockRejectedValueOnce(new DeskError('changed_meanwhile'))
    .mockResolvedValue(theirs);
  const { fill, press } = open('donation&id=maria', { desk: { donations: { get, correct } } });
  await fill('Nombre', 'Luz');
  await press('Guardar');
  expect(correct.mock.calls[0][2]).toMatchObject({ email: donation.email, firstName: 'María José' });
  await screen.findByText(/^Alguien cambió «Nombre» a «Eva»/);
  expect(screen.getByLabelText('Nombre')).toHaveValue('Luz');
  expect(screen.getByLabelText(/^Correo/)).toHaveValue(theirs.email);

  await press('Guardar');
  await waitFor(() => expect(screen.queryByText(/^Alguien cambió/)).toBeNull());
  expect(correct.mock.calls[1].slice(1)).toMatchObject([
    { email: theirs.email, firstName: 'Luz' },
    { firstName: 'Eva' },
  ]);
});

test('an unfinished article is saved as a draft, and not published', async () => {
  const saveArticle = jest.fn().mockRejectedValue(new DeskError('unreachable'));
  const { user, fill, press } = open('article', { desk: { publishing: { saveArticle } } });
  await fill('Texto (opcional)', 'Una idea');
  await press('Guardar borrador');
  await waitFor(() => expect(saveArticle).toHaveBeenCalledTimes(1));
  await user.click(screen.getByLabelText('Visible en el sitio'));
  await press('Guardar y publicar');
  expect(await screen.findByText('Título: Falta este dato')).toBeVisible();
  expect(saveArticle).toHaveBeenCalledTimes(1);
});

test('the log says what changed in words, and shows no key of the database', async () => {
  const entry = { createdAt: donation.createdAt, actor: null };
  const key = '0b1c2d3e-0000-4000-8000-000000000000';
  const list = listOf([
    {
      ...entry,
      id: '1',
      action: 'message_status_set',
      subject: key,
      about: 'Eva',
      details: { status: 'leido' },
    },
    {
      ...entry,
      id: '2',
      action: 'gift_codes_issued',
      subject: null,
      about: 'Feria',
      details: { batchId: key, count: 1200, amount: 3500 },
    },
    {
      ...entry,
      id: '3',
      action: 'donor_corrected',
      subject: 'PAY-1',
      details: { email: { from: null, to: 'a@example.org' } },
    },
  ]);
  open('audit', { desk: { audit: { list } } });
  const [message, codes, donor] = (await screen.findByRole('list', { name: 'Bitácora' })).children;
  expect(message).toHaveTextContent(/Eva.*Estado: Leído/);
  expect(codes).toHaveTextContent(/Feria.*Número de códigos: 1,200.*Monto: \$35/);
  expect(donor).toHaveTextContent(/Correo: \(en blanco\) →.* a@example.org/);
  expect(document.body).not.toHaveTextContent(key);
});

test('the log claims neither a refund nor voided trees, since it may have been either', async () => {
  const details = { reason: 'planted_trees_voided' };
  const entry = { id: '1', createdAt: donation.createdAt, actor: null, subject: 'PAY-1', details };
  open('audit', { desk: { audit: { list: listOf([{ ...entry, action: 'attention_cleared' }]) } } });
  const log = await screen.findByRole('list', { name: 'Bitácora' });
  expect(log).toHaveTextContent('Una devolución o una anulación alcanzó árboles');
  expect(log).not.toHaveTextContent(/devolvió|Se anularon/);
});

test('an article that nests too deeply is refused, and says why', async () => {
  const saveArticle = jest.fn();
  const { fill, press } = open('article', { desk: { publishing: { saveArticle } } });
  await fill('Texto (opcional)', `${'>'.repeat(5000)} Hola`);
  await press('Vista previa');
  expect(await screen.findByRole('alert')).toHaveTextContent('más de 20 niveles');
  await press('Seguir editando');
  await press('Guardar borrador');
  expect(await screen.findByText(/^Texto: .*más de 20 niveles/)).toBeVisible();
  expect(saveArticle).not.toHaveBeenCalled();
});

test('what was typed before an erasure is not left in the form to be saved again', async () => {
  const erased = { ...donation, email: null, firstName: '', lastName: '', dedication: null };
  const get = jest.fn().mockResolvedValueOnce(donation).mockResolvedValue(erased);
  const { fill, press } = open('donation&id=maria', {
    desk: { donations: { get, correct: refuse('erased_meanwhile') } },
  });
  await fill('Dedicatoria (opcional)', 'Para Luz');
  await press('Guardar');
  await screen.findByText('Los datos de este donante se borraron.');
  expect(screen.getByLabelText('Dedicatoria (opcional)')).toHaveValue('');
});

test('a registration is corrected in its list', async () => {
  const { user, fill, press } = open('registrations');
  await user.click(await screen.findByText('Corregir o eliminar'));
  await fill('Equipo (opcional)', 'Los Limones');
  await press('Guardar');
  expect(await screen.findByText('Los Limones')).toBeVisible();
});

test.each([
  ['office', 'audit', ['Hoy', 'Plantar', 'Donativos', 'Libros', 'Buzón', 'Publicar', 'Mi cuenta']],
  ['field', 'donations', ['Campo', 'Mi cuenta']],
] as const)('the %s role is offered only its own views, and %s opens its home', async (role, view, areas) => {
  open(view, { desk: { session: { current: async () => ({ email: 'ana@example.org', role }) } } });
  const menu = await screen.findByRole('navigation', { name: 'Escritorio del equipo' });
  expect([...menu.querySelectorAll('a')].map((link) => link.textContent)).toEqual(areas);
  expect(menu.querySelector('[aria-current]')).toHaveTextContent(areas[0]);
  await waitFor(() => expect(screen.queryAllByText('Cargando…')).toEqual([]));
});
