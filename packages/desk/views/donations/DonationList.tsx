import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList, type Narrowing } from '../../kit/DeskList/DeskList.tsx';
import type { DonationFilter } from '../../port/donations.ts';
import { useDonationWords } from './useDonationWords.ts';

export function DonationList(narrowing: Narrowing<DonationFilter>): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const words = useDonationWords();
  return (
    <DeskList
      {...narrowing}
      name={t('tabs.donations')}
      list={desk.donations.list}
      facts={words.facts}
      shown={['amount', 'trees', 'createdAt', 'kind']}
      card={(donation) => ({
        id: donation.id,
        title: words.title(donation),
        status: words.status(donation),
        href: href('donation', { id: donation.id }),
      })}
    />
  );
}
