import type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import type { TreesOnMap } from '@arbolitos/domain/life/shapes.ts';
import { isInQueue, isStanding } from '@arbolitos/domain/life/story.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { ArrowLink } from '../../../primitives/ArrowLink/ArrowLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { TreeMap } from '../TreeMap/TreeMap.tsx';

export interface TreePlaceProps {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
  /** Its project, if it has one that the site lists. */
  project?: TreeProject;
}

/**
 * Where a tree stands, on a map that says whose point it shows: the tree's, its planting's or only its project's. Nothing for a tree with no place at all.
 *
 * **Use something else** for several trees: `TreeMap`.
 *
 * **Keyboard and screen readers:** the words say all that the map shows.
 */
export function TreePlace({ tree, project }: TreePlaceProps): ReactElement | null {
  const { t } = useTranslation('treeStory');
  const path = usePath();
  const isWaiting = isInQueue(tree);
  const position = isWaiting ? undefined : tree.life?.position;
  if (!position && !project && !tree.place) return null;

  const here = { projectSlug: tree.projectSlug, trees: 1 };
  const trees: TreesOnMap = {
    points: position
      ? [{ ...here, latitude: position.latitude, longitude: position.longitude, treeId: null }]
      : [],
    unplaced: position ? [] : [here],
    waiting: 0,
  };
  const hasMap = position ?? project;
  const region = project && [project.name, project.state].filter(Boolean).join(', ');

  return (
    <Section>
      <Split $columns="5fr 7fr">
        <Stack $gap={3}>
          <SectionHeading
            eyebrow={t(
              isWaiting ? 'place.titleWaiting' : isStanding(tree) ? 'place.title' : 'place.titleDead',
            )}
            title={region ?? tree.place ?? t('place.unnamed')}
            intro={(region && tree.place) ?? undefined}
          />
          {hasMap && <p>{t(`place.${position?.of ?? (isWaiting ? 'waiting' : 'project')}`)}</p>}
          {project && <ArrowLink href={path('project', project.slug)}>{t('place.link')}</ArrowLink>}
        </Stack>
        {hasMap && (
          <TreeMap
            trees={trees}
            projects={project ? [project] : []}
            label={t('place.map')}
            roundedToMetres={tree.life?.roundedToMetres}
          />
        )}
      </Split>
    </Section>
  );
}
