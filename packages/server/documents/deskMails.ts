import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { deskMailWords } from '@arbolitos/content-loader/generated/words/deskMail.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { giftPath, treePath } from '@arbolitos/domain/donations/links.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph, partsOf } from './donationMailParts.ts';
import type { NamedTree } from './shapes.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContext, MailTemplates } from './mailTypes.ts';

function greeting(name: string, { language }: MailContext): MailBlock {
  const words = deskMailWords[language];
  return paragraph(name ? fill(words.greeting, { name }) : words.greetingWithoutName);
}

function treeItem(
  { id, name }: NamedTree,
  { language, siteUrl }: MailContext,
  ...facts: (string | false | null)[]
) {
  return { text: [name, id, ...facts].filter(Boolean).join(' · '), href: siteUrl + treePath(language, id) };
}

export const DESK_MAILS = {
  'trees-planted': (mail, context) => {
    const { language, siteUrl } = context;
    const words = deskMailWords[language].planted;
    const { treeCount, trees, gifts, photosToCome } = mail;
    const project =
      projects[language].find(({ slug }) => slug === mail.projectSlug)?.name ?? mail.projectSlug;
    const items = trees.map((tree) =>
      treeItem(
        tree,
        context,
        tree.species,
        formatLongDate(tree.plantedOn, language),
        tree.hasPhoto && words.withPhoto,
      ),
    );
    const giftLinks = gifts.map(({ confirmationId, giftToken }) => {
      const href = siteUrl + giftPath(language, giftToken);
      return gifts.length === 1
        ? button(counted(words.button, treeCount), href)
        : link(fill(words.gift, { id: confirmationId }), href);
    });

    return {
      subject: counted(words.subject, treeCount, { project }),
      heading: counted(words.heading, treeCount),
      blocks: [
        greeting(mail.firstName, context),
        paragraph(counted(words.intro, treeCount, { project })),
        { type: 'list', items },
        ...(treeCount > trees.length ? [paragraph(counted(words.more, treeCount - trees.length))] : []),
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
        { type: 'list', items: trees.map((tree) => treeItem(tree, context)) },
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
