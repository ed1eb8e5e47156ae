import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { day, money, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { DeskDonation } from '../../port/donations.ts';
import { usePresentFacts } from './usePresentFacts.ts';

const MOODS = {
  paid: 'good',
  waiting: 'waiting',
  review: 'bad',
  refunded: 'plain',
  unpaid: 'plain',
} as const;

export function useDonationWords(): RecordWords<DeskDonation> {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  const { href } = useRoute();
  const presentFacts = usePresentFacts();
  const stateOf = ({ status, isCancelled }: DeskDonation): string =>
    t(`donation.status.${isCancelled ? 'cancelled' : status}`);
  return {
    title: ({ firstName, lastName }) => `${firstName} ${lastName}`.trim() || t('donation.nameless'),
    status: (donation) =>
      donation.unmatched?.isNew || donation.payments.some(({ attention }) => attention)
        ? { text: t('donation.status.attention'), mood: 'bad' }
        : { text: stateOf(donation), mood: MOODS[donation.status] },
    facts: (donation) => ({
      confirmationId: donation.confirmationId,
      createdAt: day(donation.createdAt),
      status: stateOf(donation),
      firstName: donation.firstName,
      lastName: donation.lastName,
      email: donation.email,
      phone: donation.phone,
      kind: t(donation.present ? 'present.kind' : `donation.kind.${donation.kind}`),
      method: t(`donation.method.${donation.isImported ? 'imported' : donation.method}`),
      amount: money(donation.amount),
      received: money(donation.received),
      trees: donation.treeCount,
      project: projectName(donation.projectSlug),
      subscription: donation.subscription && t(`donation.subscription.${donation.subscription}`),
      dedication: donation.dedication,
      publicName: donation.publicName,
      reference: donation.reference,
      language: t(`languages.${donation.language}`),
      ...presentFacts(donation.present),
      forest: donation.countsFor && {
        text: donation.countsFor.title,
        href: href('forest', { id: donation.countsFor.id }),
      },
      utmSource: donation.source?.source,
      utmMedium: donation.source?.medium,
      utmCampaign: donation.source?.campaign,
      referringSite: donation.source?.site,
    }),
  };
}
