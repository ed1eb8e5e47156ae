import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ButtonLink } from '../../primitives/ButtonLink/ButtonLink.tsx';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { ForestInvitation } from '../../sections/forests/ForestInvitation/ForestInvitation.tsx';
import { ForestList, type ForestListProps } from '../../sections/forests/ForestList/ForestList.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface ForestsScreenProps extends ScreenProps, ForestListProps {}

/** The public forests, and the invitation to open one. */
export function ForestsScreen({ organization, ...list }: ForestsScreenProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const path = usePath();
  return (
    <PageLayout organization={organization} route="forests">
      <PageHeader title={t('list.title')} subtitle={t('list.subtitle')}>
        <ButtonLink variant="primary" href={path('newForest')}>
          {t('invitation.own')}
        </ButtonLink>
      </PageHeader>
      <ForestList {...list} />
      <ForestInvitation />
    </PageLayout>
  );
}
