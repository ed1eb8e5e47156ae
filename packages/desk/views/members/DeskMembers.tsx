import type { ReactElement } from 'react';

export function DeskMembers(): ReactElement {
  return <></>;
}
