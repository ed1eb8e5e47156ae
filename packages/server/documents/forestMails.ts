import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { forestMailWords } from '@arbolitos/content-loader/generated/words/forestMail.ts';
import { myForestPath } from '@arbolitos/domain/donations/links.ts';
import { FOREST_LINK_DAYS } from '@arbolitos/domain/forests/personal.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContent, MailContext, MailTemplates } from './mailTypes.ts';
import type { MailPayloads } from './shapes.ts';

const ownerUrl = (linkToken: string, { language, siteUrl }: MailContext): string =>
  siteUrl + myForestPath(language, linkToken);

const keepPrivate = ({ language }: MailContext): MailBlock =>
  note(
    forestMailWords[language].keepPrivate,
    fill(forestMailWords[language].linkLasts, { days: FOREST_LINK_DAYS }),
  );

/** The given news, and then the forest's public page and its owner's link. */
function newsOf(
  { slug, title, linkToken }: MailPayloads['forest-first-gift'],
  context: MailContext,
  { subject, heading }: { subject: string; heading: string },
  sentences: string[],
): MailContent {
  const { language, siteUrl } = context;
  const words = forestMailWords[language];
  return {
    subject: fill(subject, { title }),
    heading,
    blocks: [
      ...sentences.map((sentence) => paragraph(sentence)),
      button(words.see, siteUrl + pathOf('forest', language, slug)),
      link(words.manage, ownerUrl(linkToken, context)),
      keepPrivate(context),
    ],
  };
}

export const FOREST_MAILS = {
  'forest-confirm': ({ linkToken, expiresInDays }, context) => {
    const words = forestMailWords[context.language].confirm;
    const values = { name: organization[context.language].name, days: expiresInDays };
    return {
      subject: fill(words.subject, values),
      heading: words.heading,
      blocks: [
        paragraph(fill(words.intro, values)),
        button(words.button, ownerUrl(linkToken, context)),
        note(forestMailWords[context.language].keepPrivate),
        note(fill(words.notYou, values)),
      ],
    };
  },

  'forest-link': ({ forests }, context) => {
    const { link: words, manage } = forestMailWords[context.language];
    const items = forests.map(({ title, linkToken }) => ({
      text: title ?? words.unconfirmed,
      href: ownerUrl(linkToken, context),
    }));
    const [first, second] = items;
    const links: MailBlock[] =
      first && !second
        ? [{ type: 'quote', text: first.text }, button(manage, first.href)]
        : [{ type: 'list', items }];
    return {
      subject: counted(words.subject, items.length),
      heading: counted(words.subject, items.length),
      blocks: [
        paragraph(counted(words.intro, items.length)),
        ...links,
        keepPrivate(context),
        note(words.notYou),
      ],
    };
  },

  'forest-first-gift': (mail, context) => {
    const words = forestMailWords[context.language].firstGift;
    const { title, trees, goal } = mail;
    return newsOf(mail, context, words, [fill(words.intro, { title, trees, goal }), words.next]);
  },

  'forest-goal': (mail, context) => {
    const words = forestMailWords[context.language].goal;
    return newsOf(mail, context, words, [
      counted(words.intro, mail.trees, { title: mail.title }),
      ...(mail.isOpen ? [words.stillOpen] : []),
    ]);
  },

  'forest-planted': (mail, context) => {
    const words = forestMailWords[context.language].planted;
    const waiting = mail.trees - mail.planted;
    return newsOf(mail, context, words, [
      counted(words.intro, mail.planted, { title: mail.title }),
      ...(waiting > 0 ? [counted(words.waiting, waiting)] : []),
    ]);
  },
} satisfies Partial<MailTemplates>;
