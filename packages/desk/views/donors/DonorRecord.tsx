import type { ReactElement } from 'react';

export function DonorRecord({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
