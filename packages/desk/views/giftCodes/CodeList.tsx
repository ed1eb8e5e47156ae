import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { day, money, type FieldName } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import { CODE_MAIL_FILTERS, type GiftCode } from '../../port/giftCodes.ts';
import { BatchControls } from './BatchControls.tsx';
import { CorrectRecipient } from './CorrectRecipient.tsx';
import { keptPriceFacts } from './keptPriceFacts.ts';

const MOODS = { sent: 'good', waiting: 'waiting', bounced: 'bad', failed: 'bad', none: 'bad' } as const;
const SHOWN: FieldName[] = ['amount', 'balance', 'expiresOn', 'firstName', 'email'];

/** The codes of one batch, or with no `id` all of them, and whom each was mailed to. */
export function CodeList({ id }: { id?: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCodes } = useTranslation('deskCodes');
  const { giftCodes } = useDesk().desk;
  const { place } = useRoute();

  const mailStatus = ({ recipient }: GiftCode): Status | undefined => {
    if (!recipient) return undefined;
    if (!recipient.email) return { text: tCodes('status.erased'), mood: 'plain' };
    return { text: tCodes(`status.${recipient.mail}`), mood: MOODS[recipient.mail] };
  };
  const options = optionsOf(CODE_MAIL_FILTERS, (filter) => tCodes(`filters.${filter}`));

  return (
    <DeskPage title={t(id ? 'codes.ofBatch' : 'codes.find')} intro={id && t('codes.handOut')}>
      {id && <BatchControls id={id} />}
      <DeskList
        name={t('tabs.batches')}
        list={giftCodes.codes}
        filter={{ batchId: id || undefined, mail: oneOf(CODE_MAIL_FILTERS, place.params.delivery) }}
        filters={id && giftCodes.mail ? [{ name: 'delivery', options }] : []}
        searchLabel={giftCodes.mail ? tCodes('search') : t('search.codes')}
        shown={id ? SHOWN : [...SHOWN, 'codeTreePrice']}
        facts={(gift) => ({
          code: gift.code,
          amount: money(gift.amount),
          balance: money(gift.balance),
          expiresOn: day(gift.expiresOn),
          ...keptPriceFacts(gift.prices),
          firstName: gift.recipient?.name,
          email: gift.recipient?.email,
          delivery: mailStatus(gift)?.text,
        })}
        card={(gift) => ({
          // Correcting an address changes the code.
          id: gift.recipient?.id ?? gift.code,
          title: gift.code,
          status: gift.isCancelled ? { text: t('codes.cancelledBadge'), mood: 'bad' } : mailStatus(gift),
          body: !gift.isCancelled && gift.recipient?.email && <CorrectRecipient {...gift.recipient} />,
        })}
      />
    </DeskPage>
  );
}
