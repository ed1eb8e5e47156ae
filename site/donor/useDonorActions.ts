import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { DonorActions } from '@arbolitos/ui/sections/giving/DonationRecord/types.ts';
import { useTranslation } from 'react-i18next';
import { askDonations, loadCertificate } from '../backend/donations.ts';
import { leaveFor } from './leaveFor.ts';

/** Safari reads the file only after the visitor has agreed to the download. */
const FILE_LIFETIME_MS = 300_000;

function saveFile(file: Blob, name: string): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), FILE_LIFETIME_MS);
}

export function useDonorActions(): DonorActions {
  const language = useLanguage();
  const certificateName = useTranslation('receipt').t('certificateFile');
  return {
    async onCertificate(receiptToken, paymentNumber) {
      const answer = await loadCertificate({ receiptToken, paymentNumber, language });
      if (answer.ok)
        saveFile(answer.data, `${certificateName}${paymentNumber > 1 ? `-${paymentNumber}` : ''}.pdf`);
      return answer;
    },
    onCancel: (receiptToken) => askDonations('cancel', { receiptToken }),
    async onChangeCard(receiptToken) {
      const answer = await askDonations('change-card', { receiptToken, language });
      if (answer.ok) await leaveFor(answer.data.url);
      return answer;
    },
  };
}
