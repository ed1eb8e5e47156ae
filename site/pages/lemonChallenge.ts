import type { ChallengeScreenProps } from '@arbolitos/ui/screens/ChallengeScreen/ChallengeScreen.tsx';
import { definePage } from '../build/definePage.ts';
import { editionProps, editionsAhead } from '../build/editionProps.ts';

export default definePage<ChallengeScreenProps>({
  route: 'lemonChallenge',
  template: 'LemonChallenge',
  namespaces: ['experiences'],
  pages: (language) => {
    const [current] = editionsAhead(language);
    const { rules, page, seo } = current;
    return [{ seo: seo.lemonChallenge, props: { ...editionProps(current, language), rules, page } }];
  },
});
