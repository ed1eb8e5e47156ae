import { ROUTES } from '@arbolitos/domain/routes.ts';
import { definePage } from '../build/definePage.ts';
import { shellSlugOf } from '../fallbacks.ts';

export default definePage({
  route: 'article',
  template: 'PublishedArticle',
  namespaces: ['article'],
  pages: (language) => [{ slug: shellSlugOf('article'), fallbackFor: ROUTES.article[language], props: {} }],
});
