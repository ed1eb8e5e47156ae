import { useRef, useState, type ReactElement } from 'react';
import { Choice } from './Choice.tsx';
import { Command } from './Command.tsx';
import { Comparison, type View } from './Comparison.tsx';
import { useKeys, useMarks, useNameInAddress } from './hooks.ts';
import { Filter, Index, passes, type Wanted } from './Index.tsx';
import type { Report } from './Report.ts';

const KEYS = {
  'J K': 'next, previous',
  N: 'next change',
  M: 'mark',
  S: 'slider',
  F: 'flip',
  W: 'whole picture',
  '/': 'filter',
};

export function Review({ report }: { report: Report }): ReactElement {
  const [wanted, setWanted] = useState<Wanted>({ words: '', kind: 'All' });
  const [name, show] = useNameInAddress();
  const [marks, mark] = useMarks(report.id);
  const [view, setView] = useState<View>({ isSlider: false, isWhole: false, split: 50 });
  const search = useRef<HTMLInputElement>(null);
  const stage = useRef<HTMLDivElement>(null);

  const items = report.items.filter((item) => passes(item, wanted));
  const item = items.find((each) => each.name === name) ?? items[0];
  const position = item ? items.indexOf(item) : -1;
  const change = (part: Partial<View>): void => setView({ ...view, ...part });
  const step = (by: number): void => item && show(items.at((position + by) % items.length)!.name);
  const toggleMark = (): void => void (item?.canBeApproved && mark([item.name], !marks.has(item.name)));

  function nextRegion(): void {
    const regions = [...(stage.current?.querySelectorAll('section') ?? [])];
    const current = regions.findIndex((region) => region.contains(document.activeElement));
    const next = regions[(current + 1) % regions.length];
    next?.focus({ preventScroll: true });
    next?.scrollIntoView();
  }

  useKeys({
    j: () => step(1),
    k: () => step(-1),
    ArrowRight: () => step(1),
    ArrowLeft: () => step(-1),
    n: nextRegion,
    m: toggleMark,
    s: () => change({ isSlider: !view.isSlider }),
    f: () => change({ isSlider: true, split: view.split === 100 ? 0 : 100 }),
    w: () => change({ isWhole: !view.isWhole }),
    '/': () => search.current?.select(),
  });

  return (
    <>
      <nav aria-label="Pictures">
        <h1>{report.title}</h1>
        <p className="quiet">{report.notes.join(' ')}</p>
        <Filter items={report.items} wanted={wanted} onChange={setWanted} searchRef={search} />
        <Index items={items} current={item} marks={marks} onShow={show} onMark={mark} />
      </nav>
      <main>
        {item ? (
          <>
            <header>
              <div aria-live="polite">
                <h2>{item.name}</h2>
                <p className="quiet">
                  {position + 1} of {items.length} · {item.summary}
                </p>
              </div>
              <div className="tools">
                <button onClick={() => step(-1)}>Previous</button>
                <button onClick={() => step(1)}>Next</button>
                {item.canBeApproved && (
                  <label className="mark">
                    <input type="checkbox" checked={marks.has(item.name)} onChange={toggleMark} /> Mark to
                    approve
                  </label>
                )}
                {item.regions.length > 0 && (
                  <>
                    <Choice
                      label="Show"
                      options={['Changes', 'Whole picture']}
                      value={view.isWhole ? 'Whole picture' : 'Changes'}
                      onChange={(value) => change({ isWhole: value !== 'Changes' })}
                    />
                    <Choice
                      label="Compare"
                      options={['Side by side', 'Slider']}
                      value={view.isSlider ? 'Slider' : 'Side by side'}
                      onChange={(value) => change({ isSlider: value === 'Slider' })}
                    />
                  </>
                )}
              </div>
            </header>
            <div className="stage" key={item.name} ref={stage} tabIndex={0} role="group" aria-label="Picture">
              <Comparison item={item} view={view} onSplit={(split) => change({ split })} />
            </div>
          </>
        ) : (
          <p className="stage" role="status">
            {report.items.length > 0 ? 'No picture matches the filter.' : 'There is nothing to review.'}
          </p>
        )}
        <footer>
          {item?.canBeApproved && <Command label="Approve this picture" names={[item.name]} />}
          {marks.size > 0 && <Command label={`Approve the ${marks.size} marked`} names={[...marks].sort()} />}
          <p className="keys quiet">
            {Object.entries(KEYS).map(([keys, meaning]) => (
              <span key={keys}>
                <kbd>{keys}</kbd> {meaning}
              </span>
            ))}
          </p>
        </footer>
      </main>
    </>
  );
}
