import type { ReactElement } from 'react';

export function FieldBatches(): ReactElement {
  return <></>;
}
