import type { ProjectSummary } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { ProjectCard } from '../ProjectCard/ProjectCard.tsx';

export interface MoreProjectsProps {
  /** Up to three other projects. */
  projects: ProjectSummary[];
}

const Cards = styled.div`
  display: grid;
  gap: ${space[5]};

  ${media.md} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
`;

/**
 * Ends a project's page with a few others and the way to all of them.
 *
 * **Use something else** to browse by country: `ProjectCarousel`.
 *
 * **Keyboard and screen readers:** a level 2 heading, a link, and one link a card.
 */
export function MoreProjects({ projects }: MoreProjectsProps): ReactElement {
  const { t } = useTranslation('projects');
  const path = usePath();
  const aside = <ButtonLink href={path('projects')}>{t('seeAll')}</ButtonLink>;
  return (
    <Section surface="sage" ridge heading={{ title: t('more'), aside }}>
      <Cards>
        {projects.map((project) => (
          <ProjectCard key={project.slug} project={project} />
        ))}
      </Cards>
    </Section>
  );
}
