import type { LinksPage } from '@arbolitos/domain/content/links.ts';
import { PARENT_ROUTES, ROUTE_KEYS } from '@arbolitos/domain/routes.ts';
import { defineDocument } from '../defineDocument.ts';
import { linkToEdition } from '../editions/linkToEdition.ts';

// A detail page has no address without its slug.
const PAGES = ROUTE_KEYS.filter((route) => !PARENT_ROUTES[route]);

export default defineDocument<LinksPage>({
  type: { name: 'LinksPage', from: 'links.ts' },
  source: 'pages/links.yml',
  schema: (f, context) =>
    f.object({
      intro: f.object({ title: f.text, subtitle: f.text }),
      signpost: f.object({
        title: f.text,
        signs: f.list(
          f.object({ page: f.oneOf(PAGES), label: f.text }).transform((sign) => linkToEdition(sign, context)),
        ),
      }),
      resources: f.object({ title: f.text, intro: f.text }),
    }),
});
