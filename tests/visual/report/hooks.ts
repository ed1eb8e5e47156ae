import { useEffect, useLayoutEffect, useState } from 'react';

/** The picture in view, kept in the address so that a reload or a link returns to it. */
export function useNameInAddress(): [string, (name: string) => void] {
  const [name, setName] = useState(location.hash.slice(1));
  useEffect(() => {
    const follow = (): void => setName(location.hash.slice(1));
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  function show(next: string): void {
    setName(next);
    location.replace(`#${next}`);
  }
  return [name, show];
}

function storedMarks(key: string): string[] {
  try {
    return JSON.parse(sessionStorage.getItem(key) ?? '[]');
  } catch {
    return [];
  }
}

/** The names marked for approval, which outlast a reload. */
export function useMarks(reportId: string): [Set<string>, (names: string[], isMarked: boolean) => void] {
  const [marks, setMarks] = useState(() => new Set(storedMarks(reportId)));
  function mark(names: string[], isMarked: boolean): void {
    const next = isMarked ? [...marks, ...names] : [...marks].filter((name) => !names.includes(name));
    setMarks(new Set(next));
    try {
      sessionStorage.setItem(reportId, JSON.stringify(next));
    } catch {
      // Some browsers give a page on the disk no storage.
    }
  }
  return [marks, mark];
}

/** Single keys, except where the focused control has its own use for them. */
export function useKeys(actions: Record<string, () => void>): void {
  useLayoutEffect(() => {
    function act(event: KeyboardEvent): void {
      const { key, target, metaKey, ctrlKey, altKey } = event;
      const type = target instanceof HTMLInputElement ? target.type : '';
      const isTaken = type === 'search' || (key.startsWith('Arrow') && ['range', 'radio'].includes(type));
      const action = actions[key.length === 1 ? key.toLowerCase() : key];
      if (!action || isTaken || metaKey || ctrlKey || altKey) return;
      event.preventDefault();
      action();
    }
    addEventListener('keydown', act);
    return () => removeEventListener('keydown', act);
  });
}
