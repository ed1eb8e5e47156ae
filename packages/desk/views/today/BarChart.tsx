import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';

const HEIGHT = 140;
const TOP = 20;
const BASE = TOP + HEIGHT;
/** Of each month's width. */
const BARS_SHARE = 0.72;

export interface Series {
  name: string;
  fill: string;
  values: number[];
}

interface BarChartProps {
  title: string;
  labels: string[];
  series: Series[];
  format: (value: number) => string;
}

const Totals = styled.dl`
  display: flex;
  flex-wrap: wrap;
  gap: ${space[2]} ${space[5]};

  dt {
    color: ${tone.muted};
    font-size: ${fontSize.sm};
  }
  dt svg {
    margin-right: ${space[2]};
  }
  dd {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} ${font.display};
  }
`;

// No viewBox: widths are percentages, so that the labels keep their size on a phone.
const Plot = styled.svg`
  width: 100%;
  overflow: visible;
  fill: ${tone.muted};
  font-size: ${fontSize.xs};

  line {
    stroke: ${tone.line};
  }
`;

/** The next round number, for the top of the scale. */
function ceilingOf(value: number): number {
  const step = 10 ** Math.floor(Math.log10(Math.max(value, 1)));
  return Math.max(1, Math.ceil(value / step)) * step;
}

export function BarChart({ title, labels, series, format }: BarChartProps): ReactElement {
  const highest = Math.max(...series.flatMap(({ values }) => values));
  const ceiling = ceilingOf(highest);
  const slot = 100 / labels.length;
  const width = (slot * BARS_SHARE) / series.length;
  return (
    <Panel $dense>
      <Totals>
        {series.map(({ name, fill, values }) => (
          <div key={name}>
            <dt>
              <svg width="12" height="12" aria-hidden>
                <rect width="12" height="12" rx="3" style={{ fill }} />
              </svg>
              {name}
            </dt>
            <dd>{format(values.reduce((sum, value) => sum + value, 0))}</dd>
          </div>
        ))}
      </Totals>
      <Plot role="img" aria-label={title} height={BASE + TOP}>
        <text y={TOP - 6}>{highest > 0 && format(ceiling)}</text>
        {[TOP, TOP + HEIGHT / 2, BASE].map((y) => (
          <line key={y} x2="100%" y1={y} y2={y} />
        ))}
        {series.flatMap(({ name, fill, values }, order) =>
          values.map((value, month) => {
            const height = (Math.max(0, value) / ceiling) * HEIGHT;
            const x = slot * (month + (1 - BARS_SHARE) / 2) + width * order;
            return (
              <rect
                key={name + month}
                x={`${x}%`}
                y={BASE - height}
                width={`${width}%`}
                height={height}
                rx="3"
                style={{ fill }}
              >
                <title>{`${name}, ${labels[month]}: ${format(value)}`}</title>
              </rect>
            );
          }),
        )}
        {labels.map(
          (label, month) =>
            (labels.length - month) % 2 === 1 && (
              <text key={month} x={`${slot * (month + 0.5)}%`} y={BASE + TOP - 2} textAnchor="middle">
                {label}
              </text>
            ),
        )}
      </Plot>
    </Panel>
  );
}
