import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, within } from '@testing-library/react';
import { DeskScreen } from '../../app/DeskScreen/DeskScreen.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { MEMBER, type DeskOverrides } from '../../storybook/desk.fixtures.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { donation } from '../../storybook/records.fixtures.ts';
import { listOf } from '../../storybook/tables.fixtures.ts';

const open = (query: string, desk?: DeskOverrides) =>
  renderUi(
    <FakeSite query={query} desk={desk}>
      {(setup) => <DeskScreen {...setup} organization={organization} />}
    </FakeSite>,
  );

test('a monthly gift reads as paid only while it is paying', async () => {
  const states: Partial<DeskDonation>[] = [
    { subscription: 'active', monthlyState: 'running' },
    { subscription: 'past_due', monthlyState: 'failing' },
    { subscription: 'active', monthlyState: 'failing' },
    { subscription: 'cancelled', monthlyState: 'ended' },
    // From a backend that knows no monthly state.
    { subscription: 'past_due' },
    { subscription: 'cancelled', monthlyState: 'ended', status: 'refunded' },
  ];
  const gifts = states.map((state, index) => ({ ...donation, ...state, id: `${index}`, payments: [] }));
  open('?view=donations', { donations: { list: listOf(gifts) } });
  const cards = within(await screen.findByRole('list', { name: 'Donativos' })).getAllByRole('listitem');
  expect(cards.map(({ textContent }) => /Núñez(.*?)Monto/.exec(textContent ?? '')?.[1])).toEqual([
    'Pagado',
    'Cobro fallido',
    'Cobro atrasado',
    'Mensual terminado',
    'Cobro fallido',
    'Devuelto',
  ]);
});

test.each([
  ['paid', { status: 'paid', withoutStopped: true }],
  ['failing', { status: 'paid', monthlyState: 'failing' }],
])('the filter "%s" asks for the gifts that read so', async (status, filter) => {
  const list = jest.fn(listOf([donation]));
  open(`?view=donations&status=${status}`, { donations: { list } });
  await screen.findByRole('list', { name: 'Donativos' });
  expect(list.mock.lastCall?.[0]?.filter).toEqual(filter);
});

test('Today leads to the failing donors, and says when a day is not known', async () => {
  const { user } = open('?view=today');
  await user.click(await screen.findByRole('link', { name: 'Con fallas $525 MXN al mes 2' }));
  expect(await screen.findByRole('list', { name: 'Mensuales con fallas' })).toHaveTextContent(
    /Luis Ortega.*Falla desde8 de mayo de 2025.*Renata SotoCobro atrasado/,
  );
  await user.click(await screen.findByRole('link', { name: /^Dejaron de dar/ }));
  expect(await screen.findByRole('list', { name: 'Mensuales que dejaron de dar' })).toHaveTextContent(
    'Terminó elNo se sabe',
  );
});

test('a gift leads to its donor, and an admin on to their data, with no address in a link', async () => {
  const { user } = open('?view=donation&id=maria');
  await user.click(await screen.findByRole('link', { name: 'Ver al donante' }));
  await user.click(await screen.findByRole('tab', { name: 'Facturas' }));
  expect(screen.getByRole('tabpanel')).toHaveTextContent(/Cada cobro mensual.*NUMJ800101AB1/);
  const link = screen.getByRole('link', { name: 'Descargar o borrar sus datos' });
  expect(link).toHaveAttribute('href', expect.stringMatching(/view=personalData&donor=maria$/));
  await user.click(link);
  expect(await screen.findByDisplayValue('maria@example.org')).toBeVisible();
});

test('the office is not led to personal data', async () => {
  open('?view=donor&id=maria', { session: { current: async () => ({ ...MEMBER, role: 'office' }) } });
  await screen.findByRole('tablist');
  expect(screen.queryByRole('link', { name: 'Descargar o borrar sus datos' })).toBeNull();
});
