import { HILLSIDE, hillsideOf } from '@arbolitos/domain/forests/hillside.ts';
import type { Progress } from '@arbolitos/domain/forests/progress.ts';
import { memo, type ReactElement } from 'react';
import { color } from '../../../tokens/tokens.ts';

export const Hillside = memo(function Hillside(progress: Progress): ReactElement {
  return (
    <svg viewBox={`0 0 ${HILLSIDE.width} ${HILLSIDE.height}`} aria-hidden>
      {hillsideOf(progress).map(({ x, y, scale, shapes }, place) => (
        <g key={place} transform={`translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${scale.toFixed(2)})`}>
          {shapes.map((shape, layer) => (
            <path key={layer} d={shape.d} fill={color[shape.color]} opacity={shape.opacity} />
          ))}
        </g>
      ))}
    </svg>
  );
});
