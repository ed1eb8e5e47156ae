import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { saveFile } from '@arbolitos/ui/saveFile.ts';
import type { DonorActions } from '@arbolitos/ui/sections/giving/DonationRecord/DonationRecord.tsx';
import { useTranslation } from 'react-i18next';
import { askDonations, loadCertificate } from '../backend/donations.ts';
import { leaveFor } from './leaveFor.ts';

export function useDonorActions(): DonorActions {
  const language = useLanguage();
  const certificateName = useTranslation('receipt').t('certificateFile');
  return {
    onCertificate(receiptToken, paymentNumber) {
      const name = `${certificateName}${paymentNumber > 1 ? `-${paymentNumber}` : ''}.pdf`;
      return answerOf(
        loadCertificate({ receiptToken, paymentNumber, language }).then((pdf) => saveFile(name, pdf)),
      );
    },
    onCancel: (receiptToken) => answerOf(askDonations('cancel', { receiptToken })),
    onChangeCard: (receiptToken) =>
      answerOf(askDonations('change-card', { receiptToken, language }).then(({ url }) => leaveFor(url))),
  };
}
