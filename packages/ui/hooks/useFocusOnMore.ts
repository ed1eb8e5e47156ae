import { useEffect, useRef, type RefObject } from 'react';

interface GrowingList {
  count: number;
  status: 'loading' | 'failed' | 'ready';
  onMore: () => void;
}

/** For a list with one link in each item. Once `askForMore` is answered, the first new item gets the focus. */
export function useFocusOnMore<List extends HTMLElement>({
  count,
  status,
  onMore,
}: GrowingList): { list: RefObject<List>; askForMore: () => void } {
  const list = useRef<List>(null);
  const firstNew = useRef<number>();

  useEffect(() => {
    if (status === 'loading' || firstNew.current === undefined) return;
    list.current?.querySelectorAll('a')[firstNew.current]?.focus();
    firstNew.current = undefined;
  }, [status, count]);

  const askForMore = (): void => {
    firstNew.current = count;
    onMore();
  };
  return { list, askForMore };
}
