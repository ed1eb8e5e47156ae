import type { CSSProperties, ReactElement } from 'react';
import type { Region } from '../compare.ts';
import type { Box } from '../regions.ts';
import type { Item, Picture, Side } from './Report.ts';

export interface View {
  isSlider: boolean;
  isWhole: boolean;
  /** How much of the slider's width shows the old picture, in percent. */
  split: number;
}

interface Props {
  item: Item;
  view: View;
  onSplit: (split: number) => void;
}

const SIDES: Side[] = ['before', 'after', 'difference'];
/** A part narrower than this is shown at up to twice its size. */
const SMALL = 400;
/** Wide parts up to this height stand one above the other. Taller ones would not fit in view together. */
const FLAT = 200;

const wholeOf = ({ width, height }: Picture): Box => ({ x: 0, y: 0, width, height });
const widthsOf = ({ width, height }: Box, canZoom: boolean) =>
  ({
    '--least': `${Math.min(width * 0.7, height > FLAT ? 280 : 640)}px`,
    '--most': `${canZoom && width < SMALL ? width * 2 : width}px`,
  }) as CSSProperties;

function Crop({ item, side, box }: { item: Item; side: Side; box: Box }): ReactElement {
  const picture = item.pictures[side]!;
  // A margin in percent is measured against the width, whichever side it is on.
  const share = (pixels: number): string => `${(pixels / box.width) * 100}%`;
  return (
    <div className="crop" style={{ aspectRatio: `${box.width} / ${Math.max(box.height, 1)}` }}>
      <img
        src={picture.src}
        alt={`${item.name}, ${side}`}
        style={{ width: share(picture.width), marginLeft: share(-box.x), marginTop: share(-box.y) }}
      />
    </div>
  );
}

function Slider({ item, region, view, onSplit }: Props & { region: Region }): ReactElement {
  return (
    <figure>
      <figcaption>
        <span>before</span> <span>after</span>
      </figcaption>
      <div className="slider" style={{ '--split': `${view.split}%` } as CSSProperties}>
        {(['after', 'before'] as const).map((side) => (
          <div key={side} className={side}>
            <Crop item={item} side={side} box={region[side]} />
          </div>
        ))}
        <input
          type="range"
          aria-label="Before and after"
          aria-valuetext={`${view.split}% before`}
          value={view.split}
          onChange={({ target }) => onSplit(target.valueAsNumber)}
        />
      </div>
    </figure>
  );
}

function Figure({ item, side, box }: { item: Item; side: Side; box: Box }): ReactElement {
  return (
    <figure>
      <figcaption>
        <a href={item.pictures[side]!.src} target="_blank" title="Open the file">
          {side}
        </a>
      </figcaption>
      <Crop item={item} side={side} box={box} />
    </figure>
  );
}

function Pictures(props: Props): ReactElement | null {
  const { item, view } = props;
  const { before, after, difference } = item.pictures;
  if (!before || !after || !difference) {
    const only = after ?? before;
    if (!only) return null;
    return (
      <div className="figures" style={widthsOf(wholeOf(only), false)}>
        <Figure item={item} side={after ? 'after' : 'before'} box={wholeOf(only)} />
      </div>
    );
  }

  const whole = { before: wholeOf(before), after: wholeOf(after), difference: wholeOf(difference) };
  return (
    <>
      {(before.height !== after.height || before.width !== after.width) && (
        <p className="resized">
          The size changed from {before.width} × {before.height} to {after.width} × {after.height} px. The
          lower parts are compared from the bottom edge.
        </p>
      )}
      {(view.isWhole ? [whole] : item.regions).map((region, position, { length }) => {
        const title = view.isWhole ? 'Whole picture' : `Change ${position + 1} of ${length}`;
        const widths = widthsOf(region.difference, !view.isWhole);
        return (
          <section key={title} aria-label={title} tabIndex={-1}>
            <h3>
              {title} {!view.isWhole && <span className="quiet">{region.after.y} px from the top</span>}
            </h3>
            <div className={view.isWhole && !view.isSlider ? 'figures whole' : 'figures'} style={widths}>
              {view.isSlider ? (
                <Slider {...props} region={region} />
              ) : (
                SIDES.map((side) => <Figure key={side} item={item} side={side} box={region[side]} />)
              )}
            </div>
          </section>
        );
      })}
    </>
  );
}

export function Comparison(props: Props): ReactElement {
  const { problems } = props.item;
  return (
    <>
      {problems.length > 0 && (
        <div className="faults">
          <h3>Faults to fix, which approving does not excuse</h3>
          <ul>
            {problems.map((problem, position) => (
              <li key={position}>{problem}</li>
            ))}
          </ul>
        </div>
      )}
      <Pictures {...props} />
    </>
  );
}
