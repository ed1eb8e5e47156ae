import type { Palette } from '@arbolitos/domain/brand/brand.ts';
import { formatRatio, type ContrastFault } from '@arbolitos/domain/brand/contrastFaults.ts';
import { COLOR_PAIRS, passes, ratioOf, type ColorPair } from '@arbolitos/domain/brand/pairs.ts';
import React, { type ReactElement } from 'react';

const nameOf = ({ front, back }: ColorPair): string => `${front} on ${back}`;
const distinct = (pairs: ColorPair[]): ColorPair[] => [
  ...new Map(pairs.map((pair) => [nameOf(pair), pair])).values(),
];

const PAIRS = distinct(COLOR_PAIRS);
/** Those that a visitor meets on every page. */
const MOST_SEEN = [
  'forest on paper',
  'ink on paper',
  'leaf on paper',
  'forest on lemon',
  'paper on forest',
  'lemon on forest',
];

function Pairs({ pairs, palette }: { pairs: ColorPair[]; palette: Palette }): ReactElement {
  return (
    <ul className="pairs">
      {pairs.map((pair) => (
        <li key={nameOf(pair)}>
          <span aria-hidden style={{ color: palette[pair.front], background: palette[pair.back] }} />
          <div>
            <b data-failing={!passes(pair, palette)}>
              {formatRatio(ratioOf(pair, palette))} {!passes(pair, palette) && `needs ${pair.needed}`}
            </b>
            <small>{nameOf(pair)}</small>
          </div>
        </li>
      ))}
    </ul>
  );
}

interface ContrastProps {
  palette: Palette;
  faults: ContrastFault[];
  onMend: (fault: ContrastFault) => void;
}

export function Contrast({ palette, faults, onMend }: ContrastProps): ReactElement {
  const failing = PAIRS.filter((pair) => !passes(pair, palette)).length;
  return (
    <section aria-label="Contrast">
      <div className="title">
        <h2>Contrast</h2>
        <span className="verdict" data-failing={failing > 0}>
          {failing > 0
            ? `${failing} of ${PAIRS.length} pairs fail`
            : `All ${PAIRS.length} pairs pass WCAG AA`}
        </span>
      </div>
      {faults.map((fault) => (
        <div key={fault.name} className="fault" role="group" aria-label={`${fault.name} fails`}>
          <div className="title">
            <h3>Change {fault.name}</h3>
            <button onClick={() => onMend(fault)}>
              <i style={{ background: palette[fault.name] }} />
              <span aria-hidden>→</span>
              <i style={{ background: fault.near }} /> Use {fault.near}
            </button>
          </div>
          <Pairs pairs={distinct(fault.pairs)} palette={palette} />
        </div>
      ))}
      {faults.length === 0 && (
        <Pairs pairs={PAIRS.filter((pair) => MOST_SEEN.includes(nameOf(pair)))} palette={palette} />
      )}
      <details>
        <summary>Every pair, the weakest first</summary>
        <Pairs
          pairs={PAIRS.toSorted((a, b) => ratioOf(a, palette) - ratioOf(b, palette))}
          palette={palette}
        />
      </details>
    </section>
  );
}
