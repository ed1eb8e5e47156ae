import type { ReactElement } from 'react';

export function CfdiDrop(): ReactElement {
  return <></>;
}
