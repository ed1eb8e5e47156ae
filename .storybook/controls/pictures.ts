import type { Picture } from '@arbolitos/domain/content/picture.ts';
import type { Args, Loader } from '@storybook/react-vite';
import type { StrictArgTypes } from 'storybook/internal/types';
import { isBranch } from './values.ts';

/** Args with a target are kept from the component. */
const TARGET = 'pictureFiles';
const PREFIX = 'file:';

/** A file that was chosen for the picture at `path`, such as `page.hero.picture`. */
export interface ChosenFile {
  path: string;
  /** Missing when the browser cannot draw the file. */
  picture?: Omit<Picture, 'alt'>;
}

const isPicture = (value: unknown): value is Picture =>
  isBranch(value) && typeof value.src === 'string' && typeof value.alt === 'string';

function picturesIn(value: unknown, path: string[] = []): [path: string, picture?: Picture][] {
  if (isPicture(value) && path.length > 0) return [[path.join('.'), value]];
  if (!isBranch(value)) return [];
  return Object.entries(value).flatMap(([key, child]) => picturesIn(child, [...path, key]));
}

/** A file control for every picture in the props, however deep, and for each picture prop that is left out. */
export function pictureControls(props: Args, argTypes: StrictArgTypes): StrictArgTypes {
  const leftOut = Object.keys(argTypes).filter(
    (name) => argTypes[name]?.type?.raw === 'Picture' && !props[name],
  );
  const pictures = [...picturesIn(props), ...leftOut.map((name) => [name, undefined] as const)];
  return Object.fromEntries(
    pictures.map(([path, picture]) => [
      PREFIX + path,
      {
        name: path,
        description: picture && `In place of \`${picture.src.split('/').slice(-2).join('/').slice(0, 60)}\``,
        target: TARGET,
        control: { type: 'file', accept: 'image/*' },
        table: { category: 'Pictures from your computer' },
      },
    ]),
  );
}

async function measure(src: string): Promise<ChosenFile['picture']> {
  const image = Object.assign(new Image(), { src });
  return image.decode().then(
    () => ({ src, width: image.naturalWidth, height: image.naturalHeight }),
    () => undefined,
  );
}

/** The control gives a `blob:` address, so a file stays in the browser's memory. */
export const loadChosenFiles: Loader = async ({ argsByTarget }) => {
  const chosen = Object.entries<string[]>(argsByTarget?.[TARGET] ?? {}).flatMap(([name, [src]]) =>
    src?.startsWith('blob:') ? { path: name.slice(PREFIX.length), src } : [],
  );
  const chosenFiles: ChosenFile[] = await Promise.all(
    chosen.map(async ({ path, src }) => ({ path, picture: await measure(src) })),
  );
  return { chosenFiles };
};

function replaceAt(value: unknown, [key, ...rest]: string[], picture: object): unknown {
  if (key === undefined) return { ...picture, alt: isPicture(value) ? value.alt : '' };
  // The item may have been removed in the controls since.
  if (!isBranch(value) || (Array.isArray(value) && !(key in value))) return value;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  return Object.assign(copy, { [key]: replaceAt(value[key], rest, picture) });
}

export function withChosenFiles(args: Args, files: ChosenFile[]): Args {
  return files.reduce(
    (props, { path, picture }) => (picture ? (replaceAt(props, path.split('.'), picture) as Args) : props),
    args,
  );
}
