import { screen } from '@testing-library/react';
import { renderUi } from '../../../testing/renderUi.tsx';
import { annualReport, reports } from './fixtures.ts';
import { ReportList } from './ReportList.tsx';

test('each report has its date and a download link that names it', () => {
  renderUi(<ReportList reports={{ status: 'ready', data: reports }} onRetry={jest.fn()} />);
  const link = screen.getByRole('link', { name: /^Descargar PDF ?: Informe anual 2024$/ });
  expect(link).toHaveAttribute('href', annualReport.href);
  expect(link).toHaveAttribute('download', annualReport.fileName);
  expect(screen.getByText('Publicado el 31 de marzo de 2025')).toBeVisible();
});

test('says that there are none only once they have loaded', () => {
  const { rerender } = renderUi(<ReportList reports={{ status: 'loading' }} onRetry={jest.fn()} />);
  expect(screen.getByRole('status')).toHaveTextContent('Cargando…');
  rerender(<ReportList reports={{ status: 'ready', data: [] }} onRetry={jest.fn()} />);
  expect(screen.getByRole('status')).toHaveTextContent('No hay informes disponibles en este momento.');
});
