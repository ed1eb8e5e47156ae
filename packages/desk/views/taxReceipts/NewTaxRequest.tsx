import type { ReactElement } from 'react';

export function NewTaxRequest({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
