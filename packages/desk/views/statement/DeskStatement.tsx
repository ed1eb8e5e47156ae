import type { ReactElement } from 'react';

export function DeskStatement(): ReactElement {
  return <></>;
}
