import type { HeadProps } from 'gatsby';
import { useEffect, type ReactElement } from 'react';
import { Head as BuiltHead } from '../app/Head.tsx';
import type { PageContext } from '../pageContext.ts';

let treeTitle: string | undefined;

/** Names the tab after the tree for as long as it is shown. */
export function useTreeTitle(title: string): void {
  useEffect(() => {
    document.title = treeTitle = title;
    return () => (treeTitle = undefined);
  }, [title]);
}

/** Gatsby writes the head again after each change of address, which would undo the tree's title. */
export function Head({ pageContext, ...props }: HeadProps<object, PageContext>): ReactElement {
  const head = { ...pageContext.head, title: treeTitle ?? pageContext.head.title };
  return <BuiltHead {...props} pageContext={{ ...pageContext, head }} />;
}
