import { useCallback, useRef, useState } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useOffline } from '../../offline/OutboxProvider.tsx';

type Change<Value> = Value | undefined | ((before?: Value) => Value | undefined);

/** A member's small value that outlives the page. It is stored at once, as a phone may kill the page at any moment. */
export function useKept<Value extends object>(
  name: string,
): [Value | undefined, (change: Change<Value>) => void] {
  const { drafts } = useDesk();
  const id = `field ${useOffline().me} ${name}`;
  const [value, setValue] = useState((): Value | undefined => {
    try {
      return JSON.parse(drafts.read(id) ?? 'null') ?? undefined;
    } catch {
      return undefined;
    }
  });
  const latest = useRef(value);
  const keep = useCallback(
    (change: Change<Value>) => {
      latest.current = typeof change === 'function' ? change(latest.current) : change;
      drafts.write(id, latest.current ? JSON.stringify(latest.current) : null);
      setValue(latest.current);
    },
    [drafts, id],
  );
  return [value, keep];
}
