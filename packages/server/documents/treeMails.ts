import { treeMailWords } from '@arbolitos/content-loader/generated/words/treeMail.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { stopNewsPath, treePath } from '@arbolitos/domain/donations/links.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { counted } from './counted.ts';
import { button, link, note, paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContext, MailTemplates } from './mailTypes.ts';
import type { MailPayloads } from './shapes.ts';
import { greeting, projectName, treeList } from './treeMailParts.ts';

const when = (holds: unknown, ...blocks: MailBlock[]): MailBlock[] => (holds ? blocks : []);

function plantingItem(
  { projectSlug, plantedOn, treeCount, treeId, survival }: MailPayloads['tree-news']['plantings'][number],
  context: MailContext,
): { text: string; href: string } {
  const { language, siteUrl } = context;
  const words = treeMailWords[language].news;
  const planting = counted(words.planting, treeCount, {
    project: projectName(projectSlug, context),
    date: formatLongDate(plantedOn, language),
  });
  const figures = survival && [
    fill(words.survival, {
      alive: survival.alive,
      lookedAt: survival.lookedAt,
      date: formatLongDate(survival.on, language),
    }),
    ...(survival.diedBefore > 0 ? [counted(words.diedBefore, survival.diedBefore)] : []),
  ];
  return {
    text: `${planting}: ${figures?.join(', ') ?? words.notCounted}`,
    href: siteUrl + treePath(language, treeId),
  };
}

export const TREE_MAILS = {
  'trees-died': (mail, context) => {
    const { died, foundDead, keeps } = treeMailWords[context.language];
    const { treeCount } = mail;
    return {
      subject: counted(died.subject, treeCount),
      heading: counted(died.heading, treeCount),
      blocks: [
        greeting(mail.firstName, context),
        paragraph(counted(died.intro, treeCount)),
        ...treeList(mail, context, ({ foundDeadOn }) => [
          fill(foundDead, { date: formatLongDate(foundDeadOn, context.language) }),
        ]),
        paragraph(counted(died.next, treeCount), counted(keeps, treeCount)),
      ],
    };
  },

  'death-withdrawn': (mail, context) => {
    const { subject, heading, intro } = treeMailWords[context.language].withdrawn;
    return {
      subject,
      heading,
      blocks: [greeting(mail.firstName, context), paragraph(intro), ...treeList(mail, context)],
    };
  },

  'planting-corrected': (mail, context) => {
    const words = treeMailWords[context.language].corrected;
    return {
      subject: counted(words.subject, mail.treeCount),
      heading: words.heading,
      blocks: [
        greeting(mail.firstName, context),
        paragraph(words.intro),
        ...treeList(mail, context, ({ species, plantedOn, place, projectSlug }) => [
          species,
          formatLongDate(plantedOn, context.language),
          place,
          projectSlug && projectName(projectSlug, context),
        ]),
      ],
    };
  },

  'tree-news': (mail, context) => {
    const { language, siteUrl } = context;
    const words = treeMailWords[language].news;
    const { trees, plantings, message, awaitingReplacement, newsToken } = mail;
    const waiting = mail.treeCount - mail.plantedCount - awaitingReplacement;
    const seen = treeList({ trees }, context, ({ seenOn, heightCm }) => [
      heightCm !== null && fill(words.height, { height: heightCm }),
      formatLongDate(seenOn, language),
    ]);
    return {
      subject: counted(words.subject, mail.treeCount),
      heading: words.heading,
      newsToken,
      blocks: [
        greeting(mail.firstName, context),
        ...when(message, { type: 'quote', text: message ?? '' }),
        ...when(trees.length, paragraph(counted(words.seen, trees.length)), ...seen),
        ...when(plantings.length, paragraph(words.plantings), {
          type: 'list',
          items: plantings.map((planting) => plantingItem(planting, context)),
        }),
        ...when(awaitingReplacement, paragraph(counted(words.awaitingReplacement, awaitingReplacement))),
        ...when(waiting, paragraph(counted(words.waiting, waiting))),
        ...when(mail.treeCount > 1, button(words.button, siteUrl + pathOf('myGifts', language))),
        note(words.why),
        link(words.stop, siteUrl + stopNewsPath(language, newsToken)),
      ],
    };
  },
} satisfies Partial<MailTemplates>;
