import type { Localized } from '@arbolitos/domain/language.ts';
import { createContext, useContext } from 'react';
import { useTranslation } from 'react-i18next';
import type { Namespace } from '../i18nOptions.ts';
import type { Translate } from './translator.ts';

export type TranslationOf = (namespace: Namespace, carried?: Localized<object>) => { t: Translate };

/** Set under a `LightProvider`. */
export const LightContext = createContext<TranslationOf | null>(null);

/**
 * Stands for `useTranslation` in the built library, where each module hands over the words that it uses.
 * @public Only code that scripts/library/carryWords.ts writes imports it.
 */
export function useCarriedTranslation(namespace: Namespace, carried?: Localized<object>): { t: unknown } {
  const translationOf = useContext(LightContext);
  // eslint-disable-next-line react-hooks/rules-of-hooks -- Another kind of provider mounts its children anew.
  return translationOf ? translationOf(namespace, carried) : useTranslation(namespace);
}
