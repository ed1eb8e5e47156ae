import type { ArticleSummary } from '@arbolitos/domain/content/article.ts';
import { HOME_PARTNER_COUNT, type HomePage } from '@arbolitos/domain/content/home.ts';
import type { Partner } from '@arbolitos/domain/content/partner.ts';
import type { ProjectSummary } from '@arbolitos/domain/content/project.ts';
import type { LoadState } from '@arbolitos/domain/loadState.ts';
import type { ReactElement, ReactNode } from 'react';
import { usePath } from '../../provider/UiContext.ts';
import { BlogTeaser } from '../../sections/blog/BlogTeaser/BlogTeaser.tsx';
import { GiftOptions } from '../../sections/giving/GiftOptions/GiftOptions.tsx';
import { Achievements } from '../../sections/home/Achievements/Achievements.tsx';
import { Activities } from '../../sections/home/Activities/Activities.tsx';
import { ClosingBanner } from '../../sections/home/ClosingBanner/ClosingBanner.tsx';
import { Hero } from '../../sections/home/Hero/Hero.tsx';
import { PartnerLogos } from '../../sections/home/PartnerLogos/PartnerLogos.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import {
  ProjectCarousel,
  type ProjectCarouselProps,
} from '../../sections/projects/ProjectCarousel/ProjectCarousel.tsx';

export interface HomeScreenContent extends ScreenProps {
  /** The page's own texts and pictures. */
  page: HomePage;
  /** Every project. */
  projects: ProjectSummary[];
  /** The partners; the first six are shown. */
  partners: Partner[];
  /** The newest articles built into the site. */
  articles: ArticleSummary[];
}

export interface HomeScreenProps
  extends HomeScreenContent, Pick<ProjectCarouselProps, 'country' | 'onCountryChange'> {
  /** The newest articles of the database. */
  published: LoadState<ArticleSummary[]>;
  /** The running campaign: a `FeaturedForest`. */
  featured?: ReactNode;
}

/** The home page: what the organisation does, has done and needs. */
export function HomeScreen({
  organization,
  page,
  projects,
  partners,
  articles,
  published,
  featured,
  country,
  onCountryChange,
}: HomeScreenProps): ReactElement {
  const path = usePath();
  return (
    <PageLayout organization={organization} route="home">
      <Hero {...page.hero} href={path('contact')} />
      <Activities heading={page.activities} items={page.activities.items} />
      {featured}
      <Achievements heading={page.achievements} figures={organization.figures} />
      <GiftOptions heading={page.gifts} options={page.gifts.options} />
      <ProjectCarousel
        heading={page.projects}
        projects={projects}
        country={country}
        onCountryChange={onCountryChange}
      />
      <PartnerLogos heading={page.partners} partners={partners.slice(0, HOME_PARTNER_COUNT)} />
      <BlogTeaser heading={page.blog} builtIn={articles} published={published} />
      <ClosingBanner {...page.closing} href={path('donate')} />
    </PageLayout>
  );
}
