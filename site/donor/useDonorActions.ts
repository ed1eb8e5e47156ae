import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { DonorActions } from '@arbolitos/ui/sections/giving/DonationRecord/DonationRecord.tsx';
import { askDonations } from '../backend/donations.ts';
import { leaveFor } from './leaveFor.ts';

export function useDonorActions(): DonorActions {
  const language = useLanguage();
  return {
    // An address, since the browsers inside apps cannot save a `blob:`. It is a download, so the page stays.
    onCertificate: (receiptToken, paymentNumber) =>
      answerOf(
        askDonations('certificate-link', { receiptToken, paymentNumber, language }).then(({ url }) =>
          window.location.assign(url),
        ),
      ),
    onChangePresent: (receiptToken, delivery) =>
      askDonations('change-present', { receiptToken, ...delivery }),
    onCancel: (receiptToken) => answerOf(askDonations('cancel', { receiptToken })),
    onChangeCard: (receiptToken) =>
      answerOf(askDonations('change-card', { receiptToken, language }).then(({ url }) => leaveFor(url))),
  };
}
