import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor } from '@testing-library/react';
import type { ReactElement } from 'react';
import { DeskError } from '../../port/errors.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { refuse } from '../../storybook/tables.fixtures.ts';
import { DeskProvider } from '../DeskProvider/DeskProvider.tsx';
import { SignIn } from './SignIn.tsx';
import { useMailedLink } from './useMailedLink.ts';

const TOKEN = 'a'.repeat(32);
const PASSWORD = 'ocotes y encinos';

async function choosePasswordWith(choosePassword: () => Promise<void>, signIn: () => Promise<void>) {
  window.location.hash = `#t=${TOKEN}`;
  const session = { state: { status: 'out' }, check: jest.fn(), signIn } as const;
  const Entrance = (): ReactElement => <SignIn session={session} link={useMailedLink()} />;
  const { user } = renderUi(
    <FakeSite desk={{ members: { choosePassword } }}>
      {(setup) => (
        <DeskProvider {...setup} login={0} onAccessLost={jest.fn()}>
          <Entrance />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  // The first test waits for the lazy form to be compiled.
  await screen.findByText('Te damos la bienvenida', {}, { timeout: 15_000 });
  await user.type(screen.getByLabelText('Contraseña'), `${PASSWORD}{Enter}`);
  return user;
}

test('someone whose first answer was lost still gets in, and the token leaves the address', async () => {
  const choosePassword = jest
    .fn()
    .mockRejectedValueOnce(new DeskError('unreachable'))
    .mockRejectedValue(new DeskError('link_expired'));
  const signIn = jest.fn().mockResolvedValue(undefined);
  const user = await choosePasswordWith(choosePassword, signIn);
  expect(await screen.findByRole('alert')).toHaveTextContent('No hay conexión');
  expect(choosePassword).toHaveBeenCalledWith(TOKEN, PASSWORD);

  await user.click(screen.getByRole('button', { name: 'Guardar y entrar' }));
  await waitFor(() => expect(window.location.hash).toBe(''));
  expect(signIn.mock.calls).toEqual([['itzel@example.org', PASSWORD]]);
});

test('a link that ended while its form was open says so, and leads to signing in', async () => {
  const user = await choosePasswordWith(refuse('link_expired'), refuse('wrong_credentials'));
  await screen.findByRole('heading', { name: 'Este enlace ya no sirve' });
  await user.click(screen.getByRole('button', { name: 'Ir al escritorio' }));
  expect(screen.getByRole('button', { name: 'Entrar' })).toBeVisible();
});
