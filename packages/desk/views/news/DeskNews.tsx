import type { ReactElement } from 'react';

export function DeskNews(): ReactElement {
  return <></>;
}
