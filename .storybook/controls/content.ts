import type { Language } from '@arbolitos/domain/language.ts';
import type { StoryParameters } from '@arbolitos/ui/storybook/content.ts';
import type { Args, StoryContext } from '@storybook/react-vite';
import { STORY_ARGS_UPDATED, STORY_PREPARED } from 'storybook/internal/core-events';
import type { StoryContextForEnhancers } from 'storybook/internal/types';
import { addons } from 'storybook/preview-api';
import { carryEdits, isData } from './values.ts';

interface Held {
  /** The args as the story's file gives them. */
  written: Args;
  language: Language;
  slug: string;
}

const held = new Map<string, Held>();

/** A story's props before the toolbar is known: its content in Spanish, under its own args. */
export function spanishProps({ parameters, initialArgs }: StoryContextForEnhancers): Args {
  return { ...(parameters as StoryParameters).content?.('es'), ...initialArgs };
}

/** Puts `parameters.content` among the args, so that the controls show it. */
export function addContent(story: StoryContextForEnhancers): Args {
  held.set(story.id, { written: { ...story.initialArgs }, language: 'es', slug: '' });
  return spanishProps(story);
}

/**
 * Keeps the controls in the toolbar's language, along with what was typed in them. Storybook has one set
 * of initial args for a story, so they are changed in place. Reset and the address both compare with them.
 */
export async function followToolbar(context: object): Promise<void> {
  // A Docs page gives the same context as a loader gets, under a type that has lost its fields.
  const { id, globals, parameters, argTypes, initialArgs, args, unmappedArgs } =
    context as StoryContext<Args>;
  const stored: Args = unmappedArgs;
  const language = globals.locale === 'en' ? 'en' : 'es';
  const slug: string = globals.slug ?? '';
  const translate = language === 'en' ? (await import('../toEnglish.ts')).toEnglish : undefined;
  const story = held.get(id);
  if (!story || (story.language === language && story.slug === slug)) return;
  held.set(id, { ...story, language, slug });

  const content = (parameters as StoryParameters).content?.(language, slug);
  for (const [name, value] of Object.entries({ ...content, ...story.written })) {
    const isWritten = name in story.written;
    if (isWritten && !isData(value)) continue;
    const next = isWritten && translate ? translate(value) : value;
    const shown = carryEdits(stored[name], initialArgs[name], next);
    initialArgs[name] = next;
    args[name] = stored[name] = shown;
  }

  const channel = addons.getChannel();
  channel.emit(STORY_PREPARED, { id, parameters, argTypes, initialArgs, args: stored });
  channel.emit(STORY_ARGS_UPDATED, { storyId: id, args: { ...stored } });
}
