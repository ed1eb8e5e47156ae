import { TreeScreen, type TreeScreenProps } from '@arbolitos/ui/screens/TreeScreen/TreeScreen.tsx';
import { useTreeName } from '@arbolitos/ui/sections/trees/TreeHero/TreeHero.tsx';
import type { ReactElement } from 'react';
import { useTreeTitle } from './treeTitle.tsx';

/** Loaded only when there is a tree to show. */
export function TreePage(props: TreeScreenProps): ReactElement {
  const { tree, projects, organization } = props;
  useTreeTitle(`${useTreeName(tree, projects)} · ${tree.id} | ${organization.name}`);
  return <TreeScreen {...props} />;
}
