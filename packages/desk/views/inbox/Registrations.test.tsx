import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor } from '@testing-library/react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import { MEMBER } from '../../storybook/desk.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { laterRegistrations, registration } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';
import { Registrations } from './Registrations.tsx';

test('the edition in the address narrows the list, and choosing another changes both', async () => {
  const inbox = { registrations: listOf([...laterRegistrations, registration]) };
  const { user } = renderUi(
    <FakeSite query="?view=registrations&edition=2027" desk={{ inbox }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} member={MEMBER} onAccessLost={jest.fn()}>
          <output>{setup.query}</output>
          <Registrations />
        </DeskProvider>
      )}
    </FakeSite>,
  );
  const cards = () => screen.queryAllByRole('listitem').map((card) => card.textContent);
  await screen.findByRole('option', { name: '2025' });
  await waitFor(() =>
    expect(cards()).toEqual([
      expect.stringMatching(/^Eva Paz.*Edición2027/),
      expect.stringMatching(/^Iván SotoDe la lista de espera.*Edición2027/),
    ]),
  );

  await user.selectOptions(screen.getByLabelText('Edición'), '2025');
  await waitFor(() => expect(cards()).toEqual([expect.stringContaining('Edición2025')]));
  expect(screen.getByText('?view=registrations&edition=2025')).toBeVisible();
});
