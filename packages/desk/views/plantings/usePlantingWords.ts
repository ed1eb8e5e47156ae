import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { day, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Planting } from '../../port/planting.ts';

const MOODS = { reserved: 'plain', planted: 'waiting', notified: 'good' } as const;

export function usePlantingWords(): RecordWords<Planting> {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  return {
    title: ({ number }) => t('planting.title', { number }),
    status: ({ status }) => ({ text: t(`planting.status.${status}`), mood: MOODS[status] }),
    facts: (planting) => ({
      number: planting.number,
      status: t(`planting.status.${planting.status}`),
      project: projectName(planting.projectSlug),
      trees: planting.treeCount,
      treesPlanted: planting.plantedCount,
      photosOwed: planting.photosOwed,
      plantedOn: day(planting.plantedOn),
      species: planting.species,
      place: planting.place,
      createdAt: day(planting.createdAt),
      notifiedAt: day(planting.notifiedAt),
    }),
  };
}
