import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import type { Values } from '../../kit/DeskForm/fields.ts';
import type { Mailed, Planting, PlantingDetails, PlantingExtras } from '../../port/planting.ts';
import { useTelling } from '../care/useTelling.ts';
import { detailFields, detailsOf } from './plantingFields.ts';
import { useExtras } from './useExtras.ts';

type Typed = Values<keyof PlantingDetails | keyof PlantingExtras | 'tellAgain'>;

export function CorrectPlanting({ planting }: { planting: Planting }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { id, plantedOn, species, place, donorCount, isImported } = planting;
  const isNotified = planting.status === 'notified';
  const extras = useExtras(planting);
  const telling = useTelling(isNotified && !isImported ? donorCount : 0, { plantedOn, species, place });

  // Trees of one planting may differ: what was left untouched must not be written over all of them.
  const correct = (values: Typed, { seen = values }: { seen?: Typed }): Promise<Planting & Mailed> => {
    const before = { ...detailsOf(seen), ...extras.of(seen) };
    const changed = Object.fromEntries(
      Object.entries({ ...detailsOf(values), ...extras.of(values) }).filter(
        ([name, value]) => JSON.stringify(value) !== JSON.stringify(before[name as keyof typeof before]),
      ),
    );
    return isNotified
      ? desk.plantings.correct(id, changed, before, telling.tellingOf(values))
      : desk.plantings.correct(id, changed, before);
  };

  return (
    <DeskForm
      edits
      fields={[
        // The history may have come with no species.
        ...detailFields(planting).map((field) =>
          field.name === 'species' ? { ...field, optional: !species } : field,
        ),
        ...extras.fields,
        telling.field,
      ]}
      submitLabel={t('save')}
      run={correct}
      refusals={telling.refusals}
      done={isNotified ? telling.outcomeOf : t('saved')}
    />
  );
}
