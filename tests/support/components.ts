import { readdirSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ROOT } from '../../scripts/library/program.ts';

const inFolder = (folder: string) =>
  readdirSync(join(ROOT, folder), { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .map(({ name }) => `${folder}/${name}`);

/** Every component, public or not, with its file from the repository's root. They are found by their place, so none needs registering. */
export function listComponents(): { name: string; file: string }[] {
  const folders = ['packages/ui/primitives', ...inFolder('packages/ui/sections'), 'packages/ui/screens'];
  const ui = folders.flatMap(inFolder).map((folder) => `${folder}/${basename(folder)}.tsx`);
  // A folder of the desk holds a whole area, of which the stories show the main components.
  const desk = readdirSync(join(ROOT, 'packages/desk'), { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.stories.tsx'))
    .map((path) => `packages/desk/${path.replace('.stories', '')}`);
  return [...ui, ...desk].map((file) => ({ name: basename(file, '.tsx'), file }));
}
