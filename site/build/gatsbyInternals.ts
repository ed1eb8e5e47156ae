import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/** For each of our files that leans on Gatsby's own code: the text that it needs there, by file. */
export const INTERNALS: Record<string, Record<string, string[]>> = {
  'site/app/fallbackPaths.ts': {
    'gatsby/cache-dir/production-app.js': ['new ProdLoader(asyncRequires, matchPaths,'],
    'gatsby/cache-dir/find-path.js': ['matchPaths.map(({ path, matchPath })'],
  },
  'site/app/keepAddressOnReload.ts': {
    'gatsby/cache-dir/production-app.js': ['___loader = publicLoader\n\nnavigationInit()'],
    'gatsby/cache-dir/navigation.js': ['window.___navigate = (to, options)', 'window.location = pathname\n'],
    'gatsby/cache-dir/loader.js': ['loadPage: rawPath =>', 'Error: `error`'],
    'gatsby-link/dist/index.modern.mjs': ['window.___navigate('],
  },
  'site/app/loadByPath.ts': {
    'gatsby/cache-dir/loader.js': [
      'loadPageSync: (rawPath',
      'hovering: rawPath',
      'export default publicLoader',
    ],
    'gatsby/cache-dir/ensure-resources.js': ['loader.loadPageSync(location.pathname + location.search'],
  },
  'site/app/keepPlace.ts': {
    'gatsby-react-router-scroll/session-storage.js': ['"@@scroll|"', 'stateKeyBase + "|" + key'],
  },
  'site/gatsby-browser.tsx': {
    'gatsby/cache-dir/route-announcer-props.js': ['id: `gatsby-announcer`'],
  },
  'site/gatsby-ssr.tsx': {
    'gatsby/cache-dir/static-entry.js': ['key={`script-loader`}', '`/*<![CDATA[*/window.pagePath='],
    'gatsby/cache-dir/production-app.js': [
      'const { pagePath, location: browserLoc } = window',
      'window.pageData)',
    ],
  },
  'site/build/fetchAhead.ts': {
    'gatsby/cache-dir/loader.js': ['/page-data/app-data.json'],
  },
  'site/errors/sentry.ts': {
    'gatsby/cache-dir/production-app.js': ['window.___webpackCompilationHash'],
  },
  'site/build/hooks.ts': {
    'gatsby-plugin-react-i18next/dist/plugin/onCreatePage.js': [".i18n) === 'object'"],
  },
};

export function mismatch(ours: string, detail: string): Error {
  return new Error(`${ours} no longer matches Gatsby: ${detail}. See "Tricks" in docs/site.md.`);
}

/** Reads the installed packages, so that no cache can hide a change in them. */
export function requireInternals(packages = 'node_modules'): void {
  for (const [ours, files] of Object.entries(INTERNALS)) {
    for (const [file, texts] of Object.entries(files)) {
      const source = readFileSync(join(packages, file), 'utf8');
      const missing = texts.find((text) => !source.includes(text));
      if (missing) throw mismatch(ours, `${file} lacks ${JSON.stringify(missing)}`);
    }
  }
}
