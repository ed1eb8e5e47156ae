import { projects } from '@arbolitos/content-loader/generated/projects.ts';
import { species } from '@arbolitos/content-loader/generated/species.ts';
import { treeLink } from '@arbolitos/content-loader/generated/treeLink.ts';
import { treeProject } from '@arbolitos/domain/content/treeProject.ts';
import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import type { TreeScreenProps } from '@arbolitos/ui/screens/TreeScreen/TreeScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { donorProps } from '../build/donorPage.ts';

/** One address serves the search and each tree's own page. */
export type MyTreesContent = Omit<DonorScreenContent, 'projects'> &
  Pick<TreeScreenProps, 'projects' | 'species'>;

export default definePage<MyTreesContent>({
  route: 'myTrees',
  template: 'MyTrees',
  namespaces: ['trees', 'giving', 'treeStory', 'map', 'survival'],
  pages: (language) => [
    {
      // A static host has one head for every query, and the links that people share are those of trees.
      seo: { picture: treeLink[language] },
      props: {
        ...donorProps('myTrees', language),
        projects: projects[language].map(treeProject),
        species: species[language],
      },
    },
  ],
});
