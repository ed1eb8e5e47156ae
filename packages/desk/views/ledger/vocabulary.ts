import type { Language } from '@arbolitos/domain/language.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';

/** What it takes to put the books into words. It is a plain value, so that their files can be made without React. */
export interface Vocabulary {
  t: TFunction<'books'>;
  ofDesk: TFunction<'desk'>;
  language: Language;
  legalName?: string;
  projectName(slug: string | null): string | null;
}

export function useVocabulary(): Vocabulary {
  const { t } = useTranslation('books');
  const { t: ofDesk } = useTranslation('desk');
  const { legalName, projectName } = useDesk();
  return { t, ofDesk, language: useLanguage(), legalName, projectName };
}
