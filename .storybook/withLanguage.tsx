import { setTranslator } from '@arbolitos/ui/storybook/translated.ts';
import type { Decorator, Loader, StoryContext } from '@storybook/react-vite';
import { FORCE_REMOUNT, STORY_FINISHED } from 'storybook/internal/core-events';
import { addons } from 'storybook/preview-api';
import { textsIn, type Translator } from './translator.ts';

const lastDrawn = new WeakMap<object, { id: string; locale: unknown }>();

/** Storybook only draws a story again when the toolbar changes. Its state needs the play function, too. */
function replayInNewLanguage({ id, globals: { locale }, canvasElement, playFunction }: StoryContext): void {
  const last = lastDrawn.get(canvasElement);
  lastDrawn.set(canvasElement, { id, locale });
  if (!playFunction || last?.id !== id || last.locale === locale) return;

  const channel = addons.getChannel();
  // To remount a story that is still being drawn, Storybook would reload the page.
  channel.on(STORY_FINISHED, function replay({ storyId }: { storyId: string }) {
    if (storyId !== id) return;
    channel.off(STORY_FINISHED, replay);
    if (lastDrawn.get(canvasElement)?.id === id) channel.emit(FORCE_REMOUNT, { storyId });
  });
}

/** The English is fetched when it is first asked for, since it holds all the content. */
export const loadLanguage: Loader = async (context) => {
  replayInNewLanguage(context as StoryContext);
  return { translator: context.globals.locale === 'en' && (await import('./toEnglish.ts')).toEnglish };
};

/** Puts a story's Spanish examples in the toolbar's language. What was typed in a control stays as typed. */
export const withLanguage: Decorator = (Story, { args, initialArgs, globals, loaded }) => {
  const translate: Translator | undefined = loaded?.translator || undefined;
  setTranslator(translate);
  const shown = Object.entries(args).map(([name, value]) => [
    name,
    translate ? translate(value, textsIn(initialArgs[name])) : value,
  ]);
  // The key starts the story afresh, so that no field or backend in memory keeps the other language.
  return <Story key={globals.locale} args={Object.fromEntries(shown)} />;
};
