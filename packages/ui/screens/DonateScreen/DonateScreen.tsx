import type { DonatePage, ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { ReactElement, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Container } from '../../primitives/Container/Container.tsx';
import { Link } from '../../primitives/Link/Link.tsx';
import { usePath } from '../../provider/UiContext.ts';
import { AlliedCompany } from '../../sections/giving/AlliedCompany/AlliedCompany.tsx';
import { DonationWizard, type DonationFlow } from '../../sections/giving/DonationWizard/DonationWizard.tsx';
import { GiftJourney } from '../../sections/giving/GiftJourney/GiftJourney.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { space } from '../../tokens/tokens.ts';
import { ForestPlace } from './ForestPlace.ts';
import { LowHeader } from './LowHeader.tsx';

export interface DonateScreenContent extends ScreenProps {
  /** The page's texts and pictures. */
  page: DonatePage;
  /** The projects that a donor can choose from. */
  projects: ProjectName[];
}

export interface DonateScreenProps extends DonateScreenContent, Omit<DonationFlow, 'projects'> {
  /** Says which `forest` the gift is for: a `ChosenForest`. */
  forestNote?: ReactNode;
  /** The running campaign: a `FeaturedForest`. */
  featured?: ReactNode;
}

const Giving = styled(Container)`
  padding-block: ${space[2]} calc(${space.section} + ${space[5]});

  > p {
    margin-top: ${space[6]};
    text-align: center;
  }
`;

/** The donation page: the three ways to give, what happens next, and the invitation to companies. */
export function DonateScreen({
  organization,
  page,
  forestNote,
  featured,
  ...flow
}: DonateScreenProps): ReactElement {
  const { t } = useTranslation('donate');
  const path = usePath();
  return (
    <PageLayout organization={organization} route="donate">
      <LowHeader {...page.hero} />
      <Giving>
        <ForestPlace data-known={flow.forest}>{forestNote}</ForestPlace>
        <DonationWizard cards={page.cards} organizationName={organization.legalName} {...flow} />
        <p>
          <Link href={path('present')}>{t('asPresent')}</Link>
        </p>
      </Giving>
      {featured}
      <GiftJourney {...page.journey} />
      <AlliedCompany {...page.company} />
    </PageLayout>
  );
}
