import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { CfdiDropLink } from './CfdiDropLink.tsx';
import { TaxReceiptList } from './TaxReceiptList.tsx';

const STATUSES = ['requested', 'issued', 'to_cancel'] as const;

/**
 * Donors' requests for a tax receipt, each with its fiscal details and a form for the PDF and XML that answer it.
 *
 * **Use something else** for the ordinary receipt of a gift: `DeskDonations`.
 *
 * **Keyboard and screen readers:** each request's form is behind a disclosure, with native file inputs.
 */
export function DeskTaxReceipts(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { place } = useRoute();
  const offered = STATUSES.filter((status) => status !== 'to_cancel' || desk.taxReceipts.markCancelled);
  const labels = {
    requested: t('tax.requested'),
    issued: t('tax.anyIssued'),
    to_cancel: t('tax.states.to_cancel'),
  };
  const status = oneOf(offered, place.params.status);
  return (
    <DeskPage title={t('tabs.taxReceipts')} intro={t('tax.intro')} actions={<CfdiDropLink />}>
      <TaxReceiptList
        searchLabel={t('search.taxReceipts')}
        filter={status === 'to_cancel' ? { needsCancelling: true } : { status }}
        filters={[{ name: 'status', options: optionsOf(offered, (value) => labels[value]) }]}
      />
    </DeskPage>
  );
}
