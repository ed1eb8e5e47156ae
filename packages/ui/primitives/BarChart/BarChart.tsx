import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { tone } from '../../tokens/surfaces.ts';
import { font, fontSize, space } from '../../tokens/tokens.ts';
import { Panel } from '../Panel/Panel.tsx';

const HEIGHT = 140;
const TOP = 20;
const BASE = TOP + HEIGHT;
/** Of each period's width. */
const BARS_SHARE = 0.72;
/** As many as fit on a phone. */
const LABELS_MAX = 6;

export interface Series {
  name: string;
  fill: string;
  values: number[];
}

export interface BarChartProps {
  /** Names the drawing for screen readers. */
  title: string;
  /** One for each period, oldest first. */
  labels: string[];
  /** Each has one value for each period, and its sum is shown above. */
  series: Series[];
  /** Writes a value. */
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

/**
 * Columns that compare a few figures over months or years.
 *
 * **Use something else** for things with long names: `ImpactBreakdown`, whose bars lie flat.
 *
 * **Keyboard and screen readers:** the sums are text, and the drawing is one named picture, so put a table near it.
 */
export function BarChart({ title, labels, series, format }: BarChartProps): ReactElement {
  const highest = Math.max(...series.flatMap(({ values }) => values));
  const ceiling = ceilingOf(highest);
  const labelStep = Math.ceil(labels.length / LABELS_MAX);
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
          values.map((value, period) => {
            const height = (Math.max(0, value) / ceiling) * HEIGHT;
            const x = slot * (period + (1 - BARS_SHARE) / 2) + width * order;
            return (
              <rect
                key={name + period}
                x={`${x}%`}
                y={BASE - height}
                width={`${width}%`}
                height={height}
                rx="3"
                style={{ fill }}
              >
                <title>{`${name}, ${labels[period]}: ${format(value)}`}</title>
              </rect>
            );
          }),
        )}
        {labels.map(
          (label, period) =>
            (labels.length - 1 - period) % labelStep === 0 && (
              <text key={period} x={`${slot * (period + 0.5)}%`} y={BASE + TOP - 2} textAnchor="middle">
                {label}
              </text>
            ),
        )}
      </Plot>
    </Panel>
  );
}
