import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { InvoicingDesk, UninvoicedFilter } from '../../port/invoicing.ts';
import { CoverPeriod } from './OutsideInvoiceForms.tsx';

interface UninvoicedSummaryProps {
  invoicing: InvoicingDesk;
  filter: UninvoicedFilter;
}

export function UninvoicedSummary({ invoicing, filter }: UninvoicedSummaryProps): ReactElement {
  const { t } = useTranslation('desk');
  const language = useLanguage();
  const loaded = useDeskQuery(() => invoicing.totals(filter), filter);
  const period = { from: formatLongDate(filter.from, language), to: formatLongDate(filter.to, language) };
  return (
    <WhenLoaded loaded={loaded}>
      {({ count, total, foreignCount, coverable }) => (
        <Panel $dense $gap={3}>
          <Stack $gap={1} role="status">
            <h2>{t('tax.uninvoiced.total', { count, total: formatMxn(total) })}</h2>
            <Help>
              {t('tax.uninvoiced.period', period)}
              {foreignCount > 0 && ` ${t('tax.uninvoiced.foreign', { count: foreignCount })}`}
            </Help>
          </Stack>
          {coverable.count > 0 && (
            <>
              <Fold variant="ruled" title={t('tax.uninvoiced.genericTitle')}>
                <p>{t('tax.uninvoiced.generic')}</p>
                <p>{t('tax.uninvoiced.genericAdvice')}</p>
              </Fold>
              <CoverPeriod {...{ invoicing, filter, coverable }} />
            </>
          )}
        </Panel>
      )}
    </WhenLoaded>
  );
}
