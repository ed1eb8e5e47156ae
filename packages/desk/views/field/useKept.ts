import { useCallback, useEffect, useRef, useState } from 'react';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useObjectUrl } from '../../kit/pictures.ts';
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

/** The address of a photo on the shelf. Null if it is not there. */
export function useKeptPhoto(key?: string): string | null | undefined {
  const { shelf } = useOffline().outbox;
  const [read, setRead] = useState<{ key: string; photo?: Blob }>();
  useEffect(() => {
    if (!key) return;
    shelf.read<Blob>(key).then(
      (photo) => setRead({ key, photo }),
      () => setRead({ key }),
    );
  }, [shelf, key]);
  const current = read?.key === key ? read : undefined;
  const url = useObjectUrl(current?.photo);
  return current && !current.photo ? null : url;
}
