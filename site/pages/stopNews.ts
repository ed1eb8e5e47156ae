import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<ScreenProps>({
  route: 'stopNews',
  template: 'StopNews',
  namespaces: ['newsChoice'],
  pages: () => [{ props: {}, unlisted: true }],
});
