import { FOREST_KINDS } from '@arbolitos/domain/forests/kinds.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { ForestProgress } from '@arbolitos/ui/sections/forests/ForestProgress/ForestProgress.tsx';
import { Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FOREST_STATES } from '../../port/forests.ts';
import { useForestWords } from './useForestWords.ts';

/**
 * Every forest, to search, filter, export and open, and the way to create a campaign or a company's.
 *
 * **Use something else** for the public list: `ForestCard`.
 *
 * **Keyboard and screen readers:** a search form, then a list with one link and one progress bar a forest.
 */
export function DeskForests(): ReactElement | null {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { forests } = useDesk().desk;
  const { href, place } = useRoute();
  const words = useForestWords();
  if (!forests) return null;
  return (
    <DeskPage
      title={tDesk('tabs.forests')}
      intro={t('list.intro')}
      actions={
        <ButtonLink variant="primary" href={href('forestForm')}>
          <Plus />
          {t('list.new')}
        </ButtonLink>
      }
    >
      <DeskList
        name={tDesk('tabs.forests')}
        list={forests.list}
        searchLabel={t('list.search')}
        empty={t('list.empty')}
        filter={{
          kind: oneOf(FOREST_KINDS, place.params.kind),
          state: oneOf(FOREST_STATES, place.params.status),
        }}
        filters={[
          { name: 'kind', options: optionsOf(FOREST_KINDS, (kind) => t(`kinds.${kind}`)) },
          { name: 'status', options: optionsOf(FOREST_STATES, (state) => t(`states.${state}`)) },
        ]}
        facts={words.facts}
        shown={['kind', 'income', 'endsOn']}
        card={(forest) => ({
          id: forest.id,
          title: words.title(forest),
          status: words.status(forest),
          href: href('forest', { id: forest.id }),
          body: <ForestProgress compact trees={forest.trees} goal={forest.goal} />,
        })}
      />
    </DeskPage>
  );
}
