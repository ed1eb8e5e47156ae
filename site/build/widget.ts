import { generatedFolder } from '@arbolitos/content-loader/contentFolders.ts';
import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { WIDGET_PATHS } from '@arbolitos/domain/forests/widget.ts';
import { LANGUAGES } from '@arbolitos/domain/language.ts';
import { widgetPage } from '@arbolitos/ui/widget/widgetPage.ts';
import { createHash } from 'node:crypto';
import { resolve } from 'node:path';
import { widgetLinks } from '../widget/links.ts';
import { bundle } from './bundle.ts';

const BACKEND_VARIABLES = ['GATSBY_SUPABASE_URL', 'GATSBY_SUPABASE_PUBLISHABLE_KEY'];

/** The widget's page in each language and its script, by address. */
export function widgetFiles(): Record<string, string> {
  const code = bundle({
    entryPoints: ['site/widget/widget.ts'],
    define: Object.fromEntries(
      BACKEND_VARIABLES.map((name) => [`process.env.${name}`, JSON.stringify(process.env[name] ?? '')]),
    ),
    // Only forms load it, and esbuild would put it in all the same.
    external: ['@supabase/supabase-js'],
    alias: { '@arbolitos/content-loader/generated': resolve(generatedFolder()) },
  });
  const script = `/widget-${createHash('sha1').update(code).digest('hex').slice(0, 20)}.js`;
  const pages = LANGUAGES.map((language) => [
    `${WIDGET_PATHS[language]}/index.html`,
    widgetPage({
      language,
      organizationName: organization[language].name,
      state: { status: 'loading' },
      links: widgetLinks(language),
      script,
    }),
  ]);
  return { [script]: code, ...Object.fromEntries(pages) };
}
