import { donationMailWords } from '@arbolitos/content-loader/generated/words/donationMail.ts';
import { formatLongDate, TIME_ZONE } from '@arbolitos/domain/dates.ts';
import { invoicingPath, myGiftsPath, retryPath } from '@arbolitos/domain/donations/links.ts';
import { donatePath } from '@arbolitos/domain/donations/preselection.ts';
import { LOCALES, type Language } from '@arbolitos/domain/language.ts';
import { formatMxn } from '@arbolitos/domain/money.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph, partsOf } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailTemplates } from './mailTypes.ts';
import { deliveryWords, presentReceiptMail, refundedPresentWords } from './presentMails.ts';
import { receiptMail } from './receiptMail.ts';

function formatDeadline(instant: string, language: Language): string {
  const time = new Date(instant).toLocaleTimeString(LOCALES[language], {
    timeStyle: 'short',
    timeZone: TIME_ZONE,
  });
  return fill(donationMailWords[language].voucher.deadlineValue, {
    date: formatLongDate(instant, language),
    time,
  });
}

export const DONATION_MAILS = {
  'donation-receipt': (mail, context) =>
    mail.present ? presentReceiptMail(mail, mail.present, context) : receiptMail(mail, context),

  'donation-voucher': (mail, context) => {
    const { words, values, receiptUrl, letter, facts } = partsOf(mail, context);
    const { channel, url, reference, clabe, expiresAt } = mail.voucher;
    const own = words.voucher[channel];
    return letter(own, [
      paragraph(fill(own.intro, values)),
      button(own.button, url),
      facts(
        { label: words.labels.amount, value: values.amount },
        { label: words.voucher.deadline, value: expiresAt && formatDeadline(expiresAt, context.language) },
        { label: words.voucher.clabe, value: clabe },
        { label: words.voucher.reference, value: reference },
      ),
      paragraph(mail.present ? deliveryWords(mail.present, context) : own.after),
      link(words.voucher.status, receiptUrl),
    ]);
  },

  'donation-expired': (mail, context) => {
    const { words, values, letter } = partsOf(mail, context);
    const own = words.expired;
    return letter(own, [
      paragraph(fill(own.intro, values)),
      paragraph(mail.kind === 'photo' ? own.keptNames : own.kept),
      button(own.button, context.siteUrl + retryPath(context.language, mail.receiptToken, !!mail.present)),
      note(own.alreadyPaid),
    ]);
  },

  'donation-refunded': (mail, context) => {
    const { words, values, receiptUrl, letter, facts } = partsOf(mail, context);
    const own = words.refunded;
    const refunded = formatMxn(mail.refunded);
    const payment =
      mail.kind === 'monthly' && mail.paidAt && mail.paymentNumber
        ? fill(own.paymentOf, {
            number: mail.paymentNumber,
            date: formatLongDate(mail.paidAt, context.language),
          })
        : null;
    const treesLeft = mail.treeCount > 0 ? counted(own.treesLeft, mail.treeCount) : own.noTreesLeft;
    return letter(own, [
      paragraph(fill(mail.isByHand ? own.byHand : own.intro, { ...values, refunded })),
      paragraph(mail.present ? refundedPresentWords(mail.present, context) : treesLeft),
      facts(
        { label: own.payment, value: payment },
        { label: words.labels.amount, value: values.amount },
        { label: own.refunded, value: refunded },
      ),
      button(own.button, receiptUrl),
      note(own.unexpected),
    ]);
  },

  'renewal-failed': (mail, context) => {
    const { words, values, receiptUrl, letter } = partsOf(mail, context);
    const own = words.renewalFailed;
    return letter(own, [
      paragraph(fill(own.intro, values), own[mail.provider].advice),
      button(own[mail.provider].button, receiptUrl),
      paragraph(own.kept),
      link(words.receipt.cancel, receiptUrl),
      note(words.private),
    ]);
  },

  'monthly-cancelled': (mail, context) => {
    const { words, values, receiptUrl, letter } = partsOf(mail, context);
    const own = words.cancelled;
    if (mail.wasReplaced) {
      return letter(words.repeated, [
        paragraph(fill(words.repeated.intro, values)),
        paragraph(words.repeated.charged),
        button(own.button, receiptUrl),
      ]);
    }
    return letter(own, [
      paragraph(fill(own.intro, values)),
      paragraph(own.kept),
      button(own.button, receiptUrl),
      link(own.again, context.siteUrl + donatePath(context.language)),
    ]);
  },

  'gifts-link': ({ linkToken, expiresInHours }, { language, siteUrl }) => {
    const own = donationMailWords[language].giftsLink;
    return {
      subject: own.subject,
      heading: own.heading,
      blocks: [
        paragraph(own.intro),
        button(own.button, siteUrl + myGiftsPath(language, linkToken)),
        note(counted(own.expires, expiresInHours), own.notYou),
      ],
    };
  },

  'tax-receipt-requested': (mail, context) => {
    const { words, letter, facts } = partsOf(mail, context);
    const own = words.taxReceipt;
    const hasPayments = mail.paymentCount > 0;
    return letter(hasPayments ? own : own.renewalsOnly, [
      paragraph(hasPayments ? own.intro : own.renewalsOnly.intro),
      facts(
        { label: own.rfc, value: mail.rfc },
        { label: own.legalName, value: mail.legalName },
        { label: own.payments, value: hasPayments ? String(mail.paymentCount) : null },
      ),
      ...(mail.coversRenewals ? [paragraph(own.renewals)] : []),
      button(own.button, context.siteUrl + invoicingPath(context.language, mail.receiptToken)),
      note(own.mistake),
    ]);
  },
} satisfies Partial<MailTemplates>;
