import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import type { ReactElement } from 'react';

export interface TreeMapProps {
  /** One tree, a donor's trees, or everything. */
  trees: TreesOnMap;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
  /** Names the map for screen readers. */
  label: string;
  /** How coarse the points are. Without it, the map says only that they are approximate. */
  roundedToMetres?: number;
  /** More height, for a map that is the point of its page. */
  tall?: boolean;
}

export function TreeMap({ label }: TreeMapProps): ReactElement {
  return <figure aria-label={label} />;
}
