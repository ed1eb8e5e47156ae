import type { FieldDesk } from '../port/field.ts';

export function fakeField(): FieldDesk {
  return {} as FieldDesk;
}
