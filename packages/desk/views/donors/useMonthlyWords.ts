import { useTranslation } from 'react-i18next';
import { day, money, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { MonthlyGift } from '../../port/donors.ts';
import { STOP_MOODS, stopOf } from '../donations/monthlyStop.ts';

export function useMonthlyWords(): RecordWords<MonthlyGift> {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const status = ({ subscription, state }: MonthlyGift): Status => {
    const stop = stopOf(subscription, state);
    return stop
      ? { text: tDesk(`donation.status.${stop}`), mood: STOP_MOODS[stop] }
      : { text: t('monthly.lists.running'), mood: 'good' };
  };
  return {
    title: ({ name, email }) => name ?? email ?? tDesk('donation.nameless'),
    status,
    facts(gift) {
      const stoppedOn = day(gift.stoppedAt) ?? t('monthly.unknownDay');
      return {
        donor: gift.name,
        email: gift.email,
        phone: gift.phone,
        language: tDesk(`languages.${gift.language}`),
        status: status(gift).text,
        monthlyAmount: money(gift.amount),
        method: tDesk(`donation.method.${gift.method === 'stripe' ? 'card' : gift.method}`),
        givingSince: day(gift.firstPaidAt),
        lastPayment: day(gift.lastPaidAt),
        paymentsMade: gift.paymentCount,
        failingSince: gift.subscription === 'past_due' ? stoppedOn : null,
        endedOn: gift.state === 'ended' ? stoppedOn : null,
        confirmationId: gift.confirmationId,
      };
    },
  };
}
