import { forestReportUrl } from '@arbolitos/domain/forests/report.ts';
import { fireEvent, screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { renderUi } from '../../../testing/renderUi.tsx';
import { ForestReport } from './ForestReport.tsx';

const NAME = { name: 'Descargar el informe' };
const asked = () => new URL(screen.getByRole<HTMLAnchorElement>('link', NAME).href).search;
const choose = (label: string, option: string) =>
  userEvent.selectOptions(screen.getByLabelText(label), option);
const enter = (label: string, value: string) =>
  fireEvent.change(screen.getByLabelText(label), { target: { value } });

beforeEach(() => {
  // It is still 2026 in Mexico City.
  jest.useFakeTimers({ now: new Date('2027-01-01T03:00:00Z'), advanceTimers: true });
  renderUi(<ForestReport reportUrl={(choice) => forestReportUrl('https://api.example', 'acme', choice)} />);
});
afterEach(() => jest.useRealTimers());

test('the link follows the period and the language', async () => {
  expect(asked()).toBe('?forest=acme&language=es');
  await choose('Periodo', 'El año pasado');
  await choose('Idioma del informe', 'Inglés');
  expect(asked()).toBe('?forest=acme&language=en&from=2025-01-01&to=2025-12-31');
});

test('a wrong date is named and takes the focus, and the link returns once it is mended', async () => {
  await choose('Periodo', 'Otras fechas');
  enter('Primer día', '2026-06-01');
  enter('Último día', '2026-01-31');
  expect(screen.queryByRole('link')).toBeNull();
  await userEvent.click(screen.getByRole('button', NAME));
  expect(screen.getByLabelText('Último día')).toHaveFocus();
  expect(screen.getByLabelText('Último día')).toHaveAccessibleDescription(/anterior al primero/);

  enter('Último día', '');
  expect(asked()).toBe('?forest=acme&language=es&from=2026-06-01');
});
