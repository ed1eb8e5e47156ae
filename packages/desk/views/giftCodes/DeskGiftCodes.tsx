import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import { usePresentFacts } from '../donations/usePresentFacts.ts';

/**
 * The batches of gift codes, with what is left on each, and the way to issue another.
 *
 * **Use something else** for money that plants trees at once: `DeskDonations`.
 *
 * **Keyboard and screen readers:** a search form, then a list with one link a batch.
 */
export function DeskGiftCodes(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const presentFacts = usePresentFacts();
  return (
    <DeskPage
      title={t('codes.title')}
      intro={t('codes.intro')}
      actions={
        <>
          <ButtonLink variant="primary" href={href('newBatch')}>
            <Plus />
            {t('codes.issue')}
          </ButtonLink>
          <ButtonLink variant="outline" href={href('codes')}>
            {t('codes.find')}
          </ButtonLink>
        </>
      }
    >
      <DeskList
        name={t('codes.batches')}
        list={desk.giftCodes.batches}
        searchLabel={t('search.batches')}
        shown={['codeCount', 'codeAmount', 'balance', 'expiresOn', 'forest', 'presentFor', 'presentDelivery']}
        facts={(batch) => ({
          batchLabel: batch.label,
          createdAt: day(batch.createdAt),
          codeCount: batch.count,
          codeAmount: money(batch.amount),
          balance: money(batch.balance),
          expiresOn: day(batch.expiresOn),
          isSold: t(batch.donationId ? 'yes' : 'no'),
          isCancelled: t(batch.isCancelled ? 'yes' : 'no'),
          forest: batch.forest?.title,
          ...presentFacts(batch.present),
        })}
        card={({ id, label, isCancelled }) => ({
          id,
          title: label,
          status: isCancelled ? { text: t('codes.cancelledBadge'), mood: 'bad' } : undefined,
          href: href('codes', { id }),
        })}
      />
    </DeskPage>
  );
}
