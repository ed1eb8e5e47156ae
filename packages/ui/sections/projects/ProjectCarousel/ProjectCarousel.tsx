import { countriesOf, type Country, type InCountry } from '@arbolitos/domain/content/country.ts';
import type { Heading } from '@arbolitos/domain/content/home.ts';
import { inCountry, type ProjectSummary } from '@arbolitos/domain/content/project.ts';
import { useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useCountryName } from '../../../hooks/useCountryName.ts';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Carousel } from '../../../primitives/Carousel/Carousel.tsx';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Tabs } from '../../../primitives/Tabs/Tabs.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { ProjectCard } from '../ProjectCard/ProjectCard.tsx';

export interface ProjectCarouselProps {
  /** The section's title and introduction. */
  heading: Heading;
  /** The projects of every country. */
  projects: ProjectSummary[];
  /** Adds a last tab with the projects of all countries. */
  offersAll?: boolean;
  /** The open tab, for an app that keeps it in the address. Without it, the carousel keeps its own. */
  country?: Country | 'all';
  /** Called with the tab that the visitor opens. */
  onCountryChange?: (country: Country | 'all') => void;
}

/**
 * A taste of the projects, one country at a time. Each country that has a project gets a tab.
 *
 * **Use something else** to show them all: `ProjectGrid`.
 *
 * **Keyboard and screen readers:** as `Tabs` and `Carousel`.
 */
export function ProjectCarousel({
  heading,
  projects,
  offersAll = false,
  country: shownCountry,
  onCountryChange,
}: ProjectCarouselProps): ReactElement {
  const { t } = useTranslation('projects');
  const path = usePath();
  const nameOf = useCountryName('short');
  const [selected, setSelected] = useState<Country | 'all'>();
  const select = (tab: Country | 'all'): void => {
    setSelected(tab);
    onCountryChange?.(tab);
  };

  const seeAll = (
    <ButtonLink variant="outline" href={path('projects')}>
      {t('seeAll')}
    </ButtonLink>
  );
  const empty = <Notice actions={seeAll}>{t('empty')}</Notice>;

  const tabOf = (place?: InCountry) => {
    const label = place ? nameOf(place) : t('all');
    const shown = inCountry(projects, place?.country);
    const content = shown.length ? (
      <Carousel label={label} action={seeAll}>
        {shown.map((project) => (
          <ProjectCard key={project.slug} project={project} />
        ))}
      </Carousel>
    ) : (
      empty
    );
    return { id: place?.country ?? ('all' as const), label, content };
  };
  const countries = countriesOf(projects, shownCountry === 'all' ? undefined : shownCountry);
  const tabs = [...countries, ...(offersAll ? [undefined] : [])].map(tabOf);
  const open = tabs.find(({ id }) => id === (shownCountry ?? selected)) ?? tabs[0];

  return (
    <Section heading={heading}>
      {open ? <Tabs label={t('byCountry')} tabs={tabs} selected={open.id} onSelect={select} /> : empty}
    </Section>
  );
}
