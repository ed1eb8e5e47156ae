import type { ReactElement } from 'react';

export function FieldQueue(): ReactElement {
  return <></>;
}
