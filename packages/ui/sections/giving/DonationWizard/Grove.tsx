import type { ReactElement } from 'react';
import { keyframes, styled } from 'styled-components';
import { color, duration, radius } from '../../../tokens/tokens.ts';

const MOST_TREES = 45;
const GOLDEN_RATIO = 0.618;
const GREENS = [color.leaf, color.forest, color.pine];

const sprout = keyframes`from { scale: 0; }`;

const Drawing = styled.svg`
  flex: 1 1 5rem;
  width: 100%;
  height: 5rem;
  max-height: 10rem;
  border-radius: ${radius.md};
  background: ${color.sky};

  .tree {
    animation: ${sprout} ${duration.base} ease-out;
  }
`;

/** Each tree keeps its spot as more are added, and the golden ratio spreads them evenly. */
const SPOTS = Array.from({ length: MOST_TREES }, (_, index) => ({
  index,
  x: Math.round(50 + 200 * ((0.5 + index * GOLDEN_RATIO) % 1)),
  depth: (index * 3) % 5,
}));

/** A hillside that fills with trees as the count rises. Decoration: the count is said in words beside it. */
export function Grove({ count }: { count: number }): ReactElement {
  const backToFront = SPOTS.slice(0, count).sort((a, b) => b.depth - a.depth);
  return (
    <Drawing viewBox="0 20 300 100" preserveAspectRatio="xMidYMax slice" aria-hidden>
      <circle cx="226" cy="66" r="13" fill={color.lemonLight} />
      <path d="M0 78C50 54 90 58 140 74s110-4 160-14v60H0z" fill={color.mist} />
      <path d="M0 98C80 84 200 82 300 96v24H0z" fill={color.sage} />
      {backToFront.map(({ index, x, depth }) => (
        <g key={index} transform={`translate(${x} ${114 - depth * 5}) scale(${(10 - depth) / 10})`}>
          <g className="tree" fill={GREENS[index % GREENS.length]}>
            <path d="M-1.5 0v-14h3V0z" fill={color.clay} />
            {index % 2 ? (
              <path d="M0-44l9 15H5l8 11H8l7 10h-30l7-10h-5l8-11h-4z" />
            ) : (
              <path d="M0-42c7 0 10 5 10 9 8 6 6 22-10 22s-18-16-10-22c0-4 3-9 10-9z" />
            )}
          </g>
        </g>
      ))}
    </Drawing>
  );
}
