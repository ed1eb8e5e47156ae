import type { Language } from '../language.ts';

interface Titles {
  title: string;
  titleEn: string | null;
}

/** Null when this reader gets the forest as it was written. */
export function translatedTitleOf({ titleEn }: Titles, language: Language): string | null {
  return (language === 'en' && titleEn) || null;
}

export function forestTitleOf(forest: Titles, language: Language): string {
  return translatedTitleOf(forest, language) ?? forest.title;
}
