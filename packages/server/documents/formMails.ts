import { editions } from '@arbolitos/content-loader/generated/editions.ts';
import { mailWords } from '@arbolitos/content-loader/generated/words/mail.ts';
import { phoneUrl } from '@arbolitos/domain/contactLinks.ts';
import type { EditionSummary } from '@arbolitos/domain/content/challenge.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { lastEdition } from '@arbolitos/domain/editions.ts';
import { internationalPhone } from '@arbolitos/domain/fields/phone.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailTemplates } from './mailTypes.ts';
import type { Sender } from './shapes.ts';

function details(
  name: string,
  sender: Sender & { teamName?: string | null },
  language: Language,
  edition?: EditionSummary,
): MailBlock {
  const { fields, languages } = mailWords[language];
  const dialled = internationalPhone(sender.phone);
  return {
    type: 'facts',
    rows: [
      { label: fields.name, value: name },
      ...(sender.teamName ? [{ label: fields.team, value: sender.teamName }] : []),
      { label: fields.email, value: sender.email },
      { label: fields.phone, value: sender.phone, href: dialled && phoneUrl(dialled) },
      ...(sender.language === language
        ? []
        : [{ label: fields.language, value: languages[sender.language] }]),
      ...(edition
        ? [
            { label: fields.edition, value: `${edition.name} ${edition.year}` },
            { label: fields.date, value: formatLongDate(edition.date, language) },
            { label: fields.place, value: edition.place },
          ]
        : []),
    ],
  };
}

function editionNote(words: string, passedOn: string | null, language: Language): MailBlock[] {
  return passedOn
    ? [{ type: 'paragraph', text: fill(words, { date: formatLongDate(passedOn, language) }) }]
    : [];
}

function editionOf(year: number | null, language: Language): EditionSummary | undefined {
  return editions[language].find((edition) => edition.year === year);
}

/** Puts the year after the event's name, in place of any that the organisation typed there. */
function withYear(words: string, edition: EditionSummary | undefined): string {
  if (!edition) return words;
  const [first, ...rest] = words.split(edition.name);
  return [first, ...rest.map((after) => after.replace(/^ \d{4}/, ''))].join(
    `${edition.name} ${edition.year}`,
  );
}

export const FORM_MAILS = {
  'message-notice': (payload, { language }) => {
    const { messageNotice, companyNotice } = mailWords[language];
    const words = { ...messageNotice, ...(payload.isCompany && companyNotice) };
    const { name } = payload;
    return {
      subject: fill(words.subject, { name }),
      heading: words.heading,
      replyTo: payload.email,
      blocks: [
        { type: 'paragraph', text: fill(words.intro, { name }) },
        { type: 'quote', text: payload.message },
        details(name, payload, language),
        { type: 'note', text: words.reply },
      ],
    };
  },

  'registration-notice': (payload, { language }) => {
    const words = mailWords[language].registrationNotice;
    const name = payload.fullName;
    const edition = editionOf(payload.edition, language);
    return {
      subject: fill(withYear(words.subject, edition), { name }),
      heading: words.heading,
      replyTo: payload.email,
      blocks: [
        { type: 'paragraph', text: fill(withYear(words.intro, edition), { name }) },
        ...editionNote(words.nextEdition, payload.passedEdition, language),
        details(name, payload, language),
        { type: 'note', text: words.reply },
      ],
    };
  },

  'registration-confirmation': (payload, { language, siteUrl }) => {
    const words = mailWords[language].registrationConfirmation;
    const name = payload.fullName;
    const edition = editionOf(payload.edition, language);
    const { year } = edition ?? lastEdition(editions[language]);
    const href = siteUrl + pathOf('challengeLanding', language, String(year));
    return {
      subject: withYear(words.subject, edition),
      heading: withYear(words.heading, edition),
      blocks: [
        { type: 'paragraph', text: fill(withYear(words.intro, edition), { name }) },
        details(name, payload, language, edition),
        ...editionNote(words.nextEdition, payload.passedEdition, language),
        { type: 'button', label: withYear(words.button, edition), href },
        { type: 'note', text: words.correction },
      ],
    };
  },
} satisfies Partial<MailTemplates>;
