import type { ReactElement } from 'react';

export function DeskDonors(): ReactElement {
  return <></>;
}
