import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { event, living, seedling } from '../../../storybook/treeFixtures.ts';

/** The drawn photos of the sample database, which Storybook's bundler finds by this pattern. */
const photo = (name: string): string =>
  new URL(`../../../../../supabase/sample/tree-photos/sample-${name}.jpg`, import.meta.url).href;

export const growingTree: PublicTree = living('alive', [
  event('planted', '2022-07-09', { ...seedling, heightCm: 28, photoUrl: photo('planted') }),
  event('alive', '2023-01-21', { heightCm: 41 }),
  event('alive', '2023-07-15', { heightCm: 63, photoUrl: photo('12-months') }),
  event('alive', '2024-07-13', { heightCm: 118, photoUrl: photo('24-months') }),
]);

export const replantedTree: PublicTree = living('alive', [
  event('planted', '2022-07-09', { ...seedling, heightCm: 25 }),
  event('dead', '2023-05-13', { photoUrl: photo('first-dead') }),
  event('replanted', '2023-07-15', { ...seedling, heightCm: 28 }),
  event('alive', '2024-07-13', { heightCm: 63, photoUrl: photo('12-months') }),
]);
