import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { NewForestScreenContent } from '@arbolitos/ui/screens/NewForestScreen/NewForestScreen.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<NewForestScreenContent>({
  route: 'newForest',
  template: 'NewForest',
  namespaces: ['personalForest', 'donate'],
  pages: (language) => [{ props: { pictures: forestPictures[language] } }],
});
