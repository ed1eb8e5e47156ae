import type { PresentPage } from '@arbolitos/domain/content/present.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { GiftJourney } from '../../sections/giving/GiftJourney/GiftJourney.tsx';
import { PresentForm, type PresentFormProps } from '../../sections/giving/PresentForm/PresentForm.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { space } from '../../tokens/tokens.ts';

export interface PresentScreenContent extends ScreenProps {
  /** The page's texts and picture. */
  page: PresentPage;
}

export interface PresentScreenProps extends PresentScreenContent, PresentFormProps {}

const Buying = styled(Container)`
  padding-block: ${space[5]} calc(${space.section} + ${space[5]});
`;

/** The page on which a gift code is bought for someone, and what becomes of it. */
export function PresentScreen({ organization, page, ...form }: PresentScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="present">
      <PageHeader {...page.hero} />
      <Buying>
        <PresentForm {...form} />
      </Buying>
      <GiftJourney {...page.journey} />
    </PageLayout>
  );
}
