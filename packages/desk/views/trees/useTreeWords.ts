import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { day, fixFacts, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { DeskTree } from '../../port/planting.ts';

const MOODS = { waiting: 'plain', reserved: 'plain', planted: 'good', voided: 'bad' } as const;
export const CONDITION_MOODS = { alive: 'good', dead: 'bad', not_found: 'waiting' } as const;

export const awaitsReplacement = ({ state, plantedOn, life = 1 }: DeskTree): boolean =>
  life > 1 && !plantedOn && state !== 'voided';

export function useTreeWords(): Omit<RecordWords<DeskTree>, 'title'> {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk, projectName } = useDesk();
  const stateOf = (tree: DeskTree): Status =>
    awaitsReplacement(tree)
      ? { text: tCare(`replace.${tree.state === 'reserved' ? 'isReserved' : 'isQueued'}`), mood: 'waiting' }
      : { text: t(`tree.state.${tree.state}`), mood: MOODS[tree.state] };
  return {
    status(tree) {
      const { state, condition, withPhoto, photoUrl } = tree;
      if (state !== 'planted') return stateOf(tree);
      if (withPhoto && !photoUrl && condition !== 'dead')
        return { text: t('tree.state.photoOwed'), mood: 'waiting' };
      return condition
        ? { text: tCare(`condition.${condition}`), mood: CONDITION_MOODS[condition] }
        : stateOf(tree);
    },
    facts: (tree) => ({
      treeId: tree.id,
      oldId: tree.oldId,
      treeName: tree.name,
      status: stateOf(tree).text,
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
      // Last, so that the older columns of an export keep their places.
      ...(desk.care && {
        condition: tree.condition && tCare(`condition.${tree.condition}`),
        seenOn: day(tree.seenOn ?? null),
        ...fixFacts(tree.position),
        plantedHeight: tree.heightCm,
        deaths: tree.pastLives?.length || null,
      }),
    }),
  };
}
