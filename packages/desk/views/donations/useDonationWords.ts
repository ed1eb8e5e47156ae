import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { day, money, type FactValue, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { DeskDonation } from '../../port/donations.ts';
import { STOP_MOODS, stopOf } from './monthlyStop.ts';
import { feesOf, isThroughProvider } from './paymentTotals.ts';
import { usePresentFacts } from './usePresentFacts.ts';

const MOODS = {
  paid: 'good',
  waiting: 'waiting',
  review: 'bad',
  refunded: 'plain',
  unpaid: 'plain',
  cancelled: 'plain',
  ...STOP_MOODS,
} as const;

export function useDonationWords(): RecordWords<DeskDonation> {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  const { href } = useRoute();
  const presentFacts = usePresentFacts();
  const stateOf = (donation: DeskDonation): Status => {
    const stop = donation.status === 'paid' && stopOf(donation.subscription, donation.monthlyState);
    const state = donation.isCancelled ? 'cancelled' : stop || donation.status;
    return { text: t(`donation.status.${state}`), mood: MOODS[state] };
  };
  const kindOf = ({ kind, present, incomeKind }: DeskDonation): string =>
    incomeKind ? t(`income.kinds.${incomeKind}`) : t(present ? 'present.kind' : `donation.kind.${kind}`);
  const methodOf = ({ method, isImported, payments }: DeskDonation): string =>
    t(`donation.method.${isImported ? 'imported' : (payments[0]?.channel ?? method)}`);
  const feeOf = ({ payments }: DeskDonation): FactValue => {
    const fees = feesOf(payments);
    return fees === null ? null : money(fees);
  };
  return {
    title: ({ firstName, lastName }) => `${firstName} ${lastName}`.trim() || t('donation.nameless'),
    status: (donation) =>
      donation.unmatched?.isNew || donation.payments.some(({ attention }) => attention)
        ? { text: t('donation.status.attention'), mood: 'bad' }
        : stateOf(donation),
    facts: (donation) => ({
      confirmationId: donation.confirmationId,
      createdAt: day(donation.createdAt),
      status: stateOf(donation).text,
      firstName: donation.firstName,
      lastName: donation.lastName,
      email: donation.email,
      phone: donation.phone,
      kind: kindOf(donation),
      method: methodOf(donation),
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
      concept: donation.concept,
      fee: feeOf(donation),
      providerId: donation.payments
        .filter(isThroughProvider)
        .map(({ providerPaymentId }) => providerPaymentId)
        .join(' '),
    }),
  };
}
