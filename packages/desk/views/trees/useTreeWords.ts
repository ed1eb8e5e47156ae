import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { day, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { DeskTree } from '../../port/planting.ts';

const MOODS = { waiting: 'plain', reserved: 'plain', planted: 'good', voided: 'bad' } as const;

export function useTreeWords(): Omit<RecordWords<DeskTree>, 'title'> {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  return {
    status: ({ state, withPhoto, photoUrl }) =>
      state === 'planted' && withPhoto && !photoUrl
        ? { text: t('tree.state.photoOwed'), mood: 'waiting' }
        : { text: t(`tree.state.${state}`), mood: MOODS[state] },
    facts: (tree) => ({
      treeId: tree.id,
      oldId: tree.oldId,
      treeName: tree.name,
      status: t(`tree.state.${tree.state}`),
      project: projectName(tree.projectSlug),
      plantedOn: day(tree.plantedOn),
      species: tree.species,
      place: tree.place,
      withPhoto: t(tree.withPhoto ? 'yes' : 'no'),
      photo: tree.photoUrl,
      donor: tree.donorName,
      email: tree.donorEmail,
      donatedOn: day(tree.donatedAt),
      confirmationId: tree.confirmationId,
    }),
  };
}
