import type { PageIntro } from '@arbolitos/domain/content/page.ts';
import type { ReactElement } from 'react';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { ProjectGrid, type ProjectGridProps } from '../../sections/projects/ProjectGrid/ProjectGrid.tsx';

export interface ProjectsScreenContent extends ScreenProps, Pick<ProjectGridProps, 'projects'> {
  /** The page's title, subtitle and picture. */
  intro: PageIntro;
}

export interface ProjectsScreenProps extends ProjectsScreenContent, ProjectGridProps {}

/** The list of all projects, with its filter by country. */
export function ProjectsScreen({ organization, intro, ...grid }: ProjectsScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="projects">
      <PageHeader {...intro} />
      <ProjectGrid {...grid} />
    </PageLayout>
  );
}
