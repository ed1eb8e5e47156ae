import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import type { Values } from '../../kit/DeskForm/fields.ts';
import type { DeskTree, Mailed, PlantingDetails, TreesDesk } from '../../port/planting.ts';
import { fixOf, heightOf, useMeasureFields } from '../care/useMeasureFields.ts';
import { useTelling } from '../care/useTelling.ts';
import { detailFields, detailsOf, projectOptions } from '../plantings/plantingFields.ts';

type Typed = Values<keyof PlantingDetails | 'project' | 'position' | 'plantedHeight' | 'tellAgain'>;

/** Plants one tree, or corrects its planting. */
export function CorrectTree({ tree }: { tree: DeskTree }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const measures = useMeasureFields();
  const { id, projectSlug, plantedOn, species, place, isFinal } = tree;
  const [chosenProject, setChosenProject] = useState(projectSlug);
  const wasMailed = isFinal && !tree.isImported && tree.donorEmail;
  const telling = useTelling(wasMailed ? 1 : 0, { project: projectSlug, plantedOn, species, place });

  const plantingOf = (values: Typed): Parameters<TreesDesk['plant']>[1] => ({
    ...detailsOf(values),
    projectSlug: values.project,
    ...(desk.care && {
      position: fixOf(values.position, tree.position),
      heightCm: heightOf(values.plantedHeight),
    }),
  });
  const save = (values: Typed, { seen = values }: { seen?: Typed }): Promise<DeskTree & Mailed> => {
    // For a tree that is not planted, the form's date was only a suggestion.
    const before = { ...plantingOf(seen), plantedOn: plantedOn ? seen.plantedOn : '' };
    return isFinal
      ? desk.trees.plant(id, plantingOf(values), before, telling.tellingOf(values))
      : desk.trees.plant(id, plantingOf(values), before);
  };

  return (
    <DeskForm
      edits
      fields={[
        { name: 'project', options: projectOptions(projects, t('choose')), initial: projectSlug },
        ...detailFields(tree),
        ...(desk.care
          ? [
              measures.position('position', chosenProject, tree.position),
              measures.height('plantedHeight', tree.heightCm),
            ]
          : []),
        telling.field,
      ]}
      onEdit={({ project }) => setChosenProject(project)}
      submitLabel={t('save')}
      run={save}
      refusals={telling.refusals}
      done={isFinal ? telling.outcomeOf : t('saved')}
    />
  );
}
