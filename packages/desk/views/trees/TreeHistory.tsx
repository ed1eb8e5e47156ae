import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { day, fixFacts } from '../../kit/DeskPage/facts.ts';
import { Columns } from '../../kit/DeskPage/parts.ts';
import type { CareDesk } from '../../port/care.ts';
import type { DeskTree, PastLife } from '../../port/planting.ts';
import { NewVisit } from '../care/NewVisit.tsx';
import { Photos } from '../care/Photos.tsx';
import { VisitList } from '../care/VisitList.tsx';

function PastSeedling({ seedling }: { seedling: PastLife }): ReactElement {
  const { t } = useTranslation('care');
  const { projectName } = useDesk();
  const { href } = useRoute();
  const { life, plantedOn, plantingId } = seedling;
  const title = t('seedlings.nth', { number: life });
  return (
    <Panel as="section" aria-label={title} $dense $gap={3}>
      <b>{title}</b>
      <FactList
        facts={{
          plantedOn: day(plantedOn),
          foundDeadOn: day(seedling.foundDeadOn),
          project: projectName(seedling.projectSlug),
          species: seedling.species,
          place: seedling.place,
          plantedHeight: seedling.heightCm,
          ...fixFacts(seedling.position),
          toldAt: day(seedling.toldAt),
        }}
      />
      <Photos urls={[seedling.photoUrl]} on={plantedOn} />
      {plantingId && (
        <div>
          <ArrowLink href={href('planting', { id: plantingId })}>{t('seedlings.toPlanting')}</ArrowLink>
        </div>
      )}
    </Panel>
  );
}

/** A tree's visits, and the seedlings that died before the present one. */
export function TreeHistory({ care, tree }: { care: CareDesk; tree: DeskTree }): ReactElement | null {
  const { t } = useTranslation('care');
  const { field } = useDesk().desk;
  const { id, state, plantedOn, plantingId, life, pastLives = [] } = tree;
  if (!plantedOn && pastLives.length === 0) return null;
  return (
    <Columns>
      <Stack>
        <h2>{t('visits.title')}</h2>
        {field && plantingId && state === 'planted' && (
          <Fold title={t('visits.add')}>
            <NewVisit {...{ field, tree }} batchId={plantingId} />
          </Fold>
        )}
        <VisitList care={care} within={{ treeId: id }} life={life} />
      </Stack>
      {pastLives.length > 0 && (
        <Stack>
          <h2>{t('seedlings.title')}</h2>
          {[...pastLives].reverse().map((seedling) => (
            <PastSeedling key={seedling.life} seedling={seedling} />
          ))}
        </Stack>
      )}
    </Columns>
  );
}
