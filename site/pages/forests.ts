import { forestPictures } from '@arbolitos/content-loader/generated/forestPictures.ts';
import type { ForestPicture } from '@arbolitos/domain/content/forestPictures.ts';
import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { definePage } from '../build/definePage.ts';

export interface ForestsContent extends ScreenProps {
  pictures: ForestPicture[];
}

export default definePage<ForestsContent>({
  route: 'forests',
  template: 'Forests',
  namespaces: ['forests', 'forestPage'],
  pages: (language) => [{ props: { pictures: forestPictures[language] } }],
});
