import type { ReactElement } from 'react';

export function UninvoicedPayments(): ReactElement {
  return <></>;
}
