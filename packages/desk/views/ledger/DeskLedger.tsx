import type { ReactElement } from 'react';

export function DeskLedger(): ReactElement {
  return <></>;
}
