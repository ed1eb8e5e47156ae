import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { DETAILS } from '@arbolitos/domain/donations/details.ts';
import { giftPath, invoicingPath, treePath } from '@arbolitos/domain/donations/links.ts';
import { forestTitleOf } from '@arbolitos/domain/forests/title.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph, partsOf } from './donationMailParts.ts';
import type { MailPayloads } from './shapes.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContext, MailTemplate } from './mailTypes.ts';

function treeBlocks(mail: MailPayloads['donation-receipt'], context: MailContext): MailBlock[] {
  const { language, siteUrl } = context;
  const { receipt } = partsOf(mail, context).words;
  const giftUrl = siteUrl + giftPath(language, mail.giftToken);
  const unlisted = mail.treeCount - mail.trees.length;
  const items = mail.trees.map(({ id, name }) => ({
    text: name ? `${id} · ${name}` : id,
    href: siteUrl + treePath(language, id),
  }));
  if (unlisted > 0) items.push({ text: counted(receipt.moreTrees, unlisted), href: giftUrl });
  return [
    paragraph(counted(receipt.trees, mail.treeCount)),
    { type: 'list', items },
    ...(mail.kind === 'photo' ? [paragraph(receipt.photo)] : []),
    { type: 'quote', text: receipt.share },
    link(receipt.giftPage, giftUrl),
  ];
}

export const receiptMail: MailTemplate<'donation-receipt'> = (mail, context) => {
  const { language, siteUrl } = context;
  const { words, values, receiptUrl, facts } = partsOf(mail, context);
  const { receipt, labels } = words;
  const isRenewal = mail.paymentNumber > 1;
  const hasTrees = mail.treeCount > 0;
  const project = projects[language].find(({ slug }) => slug === mail.projectSlug);

  return {
    subject: fill(isRenewal ? receipt.renewalSubject : receipt.subject, {
      ...values,
      number: mail.paymentNumber,
    }),
    heading: fill(isRenewal ? receipt.renewalHeading : receipt.heading, values),
    blocks: [
      paragraph(
        hasTrees ? counted(receipt.intro, mail.treeCount, values) : fill(receipt.introWithoutTrees, values),
      ),
      button(receipt.certificate, receiptUrl),
      facts(
        {
          label: labels.amount,
          value: mail.kind === 'monthly' ? fill(labels.perMonth, values) : values.amount,
        },
        { label: labels.date, value: formatLongDate(mail.paidAt, language) },
        { label: labels.channel, value: words.channels[mail.channel] },
        {
          label: labels.project,
          value: project?.name,
          href: siteUrl + pathOf('project', language, project?.slug),
        },
        {
          label: labels.forest,
          value: mail.forest && forestTitleOf(mail.forest, language),
          href: siteUrl + pathOf('forest', language, mail.forest?.slug),
        },
        ...DETAILS.map((detail) => ({ label: labels[detail], value: mail[detail] })),
      ),
      ...(hasTrees ? treeBlocks(mail, context) : []),
      ...(mail.kind === 'monthly' ? [paragraph(receipt.monthly), link(receipt.cancel, receiptUrl)] : []),
      // The money behind a gift code was income, and had its receipt, when the code was bought.
      ...(mail.channel === 'gift'
        ? []
        : [
            link(
              mail.isTaxRequested ? receipt.taxRequested : receipt.taxReceipt,
              siteUrl + invoicingPath(language, mail.receiptToken),
            ),
          ]),
      note(receipt.notTaxReceipt, words.private),
    ],
  };
};
