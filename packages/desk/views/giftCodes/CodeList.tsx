import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { day, money } from '../../kit/DeskPage/facts.ts';
import { BatchControls } from './BatchControls.tsx';
import { keptPriceFacts } from './keptPriceFacts.ts';

/** The codes of one batch, or with no `id` all of them. */
export function CodeList({ id }: { id?: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  return (
    <DeskPage title={t(id ? 'codes.ofBatch' : 'codes.find')} intro={id && t('codes.handOut')}>
      {id && <BatchControls id={id} />}
      <DeskList
        name={t('tabs.batches')}
        list={desk.giftCodes.codes}
        filter={{ batchId: id || undefined }}
        searchLabel={t('search.codes')}
        shown={id ? ['amount', 'balance', 'expiresOn'] : ['amount', 'balance', 'expiresOn', 'codeTreePrice']}
        facts={({ code, amount, balance, expiresOn, prices }) => ({
          code,
          amount: money(amount),
          balance: money(balance),
          expiresOn: day(expiresOn),
          ...keptPriceFacts(prices),
        })}
        card={({ code, isCancelled }) => ({
          id: code,
          title: code,
          status: isCancelled ? { text: t('codes.cancelledBadge'), mood: 'bad' } : undefined,
        })}
      />
    </DeskPage>
  );
}
