import type { ReactElement } from 'react';

export function HeldRecords(): ReactElement {
  return <></>;
}
