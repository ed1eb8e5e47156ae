import { TreeScreen, type TreeScreenProps } from '@arbolitos/ui/screens/TreeScreen/TreeScreen.tsx';
import { useTreeName } from '@arbolitos/ui/sections/trees/TreeHero/TreeHero.tsx';
import { startTransition, useEffect, useState, type ReactElement } from 'react';
import { afterNextFrame } from '../app/afterNextFrame.ts';

/**
 * A browser shows the first `title`. Gatsby removes and rewrites its own after each change of address, so
 * `document.title` would be undone or, if set in between, would stay for every later page.
 */
function useTabTitle(text: string): void {
  useEffect(() => {
    const title = Object.assign(document.createElement('title'), { text });
    document.head.prepend(title);
    return () => title.remove();
  }, [text]);
}

export function TreePage(props: TreeScreenProps): ReactElement {
  const { tree, projects, organization } = props;
  useTabTitle(`${useTreeName(tree, projects)} · ${tree.id} | ${organization.name}`);
  const [isArriving, setIsArriving] = useState(true);
  useEffect(() => afterNextFrame(() => startTransition(() => setIsArriving(false))), []);
  return <TreeScreen {...props} isArriving={isArriving} />;
}
