import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import type { TreeStatus } from '@arbolitos/domain/life/shapes.ts';
import { statusOf } from '@arbolitos/domain/life/story.ts';
import { Sprout, TreePine } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Badge } from '../../../primitives/Badge/Badge.tsx';
import type { Surface } from '../../../tokens/surfaces.ts';

interface TreeStateProps {
  tree: PublicTree;
  isOnDark?: boolean;
  /** Fuller words than the state's own. */
  children?: ReactNode;
}

const SURFACES: Partial<Record<TreeStatus, Surface>> = {
  waiting: 'lemon',
  planted: 'forest',
  alive: 'forest',
};

export function TreeState({ tree, isOnDark, children }: TreeStateProps): ReactElement {
  const { t } = useTranslation('trees');
  const status = statusOf(tree);
  const surface = SURFACES[status] ?? 'sand';
  const key =
    status === 'waiting'
      ? 'tree.donated'
      : status === 'planted'
        ? 'tree.planted'
        : (`status.${status}` as const);
  return (
    <Badge $surface={isOnDark && surface === 'forest' ? 'sage' : surface}>
      {surface === 'forest' && <TreePine />}
      {surface === 'lemon' && <Sprout />}
      {children || t(key)}
    </Badge>
  );
}
