import type { Project, ProjectSummary } from '@arbolitos/domain/content/project.ts';
import type { ReactElement } from 'react';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { MoreProjects } from '../../sections/projects/MoreProjects/MoreProjects.tsx';
import { PlaceFacts } from '../../sections/projects/PlaceFacts/PlaceFacts.tsx';
import { ProjectCommunity } from '../../sections/projects/ProjectCommunity/ProjectCommunity.tsx';
import {
  ProjectFigures,
  type ProjectFiguresProps,
} from '../../sections/projects/ProjectFigures/ProjectFigures.tsx';
import { ProjectGallery } from '../../sections/projects/ProjectGallery/ProjectGallery.tsx';
import { ProjectHero } from '../../sections/projects/ProjectHero/ProjectHero.tsx';
import { ProjectIntro } from '../../sections/projects/ProjectIntro/ProjectIntro.tsx';
import { ProjectLocation } from '../../sections/projects/ProjectLocation/ProjectLocation.tsx';
import { ProjectObjectives } from '../../sections/projects/ProjectObjectives/ProjectObjectives.tsx';

export interface ProjectScreenProps extends ScreenProps {
  /** The project. */
  project: Project;
  /** Up to three to offer next. */
  others: ProjectSummary[];
  /** Fetches a project's figures and latest plantings. Without it, the page leaves them out. */
  loadFigures?: ProjectFiguresProps['load'];
}

/** One project: its place, objectives, people, map, work and figures. */
export function ProjectScreen({
  organization,
  project,
  others,
  loadFigures,
}: ProjectScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="project" slug={project.slug}>
      <ProjectHero project={project} />
      <ProjectObjectives codes={project.objectives} />
      <ProjectIntro project={project} />
      <PlaceFacts project={project} />
      <ProjectCommunity community={project.community} />
      <ProjectLocation project={project} />
      <ProjectGallery work={project.work} />
      {loadFigures && <ProjectFigures key={project.slug} slug={project.slug} load={loadFigures} />}
      <MoreProjects projects={others} />
    </PageLayout>
  );
}
