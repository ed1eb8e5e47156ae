import type { ScreenProps } from '@arbolitos/ui/sections/layout/PageLayout/PageLayout.tsx';
import { definePage } from '../build/definePage.ts';

export default definePage<ScreenProps>({
  route: 'updates',
  template: 'Updates',
  namespaces: ['updates'],
  pages: () => [{ props: {}, unlisted: true }],
});
