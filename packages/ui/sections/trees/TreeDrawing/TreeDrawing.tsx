import type { PlantForm } from '@arbolitos/domain/content/species.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { coverParent } from '../../../tokens/mixins.ts';
import { color } from '../../../tokens/tokens.ts';
import { Plant } from './Plant.tsx';

export { Plant } from './Plant.tsx';

export interface TreeDrawingProps {
  /** A seedling in its nursery `bag`, a young tree in the `ground`, or only its tag once it is `gone`. */
  scene: 'bag' | 'ground' | 'gone';
  /** The kind of plant. Broad-leaved unless given. */
  form?: PlantForm;
}

const Scene = styled.svg`
  ${coverParent}
`;

const SKIES = { bag: color.sand, ground: color.sky, gone: color.sand };
const MOUNTAINS = 'M0 108l26-20q5-4 10 0l22 15 20-9q4-2 8 1l34 19 30-12q5-2 10 0l40 12v86H0z';
const MEADOW = 'M0 134c50-6 110 8 200 0v66H0z';
const FAR_TREES = [
  [22, 126, 15],
  [33, 125, 21],
  [45, 126, 13],
  [163, 128, 14],
  [176, 127, 20],
];
const GRASS = [
  [38, 160],
  [58, 176],
  [150, 172],
  [170, 154],
  [20, 180],
];

/**
 * A flat drawing of a tree in a landscape, which nobody would take for a photo. It covers its positioned parent.
 *
 * **Use something else** in a list of trees: `TreeGrid` has a lighter drawing.
 *
 * **Keyboard and screen readers:** decoration, not read. Say beside it that it is an illustration.
 */
export function TreeDrawing({ scene, form }: TreeDrawingProps): ReactElement {
  return (
    <Scene viewBox="0 0 200 200" preserveAspectRatio="xMidYMid slice" aria-hidden>
      <path d="M0 0h200v200H0z" fill={SKIES[scene]} />
      <g transform={`translate(146 ${scene === 'gone' ? 96 : 56})`} fill={color.lemonLight}>
        <circle r="44" opacity=".25" />
        <circle r="28" opacity=".4" />
        <circle r="15" />
      </g>
      <path d="M18 58a7 7 0 0 1 9-6 11 11 0 0 1 21-1 7 7 0 0 1 11 7z" fill={color.white} opacity=".85" />
      <path d={MOUNTAINS} fill={color.mist} />
      <g fill={color.leaf}>
        <path d={MOUNTAINS} opacity=".15" />
        <path d="M0 124c30-12 58-8 92 0s70-2 108-8v84H0z" opacity=".4" />
        {FAR_TREES.map(([x, y, tall = 0]) => (
          <path
            key={x}
            d={`M${x} ${y}m${-tall / 4} 10l${tall / 4} ${-tall - 6} ${tall / 4} ${tall + 6}z`}
            opacity=".8"
          />
        ))}
      </g>
      <path d={MEADOW} fill={color.sage} />
      <path d={MEADOW} fill={color.lemon} opacity=".16" />
      <g fill={color.leaf}>
        <path d={MEADOW} opacity=".16" />
        <path d="M0 150c60-12 130-10 200 2v48H0z" opacity=".16" />
      </g>
      <g fill="none" stroke={color.leaf} strokeLinecap="round" opacity=".5">
        {GRASS.map(([x, y]) => (
          <path key={x} d={`M${x} ${y}l-3-4m4.5 4v-6m1.5 6l3-4`} />
        ))}
      </g>
      <g transform="translate(100 158)">
        <ellipse cy="4" rx="38" ry="5" fill={color.pine} opacity=".15" />
        {scene !== 'gone' && (
          <g transform={scene === 'bag' ? 'translate(0 -28) scale(.72)' : 'scale(1.08)'}>
            <Plant form={form} heightCm={scene === 'bag' ? 40 : 80} />
          </g>
        )}
        {scene === 'bag' ? (
          <>
            <ellipse cy="-29" rx="17" ry="4" fill={color.clay} />
            <path d="M-19-30q19 6 38 0l-3 31q-16 6-32 0z" fill={color.forest} />
            <path d="M-8-18h13l4 5-4 5H-8z" fill={color.lemon} />
          </>
        ) : (
          <path d="M-26 3Q0-11 26 3 0 9-26 3z" fill={color.clay} />
        )}
        {(scene === 'ground' || scene === 'gone') && (
          <g transform={scene === 'gone' ? 'scale(1.7)' : 'translate(40 3) rotate(4)'}>
            <path d="M-.8 0v-26h1.6V0z" fill={color.clay} />
            <path d="M-7-24H5l4 4.5-4 4.5H-7z" fill={color.lemon} />
          </g>
        )}
      </g>
    </Scene>
  );
}
