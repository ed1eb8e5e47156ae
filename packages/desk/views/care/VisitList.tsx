import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { day, fixFacts } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { CareDesk, Visit } from '../../port/care.ts';
import { CONDITION_MOODS } from '../trees/useTreeWords.ts';
import { Photos } from './Photos.tsx';

interface VisitListProps {
  care: CareDesk;
  within: { treeId: string } | { plantingId: string };
  /** Of the one tree: visits to its earlier seedlings are said to be so. */
  life?: number;
}

export function VisitList({ care, within, life = 1 }: VisitListProps): ReactElement {
  const { t } = useTranslation('care');
  const { href } = useRoute();
  const language = useLanguage();
  const isOfTree = 'treeId' in within;
  const statusOf = ({ condition, isWithdrawn }: Visit): Status =>
    isWithdrawn
      ? { text: t('visits.isWithdrawn', { found: t(`condition.${condition}`) }), mood: 'plain' }
      : { text: t(`condition.${condition}`), mood: CONDITION_MOODS[condition] };

  const bodyOf = ({ id, on, photoUrl, condition, isWithdrawn, life: visited }: Visit): ReactElement => (
    <>
      {visited < life && <Help>{t('visits.earlierSeedling')}</Help>}
      <Photos urls={[photoUrl]} on={on} />
      <Actions>
        <DeskAction
          variant="quiet"
          label={t(isWithdrawn ? 'visits.restore' : 'visits.withdraw')}
          // Any other can be restored with no trace, but this one may send an e-mail.
          confirm={!isWithdrawn && condition === 'dead' ? t('visits.withdrawDeathQuestion') : undefined}
          run={() => care.setVisitWithdrawn(id, !isWithdrawn)}
          done={t(isWithdrawn ? 'visits.restored' : 'visits.withdrawn')}
        />
      </Actions>
    </>
  );

  return (
    <DeskList
      name={t('visits.title')}
      list={care.visits}
      filter={within}
      empty={t('visits.none')}
      facts={(visit) => ({
        treeId: { text: visit.treeId, href: href('tree', { id: visit.treeId }) },
        treeName: visit.treeName,
        visitedOn: day(visit.on),
        condition: statusOf(visit).text,
        heightCm: visit.heightCm,
        ...fixFacts(visit.position),
        photo: visit.photoUrl,
        recordedBy: visit.recordedBy,
      })}
      shown={
        isOfTree
          ? ['heightCm', 'position', 'accuracy', 'recordedBy']
          : ['treeId', 'visitedOn', 'heightCm', 'recordedBy']
      }
      card={(visit) => ({
        id: visit.id,
        title: isOfTree ? formatLongDate(visit.on, language) : (visit.treeName ?? visit.treeId),
        status: statusOf(visit),
        body: bodyOf(visit),
      })}
    />
  );
}
