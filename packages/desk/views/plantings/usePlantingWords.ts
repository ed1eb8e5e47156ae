import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { survivalPercent } from '@arbolitos/domain/life/survivalPercent.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { day, point, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Planting } from '../../port/planting.ts';

const MOODS = { reserved: 'plain', planted: 'waiting', notified: 'good' } as const;

export function usePlantingWords(): RecordWords<Planting> {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk, projectName } = useDesk();
  const language = useLanguage();
  const statusOf = ({ status, isImported, donorCount }: Planting): string => {
    if (isImported) return tCare('planting.imported');
    if (status === 'reserved' || donorCount > 0 || !desk.care) return t(`planting.status.${status}`);
    return tCare(status === 'planted' ? 'planting.toClose' : 'planting.isClosed');
  };
  const survivalOf = ({ survival }: Planting): string =>
    survival
      ? tCare('survival.short', {
          percent: survivalPercent(survival),
          count: survival.lookedAt,
          day: formatLongDate(survival.on, language),
        })
      : tCare('survival.none');
  return {
    title: ({ number }) => t('planting.title', { number }),
    status: (planting) => ({ text: statusOf(planting), mood: MOODS[planting.status] }),
    facts: (planting) => ({
      number: planting.number,
      status: statusOf(planting),
      project: projectName(planting.projectSlug),
      trees: planting.treeCount,
      treesPlanted: planting.plantedCount,
      photosOwed: planting.photosOwed,
      plantedOn: day(planting.plantedOn),
      species: planting.species,
      place: planting.place,
      createdAt: day(planting.createdAt),
      notifiedAt: day(planting.isImported ? null : planting.notifiedAt),
      ...(desk.care && {
        withoutDonor: planting.withoutDonor || null,
        replacements: planting.replacements || null,
        deadCount: planting.deadCount || null,
        centre: point(planting.centre),
        survival: planting.plantedOn && survivalOf(planting),
      }),
    }),
  };
}
