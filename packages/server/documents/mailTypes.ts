import type { BrandTokens } from '@arbolitos/domain/brand/brand.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import type { MailKind, MailPayloads, StoredFile } from './shapes.ts';

/** Every string is plain text: the layout escapes it. */
export type MailBlock =
  | { type: 'paragraph' | 'note' | 'quote'; text: string }
  | { type: 'code'; label: string; code: string; caption: string }
  | { type: 'facts'; rows: { label: string; value: string; href?: string }[] }
  | { type: 'list'; items: { text: string; href?: string }[] }
  | { type: 'button' | 'link'; label: string; href: string };

export interface MailContent {
  subject: string;
  heading: string;
  blocks: MailBlock[];
  /** By default, the organisation. */
  replyTo?: string;
  /** To attach. */
  files?: StoredFile[];
  /** Lets the reader's mail program offer to stop such mail. */
  newsToken?: string;
}

export interface MailContext {
  language: Language;
  /** Without a final slash. */
  siteUrl: string;
  /** A brand to try in place of the organisation's. */
  brand?: BrandTokens;
}

export type MailTemplate<Kind extends MailKind> = (
  payload: MailPayloads[Kind],
  context: MailContext,
) => MailContent;
export type MailTemplates = { [Kind in MailKind]: MailTemplate<Kind> };

export interface RenderedMail {
  subject: string;
  html: string;
  text: string;
  replyTo: string;
  files?: StoredFile[];
  newsToken?: string;
}
