import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { InitOptions } from 'i18next';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: PageWords;
    returnNull: false;
  }
}

/** E-mails, PDFs and the widget do not use i18next, whose types stop working at about 48 namespaces. */
type PageWords = Omit<Words, 'mail' | `${string}Mail` | 'certificate' | 'forestReport' | 'widget'>;

export type Namespace = keyof PageWords;

export const i18nOptions = {
  defaultNS: 'common',
  returnNull: false,
  initImmediate: false,
  // React escapes. `skipOnVariables` keeps `{{…}}` and `$t(…)` in a visitor's text from being expanded.
  interpolation: { escapeValue: false, skipOnVariables: true },
} satisfies InitOptions;
