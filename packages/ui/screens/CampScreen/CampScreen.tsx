import type { CampPage } from '@arbolitos/domain/content/camp.ts';
import type { ReactElement } from 'react';
import { Section } from '../../primitives/Section/Section.tsx';
import { CampAlbum } from '../../sections/experiences/CampAlbum/CampAlbum.tsx';
import { CampHero } from '../../sections/experiences/CampHero/CampHero.tsx';
import { CampProgram } from '../../sections/experiences/CampProgram/CampProgram.tsx';
import { EnquiryBanner } from '../../sections/experiences/EnquiryBanner/EnquiryBanner.tsx';
import { ExperienceIntro } from '../../sections/experiences/ExperienceIntro/ExperienceIntro.tsx';
import { KeyFacts } from '../../sections/experiences/KeyFacts/KeyFacts.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface CampScreenProps extends ScreenProps {
  /** The page's texts and pictures. */
  camp: CampPage;
}

/** Lemon Camp: a few days of camping, planting and learning for a company's team. */
export function CampScreen({ organization, camp }: CampScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="lemonCamp">
      <CampHero hero={camp.hero} />
      <CampAlbum intro={camp.intro} pictures={camp.pictures} />
      <Section>
        <ExperienceIntro passage={camp.companies}>
          <KeyFacts {...camp.details} surface="sage" />
        </ExperienceIntro>
      </Section>
      <CampProgram program={camp.program} />
      <EnquiryBanner enquiry={camp.enquiry} contact={organization.contact} />
    </PageLayout>
  );
}
