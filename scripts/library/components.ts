import { readdirSync } from 'node:fs';
import { join, resolve } from 'node:path';

export const ROOT = resolve(__dirname, '../..');

export interface Component {
  name: string;
  /** From the repository's root. */
  file: string;
}

export function listComponents(): Component[] {
  return ['packages/ui', 'packages/desk'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .sort()
      .flatMap((path) => {
        const name = /(\w+)\.stories\.tsx$/.exec(path)?.[1];
        return name ? { name, file: `${folder}/${path.replace('.stories', '')}` } : [];
      }),
  );
}
