import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import { definePage } from '../build/definePage.ts';
import { donorProps } from '../build/donorPage.ts';

export default definePage<DonorScreenContent>({
  route: 'gift',
  template: 'Gift',
  namespaces: ['trees', 'giving', 'map'],
  pages: (language) => [{ props: donorProps('gift', language), unlisted: true }],
});
