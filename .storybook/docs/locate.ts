import * as desk from '../../packages/library/desk.ts';
import * as library from '../../packages/library/index.ts';
import { sources } from './sources.ts';

export interface Located {
  name: string;
  from: string;
}

interface Named {
  __docgenInfo?: { displayName?: string };
  displayName?: string;
  styledComponentId?: string;
}

// The desk comes first, because the main entry has its names only as deprecated ones.
const ENTRIES = { 'arbolitos/desk': desk, arbolitos: library };

/** Where a component is imported from: the library if it is public, or else its file. Nothing for a story's own. */
export function locate(component: unknown, isAtDesk: boolean): Located | undefined {
  for (const [from, entry] of Object.entries(ENTRIES)) {
    const name = Object.entries(entry).find(([, value]) => value === component)?.[0];
    if (name) return { name, from };
  }

  const { __docgenInfo, displayName, styledComponentId } = component as Named;
  const name = __docgenInfo?.displayName ?? (typeof component === 'function' ? component.name : undefined);
  if (!name)
    return displayName && !styledComponentId ? { name: displayName, from: 'lucide-react' } : undefined;
  const exported = new RegExp(`^export (function|const|class) ${name}\\b`, 'm');
  const files = Object.keys(sources).filter((path) => exported.test(sources[path] ?? ''));
  const file = files.find((path) => path.startsWith('desk/') === isAtDesk) ?? files[0];
  return file ? { name, from: `@arbolitos/${file}` } : undefined;
}
