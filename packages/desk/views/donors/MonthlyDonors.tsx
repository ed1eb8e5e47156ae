import type { ReactElement } from 'react';

export function MonthlyDonors(): ReactElement {
  return <></>;
}
