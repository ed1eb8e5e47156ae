import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor, within } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { DeskMembers } from './DeskMembers.tsx';

const cardOf = async (email: string) =>
  within(
    (await within(await screen.findByRole('list', { name: 'Equipo' })).findByText(email)).closest('li')!,
  );

test('an admin changes a role and removes a member, but is offered neither for the last admin', async () => {
  const { user } = renderUi(
    <FakeSite query="?view=members">
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          <DeskMembers />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  expect((await cardOf('campo@example.org')).queryByRole('button')).toBeNull();

  const card = await cardOf('mateo@example.org');
  await user.click(card.getByRole('button', { name: 'Cambiar rol' }));
  await user.selectOptions(card.getByLabelText('Rol'), 'Campo');
  expect(card.getByLabelText('Rol')).toHaveAccessibleDescription(/No ve donantes/);
  await user.click(card.getByRole('button', { name: 'Guardar rol' }));
  expect(await card.findByRole('button', { name: 'Cambiar rol' })).toHaveFocus();
  expect(await card.findByText('Campo')).toBeVisible();

  await user.click(card.getByRole('button', { name: 'Dar de baja' }));
  await user.click(card.getByRole('button', { name: 'Sí, dar de baja' }));
  await waitFor(() => expect(screen.queryByText('mateo@example.org')).toBeNull());
});
