import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { color } from '../../../tokens/tokens.ts';

const Frame = styled.div`
  position: relative;
  aspect-ratio: 4 / 3;

  > svg {
    position: absolute;
    width: 100%;
    height: 100%;
  }
`;

const LEAF = 'M0 0C-9-7-8-19 0-27 8-19 9-7 0 0z';
/** Each leaf's height on the stem, and its angle. */
const SEEDLING = [
  [-26, 0],
  [-20, -58],
  [-14, 60],
];
const SAPLING = [
  [-52, 0],
  [-46, -48],
  [-41, 50],
  [-31, -62],
  [-26, 64],
  [-15, -72],
];

/** The tree's photo or, so that nobody takes it for one, a plain drawing: in its nursery bag, or in the ground. */
export function TreePortrait({ tree, sizes }: { tree: PublicTree; sizes: string }): ReactElement {
  const { t } = useTranslation('trees');
  const isPlanted = tree.state === 'planted';
  // By its ID, so that a page of trees varies and each one always looks the same.
  const variety = tree.id.charCodeAt(tree.id.length - 1);

  return (
    <Frame>
      {tree.photoUrl ? (
        <Image
          picture={{ src: tree.photoUrl, alt: t('tree.photoAlt', { name: tree.name ?? tree.id }) }}
          sizes={sizes}
          fill
        />
      ) : (
        <svg viewBox="0 0 160 120" preserveAspectRatio="xMidYMid slice" aria-hidden>
          <path d="M0 0h160v120H0z" fill={isPlanted ? color.sky : color.sand} />
          <circle cx={variety % 2 ? 128 : 32} cy={40 + (variety % 5) * 5} r="12" fill={color.lemonLight} />
          <path d="M0 78c30-20 55-16 80-4s55-6 80-12v58H0z" fill={color.mist} />
          <path d="M0 98c50-10 110-10 160 0v22H0z" fill={color.sage} />
          <g transform={`translate(80 ${isPlanted ? 102 : 84}) scale(${variety % 3 ? 1 : -1} 1)`}>
            <path d={`M-1 0v${isPlanted ? -56 : -30}h2V0z`} fill={color.forest} />
            {(isPlanted ? SAPLING : SEEDLING).map(([y, turn], index) => (
              <path
                key={y}
                d={LEAF}
                transform={`translate(0 ${y}) rotate(${turn})`}
                fill={index % 2 ? color.pine : color.leaf}
              />
            ))}
            <path d={isPlanted ? 'M-24 5q24-16 48 0-24 5-48 0z' : 'M-14-2h28l-3 26h-22z'} fill={color.clay} />
            {!isPlanted && <path d="M-6 6h12v9H-6z" fill={color.lemon} />}
          </g>
        </svg>
      )}
    </Frame>
  );
}
