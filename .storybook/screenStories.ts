import type { RouteKey } from '@arbolitos/domain/routes.ts';
import type { StoryParameters } from '@arbolitos/ui/storybook/content.ts';
import { storyOfScreen } from './storyOfScreen.ts';

type StoriesFile = Record<string, { parameters?: StoryParameters }>;

const files = import.meta.glob<StoriesFile>('../packages/{ui/screens,desk/app}/*Screen/*.stories.tsx', {
  eager: true,
});

/** The story that shows a page: the one that names its route, or else its screen's `Default`. */
export function storyOfRoute(route: RouteKey): string | undefined {
  for (const [path, stories] of Object.entries(files)) {
    const name = Object.keys(stories).find((key) => stories[key]?.parameters?.route === route);
    if (name) return storyOfScreen(path.split('/').at(-2) ?? '', name === 'default' ? 'Default' : name);
  }
  return undefined;
}
