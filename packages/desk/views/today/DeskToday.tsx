import { DAY_MS } from '@arbolitos/domain/dates.ts';
import { formatCount } from '@arbolitos/domain/numbers.ts';
import {
  BellRing,
  Camera,
  FileX,
  Mail,
  MailWarning,
  ReceiptText,
  Sprout,
  Trees,
  TriangleAlert,
  type LucideIcon,
} from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import type { Params, View } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Tile, Tiles } from '../../kit/DeskPage/Tile.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { lazyView } from '../../kit/lazyView.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { Today } from '../../port/today.ts';
import { MonthCharts } from './MonthCharts.tsx';
import { Warnings } from './Warnings.tsx';

const CareToday = lazyView(async () => (await import('./CareToday.tsx')).CareToday);
const MonthlyToday = lazyView(async () => (await import('./MonthlyToday.tsx')).MonthlyToday);

const CHORES: {
  name: Exclude<keyof Today, 'months' | 'refusingLimits' | 'mailAwaitingQuota'> | 'forestsToReview';
  icon: LucideIcon;
  view: View;
  params?: Params;
  /** It takes no room until it happens. */
  isRare?: boolean;
}[] = [
  { name: 'newMessages', icon: Mail, view: 'messages', params: { status: 'nuevo' } },
  { name: 'treesToPlant', icon: Sprout, view: 'plantings' },
  { name: 'photosOwed', icon: Camera, view: 'trees', params: { status: 'photoOwed' } },
  { name: 'plantingsToNotify', icon: BellRing, view: 'plantings', params: { status: 'planted' } },
  { name: 'taxReceipts', icon: ReceiptText, view: 'taxReceipts', params: { status: 'requested' } },
  {
    name: 'taxReceiptsToCancel',
    icon: FileX,
    view: 'taxReceipts',
    params: { status: 'to_cancel' },
    isRare: true,
  },
  { name: 'failedMail', icon: MailWarning, view: 'mail' },
  {
    name: 'paymentsNeedingAttention',
    icon: TriangleAlert,
    view: 'donations',
    params: { status: 'attention' },
  },
  { name: 'forestsToReview', icon: Trees, view: 'forests', params: { status: 'waiting' }, isRare: true },
];

/**
 * The desk's first view: what is waiting and for how long, the monthly donors, the care that planted trees need, then money and trees by month.
 *
 * **Use something else** for the public figures: `Achievements`.
 *
 * **Keyboard and screen readers:** each chore is one link to its list. The charts' figures are also in a table.
 */
export function DeskToday(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const loaded = useDeskQuery(async () => {
    const [today, forestsToReview] = await Promise.all([desk.today.load(), desk.forests?.toReview()]);
    return { ...today, forestsToReview };
  });
  const ageOf = (since: string): string => {
    const count = Math.floor((Date.now() - Date.parse(since)) / DAY_MS);
    return count < 1 ? t('today.sinceToday') : t('today.since', { count });
  };

  return (
    <DeskPage title={t('areas.today')}>
      <WhenLoaded loaded={loaded}>
        {(figures) => (
          <>
            <Warnings {...figures} />
            <Tiles>
              {CHORES.map(({ name, icon: Icon, view, params, isRare }) => {
                const { count, since } = figures[name] ?? { count: 0, since: null };
                if (isRare && count === 0) return null;
                return (
                  <li key={name}>
                    <Tile href={href(view, params)} $isRaised={count > 0} $isUrgent={count > 0}>
                      <Icon />
                      <span>
                        {t(`today.${name}`)} <small>{since ? ageOf(since) : t('today.nothing')}</small>
                      </span>{' '}
                      {count > 0 && <b>{formatCount(count)}</b>}
                    </Tile>
                  </li>
                );
              })}
            </Tiles>
            {desk.donors && <MonthlyToday donors={desk.donors} />}
            {desk.care && <CareToday care={desk.care} />}
            <MonthCharts months={figures.months} />
          </>
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
