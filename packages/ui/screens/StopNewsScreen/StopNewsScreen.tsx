import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { NewsChoice, type NewsChoiceProps } from '../../sections/giving/NewsChoice/NewsChoice.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface StopNewsScreenProps extends ScreenProps, NewsChoiceProps {}

/** The page that the link at the foot of a donor's news opens. */
export function StopNewsScreen({ organization, ...props }: StopNewsScreenProps): ReactElement {
  const { t } = useTranslation('newsChoice');
  return (
    <PageLayout organization={organization} route="stopNews">
      <PageHeader title={t('title')} />
      <Section narrow>
        <NewsChoice {...props} />
      </Section>
    </PageLayout>
  );
}
