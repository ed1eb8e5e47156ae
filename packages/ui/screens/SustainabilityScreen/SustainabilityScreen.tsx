import type { SustainabilityPage } from '@arbolitos/domain/content/sustainability.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { GoalList } from '../../sections/about/GoalList/GoalList.tsx';
import { NextStep } from '../../sections/layout/NextStep/NextStep.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface SustainabilityScreenProps extends ScreenProps {
  /** The page's heading, its goals and its closing call. */
  page: SustainabilityPage;
}

/** The Sustainable Development Goals behind the work, then the way to the projects. */
export function SustainabilityScreen({ organization, page }: SustainabilityScreenProps): ReactElement {
  const path = usePath();
  return (
    <PageLayout organization={organization} route="sustainability">
      <PageHeader {...page.intro} />
      <GoalList {...page.goals} />
      <NextStep {...page.closing} href={path('projects')} />
    </PageLayout>
  );
}
