import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Sprout, Tags } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { oneOf } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { PLANTING_STATUSES } from '../../port/planting.ts';
import { usePlantingWords } from './usePlantingWords.ts';
import { WaitingTrees } from './WaitingTrees.tsx';

/**
 * The trees that wait, the ways to plant or reserve them, and every planting so far.
 *
 * **Use something else** for one tree and its photo: `DeskTrees`.
 *
 * **Keyboard and screen readers:** two links to forms, then a list with one link a planting.
 */
export function DeskPlanting(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href, place } = useRoute();
  const words = usePlantingWords();
  const waiting = useDeskQuery(() => desk.plantings.waiting());
  return (
    <DeskPage
      title={t('tabs.plantings')}
      actions={
        <>
          <ButtonLink variant="primary" href={href('record')}>
            <Sprout />
            {t('planting.record')}
          </ButtonLink>
          <ButtonLink variant="outline" href={href('reserve')}>
            <Tags />
            {t('planting.reserve')}
          </ButtonLink>
        </>
      }
    >
      <WaitingTrees loaded={waiting} />
      <DeskList
        name={t('tabs.plantings')}
        list={desk.plantings.list}
        filter={{ status: oneOf(PLANTING_STATUSES, place.params.status) }}
        filters={[
          {
            name: 'status',
            options: optionsOf(PLANTING_STATUSES, (status) => t(`planting.status.${status}`)),
          },
        ]}
        facts={words.facts}
        shown={['project', 'trees', 'withoutDonor', 'plantedOn', 'photosOwed', 'survival']}
        card={(planting) => ({
          id: planting.id,
          title: words.title(planting),
          status: words.status(planting),
          href: href('planting', { id: planting.id }),
        })}
      />
    </DeskPage>
  );
}
