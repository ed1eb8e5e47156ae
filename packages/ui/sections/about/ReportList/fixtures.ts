import type { Report } from '@arbolitos/domain/content/report.ts';

const report = (id: string, title: string, publishedAt: string): Report => ({
  id,
  title,
  publishedAt,
  href: `https://example.org/${id}.pdf`,
  fileName: `${id}.pdf`,
});

export const annualReport = report('informe-anual', 'Informe anual 2024', '2025-03-31');

export const reports = [
  report('plantacion', 'Informe de plantación 2025', '2025-10-15'),
  report('finanzas', 'Estados financieros 2024', '2025-04-30'),
  annualReport,
];
