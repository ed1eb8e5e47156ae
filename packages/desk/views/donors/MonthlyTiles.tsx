import { formatMxn } from '@arbolitos/domain/money.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import { CalendarCheck, CalendarOff, CalendarX } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { Tile, Tiles } from '../../kit/DeskPage/Tile.ts';
import { MONTHLY_LISTS, type MonthlyList, type MonthlyTotal } from '../../port/donors.ts';

const ICONS = { running: CalendarCheck, failing: CalendarX, lapsed: CalendarOff };

interface MonthlyTilesProps {
  totals: Partial<Record<MonthlyList, MonthlyTotal>>;
  /** The list that is open. Without one, each that has donors stands out. */
  current?: MonthlyList;
}

/** How many donors each list has and what they give a month, as a link to it. */
export function MonthlyTiles({ totals, current }: MonthlyTilesProps): ReactElement {
  const { t } = useTranslation('donors');
  const { href } = useRoute();
  return (
    <Tiles aria-label={t('monthly.totals')} $inOneRow={!!current}>
      {MONTHLY_LISTS.map((list) => {
        const [total, Icon] = [totals[list], ICONS[list]];
        if (!total) return null;
        const { donors: count, amount } = total;
        return (
          <li key={list}>
            <Tile
              href={href('monthly', { list })}
              aria-current={list === current ? 'page' : undefined}
              $isRaised={current ? list === current : count > 0}
              $isUrgent={list === 'failing' && count > 0}
            >
              <Icon />
              <span>
                {t(`monthly.lists.${list}`)}{' '}
                <small>
                  <strong>{formatMxn(amount, { short: true })}</strong> {t('monthly.aMonth')}
                </small>
              </span>{' '}
              <b>{formatCount(count)}</b>
            </Tile>
          </li>
        );
      })}
    </Tiles>
  );
}
