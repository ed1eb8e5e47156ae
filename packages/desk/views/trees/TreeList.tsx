import { CONDITIONS } from '@arbolitos/domain/life/conditions.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { TREE_STATES, type TreeFilter } from '../../port/planting.ts';
import { projectOptions } from '../plantings/plantingFields.ts';
import { useTreeWords } from './useTreeWords.ts';

const CHOICES = ['photoOwed', ...TREE_STATES] as const;

/** Every tree, or those `within` one planting or donation. */
export function TreeList({ within }: { within?: TreeFilter }): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk, projects } = useDesk();
  const { href, place } = useRoute();
  const words = useTreeWords();
  const { status, project } = place.params;
  const byStatus = {
    name: 'status' as const,
    options: [
      ...optionsOf(CHOICES, (state) => t(`tree.state.${state}`)),
      ...optionsOf(desk.care ? CONDITIONS : [], (condition) => tCare(`condition.${condition}`)),
    ],
  };
  return (
    <DeskList
      name={t('tabs.trees')}
      list={desk.trees.list}
      searchLabel={within ? undefined : t('search.trees')}
      filter={{
        ...within,
        state: oneOf(TREE_STATES, status),
        condition: oneOf(CONDITIONS, status),
        photoOwed: status === 'photoOwed' || undefined,
        projectSlug: project,
      }}
      filters={within ? [byStatus] : [byStatus, { name: 'project', options: projectOptions(projects) }]}
      facts={words.facts}
      shown={['treeName', 'oldId', 'project', 'donor', 'donatedOn']}
      card={(tree) => ({
        id: tree.id,
        title: tree.id,
        status: words.status(tree),
        href: href('tree', { id: tree.id }),
      })}
    />
  );
}
