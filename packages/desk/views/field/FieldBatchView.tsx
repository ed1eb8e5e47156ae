import type { ReactElement } from 'react';

export function FieldBatchView({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
