import { MODES } from '../../.storybook/modes.ts';

const storyOf = (picture: string): string => picture.replace(/\.[^.]*$/, '');

/**
 * The pictures that a name stands for, read as narrowly as they allow: one picture, then one story in all
 * its modes, then whatever holds those letters. A name that ends in a mode never takes another mode.
 */
export function namedBy(typed: string, pictures: string[]): string[] {
  const name = typed.trim().toLowerCase();
  if (!name) return [];
  const hasMode = Object.keys(MODES).some((mode) => name.endsWith(`.${mode}`));
  const readings: ((picture: string) => boolean)[] = hasMode
    ? [
        (picture) => picture === name,
        (picture) => picture.endsWith(`-${name}`),
        (picture) => picture.endsWith(name),
      ]
    : [
        (picture) => storyOf(picture) === name,
        (picture) => name.includes('--') && storyOf(picture).endsWith(`-${name}`),
        (picture) => picture.includes(name),
      ];
  return readings.map((reading) => pictures.filter(reading)).find((found) => found.length > 0) ?? [];
}
