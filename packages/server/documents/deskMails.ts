import { deskMailWords } from '@arbolitos/content-loader/generated/words/deskMail.ts';
import { treeMailWords } from '@arbolitos/content-loader/generated/words/treeMail.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { giftPath } from '@arbolitos/domain/donations/links.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph, partsOf } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailTemplates } from './mailTypes.ts';
import { greeting, projectName, treeList } from './treeMailParts.ts';

export const DESK_MAILS = {
  'trees-planted': (mail, context) => {
    const { language, siteUrl } = context;
    const words = deskMailWords[language].planted;
    const { replanted, keeps } = treeMailWords[language];
    const { treeCount, gifts, photosToCome, replacedCount, untoldDeaths } = mail;
    const newCount = treeCount - replacedCount;
    const project = projectName(mail.projectSlug, context);
    const titles = newCount > 0 ? words : replanted;
    const replacements = [
      ...(untoldDeaths > 0 ? [counted(replanted.untold, untoldDeaths)] : []),
      counted(replanted.intro, replacedCount),
      counted(keeps, replacedCount),
    ];
    const giftLinks = gifts.map(({ confirmationId, giftToken }) => {
      const href = siteUrl + giftPath(language, giftToken);
      return gifts.length === 1
        ? button(counted(words.button, treeCount), href)
        : link(fill(words.gift, { id: confirmationId }), href);
    });

    return {
      subject: counted(titles.subject, treeCount, { project }),
      heading: counted(titles.heading, treeCount),
      blocks: [
        greeting(mail.firstName, context),
        ...(newCount > 0 ? [paragraph(counted(words.intro, newCount, { project }))] : []),
        ...(replacedCount > 0 ? [paragraph(...replacements)] : []),
        ...treeList(mail, context, (tree) => [
          tree.species,
          formatLongDate(tree.plantedOn, language),
          tree.hasPhoto && words.withPhoto,
          tree.foundDeadOn && fill(replanted.replaces, { date: formatLongDate(tree.foundDeadOn, language) }),
        ]),
        ...giftLinks,
        ...(photosToCome > 0 ? [note(counted(words.photosToCome, photosToCome))] : []),
      ],
    };
  },

  'photos-ready': ({ firstName, trees }, context) => {
    const words = deskMailWords[context.language].photos;
    return {
      subject: counted(words.subject, trees.length),
      heading: counted(words.heading, trees.length),
      blocks: [
        greeting(firstName, context),
        paragraph(counted(words.intro, trees.length)),
        ...treeList({ trees }, context),
      ],
    };
  },

  'tax-receipt-issued': (mail, context) => {
    const words = deskMailWords[context.language].taxReceipt;
    const { values, facts, words: shared } = partsOf(mail, context);
    return {
      subject: fill(words.subject, values),
      heading: words.heading,
      files: mail.attachments,
      blocks: [
        greeting(mail.firstName, context),
        paragraph(words.intro),
        facts(
          { label: shared.taxReceipt.rfc, value: mail.rfc },
          { label: shared.taxReceipt.legalName, value: mail.legalName },
        ),
        note(shared.taxReceipt.mistake),
      ],
    };
  },
} satisfies Partial<MailTemplates>;
