import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { onlineManager, QueryClient, QueryClientProvider, useQueryClient } from '@tanstack/react-query';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskError } from '../../port/errors.ts';
import { fakeDesk } from '../../storybook/desk.fixtures.ts';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { article, messages as inbox } from '../../storybook/records.fixtures.ts';
import { DeskInbox } from '../../views/inbox/DeskInbox.tsx';
import { DeskScreen } from '../DeskScreen/DeskScreen.tsx';
import { DeskProvider } from './DeskProvider.tsx';

jest.mock('@arbolitos/ui/primitives/Toast/ToastStack.tsx', () => ({ ToastStack: () => null }));

const provided = (children, desk = {}) => (
  <FakeSite query="?view=messages" desk={desk}>
    {(setup) => (
      <DeskProvider {...setup} login={1} onAccessLost={() => undefined}>
        {children}
      </DeskProvider>
    )}
  </FakeSite>
);

function open(view: string, desk: FakeSetup['desk']) {
  const { user } = renderUi(
    <FakeSite query={`?view=${view}`} desk={{ session: { signIn: async (email) => ({ email }) }, ...desk }}>
      {(setup) => <DeskScreen {...setup} organization={organization} />}
    </FakeSite>,
  );
  const press = async (text: string) => user.click(await screen.findByText(text, { selector: 'a, button' }));
  const signIn = async (email?: string) => {
    await screen.findByText(/no se perdió nada/);
    if (email) fireEvent.change(screen.getByLabelText(/^Correo/), { target: { value: email } });
    await user.type(screen.getByLabelText('Contraseña'), 'secret{Enter}');
  };
  return { press, signIn };
}

const pageFrom = (name: string) => ({ items: [{ ...inbox[0], name }], next: null });
const never = () => new Promise<never>(() => undefined);

afterEach(() => onlineManager.setOnline(true));

test('with no signal a failure is told at once, and nothing is asked again unbidden', async () => {
  onlineManager.setOnline(false);
  const messages = jest
    .fn()
    .mockRejectedValueOnce(new DeskError('unreachable'))
    .mockResolvedValue(pageFrom('Ana'));
  const setMessageStatus = jest.fn(refuse('unreachable'));
  const { press } = open('messages', { inbox: { messages, setMessageStatus } });
  // The first view of a file is slow to draw on a busy machine.
  await screen.findByText(/No hay conexión/, {}, { timeout: 4000 });
  expect(messages).toHaveBeenCalledTimes(1);
  await press('Reintentar');
  await press('Ya lo leí');
  await screen.findByText(/No hay conexión/);

  await act(async () => {
    onlineManager.setOnline(true);
    window.dispatchEvent(new Event('visibilitychange'));
  });
  expect(messages).toHaveBeenCalledTimes(2);
  expect(setMessageStatus).toHaveBeenCalledTimes(1);
});

test('a double click acts once, and holds up no other button', async () => {
  const [run, runOther] = [jest.fn(never), jest.fn(never)];
  renderUi(
    provided([
      <DeskAction key={1} label="Uno" run={run} />,
      <DeskAction key={2} label="Dos" run={runOther} />,
    ]),
  );
  const [one, other] = screen.getAllByRole('button');
  act(() => [one, one, other].forEach((button) => button!.click()));
  await waitFor(() => expect(runOther).toHaveBeenCalled());
  expect(run).toHaveBeenCalledTimes(1);
});

test('a slow change does not keep the phone busy once its view is left', async () => {
  const { user, unmount } = renderUi(provided(<DeskAction label="Subir" run={never} />));
  await user.click(screen.getByText('Subir'));
  await screen.findByText(/…$/);
  jest.useFakeTimers();
  const leftAt = jest.now();
  unmount();
  jest.advanceTimersToNextTimer(10);
  const tenWakingsMs = jest.now() - leftAt;
  jest.useRealTimers();
  expect(tenWakingsMs).toBeGreaterThan(1000);
});

test('a change overtakes a first reading that is still under way', async () => {
  const messages = jest.fn().mockImplementationOnce(never).mockResolvedValue(pageFrom('Ana'));
  const change = <DeskAction key={1} label="Cambiar" done="Hecho" run={async () => undefined} />;
  const { user } = renderUi(provided([change, <DeskInbox key={2} />], { inbox: { messages } }));
  await user.click(screen.getByText('Cambiar'));
  expect(await screen.findByText('Ana')).toBeVisible();
});

test('after an expired login the view is read again, and the change is left to be repeated', async () => {
  const messages = jest.fn().mockResolvedValueOnce(pageFrom('Ana')).mockResolvedValue(pageFrom('Ana Luz'));
  const setMessageStatus = jest.fn(refuse('session_expired'));
  const { press, signIn } = open('messages', { inbox: { messages, setMessageStatus } });
  await press('Ya lo leí');
  await signIn();
  expect(await screen.findByText('Ana Luz')).toBeVisible();
  expect(screen.getByText(/Pulsa el botón otra vez/)).toBeVisible();
  expect(setMessageStatus).toHaveBeenCalledTimes(1);
});

test('the next member sees nothing that was read for the one before', async () => {
  const messages = jest.fn().mockResolvedValueOnce(pageFrom('Ana')).mockImplementation(never);
  const { press, signIn } = open('messages', {
    inbox: { messages, setMessageStatus: refuse('session_expired') },
  });
  await press('Ya lo leí');
  await signIn('other@example.org');
  await waitFor(() => expect(messages).toHaveBeenCalledTimes(2));
  expect(screen.queryByText('Ana')).toBeNull();
});

test("an article that is opened again starts from a colleague's newer text, which can be previewed", async () => {
  const read = jest.fn(fakeDesk().publishing.article);
  const { press } = open('article&id=rains', { publishing: { article: read } });
  await screen.findByDisplayValue(article.title);
  read.mockResolvedValue({ ...article, title: 'Más nuevo', revision: 2 });
  await press('Publicar');
  await press(article.title);
  await screen.findByDisplayValue('Más nuevo');
  await press('Vista previa');
  expect(await screen.findByRole('heading', { name: 'Más nuevo' })).toBeVisible();
});

test("an app's own QueryClient is neither used nor hidden", async () => {
  const own = new QueryClient();
  const Probe = () => <p>{useQueryClient() === own ? 'own' : 'foreign'}</p>;
  renderUi(
    <QueryClientProvider client={own}>
      {provided([<Probe key={1} />, <DeskInbox key={2} />])}
    </QueryClientProvider>,
  );
  await screen.findByText('Rosa Ibarra');
  expect(screen.getByText('own')).toBeVisible();
  expect(own.getQueryCache().getAll()).toEqual([]);
});
