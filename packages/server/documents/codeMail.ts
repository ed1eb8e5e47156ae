import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { codeMailWords } from '@arbolitos/content-loader/generated/words/codeMail.ts';
import { forestTitleOf } from '@arbolitos/domain/forests/title.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { counted } from './counted.ts';
import { link, note, paragraph } from './donationMailParts.ts';
import { fill } from './fill.ts';
import { giftCodeBlocks } from './giftCodeBlocks.ts';
import type { MailTemplates } from './mailTypes.ts';

export const CODE_MAIL = {
  'gift-code': (mail, context) => {
    const { language, siteUrl } = context;
    const { name, message, forest, treeCount } = mail;
    const words = codeMailWords[language].mailed;
    const project = projects[language].find(({ slug }) => slug === mail.projectSlug);
    const values = { organization: organization[language].name };
    return {
      subject: counted(words.subject, treeCount),
      heading: counted(words.heading, treeCount),
      blocks: [
        paragraph(name ? fill(words.greeting, { name }) : words.greetingToAnyone),
        ...(message ? [{ type: 'quote', text: message } as const] : []),
        paragraph(
          fill(words.intro, values),
          ...(project ? [fill(words.project, { project: project.name })] : []),
          ...(forest ? [fill(words.forest, { forest: forestTitleOf(forest, language) })] : []),
        ),
        ...giftCodeBlocks(mail, context),
        ...(forest ? [link(words.seeForest, siteUrl + pathOf('forest', language, forest.slug))] : []),
        note(words.why),
      ],
    };
  },
} satisfies Partial<MailTemplates>;
