import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import {
  UpdatesChoice,
  type UpdatesChoiceProps,
} from '../../sections/giving/UpdatesChoice/UpdatesChoice.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface UpdatesScreenProps extends ScreenProps, UpdatesChoiceProps {}

/** The page on which a person confirms or withdraws their consent to the organisation's updates. */
export function UpdatesScreen({ organization, ...props }: UpdatesScreenProps): ReactElement {
  const { t } = useTranslation('updates');
  return (
    <PageLayout organization={organization} route="updates">
      <PageHeader title={t('title')} />
      <Section narrow>
        <UpdatesChoice {...props} />
      </Section>
    </PageLayout>
  );
}
