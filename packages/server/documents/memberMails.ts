import { memberMailWords } from '@arbolitos/content-loader/generated/words/memberMail.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { memberLinkPath } from '@arbolitos/domain/desk/memberLinks.ts';
import { counted } from './counted.ts';
import { button, note, paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailTemplates } from './mailTypes.ts';

export const MEMBER_MAILS = {
  'member-invitation': ({ linkToken, expiresInHours, role }, { language, siteUrl }) => {
    const words = memberMailWords[language].invitation;
    const values = { name: organization[language].name };
    return {
      subject: fill(words.subject, values),
      heading: words.heading,
      blocks: [
        paragraph(fill(words.intro, values), words.roles[role]),
        button(words.button, siteUrl + memberLinkPath(language, linkToken)),
        note(counted(words.expires, Math.floor(expiresInHours / 24)), words.notYou),
      ],
    };
  },

  'password-reset': ({ linkToken, expiresInHours }, { language, siteUrl }) => {
    const words = memberMailWords[language].reset;
    const values = { name: organization[language].name };
    return {
      subject: fill(words.subject, values),
      heading: words.heading,
      blocks: [
        paragraph(fill(words.intro, values)),
        button(words.button, siteUrl + memberLinkPath(language, linkToken)),
        note(counted(words.expires, expiresInHours), words.notYou),
      ],
    };
  },
} satisfies Partial<MailTemplates>;
