import type { OutlineMap } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { color, space } from '../../../tokens/tokens.ts';

const Drawing = styled.svg`
  display: block;
  width: 100%;
  height: auto;
  padding: ${space[4]};
  overflow: visible;
  /* Not blue: with no neighbours drawn, the country would look like an island. */
  background: ${color.sage};
  stroke-linejoin: round;
`;

export function DrawnMap({ map, label }: { map: OutlineMap; label: string }): ReactElement {
  return (
    <Drawing viewBox={`0 0 ${map.width} ${map.height}`} role="img" aria-label={label}>
      <path d={map.country} style={{ fill: color.paper, stroke: color.stone }} />
      <path d={map.borders} style={{ fill: 'none', stroke: color.line }} />
      <path d={map.state} style={{ fill: color.leaf, stroke: color.leaf }} />
      <g transform={`translate(${map.pin.x} ${map.pin.y})`} style={{ fill: color.forest }}>
        <path
          d="M0 0C-4-12-15-19-15-31a15 15 0 0 1 30 0C15-19 4-12 0 0z"
          strokeWidth="2.5"
          style={{ fill: color.lemon, stroke: color.forest }}
        />
        <circle cy="-31" r="5" />
      </g>
    </Drawing>
  );
}
