import type { ReactElement } from 'react';

export function DueVisits(): ReactElement {
  return <></>;
}
