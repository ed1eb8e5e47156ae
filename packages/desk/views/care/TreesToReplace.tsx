import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Sprout, Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { day, type Facts } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { CareDesk, DeadTree } from '../../port/care.ts';
import { LARGEST_PAGE_SIZE } from '../../port/list.ts';
import { CarePage } from './CarePage.tsx';
import { ReplaceAction } from './ReplaceAction.tsx';

interface PartProps {
  care: CareDesk;
  /** Only the trees that died in this planting. */
  plantingId?: string;
}

function useFacts(): (tree: DeadTree) => Facts {
  const { projectName } = useDesk();
  const { href } = useRoute();
  return ({ id, name, projectSlug, foundDeadOn }) => ({
    treeId: { text: id, href: href('tree', { id }) },
    treeName: name,
    project: projectName(projectSlug),
    foundDeadOn: day(foundDeadOn),
  });
}

function Untold({ care, plantingId }: PartProps): ReactElement {
  const { t } = useTranslation('care');
  const filter = { isQueued: false, plantingId };
  // Read beforehand, so that the question counts the very trees that the answer sends.
  const all = useDeskQuery(() => care.toReplace({ filter, size: LARGEST_PAGE_SIZE }), filter).data;
  return (
    <>
      <h2>{t('replace.untold')}</h2>
      {all && all.items.length > 1 && (
        <Actions>
          <ReplaceAction variant="primary" care={care} trees={all.items} isPart={!!all.next} />
        </Actions>
      )}
      <DeskList
        name={t('replace.untold')}
        list={care.toReplace}
        filter={filter}
        empty={t('replace.noneUntold')}
        facts={useFacts()}
        shown={['treeId', 'project', 'foundDeadOn']}
        card={(tree) => ({
          id: tree.id,
          title: tree.name ?? tree.id,
          status: { text: t('condition.dead'), mood: 'bad' },
          body: (
            <>
              {!tree.canBeTold && <Help>{t('replace.noEmail')}</Help>}
              <Actions>
                <ReplaceAction care={care} trees={[tree]} />
              </Actions>
            </>
          ),
        })}
      />
    </>
  );
}

function Queued({ care, plantingId }: PartProps): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const { href } = useRoute();
  const filter = { isQueued: true, plantingId };
  // A new planting would pass over a tree that a batch holds, and take another donor's.
  const free = { ...filter, isReserved: false };
  const first = useDeskQuery(() => care.toReplace({ filter: free, size: 1 }), free).data?.items[0];
  return (
    <>
      <h2>{t('replace.queued')}</h2>
      {first && (
        <>
          <Help>{t('replace.howToPlant')}</Help>
          <Actions>
            <ButtonLink variant="outline" href={href('reserve')}>
              <Tags />
              {tDesk('planting.reserve')}
            </ButtonLink>
            <ButtonLink variant="outline" href={href('record')}>
              <Sprout />
              {tDesk('planting.record')}
            </ButtonLink>
          </Actions>
        </>
      )}
      <DeskList
        name={t('replace.queued')}
        list={care.toReplace}
        filter={filter}
        empty={t('replace.noneQueued')}
        facts={useFacts()}
        shown={['project', 'foundDeadOn']}
        card={({ id, name, isReserved }) => ({
          id,
          title: name ?? id,
          href: href('tree', { id }),
          ...(isReserved && { status: { text: t('replace.isReserved'), mood: 'waiting' } }),
        })}
      />
    </>
  );
}

/**
 * Dead trees: those whose donors have still to be told, then those that wait for a new seedling.
 *
 * **Use something else** to record a death, or to withdraw one: the tree's own record in `DeskTrees`.
 *
 * **Keyboard and screen readers:** two named lists. Each button first says what will be sent, and that question takes focus.
 */
export function TreesToReplace(): ReactElement {
  const { t } = useTranslation('care');
  const plantingId = useRoute().place.params.planting;
  return (
    <CarePage title={t(plantingId ? 'replace.ofPlanting' : 'replace.title')} intro={t('replace.intro')}>
      {(care) => (
        <>
          <Untold {...{ care, plantingId }} />
          <Queued {...{ care, plantingId }} />
        </>
      )}
    </CarePage>
  );
}
