import type { ReactElement } from 'react';

export function DeskPayouts(): ReactElement {
  return <></>;
}
