import { findSpecies, type SpeciesNote } from '@arbolitos/domain/content/species.ts';
import type { TreeProject } from '@arbolitos/domain/content/treeProject.ts';
import type { PublicTree } from '@arbolitos/domain/donations/api.ts';
import { isStanding } from '@arbolitos/domain/life/story.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../primitives/Section/Section.tsx';
import { PageLayout, type ScreenProps } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { Leaderboard, type LeaderboardProps } from '../../sections/trees/Leaderboard/Leaderboard.tsx';
import { TreeFinder, type TreeFinderProps } from '../../sections/trees/TreeFinder/TreeFinder.tsx';
import { TreeHero } from '../../sections/trees/TreeHero/TreeHero.tsx';
import { TreeInvitation } from '../../sections/trees/TreeInvitation/TreeInvitation.tsx';
import { TreePlace } from '../../sections/trees/TreePlace/TreePlace.tsx';
import { TreeSpecies } from '../../sections/trees/TreeSpecies/TreeSpecies.tsx';
import { TreeStatus } from '../../sections/trees/TreeStatus/TreeStatus.tsx';
import { TreeTimeline } from '../../sections/trees/TreeTimeline/TreeTimeline.tsx';

export interface TreeScreenProps
  extends ScreenProps, LeaderboardProps, Pick<TreeFinderProps, 'origin' | 'onSearch' | 'onSendLink'> {
  /** The tree, as anyone with its ID may see it. */
  tree: PublicTree;
  /** The projects, with the picture and the planting months of those that have them. */
  projects: TreeProject[];
  /** The species that there is something to tell of. */
  species: SpeciesNote[];
  /** Draws only the first screen, so that a slow phone shows the tree's name sooner. Take it back straight after. */
  isArriving?: boolean;
}

// It shares the space under the invitation, which has the same ground.
const Finding = styled(Section)`
  padding-top: 0;
`;

// Keeps the footer out of sight.
const Rest = styled.div`
  height: 100vh;
`;

/** One tree's own page, which a link to it opens: how it is, its life, its place and its species. */
export function TreeScreen({
  organization,
  tree,
  projects,
  species,
  origin,
  onSearch,
  onSendLink,
  isArriving,
  ...leaderboard
}: TreeScreenProps): ReactElement {
  const project = projects.find(({ slug }) => slug === tree.projectSlug);
  const note = findSpecies(species, tree.species);
  return (
    <PageLayout organization={organization} route="myTrees">
      <article>
        <TreeHero tree={tree} species={note} projects={projects} origin={origin} />
        {isArriving ? (
          <Rest />
        ) : (
          <>
            <TreeStatus tree={tree} project={project} form={note?.form} />
            <TreeTimeline tree={tree} projects={projects} />
            <TreePlace tree={tree} project={project} />
            {note && <TreeSpecies species={note} />}
            <TreeInvitation project={project} isStanding={isStanding(tree)} />
          </>
        )}
      </article>
      {!isArriving && (
        <>
          <Finding>
            <TreeFinder
              projects={projects}
              origin={origin}
              onSearch={onSearch}
              onSendLink={onSendLink}
              formOnly
            />
          </Finding>
          <Leaderboard {...leaderboard} />
        </>
      )}
    </PageLayout>
  );
}
