import type { Language } from '@arbolitos/domain/language.ts';

export interface Mode {
  viewport: { width: number; height: number };
  locale: Language;
}

const phone = { width: 375, height: 812 };
const desktop = { width: 1280, height: 800 };

/** The conditions in which stories are photographed, by `npm run test:visual` and by Chromatic alike. */
export const MODES = {
  phone: { viewport: phone, locale: 'es' },
  desktop: { viewport: desktop, locale: 'es' },
  'phone-en': { viewport: phone, locale: 'en' },
  'desktop-en': { viewport: desktop, locale: 'en' },
  tablet: { viewport: { width: 768, height: 600 }, locale: 'es' },
} satisfies Record<string, Mode>;

export type ModeName = keyof typeof MODES;

interface Story {
  title: string;
  tags?: string[];
}

/** By its place in the sidebar, or its tag `phone-only` or `desktop-only`. axe checks the first mode. */
export function modesOf({ title, tags = [] }: Story): ModeName[] {
  const only = (['phone', 'desktop'] as const).find((width) => tags.includes(`${width}-only`));
  if (title.endsWith('Screen'))
    return only ? [only, `${only}-en`] : ['desktop', 'phone', 'desktop-en', 'phone-en'];
  if (only) return [only];
  return /^(Sections|Desk)\//.test(title) ? ['phone', 'desktop'] : ['tablet'];
}

/**
 * Chromatic reads a story's modes from its parameters, and an args enhancer is the one hook that sees
 * each story's title and parameters before it is drawn. So no story has to name its modes.
 */
export function addChromaticModes(story: Story & { parameters: Record<string, unknown> }): object {
  const modes = Object.fromEntries(modesOf(story).map((name) => [name, MODES[name]]));
  story.parameters.chromatic = { modes, prefersReducedMotion: 'reduce' };
  return {};
}
