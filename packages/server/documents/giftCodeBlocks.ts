import { codeMailWords } from '@arbolitos/content-loader/generated/words/codeMail.ts';
import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { giftCodePath } from '@arbolitos/domain/donations/links.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import { counted } from './counted.ts';
import { button, note } from './donationMailParts.ts';
import { fill } from './fill.ts';
import type { MailBlock, MailContext } from './mailTypes.ts';

interface MailedCode {
  code: string;
  /** How many trees it pays for, at its own price. */
  treeCount: number;
  /** Its last day. */
  expiresOn?: string | null;
}

/** A gift code, what it plants, and the button that opens the wizard with it. */
export function giftCodeBlocks(
  { code, treeCount, expiresOn }: MailedCode,
  { language, siteUrl }: MailContext,
): MailBlock[] {
  const words = codeMailWords[language].code;
  return [
    { type: 'code', label: words.label, code, caption: counted(words.plants, treeCount) },
    button(counted(words.button, treeCount), siteUrl + giftCodePath(language, code, treeCount)),
    note(
      ...(expiresOn ? [fill(words.expires, { date: formatLongDate(expiresOn, language) })] : []),
      fill(words.byHand, { address: siteUrl + pathOf('donate', language) }),
      words.private,
    ),
  ];
}
