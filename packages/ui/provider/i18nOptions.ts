import type { Words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { InitOptions } from 'i18next';

declare module 'i18next' {
  interface CustomTypeOptions {
    defaultNS: 'common';
    resources: Pick<Words, Namespace>;
    returnNull: false;
  }
}

/** The e-mails do not use i18next, whose types stop working at about 48 namespaces. */
export type Namespace = Exclude<keyof Words, 'mail' | `${string}Mail`>;

export const i18nOptions = {
  defaultNS: 'common',
  returnNull: false,
  initImmediate: false,
  // React escapes. `skipOnVariables` keeps `{{…}}` and `$t(…)` in a visitor's text from being expanded.
  interpolation: { escapeValue: false, skipOnVariables: true },
} satisfies InitOptions;
