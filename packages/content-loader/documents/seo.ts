import type { SeoByRoute } from '@arbolitos/domain/content/page.ts';
import { ROUTE_KEYS, type RouteKey } from '@arbolitos/domain/routes.ts';
import { defineDocument } from '../defineDocument.ts';

export default defineDocument<SeoByRoute>({
  type: { name: 'SeoByRoute', from: 'page.ts' },
  source: 'pages/seo.yml',
  schema: (f) => {
    const page = f.object({ title: f.text, description: f.text, picture: f.sharePicture });
    return f.object(
      Object.fromEntries(ROUTE_KEYS.map((route) => [route, page])) as Record<RouteKey, typeof page>,
    );
  },
});
