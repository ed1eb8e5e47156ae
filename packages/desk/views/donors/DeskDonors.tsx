import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { useDonorWords } from './useDonorWords.ts';

/**
 * Everyone who has paid for a gift, once each, to search, export and open.
 *
 * **Use something else** to find one gift: `DeskDonations`. For those who give each month: `MonthlyDonors`.
 *
 * **Keyboard and screen readers:** a search form, then a list with one link a donor.
 */
export function DeskDonors(): ReactElement {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const { donors } = useDesk().desk;
  const { href } = useRoute();
  const words = useDonorWords();
  return (
    <DeskPage title={t('title')} intro={t('intro')}>
      {donors && (
        <DeskList
          name={t('title')}
          list={donors.list}
          searchLabel={tDesk('search.donations')}
          empty={t('empty')}
          facts={words.facts}
          shown={['given', 'treesDonated', 'lastGift', 'email']}
          card={(donor) => ({
            id: donor.id,
            title: words.title(donor),
            status: words.status(donor),
            href: href('donor', { id: donor.id }),
          })}
        />
      )}
    </DeskPage>
  );
}
