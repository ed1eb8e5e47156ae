import { PARENT_ROUTES, type RouteKey } from '@arbolitos/domain/routes.ts';

export const MENU_GROUPS = [
  {
    name: 'aboutGroup',
    routes: ['about', 'team', 'workAreas', 'sustainability', 'impact', 'blog', 'transparency'],
  },
  { name: 'experiencesGroup', routes: ['events', 'lemonCamp', 'lemonChallenge', 'forests'] },
] as const;

export const MENU_LINKS = ['myTrees', 'projects', 'contact'] as const;

export type MenuRoute = (typeof MENU_GROUPS)[number]['routes'][number] | (typeof MENU_LINKS)[number];

/** The `aria-current` of a menu link: its own page, or a page under it. */
export function currentState(link: RouteKey, shown: RouteKey): 'page' | 'true' | undefined {
  if (link === shown) return 'page';
  return PARENT_ROUTES[shown] === link ? 'true' : undefined;
}
