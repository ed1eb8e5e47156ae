import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { isInQueue } from '@arbolitos/domain/life/story.ts';
import { useTranslation } from 'react-i18next';

/** The name that its donor gave it. Most trees have none, and are called after their project. */
export function useTreeName(tree: PublicTree, projects: ProjectName[]): string {
  const { t } = useTranslation('treeStory');
  const project = projects.find(({ slug }) => slug === tree.projectSlug)?.name;
  if (tree.name) return tree.name;
  return project ? t(isInQueue(tree) ? 'name.for' : 'name.in', { project }) : t('name.bare');
}
