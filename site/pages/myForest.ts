import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { MyForestScreenContent } from '@arbolitos/ui/screens/MyForestScreen/MyForestScreen.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<MyForestScreenContent>({
  route: 'myForest',
  template: 'MyForest',
  namespaces: ['personalForest', 'forests', 'forestPage'],
  pages: (language) => [{ props: { pictures: forestPictures[language] }, unlisted: true }],
});
