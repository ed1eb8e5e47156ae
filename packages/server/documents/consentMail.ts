import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { updatesWords } from '@arbolitos/content-loader/generated/words/updates.ts';
import { consentPath } from '@arbolitos/domain/consent.ts';
import { button, note, paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailTemplates } from './mailTypes.ts';

/** It holds nothing that a visitor typed, since it may reach a stranger. */
export const CONSENT_MAIL = {
  'consent-request': ({ consentToken, expiresInDays }, { language, siteUrl }) => {
    const words = updatesWords[language].mail;
    const values = { name: organization[language].name, days: expiresInDays };
    return {
      subject: fill(words.subject, values),
      heading: words.heading,
      blocks: [
        paragraph(fill(words.intro, values)),
        button(words.button, siteUrl + consentPath(language, consentToken)),
        paragraph(words.keep),
        note(fill(words.notYou, values)),
      ],
    };
  },
} satisfies Partial<MailTemplates>;
