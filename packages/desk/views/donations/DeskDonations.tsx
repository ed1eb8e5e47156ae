import { DONATION_KINDS, PAYMENT_METHODS } from '@arbolitos/domain/donations/kinds.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { dayOrNone, oneOf, type Params } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { DESK_DONATION_STATUSES, type DonationFilter } from '../../port/donations.ts';
import { DonationList } from './DonationList.tsx';

const STOPS = ['failing', 'ended'] as const;
const STATUSES = ['attention', ...DESK_DONATION_STATUSES] as const;
const METHODS = [...PAYMENT_METHODS, 'offline'] as const;

function filterOf({ status, kind, method, from, to, batch, forest }: Params): DonationFilter {
  const monthlyState = oneOf(STOPS, status);
  return {
    status: monthlyState ? 'paid' : oneOf(DESK_DONATION_STATUSES, status),
    monthlyState,
    withoutStopped: status === 'paid' || undefined,
    needsAttention: status === 'attention' || undefined,
    kind: oneOf(DONATION_KINDS, kind),
    method: oneOf(METHODS, method),
    batchId: batch,
    forestId: forest,
    from: dayOrNone(from),
    to: dayOrNone(to),
  };
}

/**
 * Every donation, to search, filter, export and open, and the way to record one that came outside the site.
 *
 * **Use something else** for prepaid codes: `DeskGiftCodes`.
 *
 * **Keyboard and screen readers:** a search form, then a list with one link a donation.
 */
export function DeskDonations(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href, place } = useRoute();
  const { batch, forest } = place.params;
  const title = useDeskQuery(
    async () => (forest && (await desk.forests?.get(forest))?.title) ?? null,
    forest,
  ).data;
  return (
    <DeskPage
      title={t('tabs.donations')}
      intro={forest ? t('donation.ofForest', { title: title ?? '…' }) : batch && t('codes.onlyTheirGifts')}
      actions={
        <ButtonLink variant="primary" href={href('newGift', { forest })}>
          <Plus />
          {t('gift.title')}
        </ButtonLink>
      }
    >
      <DonationList
        searchLabel={t('search.donations')}
        filter={filterOf(place.params)}
        filters={[
          {
            name: 'status',
            unset: t('donation.usualStatuses'),
            options: optionsOf([...STATUSES, ...(desk.donors ? STOPS : [])], (status) =>
              t(`donation.status.${status === 'refunded' ? 'refundedOrCancelled' : status}`),
            ),
          },
          { name: 'kind', options: optionsOf(DONATION_KINDS, (kind) => t(`donation.kind.${kind}`)) },
          { name: 'method', options: optionsOf(METHODS, (method) => t(`donation.method.${method}`)) },
          { name: 'from' },
          { name: 'to' },
        ]}
      />
      {desk.books && <Help>{t('income.listHint')}</Help>}
    </DeskPage>
  );
}
