import type { ReactElement } from 'react';

export function FieldWork({ id }: { id: string }): ReactElement {
  return <>{id}</>;
}
