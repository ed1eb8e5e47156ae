import { answerOf } from '@arbolitos/domain/donations/answer.ts';
import { useAsync } from '@arbolitos/ui/hooks/useAsync.ts';
import {
  MyTreesScreen,
  type MyTreesScreenProps,
} from '@arbolitos/ui/screens/MyTreesScreen/MyTreesScreen.tsx';
import { OPENING_TREE } from '@arbolitos/ui/screens/MyTreesScreen/OpeningTree.tsx';
import { graphql } from 'gatsby';
import type { ReactElement } from 'react';
import { QueryMark } from '../app/QueryMark.tsx';
import { useQueryParam } from '../app/useQueryParam.ts';
import { askDonations } from '../backend/donations.ts';
import { loadLeaderboard } from '../backend/trees.ts';
import type { TemplateProps } from '../pageContext.ts';
import type { MyTreesContent } from '../pages/myTrees.ts';
import { TreePage } from '../tree/TreePage.tsx';
import { useTreeSearch } from '../tree/useTreeSearch.ts';

export default function MyTrees({
  pageContext: {
    props: { intro, species, ...content },
    language,
  },
  location,
}: TemplateProps<MyTreesContent>): ReactElement {
  const { shown, isOpening, search, onSearch } = useTreeSearch(language, location.key);
  const { state: donors, retry: retryDonors } = useAsync(loadLeaderboard);
  const [tab, setTab] = useQueryParam('tab');

  const shared: Omit<MyTreesScreenProps, 'intro'> = {
    ...content,
    origin: location.origin,
    donors,
    donorType: tab === 'company' ? tab : 'person',
    onDonorTypeChange: (type) => setTab(type === 'company' ? type : undefined),
    onSearch,
    onRetry: retryDonors,
    onSendLink: (email) => answerOf(askDonations('gifts-link', { email, language })),
  };

  if (shown) return <TreePage {...shared} tree={shown} species={species} />;
  return (
    <>
      <QueryMark parameter="id" attribute={OPENING_TREE} />
      <MyTreesScreen {...shared} intro={intro} search={search} isOpeningTree={isOpening} />
    </>
  );
}

export { Head } from '../app/Head.tsx';

export const query = graphql`
  query ($language: String!, $namespaces: [String!]!) {
    ...Words
  }
`;
