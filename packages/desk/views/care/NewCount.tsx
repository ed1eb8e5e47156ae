import { COUNT_PHOTOS_MAX } from '@arbolitos/domain/life/limits.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { countOf } from '../../kit/DeskForm/fields.ts';
import { today } from '../../kit/DeskPage/facts.ts';
import { usePictureRefusals } from '../../kit/pictures.ts';
import type { FieldDesk, FieldReceipt } from '../../port/field.ts';
import type { Planting } from '../../port/planting.ts';
import { PHOTO_FIELD, preparePhotos } from './photoFields.ts';

export function NewCount({ field, planting }: { field: FieldDesk; planting: Planting }): ReactElement {
  const { t } = useTranslation('care');
  const [lookedAt, setLookedAt] = useState(0);
  const max = planting.plantedCount + (planting.withoutDonor ?? 0);
  return (
    <DeskForm
      clears
      fields={[
        { name: 'countedOn', kind: 'pastDay', initial: today() },
        { name: 'lookedAt', kind: 'count', max, hint: t('counts.lookedAtHint') },
        {
          name: 'alive',
          kind: 'countOrNone',
          max,
          check: (typed) => (lookedAt && countOf(typed) > lookedAt ? t('counts.tooManyAlive') : undefined),
        },
        {
          ...PHOTO_FIELD,
          name: 'photos',
          maxFiles: COUNT_PHOTOS_MAX,
          hint: t('counts.photosHint', { max: COUNT_PHOTOS_MAX }),
        },
      ]}
      onEdit={(values) => setLookedAt(countOf(values.lookedAt))}
      submitLabel={t('counts.save')}
      refusals={usePictureRefusals()}
      run={async ({ countedOn: on, alive }, { key, files }) =>
        field.send(
          { kind: 'count', key, batchId: planting.id, on, lookedAt, alive: countOf(alive) },
          await preparePhotos(files?.photos),
        )
      }
      done={({ heldBecause }: FieldReceipt) => t(heldBecause ? 'wasHeld' : 'counts.saved')}
    />
  );
}
