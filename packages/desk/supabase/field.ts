import { COUNT_PHOTOS_MAX } from '@arbolitos/domain/life/limits.ts';
import { DeskError } from '../port/errors.ts';
import { fieldBatchSchema, fieldReceiptSchema, fieldTreeSchema, type FieldDesk } from '../port/field.ts';
import type { Connection } from './Connection.ts';

export function createField({ list, upload }: Connection): FieldDesk {
  return {
    batches: list('desk_field_batches', fieldBatchSchema),
    trees: list('desk_field_trees', fieldTreeSchema),
    async send(entry, photos) {
      if (photos.length > COUNT_PHOTOS_MAX) throw new DeskError('invalid');
      const files = Object.fromEntries(photos.map((photo, index) => [`photo${index}`, photo]));
      return upload('field', { entry: JSON.stringify(entry), ...files }, fieldReceiptSchema);
    },
  };
}
