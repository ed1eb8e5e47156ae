import type { ProjectName } from './donate.ts';
import type { Project } from './project.ts';

/** What a tree's page shows of its project. It does without whatever is left out. */
export type TreeProject = ProjectName & Partial<Pick<Project, 'state' | 'picture' | 'plantingMonths'>>;

export function treeProject({ slug, name, state, picture, plantingMonths }: Project): TreeProject {
  return { slug, name, state, picture, plantingMonths };
}
