import { useTranslation } from 'react-i18next';
import type { OfferedFile } from '../../kit/DeskList/Downloads.tsx';
import { EXPORT_PAGE_SIZE, readPages } from '../../kit/DeskList/exportFile.ts';
import type { Facts, FieldName } from '../../kit/DeskPage/facts.ts';
import { saveWorkbook } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import { listSheet } from '../../kit/worksheet.ts';
import type { InvoicingDesk, UninvoicedFilter } from '../../port/invoicing.ts';
import { useUninvoicedFacts } from './useUninvoicedFacts.ts';

const WIDE: FieldName[] = ['legalName', 'email', 'concept', 'donor', 'invoiceNotes'];

/** The list as a workbook, where a code keeps its leading zeros without the apostrophe that a CSV needs. */
export function useUninvoicedWorkbook(): (invoicing: InvoicingDesk, filter: UninvoicedFilter) => OfferedFile {
  const { t } = useTranslation('desk');
  const factsOf = useUninvoicedFacts();
  return (invoicing, filter) => ({
    label: t('tax.uninvoiced.workbook'),
    variant: 'solid',
    async save(watch) {
      const records: Facts[] = [];
      const read = (after?: string) =>
        invoicing.uninvoiced({ filter, after, size: EXPORT_PAGE_SIZE, withTotal: !after });
      if (!(await readPages(read, (items) => records.push(...items.map(factsOf)), watch))) return;
      const names = Object.keys(records[0] ?? {}) as FieldName[];
      const title = t('tabs.uninvoiced');
      const sheet = listSheet(
        title,
        names.map((name) => t(`fields.${name}`)),
        names.map((name) => (WIDE.includes(name) ? 36 : 21)),
        records.map((facts) => names.map((name) => facts[name])),
      );
      const { writeXlsx } = await import('hucre/xlsx');
      const bytes = await writeXlsx({ sheets: [sheet] });
      if (!watch.signal.aborted) saveWorkbook(`${slugOf(title)}-${filter.from}-${filter.to}`, bytes);
    },
  });
}
