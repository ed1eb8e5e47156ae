import { TREES_AT_ONCE } from '@arbolitos/domain/desk/limits.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { countOf, type Values } from '../../kit/DeskForm/fields.ts';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { Planting } from '../../port/planting.ts';
import { positionOf, useMeasureFields } from '../care/useMeasureFields.ts';
import { useForestField } from '../forests/useForestField.tsx';
import { detailFields, detailsOf, projectOptions } from './plantingFields.ts';
import { WaitingTrees } from './WaitingTrees.tsx';

type Wanted = Values<'project' | 'treeCount'>;

/** `record` plants the first trees in the queue; `reserve` sets them aside for a day without signal. */
export function NewPlanting({ mode }: { mode: 'record' | 'reserve' }): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk, projects, projectName } = useDesk();
  const { t: tForests } = useTranslation('deskForests');
  const { href, place } = useRoute();
  const measures = useMeasureFields();
  const { forest, ...forestField } = useForestField({
    initial: place.params.forest,
    none: tForests('planting.anyForest'),
    hint: tForests('planting.forestHint'),
  });
  const waiting = useDeskQuery(
    () => (forest && desk.forests ? desk.forests.waitingTrees(forest.id) : desk.plantings.waiting()),
    forest?.id,
  );
  const [projectSlug, setProjectSlug] = useState<string>();
  const firstProject = projects.find(({ slug }) => slug === forestField.loaded.data?.projectSlug)?.slug;
  const takesExtras = mode === 'record' && !!desk.care;

  /** None while it is not known how many wait, since nobody could have been asked. */
  const extraOf = ({ project, treeCount }: Wanted): number => {
    if (!takesExtras || !waiting.data) return 0;
    const fitting = waiting.data.filter((group) => [project, null].includes(group.projectSlug));
    return Math.max(0, countOf(treeCount) - fitting.reduce((sum, { count }) => sum + count, 0));
  };
  const questionOf = (values: Wanted): string | undefined => {
    const extra = extraOf(values);
    if (extra === 0) return undefined;
    const count = countOf(values.treeCount) - extra;
    const project = projectName(values.project);
    const few = count
      ? tCare('planting.someWaiting', { count, project })
      : tCare('planting.noneWaiting', { project });
    const among = forest ? `${tForests('planting.onlyOf', { title: forest.title })} ` : '';
    return `${among}${few} ${tCare('planting.willBeExtra', { count: extra })}`;
  };
  const outcomeOf = ({
    treeCount: given,
    extraCount: extra,
    wanted,
  }: Planting & { wanted: number }): string => {
    if (extra) return tCare('planting.recordedWithExtra', { given, extra });
    if (takesExtras && given < wanted) return tCare('planting.recordedFewer', { given, wanted });
    return t(`planting.${mode}Done`, { count: given });
  };

  return (
    <DeskPage narrow title={t(`planting.${mode}`)} intro={t(`planting.${mode}Intro`)}>
      <WaitingTrees loaded={waiting} forestTitle={forest?.title} />
      <WhenLoaded loaded={forestField.loaded}>
        {() => (
          <DeskForm
            variant="primary"
            submitLabel={t(`planting.${mode}Submit`)}
            fields={[
              ...forestField.fields,
              { name: 'project', options: projectOptions(projects, t('choose')), initial: firstProject },
              {
                name: 'treeCount',
                kind: 'count',
                max: TREES_AT_ONCE,
                hint: takesExtras ? tCare('planting.countHint') : t('planting.countHint'),
              },
              ...(mode === 'record' ? detailFields() : []),
              ...(takesExtras ? [measures.position('centre', projectSlug ?? firstProject ?? '')] : []),
            ]}
            onEdit={({ project }) => setProjectSlug(project)}
            confirm={questionOf}
            run={async (values, { key }) => {
              const wanted = {
                key,
                projectSlug: values.project,
                count: countOf(values.treeCount),
                ...(values.forest && { forestId: values.forest }),
              };
              const planting = await (mode === 'record'
                ? desk.plantings.record(
                    { ...wanted, ...(extraOf(values) > 0 && { allowExtra: true }) },
                    { ...detailsOf(values), ...(takesExtras && { centre: positionOf(values.centre) }) },
                  )
                : desk.plantings.reserve(wanted));
              return { ...planting, wanted: wanted.count };
            }}
            refusals={forest ? { no_trees_waiting: tForests('planting.noneWaiting') } : undefined}
            done={outcomeOf}
            next={({ id }) => href('planting', { id })}
          />
        )}
      </WhenLoaded>
    </DeskPage>
  );
}
