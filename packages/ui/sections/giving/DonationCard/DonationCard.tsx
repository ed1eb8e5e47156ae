import type { DonationCardContent } from '@arbolitos/domain/content/donate.ts';
import type { ReactElement } from 'react';
import { DonationWizard, type DonationFlow } from '../DonationWizard/DonationWizard.tsx';

export interface DonationCardProps extends DonationFlow {
  /** Which way to give, with its title, promises and picture. */
  card: DonationCardContent;
}

/**
 * One way to give, with both of its steps. It needs only props and callbacks, so it can stand in any React app.
 *
 * **Use something else** for several cards on a page: `DonationWizard`, where they share the donor's details.
 *
 * **Keyboard and screen readers:** as `DonationWizard`.
 */
export function DonationCard({ card, ...flow }: DonationCardProps): ReactElement {
  return <DonationWizard cards={[card]} {...flow} />;
}
