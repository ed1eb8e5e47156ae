import { CORNER_RADIUS } from '@arbolitos/domain/brand/brand.ts';
import React, { type ReactElement } from 'react';

interface CornersProps {
  radius: number;
  onChange: (radius: number) => void;
}

export function Corners({ radius, onChange }: CornersProps): ReactElement {
  return (
    <section aria-label="Corners">
      <h2>Corners</h2>
      <div className="corners">
        <i style={{ borderTopLeftRadius: radius }} />
        <input
          type="range"
          aria-label="Corner radius"
          max={CORNER_RADIUS.max}
          value={radius}
          onChange={({ target }) => onChange(target.valueAsNumber)}
        />
        <b>{radius} px</b>
      </div>
    </section>
  );
}
