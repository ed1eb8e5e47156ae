import { words } from '@arbolitos/content-loader/generated/words/index.ts';
import type { Language } from '@arbolitos/domain/language.ts';
import { i18nOptions } from '@arbolitos/ui/provider/i18nOptions.ts';
import { createInstance } from 'i18next';
import type { Vocabulary } from './vocabulary.ts';

/** The books' words for a test that makes their files without React. A project goes by its slug. */
export function vocabularyIn(language: Language): Vocabulary {
  const i18n = createInstance();
  void i18n.init({ ...i18nOptions, lng: language, resources: { [language]: words[language] } });
  return {
    t: i18n.getFixedT(language, 'books'),
    ofDesk: i18n.getFixedT(language, 'desk'),
    language,
    legalName: 'Ejemplo, A.C.',
    projectName: (slug) => slug,
  };
}
