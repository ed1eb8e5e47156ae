import { useEffect, useRef, type ReactElement, type Ref } from 'react';
import { Choice } from './Choice.tsx';
import type { Item, Kind } from './Report.ts';

export interface Wanted {
  words: string;
  kind: Kind | 'All';
}

export function passes({ name, kinds, problems }: Item, { words, kind }: Wanted): boolean {
  const text = [name, ...problems].join(' ').toLowerCase();
  const hasWords = words
    .toLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
  return hasWords && (kind === 'All' || kinds.includes(kind));
}

interface FilterProps {
  items: Item[];
  wanted: Wanted;
  onChange: (wanted: Wanted) => void;
  searchRef: Ref<HTMLInputElement>;
}

export function Filter({ items, wanted, onChange, searchRef }: FilterProps): ReactElement {
  return (
    <>
      <input
        ref={searchRef}
        type="search"
        aria-label="Filter"
        placeholder="Filter by name, mode or fault"
        value={wanted.words}
        onChange={({ target }) => onChange({ ...wanted, words: target.value })}
        // Hands the single keys back to the page.
        onKeyDown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
      />
      <Choice<Wanted['kind']>
        label="Kind"
        options={['All', ...new Set(items.flatMap(({ kinds }) => kinds).sort())]}
        value={wanted.kind}
        onChange={(kind) => onChange({ ...wanted, kind })}
        countOf={(kind) => items.filter((item) => passes(item, { ...wanted, kind })).length}
      />
    </>
  );
}

interface IndexProps {
  items: Item[];
  current?: Item;
  marks: Set<string>;
  onShow: (name: string) => void;
  onMark: (names: string[], isMarked: boolean) => void;
}

export function Index({ items, current, marks, onShow, onMark }: IndexProps): ReactElement {
  const list = useRef<HTMLUListElement>(null);
  const approvable = items.filter(({ canBeApproved }) => canBeApproved).map(({ name }) => name);

  useEffect(() => {
    const link = list.current!.querySelector<HTMLElement>('[aria-current=true]');
    if (!link) return;
    // scrollIntoView() would also move a phone's page away from the picture.
    list.current!.scrollTop = Math.min(
      link.offsetTop,
      Math.max(list.current!.scrollTop, link.offsetTop + link.offsetHeight - list.current!.clientHeight),
    );
    if (list.current!.contains(document.activeElement)) link.focus({ preventScroll: true });
  }, [current]);

  return (
    <>
      {approvable.length > 0 && (
        <label className="mark">
          <input
            type="checkbox"
            checked={approvable.every((name) => marks.has(name))}
            onChange={({ target }) => onMark(approvable, target.checked)}
          />
          Mark all {approvable.length} differences listed
        </label>
      )}
      <ul ref={list}>
        {items.map((item) => {
          const [component, story] = item.name.split('--');
          return (
            <li key={item.name}>
              <a
                href={`#${item.name}`}
                aria-current={item === current}
                // One stop for Tab, however long the list is.
                tabIndex={item === current ? 0 : -1}
                onClick={() => onShow(item.name)}
              >
                <span>
                  <b>{component}</b> {story}
                </span>
                {marks.has(item.name) && <i data-kind="Marked">Marked</i>}
                {item.kinds.map((kind) => (
                  <i key={kind} data-kind={kind}>
                    {kind}
                  </i>
                ))}
              </a>
            </li>
          );
        })}
      </ul>
    </>
  );
}
