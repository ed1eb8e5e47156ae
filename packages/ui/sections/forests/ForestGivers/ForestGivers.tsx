import type { Forest } from '@arbolitos/domain/forests/records.ts';
import type { ForestGiver } from '@arbolitos/domain/forests/shapes.ts';
import { Sprout, TreeDeciduous, TreePine, Trees } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, eyebrow, row, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, radius, size, space } from '../../../tokens/tokens.ts';

export interface ForestGiversProps {
  /** How many gifts it has, and those of its givers who chose to be named. */
  forest: Pick<Forest, 'gifts' | 'latestGivers' | 'largestGivers'>;
}

/** Among fewer, the largest would only repeat the latest. */
const FEWEST_TO_RANK = 3;

const Lists = styled.div`
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(19rem, 100%), 1fr));
  align-items: start;
  gap: ${space[5]};
`;

const Sheet = styled.div`
  ${surface('white')}
  max-width: ${size.text};
  padding: ${space[5]} ${space[5]} ${space[3]};
  border-radius: ${radius.lg};

  h3 {
    ${eyebrow}
    margin-bottom: ${space[2]};
  }
  ol {
    ${bareList}
  }
  li {
    ${row(space[3])}
    padding-block: ${space[3]};
    line-height: 1.3;
  }
  li + li {
    border-top: 1px solid ${tone.line};
  }
  svg {
    box-sizing: content-box;
    padding: ${space[2]};
    border-radius: ${radius.md} ${radius.sm};
    background: ${color.sage};
    color: ${tone.accent};
  }
  bdi {
    min-width: 0;
    color: ${tone.heading};
    font-weight: 700;
  }
  span {
    ${smallPrint}
    flex: none;
    margin-left: auto;
  }
`;

const iconOf = (trees: number): typeof Sprout =>
  trees >= 20 ? Trees : trees >= 5 ? TreePine : trees > 1 ? TreeDeciduous : Sprout;

function Givers({ title, givers }: { title: string; givers: ForestGiver[] }): ReactElement {
  const { t } = useTranslation('forestPage');
  const titleId = useId();
  return (
    <Sheet>
      <h3 id={titleId}>{title}</h3>
      <ol aria-labelledby={titleId}>
        {givers.map(({ name, trees }, position) => {
          const Icon = iconOf(trees);
          return (
            <li key={position}>
              <Icon size={20} />
              <bdi translate="no">{name}</bdi> <span>{t('givers.trees', { count: trees })}</span>
            </li>
          );
        })}
      </ol>
    </Sheet>
  );
}

/**
 * The latest and the largest givers of a forest, among those who chose to be named. It has no ranks or medals, since it may stand in a memorial. Nothing before the first gift.
 *
 * **Use something else** for the donors of the whole site: `Leaderboard`.
 *
 * **Keyboard and screen readers:** one or two ordered lists, each named by its heading.
 */
export function ForestGivers({
  forest: { gifts, latestGivers, largestGivers },
}: ForestGiversProps): ReactElement | null {
  const { t } = useTranslation('forestPage');
  if (gifts === 0) return null;
  const hasNames = latestGivers.length > 0;
  const intro = `${t('givers.gifts', { count: gifts })} ${hasNames ? t('givers.named') : t('givers.nobodyNamed', { count: gifts })}`;
  return (
    <Section surface="sage" heading={{ title: t('givers.title'), intro }}>
      <Lists>
        {hasNames && <Givers title={t('givers.latest')} givers={latestGivers} />}
        {largestGivers.length >= FEWEST_TO_RANK && (
          <Givers title={t('givers.largest')} givers={largestGivers} />
        )}
      </Lists>
    </Section>
  );
}
