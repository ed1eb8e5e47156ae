import type { Answer } from '@arbolitos/domain/donations/api.ts';
import type { Present, PresentDelivery } from '@arbolitos/domain/presents/records.ts';

/** What a donor can do with a donation. Each is given its receipt token, and a refusal is explained beside the button. */
export interface DonorActions {
  /** Saves the certificate of one payment as a PDF. */
  onCertificate: (receiptToken: string, paymentNumber: number) => Promise<Answer<unknown>>;
  /** Ends a monthly gift. */
  onCancel: (receiptToken: string) => Promise<Answer<unknown>>;
  /** Takes the donor to the provider's page for changing a monthly gift's card. */
  onChangeCard: (receiptToken: string) => Promise<Answer<unknown>>;
  /** Gives a present that has not been sent another address or day. It rejects with a `Failure`. */
  onChangePresent?: (receiptToken: string, delivery: PresentDelivery) => Promise<Present>;
}
