import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { textOfFile } from '@arbolitos/ui/testing/textOfFile.ts';
import { screen, waitFor, within } from '@testing-library/react';
import type { ReactElement } from 'react';
import { DeskProvider } from '../../app/DeskProvider/DeskProvider.tsx';
import type { Payout, PayoutsDesk } from '../../port/payouts.ts';
import { FakeSite } from '../../storybook/frame.fixtures.tsx';
import { fakePayouts, payout } from '../../storybook/payouts.fixtures.ts';
import { DeskPayouts } from './DeskPayouts.tsx';
import { PayoutRecord } from './PayoutRecord.tsx';

jest.mock('@arbolitos/ui/saveFile.ts');

function show(view: ReactElement, payouts: Partial<PayoutsDesk>, query = '?view=payout') {
  return renderUi(
    <FakeSite query={query} desk={{ payouts: { ...fakePayouts(), ...payouts } }}>
      {(setup) => (
        <DeskProvider {...setup} login={1} onAccessLost={jest.fn()}>
          {view}
        </DeskProvider>
      )}
    </FakeSite>,
  );
}

const showPayout = (changes: Partial<Payout> = {}) =>
  show(<PayoutRecord id={payout.id} />, { get: async () => ({ ...payout, ...changes }) });

test('what does not match comes first, and the exported lines add up to the payout', async () => {
  const { user } = showPayout();
  await screen.findByRole('link', { name: 'Luis Peña' });
  const tables = screen.getAllByRole('table');
  expect(tables.map((table) => table.getAttribute('aria-label')).slice(1)).toEqual([
    'Lo que no coincide',
    'Movimientos que coinciden',
  ]);
  expect(within(tables[1]!).getByRole('row', { name: /Cobro ajeno al sitio.*475\.64/ })).toBeTruthy();
  expect(screen.queryByRole('alert')).toBeNull();

  await user.click(screen.getByRole('button', { name: 'Descargar lista (CSV)' }));
  await waitFor(() => expect(saveFile).toHaveBeenCalled());
  const [headings = [], ...rows] = (await textOfFile(jest.mocked(saveFile).mock.calls[0]![1]))
    .trim()
    .split('\r\n')
    .map((line) => line.split(','));
  const nets = rows.map((cells) => Math.round(100 * Number(cells[headings.indexOf('"Neto"')])));
  expect(nets.reduce((sum, net) => sum + net)).toBe(payout.amount);
});

test('lines that do not add up say by how much', async () => {
  showPayout({ amount: payout.amount - 150 });
  expect((await screen.findByRole('alert')).textContent).toContain('suman $1.50 MXN más que el depósito');
  expect(screen.getByRole('row', { name: /Diferencia sin explicar ?-1\.50/ })).toBeTruthy();
});

test('a manual payout that failed says both, and shows no sum', async () => {
  showPayout({ status: 'failed', failure: 'Account closed.', match: 'manual', lines: null });
  expect((await screen.findByRole('alert')).textContent).toMatch(/no se quedó en el banco.*Account closed/);
  expect(screen.getByText(/se pidió a mano/)).toBeTruthy();
  expect(screen.queryByRole('table')).toBeNull();
});

test('the list takes its days from the address, and warns when Stripe has not been read', async () => {
  const { list, overview } = fakePayouts();
  const watched = jest.fn(list);
  show(
    <DeskPayouts />,
    { list: watched, overview: async () => ({ ...(await overview()), isOverdue: true }) },
    '?view=payouts&from=2025-05-01&to=2025-05-31&match=differs',
  );
  expect((await screen.findByRole('alert')).textContent).toContain('22 de mayo de 2025, 09:00');
  expect(await screen.findByRole('link', { name: '$2,127.50 MXN' })).toBeTruthy();
  expect(watched.mock.calls[0]?.[0]?.filter).toEqual({
    from: '2025-05-01',
    to: '2025-05-31',
    match: 'differs',
  });
});
