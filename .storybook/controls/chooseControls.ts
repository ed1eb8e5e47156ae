import type { StoryContextForEnhancers, StrictArgTypes, StrictInputType } from 'storybook/internal/types';
import { spanishProps } from './content.ts';
import { pictureControls } from './pictures.ts';
import { isData } from './values.ts';

const NONE = { control: { disable: true } };

/** Storybook offers "Set object" for every type that it does not know, and the `{}` that it sets fits none. */
function controlFor({ type, control, options }: StrictInputType, value: unknown): object {
  if (control !== undefined || options) return {};
  if (!isData(value)) return NONE;
  if (['string', 'number', 'boolean', 'enum'].includes(type?.name ?? '')) return {};
  if (value !== undefined && value !== null)
    return typeof value === 'string' ? { control: { type: 'text' } } : {};
  return type?.raw === 'ReactNode' ? { control: { type: 'text' } } : NONE;
}

/** Offers only controls that can give a valid prop, and a choice of file for each picture. */
export function chooseControls(story: StoryContextForEnhancers): StrictArgTypes {
  if (!story.parameters.__isArgsStory) return story.argTypes;
  const props = spanishProps(story);
  const controls = Object.keys({ ...story.argTypes, ...props }).map((name) => {
    const argType = story.argTypes[name] ?? { name };
    return [name, { ...argType, ...controlFor(argType, props[name]) }];
  });
  return { ...Object.fromEntries(controls), ...pictureControls(props, story.argTypes) };
}
