import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { DonorGifts, type DonorGiftsProps } from '../../sections/giving/DonorGifts/DonorGifts.tsx';
import { PageLayout } from '../../sections/layout/PageLayout/PageLayout.tsx';
import type { DonorScreenContent } from '../donorScreen.ts';

export interface MyGiftsScreenProps extends DonorScreenContent, DonorGiftsProps {}

/** The page that a donor's expiring link opens, with all their gifts. */
export function MyGiftsScreen({ organization, intro, ...props }: MyGiftsScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="myGifts">
      <PageHeader {...intro} />
      <Section narrow>
        <DonorGifts {...props} />
      </Section>
    </PageLayout>
  );
}
