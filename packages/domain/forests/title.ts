import type { Language } from '../language.ts';

export function forestTitleOf(
  { title, titleEn }: { title: string; titleEn: string | null },
  language: Language,
): string {
  return (language === 'en' && titleEn) || title;
}
