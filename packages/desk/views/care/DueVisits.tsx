import { LOCALES } from '@arbolitos/domain/language.ts';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { day } from '../../kit/DeskPage/facts.ts';
import { CarePage } from './CarePage.tsx';

/**
 * The plantings that have reached an age for a visit, the longest overdue first.
 *
 * **Use something else** for the first few beside the other chores: `DeskToday`.
 *
 * **Keyboard and screen readers:** a list with one link a planting.
 */
export function DueVisits(): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const { projectName, visitMonths } = useDesk();
  const { href } = useRoute();
  const ages = new Intl.ListFormat(LOCALES[useLanguage()]).format(visitMonths.map(String));
  return (
    <CarePage title={t('due.title')} intro={t('due.intro', { months: ages })}>
      {(care) => (
        <DeskList
          name={t('due.title')}
          list={care.due}
          filter={{ months: visitMonths }}
          empty={t('due.none')}
          facts={(due) => ({
            number: due.number,
            project: projectName(due.projectSlug),
            trees: due.treeCount,
            plantedOn: day(due.plantedOn),
            ageInMonths: due.months,
            dueOn: day(due.dueOn),
          })}
          shown={['project', 'trees', 'plantedOn', 'dueOn']}
          card={({ plantingId, number, months }) => ({
            id: plantingId,
            title: tDesk('planting.title', { number }),
            status: { text: t('due.age', { count: months }), mood: 'waiting' },
            href: href('planting', { id: plantingId }),
          })}
        />
      )}
    </CarePage>
  );
}
