import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { day, money, type RecordWords } from '../../kit/DeskPage/facts.ts';
import type { Status } from '../../kit/DeskPage/StatusBadge.tsx';
import type { DeskForest } from '../../port/forests.ts';

const MOODS = {
  hidden: 'bad',
  closed: 'plain',
  ended: 'plain',
  waiting: 'waiting',
  featured: 'good',
  open: 'good',
  unlisted: 'good',
} as const;

function stateOf(forest: DeskForest): keyof typeof MOODS {
  if (forest.isHidden) return 'hidden';
  if (forest.closedAt) return 'closed';
  if (forest.hasEnded) return 'ended';
  if (forest.awaitsReview) return 'waiting';
  if (forest.isFeatured) return 'featured';
  return forest.isListed ? 'open' : 'unlisted';
}

export function useForestWords(): RecordWords<DeskForest> {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { projectName } = useDesk();
  const status = (forest: DeskForest): Status => {
    const state = stateOf(forest);
    return { text: t(`status.${state}`), mood: MOODS[state] };
  };
  return {
    title: ({ title }) => title,
    status,
    facts: (forest) => ({
      title: forest.title,
      kind: t(`kinds.${forest.kind}`),
      status: status(forest).text,
      trees: forest.trees,
      goal: forest.goal,
      income: money(forest.income),
      agreedPrice: forest.treePrice && money(forest.treePrice),
      project: projectName(forest.projectSlug),
      createdAt: day(forest.createdAt),
      endsOn: day(forest.endsOn),
      isListed: tDesk(forest.isListed ? 'yes' : 'no'),
      slug: forest.slug,
      owner: forest.ownerEmail,
    }),
  };
}
