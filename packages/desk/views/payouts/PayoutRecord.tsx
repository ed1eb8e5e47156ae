import type { ReactElement } from 'react';

export function PayoutRecord({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
