import type { ReactElement } from 'react';

export function NewIncome(): ReactElement {
  return <></>;
}
