import type { AboutPage } from '@arbolitos/domain/content/about.ts';
import type { Partner } from '@arbolitos/domain/content/partner.ts';
import type { ReactElement } from 'react';
import { CountriesMap } from '../../sections/about/CountriesMap/CountriesMap.tsx';
import { PartnerCarousel } from '../../sections/about/PartnerCarousel/PartnerCarousel.tsx';
import { StatementHero } from '../../sections/about/StatementHero/StatementHero.tsx';
import { TeamPicture } from '../../sections/about/TeamPicture/TeamPicture.tsx';
import { Timeline } from '../../sections/about/Timeline/Timeline.tsx';
import { ValuesGrid } from '../../sections/about/ValuesGrid/ValuesGrid.tsx';
import { Vision } from '../../sections/about/Vision/Vision.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';

export interface AboutScreenProps extends ScreenProps {
  /** The page's words, pictures and map. */
  page: AboutPage;
  /** Every partner, for the carousel. */
  partners: Partner[];
}

/** Who the organisation is: its history, vision, values, partners, people and countries. */
export function AboutScreen({ organization, page, partners }: AboutScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="about">
      <StatementHero {...page.hero} />
      <Timeline {...page.history} />
      <Vision {...page.vision} />
      <ValuesGrid {...page.values} />
      <PartnerCarousel {...page.partners} partners={partners} />
      <TeamPicture {...page.team} />
      <CountriesMap {...page.presence} />
    </PageLayout>
  );
}
