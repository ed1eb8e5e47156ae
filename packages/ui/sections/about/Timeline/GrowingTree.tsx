import type { ReactElement } from 'react';
import { color } from '../../../tokens/tokens.ts';

const LEAF = 'M0 0C-9-8-9-20 0-30 9-20 9-8 0 0z';

/** Pairs of leaves on a seedling, as the height and size of each. */
const SHOOTS: [y: number, scale: number][] = [
  [112, 0.85],
  [96, 0.75],
  [82, 0.6],
];

const CROWN: [x: number, y: number, radius: number, fill: string][] = [
  [-34, -66, 22, color.forest],
  [34, -66, 22, color.forest],
  [0, -70, 26, color.forest],
  [22, -94, 26, color.pine],
  [-30, -76, 21, color.leaf],
  [-8, -102, 28, color.leaf],
  [14, -76, 19, color.leaf],
];

const FRUIT = [
  [-18, -108],
  [24, -98],
  [-36, -72],
  [2, -84],
  [36, -66],
];

function Seedling({ pairs }: { pairs: number }): ReactElement {
  const shoots = SHOOTS.slice(0, pairs);
  return (
    <g fill={color.leaf}>
      <path d={`M70 136V${shoots.at(-1)?.[0]}`} stroke={color.leaf} strokeWidth={3} />
      {shoots.map(([y, scale]) => (
        <g key={y} transform={`translate(70 ${y + 2}) scale(${scale})`}>
          <path d={LEAF} transform="rotate(-58)" />
          <path d={LEAF} transform="rotate(52)" fill={color.pine} />
        </g>
      ))}
    </g>
  );
}

function Tree({ growth }: { growth: number }): ReactElement {
  return (
    <g transform={`translate(70 136) scale(${0.4 + 0.6 * growth})`}>
      <path d="M-8 0Q-3-20-4-36L-20-56-15-58 0-43 15-58 20-55 4-34Q3-18 8 0z" fill={color.clay} />
      {CROWN.map(([cx, cy, r, fill]) => (
        <circle key={cx} {...{ cx, cy, r, fill }} />
      ))}
      {growth === 1 &&
        FRUIT.map(([cx, cy]) => <circle key={cx} {...{ cx, cy }} r={4.5} fill={color.lemon} />)}
    </g>
  );
}

/** `growth` runs from 0, a sprout, to 1, a tree in fruit. */
export function GrowingTree({ growth }: { growth: number }): ReactElement {
  return (
    <svg viewBox="0 0 140 140" aria-hidden>
      <path d="M26 140Q70 122 114 140z" fill={color.mist} />
      {growth < 0.4 ? <Seedling pairs={1 + Math.round(growth * 6)} /> : <Tree growth={growth} />}
    </svg>
  );
}
