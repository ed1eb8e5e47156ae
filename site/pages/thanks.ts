import type { DonorScreenContent } from '@arbolitos/ui/screens/donorScreen.ts';
import { definePage } from '../build/definePage.ts';
import { donorProps } from '../build/donorPage.ts';

export default definePage<DonorScreenContent>({
  route: 'thanks',
  template: 'Thanks',
  namespaces: ['receipt', 'trees', 'giving', 'presentStatus'],
  pages: (language) => [{ props: donorProps('thanks', language), unlisted: true }],
});
