import { CONDITIONS, type Condition } from '@arbolitos/domain/life/conditions.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { optionsOf } from '../../kit/DeskForm/fields.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import { usePictureRefusals } from '../../kit/pictures.ts';
import type { FieldDesk, FieldReceipt } from '../../port/field.ts';
import type { DeskTree } from '../../port/planting.ts';
import { PHOTO_FIELD, preparePhotos } from './photoFields.ts';
import { fixOf, heightOf, useMeasureFields } from './useMeasureFields.ts';

interface NewVisitProps {
  field: FieldDesk;
  tree: DeskTree;
  batchId: string;
}

export function NewVisit({ field, tree, batchId }: NewVisitProps): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const measures = useMeasureFields();
  const conditions = optionsOf(CONDITIONS, (condition) => t(`condition.${condition}`));
  return (
    <DeskForm
      clears
      fields={[
        { name: 'visitedOn', kind: 'pastDay', initial: today() },
        { name: 'condition', options: [{ value: '', label: tDesk('choose') }, ...conditions] },
        { ...measures.height('heightCm'), when: ({ condition }) => condition === 'alive' },
        measures.position('position', tree.projectSlug),
        { ...PHOTO_FIELD, name: 'photo', hint: t('visits.photoHint') },
      ]}
      submitLabel={t('visits.save')}
      refusals={usePictureRefusals()}
      run={async ({ visitedOn, condition, heightCm, position }, { key, files }) =>
        field.send(
          {
            kind: 'visit',
            key,
            batchId,
            treeId: tree.id,
            life: tree.life ?? 1,
            on: visitedOn,
            condition: condition as Condition,
            heightCm: condition === 'alive' ? heightOf(heightCm) : null,
            position: fixOf(position),
          },
          await preparePhotos(files?.photo),
        )
      }
      done={({ heldBecause }: FieldReceipt) => t(heldBecause ? 'wasHeld' : 'visits.saved')}
    />
  );
}
