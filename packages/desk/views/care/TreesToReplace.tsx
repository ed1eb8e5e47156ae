import type { ReactElement } from 'react';

export function TreesToReplace(): ReactElement {
  return <></>;
}
