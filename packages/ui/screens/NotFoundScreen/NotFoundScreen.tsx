import type { ReactElement } from 'react';
import { NotFound, type NotFoundProps } from '../../sections/layout/NotFound/NotFound.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface NotFoundScreenProps extends ScreenProps, NotFoundProps {}

/** The page for an address that does not exist. */
export function NotFoundScreen({ organization, intro }: NotFoundScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="notFound">
      <NotFound intro={intro} />
    </PageLayout>
  );
}
