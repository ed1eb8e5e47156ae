import { saveFile } from '@arbolitos/ui/saveFile.ts';
import { organization } from '@arbolitos/ui/storybook/fixtures.ts';
import { renderUi } from '@arbolitos/ui/testing/renderUi.tsx';
import { screen, waitFor, within } from '@testing-library/react';
import { DeskScreen } from '../../app/DeskScreen/DeskScreen.tsx';
import { DeskError } from '../../port/errors.ts';
import { fakeBooks, movement } from '../../storybook/books.fixtures.ts';
import { FakeSite, type FakeSetup } from '../../storybook/frame.fixtures.tsx';
import { addMonths, thisMonth } from './months.ts';

jest.mock('@arbolitos/ui/saveFile.ts');
beforeEach(() => jest.mocked(saveFile).mockClear());

const MAY = '?view=statement&month=2025-05';

const open = (query: string, desk?: FakeSetup['desk']) =>
  renderUi(
    <FakeSite {...{ query, desk }}>
      {(setup) => <DeskScreen {...setup} organization={organization} />}
    </FakeSite>,
  );

const figure = (name: string): string | null | undefined =>
  screen.getByText(name).nextElementSibling?.textContent;

test('an address with no real month opens the last one that ended, and any other can be chosen', async () => {
  const { user } = open('?view=statement&month=2025-13');
  const list = await screen.findByLabelText<HTMLSelectElement>('Mes');
  expect(list.value).toBe(addMonths(thisMonth(), -1));
  await user.click(screen.getByRole('button', { name: 'Mes siguiente' }));
  await user.click(screen.getByRole('button', { name: 'Mes siguiente' }));
  expect(list.value).toBe(thisMonth());
  await user.selectOptions(list, addMonths(thisMonth(), -36));
  await user.selectOptions(list, addMonths(thisMonth(), -48));
  expect(await screen.findByText('Este mes no tiene movimientos en pesos.')).toBeTruthy();
});

test('the notices lead to their lines, where an unknown fee is not a zero', async () => {
  const { user } = open(MAY);
  expect(await screen.findByText(`Estado del mes · ${organization.legalName}`)).toBeTruthy();
  expect(['Ingresos brutos', 'Comisiones', 'Ingresos netos'].map(figure)).toEqual([
    '$98,100.00 MXN',
    '$80.04 MXN',
    '$98,019.96 MXN',
  ]);
  await user.click(screen.getByText('Ver los cambios'));
  expect(document.activeElement?.textContent).toContain('Registrado el 2 de junio de 2025');

  await user.click(screen.getByText('Ver cuáles no tienen comisión'));
  const ledger = within(await screen.findByRole('table', { name: 'Movimientos' }));
  expect(ledger.getByRole('row', { name: /Ana Ruiz/ }).textContent).toMatch(
    /700\.00Se desconoceSe desconoce$/,
  );
  expect(ledger.getByRole('link').getAttribute('href')).toContain('view=donation&id=');
});

test('a failed export saves nothing, and the next one brings the page up to its file', async () => {
  const lines = [movement({ day: '2025-05-09', kind: 'refund', gross: -10_050, fee: 0 })];
  const books = fakeBooks(lines);
  const movements = jest.fn(books.movements).mockRejectedValueOnce(new DeskError('unreachable'));
  const { user } = open(MAY, { books: { ...books, movements } });
  await user.click(await screen.findByText('Movimientos en CSV'));
  await screen.findByRole('alert');
  expect(saveFile).not.toHaveBeenCalled();
  expect(figure('Ingresos brutos')).toBe('-$100.50 MXN');

  lines.unshift(movement({ day: '2025-05-10', gross: 30_000, fee: 0 }));
  await user.click(screen.getByText('Movimientos en CSV'));
  await waitFor(() => expect(figure('Ingresos brutos')).toBe('$199.50 MXN'));
  expect(saveFile).toHaveBeenCalledWith('estado-del-mes-2025-05.csv', expect.any(Blob));
});

test("a month of Today's table leads to its statement", async () => {
  const { user } = open('?view=today');
  await user.click(await screen.findByText('Ver las cifras de cada mes'));
  await user.click(screen.getByRole('link', { name: /^may.* 2025$/ }));
  expect(await screen.findByRole('heading', { name: 'Mayo de 2025' })).toBeTruthy();
});

test('a late line says all that happened to it after its month, by the clock of Mexico City', async () => {
  const line = movement({
    ...{ day: '2025-05-30', gross: 100, fee: 0, recordedAt: '2025-06-01T05:59:00Z' },
    ...{ reclassifiedAt: '2025-06-01T06:00:00Z', voidedAt: '2025-07-03T18:00:00Z' },
  });
  const books = fakeBooks([]);
  const lateChanges = { count: 1, gross: -100, lines: [line] };
  open(MAY, {
    books: { ...books, statement: async (month) => ({ ...(await books.statement(month)), lateChanges }) },
  });
  expect(
    await screen.findByText(
      'Cambió de destino, proyecto o bosque el 1 de junio de 2025 · Anulado el 3 de julio de 2025',
    ),
  ).toBeTruthy();
});
