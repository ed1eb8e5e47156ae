import type { LegalPage } from '@arbolitos/domain/content/legal.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { LegalText } from '../../sections/about/LegalText/LegalText.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface LegalScreenProps extends ScreenProps {
  /** Which of the legal pages this is. */
  route: 'privacy' | 'cookies';
  /** Its heading, gist and clauses. */
  page: LegalPage;
}

/** The privacy notice or the cookie policy. */
export function LegalScreen({
  organization,
  route,
  page: { intro, ...text },
}: LegalScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route={route}>
      <PageHeader {...intro} />
      <LegalText {...text} organization={organization} />
    </PageLayout>
  );
}
