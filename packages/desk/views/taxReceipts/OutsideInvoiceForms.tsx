import { formatMxn } from '@arbolitos/domain/money.ts';
import { parseCfdiId } from '@arbolitos/domain/tax/cfdi.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import type { TFunction } from 'i18next';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { centavosOf, optionsOf, type FormField } from '../../kit/DeskForm/fields.ts';
import { Help } from '../../kit/DeskPage/parts.ts';
import type { InvoicingDesk, UninvoicedFilter, UninvoicedTotals } from '../../port/invoicing.ts';
import { OUTSIDE_INVOICE_KINDS } from '../../port/taxReceipts.ts';

const folioField = (t: TFunction<'desk'>): FormField<'cfdiId'> => ({
  name: 'cfdiId',
  optional: true,
  check: (typed) => (typed.trim() && !parseCfdiId(typed) ? t('tax.problems.cfdiId') : undefined),
});

const outcome = (t: TFunction<'desk'>) => ({
  submitLabel: t('tax.outside.record'),
  done: (count: number) => t('tax.outside.recorded', { count }),
  refusals: { cfdi_in_use: t('tax.outside.inUse'), changed_meanwhile: t('tax.outside.changed') },
});

interface CoverPeriodProps extends Pick<UninvoicedTotals, 'coverable'> {
  invoicing: InvoicingDesk;
  filter: UninvoicedFilter;
}

/** Records one invoice for all the listed payments that nobody asked one for. */
export function CoverPeriod({ invoicing, filter, coverable }: CoverPeriodProps): ReactElement {
  const { t } = useTranslation('desk');
  const { count, total, version } = coverable;
  const values = { count, total: formatMxn(total) };
  return (
    <Fold variant="ruled" title={t('tax.outside.cover')}>
      <Help>{t('tax.outside.covers', values)}</Help>
      <DeskForm
        clears
        fields={[
          {
            name: 'kind',
            options: optionsOf(OUTSIDE_INVOICE_KINDS, (kind) => t(`tax.outside.kinds.${kind}`)),
          },
          { ...folioField(t), adapt: ({ kind }) => ({ optional: kind !== 'global' }) },
          // Payments may have come since the list was exported, and only the invoice's own total shows that.
          {
            name: 'invoicedAmount',
            kind: 'exactAmount',
            hint: t('tax.outside.totalHint'),
            check: (typed) => (centavosOf(typed) === total ? undefined : t('tax.outside.otherTotal', values)),
            when: ({ kind }) => kind === 'global',
          },
        ]}
        confirm={({ kind }) => (kind === 'global' ? undefined : t('tax.outside.elsewhereQuestion', values))}
        run={({ kind, cfdiId }, { key }) =>
          invoicing.recordOutside({
            key,
            kind: kind === 'global' ? kind : 'elsewhere',
            cfdiId: parseCfdiId(cfdiId),
            filter,
            seen: version,
          })
        }
        {...outcome(t)}
      />
    </Fold>
  );
}

export function CoverPayment({ invoicing, id }: { invoicing: InvoicingDesk; id: string }): ReactElement {
  const { t } = useTranslation('desk');
  return (
    <Fold variant="ruled" title={t('tax.outside.coverOne')}>
      <DeskForm
        fields={[folioField(t)]}
        run={({ cfdiId }, { key }) =>
          invoicing.recordOutside({ key, kind: 'elsewhere', cfdiId: parseCfdiId(cfdiId), filter: { id } })
        }
        {...outcome(t)}
      />
    </Fold>
  );
}
