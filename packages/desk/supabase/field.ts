import type { FieldDesk } from '../port/field.ts';
import type { Connection } from './Connection.ts';

export function createField(_connection: Connection): FieldDesk {
  return {} as FieldDesk;
}
