import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { fontSize } from '../../../tokens/tokens.ts';
import { TreeMap } from '../TreeMap/TreeMap.tsx';

export interface TreesWhereProps {
  /** The heading, which names the map too. */
  title: string;
  /** All the trees of a gift or of a donor. */
  trees?: TreesOnMap;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
}

const Root = styled(Stack)`
  h2 {
    font-size: ${fontSize.xxl};
    text-align: center;
  }
`;

/**
 * A donor's trees on one map, under a heading. Nothing until one of them has been planted.
 *
 * **Use something else** for one tree: `TreePlace`.
 *
 * **Keyboard and screen readers:** a level 2 heading, and then as `TreeMap`.
 */
export function TreesWhere({ title, trees, projects }: TreesWhereProps): ReactElement | null {
  if (!trees || trees.points.length + trees.unplaced.length === 0) return null;
  return (
    <Root>
      <h2>{title}</h2>
      <TreeMap trees={trees} projects={projects} label={title} />
    </Root>
  );
}
