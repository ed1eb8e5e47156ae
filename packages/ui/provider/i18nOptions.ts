import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { InitOptions } from 'i18next';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    // The e-mails do not use i18next, whose types stop working at about 48 namespaces.
    resources: Omit<Words, 'mail' | `${string}Mail`>;
    returnNull: false;
  }
}

export type Namespace = keyof Words;

export const i18nOptions = {
  defaultNS: 'common',
  returnNull: false,
  initImmediate: false,
  // React escapes. `skipOnVariables` keeps `{{…}}` and `$t(…)` in a visitor's text from being expanded.
  interpolation: { escapeValue: false, skipOnVariables: true },
} satisfies InitOptions;
