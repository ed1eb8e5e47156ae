import type { PreparedStory } from 'storybook/internal/types';
import type { Shown } from './snippet.ts';

/**
 * Whether a story needs a window of its own on a Docs page: it is played, it is meant for a phone, or it is
 * a whole page or a part of the desk, which may take the focus. The tag `own-window` asks for one too.
 */
export function needsFrame({
  playFunction,
  tags,
  title,
}: Pick<PreparedStory, 'playFunction' | 'tags' | 'title'>): boolean {
  return (
    !!playFunction ||
    tags.includes('phone-only') ||
    tags.includes('own-window') ||
    /^(Screens|Desk)\//.test(title)
  );
}

/** Storybook's own code names minified functions. Ours loads the whole library, so it waits until it is asked for. */
export async function showCode(_source: string, story: Shown): Promise<string> {
  return (await import('./snippet.ts')).snippetOf(story);
}
