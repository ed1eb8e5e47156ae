import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import { definePage } from '../build/definePage.ts';
import { donorProps } from '../build/donorPage.ts';

export default definePage<DonorScreenContent>({
  route: 'myGifts',
  template: 'MyGifts',
  namespaces: ['receipt', 'trees', 'giving', 'presentStatus', 'map'],
  pages: (language) => [{ props: donorProps('myGifts', language), unlisted: true }],
});
