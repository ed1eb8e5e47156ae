import type { ReactElement } from 'react';

export function FieldCount({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
