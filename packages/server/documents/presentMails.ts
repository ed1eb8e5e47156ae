/** A present's e-mail to its recipient, and what the donation's e-mails say to its buyer. */
import { presentMailWords } from '@arbolitos/content-loader/generated/words/presentMail.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { invoicingPath } from '@arbolitos/domain/donations/links.ts';
import type { Present } from '@arbolitos/domain/presents/records.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph, partsOf } from './donationMailParts.ts';
import { fill } from './fill.ts';
import { giftCodeBlocks } from './giftCodeBlocks.ts';
import type { MailBlock, MailContent, MailContext, MailTemplates } from './mailTypes.ts';
import type { MailPayloads } from './shapes.ts';

function valuesOf(
  present: Present,
  { language }: MailContext,
): Record<'recipient' | 'email' | 'date', string> {
  return {
    recipient: present.recipientName || presentMailWords[language].someone,
    email: present.recipientEmail ?? '',
    date: formatLongDate(present.sentOn ?? present.sendOn, language),
  };
}

/** Where the recipient's e-mail stands, as a sentence. */
export function deliveryWords(present: Present, context: MailContext): string {
  return fill(presentMailWords[context.language].delivery[present.delivery], valuesOf(present, context));
}

function codeToHandOver({ code, treesLeft }: Present, { language }: MailContext): MailBlock[] {
  const words = presentMailWords[language].handOver;
  if (!code || treesLeft === 0) return [];
  return [
    { type: 'code', label: words.label, code, caption: counted(words.plants, treesLeft) },
    paragraph(words.text),
  ];
}

export function presentReceiptMail(
  mail: MailPayloads['donation-receipt'],
  present: Present,
  context: MailContext,
): MailContent {
  const { language, siteUrl } = context;
  const { words, values, receiptUrl, facts } = partsOf(mail, context);
  const own = presentMailWords[language].receipt;
  const { recipient } = valuesOf(present, context);
  return {
    subject: fill(own.subject, values),
    heading: fill(words.receipt.heading, values),
    blocks: [
      paragraph(
        counted(own.intro, present.treeCount, { ...values, recipient }),
        deliveryWords(present, context),
      ),
      button(present.delivery === 'scheduled' ? own.change : own.open, receiptUrl),
      ...codeToHandOver(present, context),
      facts(
        { label: words.labels.amount, value: values.amount },
        { label: words.labels.date, value: formatLongDate(mail.paidAt, language) },
        { label: words.labels.channel, value: words.channels[mail.channel] },
      ),
      link(words.receipt.taxReceipt, siteUrl + invoicingPath(language, mail.receiptToken)),
      note(words.receipt.notTaxReceipt, words.private),
    ],
  };
}

/** What a refund has left of a present. */
export function refundedPresentWords(present: Present, context: MailContext): string {
  const words = presentMailWords[context.language].refunded;
  return [
    present.treesLeft > 0 ? counted(words.left, present.treesLeft) : words.noneLeft,
    ...(present.shortfall > 0 ? [words.planted] : []),
    deliveryWords(present, context),
  ].join(' ');
}

export const PRESENT_MAILS = {
  present: ({ senderName, recipientName, message, code, treeCount }, context) => {
    const words = presentMailWords[context.language].present;
    const values = { sender: senderName || words.anonymous, recipient: recipientName };
    return {
      subject: counted(words.subject, treeCount, values),
      heading: fill(words.heading, values),
      blocks: [
        paragraph(counted(words.intro, treeCount, values)),
        ...(message ? [{ type: 'quote', text: message } as const] : []),
        paragraph(words.paid),
        ...giftCodeBlocks({ code, treeCount }, context),
        note(words.why),
      ],
    };
  },

  'present-bounced': ({ present, ...mail }, context) => {
    const { words, receiptUrl, letter } = partsOf(mail, context);
    const own = presentMailWords[context.language].bounced;
    return letter(own, [
      paragraph(deliveryWords(present, context), own.advice),
      button(own.button, receiptUrl),
      ...codeToHandOver(present, context),
      note(words.private),
    ]);
  },
} satisfies Partial<MailTemplates>;
