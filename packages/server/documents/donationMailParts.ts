import { donationMailWords } from '@arbolitos/content-loader/generated/words/donationMail.ts';
import { receiptPath } from '@arbolitos/domain/donations/links.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import type { DonationMail } from './shapes.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContent, MailContext } from './mailTypes.ts';

type Fact = Extract<MailBlock, { type: 'facts' }>['rows'][number];

interface DonationMailParts {
  words: (typeof donationMailWords)['es'];
  /** For `fill`. */
  values: { id: string; name: string; amount: string };
  receiptUrl: string;
  /** A whole e-mail: the given blocks, after a greeting. */
  letter: (titles: { subject: string; heading: string }, blocks: MailBlock[]) => MailContent;
  /** The given rows that have a value, and then the confirmation ID. */
  facts: (...rows: (Omit<Fact, 'value'> & { value: string | null | undefined })[]) => MailBlock;
}

export const paragraph = (...sentences: string[]): MailBlock => ({
  type: 'paragraph',
  text: sentences.join(' '),
});
export const note = (...sentences: string[]): MailBlock => ({ type: 'note', text: sentences.join(' ') });
export const button = (label: string, href: string): MailBlock => ({ type: 'button', label, href });
export const link = (label: string, href: string): MailBlock => ({ type: 'link', label, href });

/** What every e-mail about one donation is built from. */
export function partsOf(mail: DonationMail, { language, siteUrl }: MailContext): DonationMailParts {
  const words = donationMailWords[language];
  const values = { id: mail.confirmationId, name: mail.firstName, amount: formatMxn(mail.amount) };
  return {
    words,
    values,
    receiptUrl: siteUrl + receiptPath(language, mail.receiptToken),
    letter: ({ subject, heading }, blocks) => ({
      subject: fill(subject, values),
      heading,
      blocks: [paragraph(fill(words.greeting, values)), ...blocks],
    }),
    facts: (...rows) => ({
      type: 'facts',
      rows: [
        ...rows.filter((row): row is Fact => Boolean(row.value)),
        { label: words.labels.confirmationId, value: mail.confirmationId },
      ],
    }),
  };
}
