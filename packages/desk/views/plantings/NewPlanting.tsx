import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { countOf } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import type { Planting } from '../../port/planting.ts';
import { detailFields, detailsOf, projectOptions } from './plantingFields.ts';
import { WaitingTrees } from './WaitingTrees.tsx';

/** `record` plants the oldest waiting trees; `reserve` sets them aside for a day without signal. */
export function NewPlanting({ mode }: { mode: 'record' | 'reserve' }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const { href } = useRoute();
  return (
    <DeskPage narrow title={t(`planting.${mode}`)} intro={t(`planting.${mode}Intro`)}>
      <WaitingTrees />
      <DeskForm
        variant="primary"
        submitLabel={t(`planting.${mode}Submit`)}
        fields={[
          { name: 'project', options: projectOptions(projects, t('choose')) },
          { name: 'treeCount', kind: 'count', max: TREES_AT_ONCE, hint: t('planting.countHint') },
          ...(mode === 'record' ? detailFields() : []),
        ]}
        run={(values, { key }) => {
          const wanted = { key, projectSlug: values.project, count: countOf(values.treeCount) };
          return mode === 'record'
            ? desk.plantings.record(wanted, detailsOf(values))
            : desk.plantings.reserve(wanted);
        }}
        done={({ treeCount }: Planting) => t(`planting.${mode}Done`, { count: treeCount })}
        next={({ id }) => href('planting', { id })}
      />
    </DeskPage>
  );
}
