import { formatCount } from '@arbolitos/domain/numbers.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { row, spreadRow, wrappingRow } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, space } from '../../../tokens/tokens.ts';
import type { BreakdownRow } from './rows.ts';

/** They differ in lightness or pattern too, for those who do not tell the colours apart. */
const FILLS = {
  surviving: color.leaf,
  lost: color.line,
  uncounted: `repeating-linear-gradient(135deg, ${color.leaf} 0 1.5px, ${color.sage} 1.5px 5px)`,
  waiting: color.lemon,
};
type Part = keyof typeof FILLS;
const PARTS = Object.keys(FILLS) as Part[];

function partsOf({ planted, waiting = 0, survival }: BreakdownRow): Record<Part, number> {
  const { covered = 0, surviving = 0 } = survival ?? {};
  return { surviving, lost: covered - surviving, uncounted: Math.max(0, planted - covered), waiting };
}

const Chart = styled(Panel)`
  font-size: ${fontSize.sm};
  line-height: 1.35;
  -webkit-print-color-adjust: exact;
  print-color-adjust: exact;

  p {
    ${spreadRow(space[3])}
    margin-bottom: ${space[1]};
  }
  b {
    flex: none;
    color: ${tone.heading};
  }
`;

const Legend = styled.div`
  ${wrappingRow(space[1], space[4])}
  color: ${tone.muted};
  font-size: ${fontSize.xs};

  span {
    ${row(space[2])}
  }
  i {
    width: ${space[3]};
    height: ${space[3]};
    border-radius: 3px;
  }
`;

const Bar = styled.div`
  display: flex;
  gap: 1px;
  min-width: 3px;
  height: ${space[4]};
  overflow: hidden;
  border-radius: ${space[1]};
`;

/** One flat bar for each row, parted by what is known of its trees. */
export function Bars({ label, rows }: { label: string; rows: BreakdownRow[] }): ReactElement {
  const { t } = useTranslation('impact');
  const bars = rows.map((each) => ({
    ...each,
    parts: partsOf(each),
    total: each.planted + (each.waiting ?? 0),
  }));
  const longest = Math.max(1, ...bars.map(({ total }) => total));
  return (
    <Chart $dense role="img" aria-label={label}>
      <Legend>
        {PARTS.filter((part) => bars.some(({ parts }) => parts[part] > 0)).map((part) => (
          <span key={part}>
            <i style={{ background: FILLS[part] }} />
            {t(`bars.${part}`)}
          </span>
        ))}
      </Legend>
      {bars.map(({ name, lang, parts, total }, index) => (
        <div key={index}>
          <p lang={lang}>
            {name} <b>{formatCount(total)}</b>
          </p>
          <Bar style={{ width: `${(total / longest) * 100}%` }}>
            {PARTS.filter((part) => parts[part] > 0).map((part) => (
              <span key={part} style={{ flex: parts[part], background: FILLS[part] }} />
            ))}
          </Bar>
        </div>
      ))}
    </Chart>
  );
}
