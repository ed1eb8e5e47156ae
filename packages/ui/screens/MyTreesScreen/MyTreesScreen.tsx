import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { PageHeader } from '../../primitives/PageHeader/PageHeader.tsx';
import { Section } from '../../primitives/Section/Section.tsx';
import { PageLayout } from '../../sections/layout/PageLayout/PageLayout.tsx';
import { Leaderboard, type LeaderboardProps } from '../../sections/trees/Leaderboard/Leaderboard.tsx';
import { TreeFinder, type TreeFinderProps } from '../../sections/trees/TreeFinder/TreeFinder.tsx';
import { space } from '../../tokens/tokens.ts';
import type { DonorScreenContent } from '../donorScreen.ts';
import { OpeningTree } from './OpeningTree.tsx';

export interface MyTreesScreenProps extends DonorScreenContent, TreeFinderProps, LeaderboardProps {
  /** A link to a tree is being opened, so the page holds that tree's place and shows no search. */
  isOpeningTree?: boolean;
}

const Finding = styled(Section)`
  padding-top: ${space[5]};
`;

/** The page where anyone finds a tree by its ID, above the leaderboard. */
export function MyTreesScreen({
  organization,
  intro,
  donors,
  onRetry,
  donorType,
  onDonorTypeChange,
  isOpeningTree,
  ...finder
}: MyTreesScreenProps): ReactElement {
  return (
    <PageLayout organization={organization} route="myTrees">
      <OpeningTree isKnown={isOpeningTree} />
      {!isOpeningTree && (
        <>
          {' '}
          <PageHeader {...intro} />
          <Finding>
            <TreeFinder {...finder} />
          </Finding>
          <Leaderboard
            donors={donors}
            onRetry={onRetry}
            donorType={donorType}
            onDonorTypeChange={onDonorTypeChange}
          />
        </>
      )}{' '}
    </PageLayout>
  );
}
