import { useTranslation } from 'react-i18next';
import { day, money, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { Donor } from '../../port/donors.ts';

const MOODS = { running: 'good', failing: 'bad', ended: 'plain' } as const;

/** Only a monthly donor has a status. */
type DonorWords = Omit<RecordWords<Donor>, 'status'> & { status(donor: Donor): Status | undefined };

export function useDonorWords(): DonorWords {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const status = ({ monthlyState }: Donor): Status | undefined =>
    monthlyState ? { text: t(`state.${monthlyState}`), mood: MOODS[monthlyState] } : undefined;
  return {
    title: ({ names, email }) => names[0] ?? email ?? tDesk('donation.nameless'),
    status,
    facts: (donor) => ({
      donor: donor.names[0],
      otherNames: donor.names.slice(1).join('; '),
      email: donor.email,
      phone: donor.phone,
      language: tDesk(`languages.${donor.language}`),
      firstGift: day(donor.firstGiftAt),
      lastGift: day(donor.lastGiftAt),
      giftCount: donor.giftCount,
      given: money(donor.given),
      paidWithCodes: donor.paidWithCodes ? money(donor.paidWithCodes) : null,
      otherIncome: donor.otherIncome ? money(donor.otherIncome) : null,
      treesDonated: donor.treeCount,
      subscription: status(donor)?.text,
    }),
  };
}
