import { definePage } from '../build/definePage.ts';
import { editionProps, editionsAhead } from '../build/editionProps.ts';
import type { RegisterContent } from '../templates/Register.tsx';

export default definePage<RegisterContent>({
  route: 'register',
  template: 'Register',
  namespaces: ['experiences', 'registration'],
  pages: (language) => {
    const [current, ...later] = editionsAhead(language);
    const { edition, isOver } = editionProps(current, language);
    return [
      {
        seo: current.seo.register,
        props: {
          edition,
          isOver,
          intro: current.register,
          later: later.map((pages) => ({ edition: pages.edition, intro: pages.register })),
        },
      },
    ];
  },
});
