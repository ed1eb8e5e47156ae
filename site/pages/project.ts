import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { projectSummary } from '@arbolitos/domain/content/project.ts';
import type { ProjectScreenProps } from '@arbolitos/ui/screens/ProjectScreen/ProjectScreen.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<ProjectScreenProps>({
  route: 'project',
  template: 'Project',
  namespaces: ['project', 'projects', 'figures', 'survival'],
  pages: (language) =>
    projects[language].map((project, index, all) => ({
      slug: project.slug,
      seo: {
        title: `${project.name}, ${project.state}`,
        description: `${project.title}. ${project.subtitle}`,
        picture: project.picture,
      },
      props: {
        project,
        others: [...all.slice(index + 1), ...all.slice(0, index)].slice(0, 3).map(projectSummary),
      },
    })),
});
