import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { fireEvent, screen } from '@testing-library/react';
import { DeskScreen } from '../../app/DeskScreen/DeskScreen.tsx';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';

test('signing out asks first once the signal is gone', async () => {
  const signOut = jest.fn();
  const { user } = renderUi(
    <FakeSite query="?view=account" desk={{ session: { signOut } }}>
      {(setup) => <DeskScreen {...setup} organization={organization} />}
    </FakeSite>,
  );
  const button = await screen.findByRole('button', { name: 'Cerrar sesión' });
  jest.spyOn(navigator, 'onLine', 'get').mockReturnValue(false);
  fireEvent.offline(window);
  await user.click(button);
  expect(screen.getByRole('group', { name: 'Cerrar sesión' })).toHaveTextContent('No hay señal');
  expect(signOut).not.toHaveBeenCalled();
});
