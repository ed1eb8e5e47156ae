import type { GatsbyConfig } from 'gatsby';
import { resolve } from 'node:path';
import { contentFolders, generatedFolder } from './packages/content-loader/contentFolders';
import { DEFAULT_LANGUAGE, LANGUAGES } from './packages/domain/language';
import { i18nOptions } from './packages/ui/provider/i18nOptions';

const config: GatsbyConfig = {
  trailingSlash: 'never',
  jsxRuntime: 'automatic',
  // With none named, Gatsby installs Netlify's there, which moves our fallback pages and adds rules of its own.
  adapter: { name: 'static files', adapt: () => undefined },
  plugins: [
    // Before the i18next plugin: later plugins wrap earlier ones, and ours needs its words.
    { resolve: resolve('site') },
    {
      resolve: 'gatsby-plugin-react-i18next',
      options: {
        languages: LANGUAGES,
        defaultLanguage: DEFAULT_LANGUAGE,
        redirect: false,
        verbose: false,
        trailingSlash: 'never',
        i18nextOptions: i18nOptions,
      },
    },
    {
      resolve: 'gatsby-source-filesystem',
      options: {
        name: 'locale',
        path: resolve(generatedFolder(), 'locales'),
      },
    },
    ...contentFolders().map((path) => ({
      resolve: 'gatsby-source-filesystem',
      options: { name: 'content', path },
    })),
    'gatsby-plugin-image',
    'gatsby-plugin-sharp',
    'gatsby-transformer-sharp',
    {
      resolve: 'gatsby-plugin-styled-components',
      options: { displayName: process.env.NODE_ENV !== 'production', pure: true },
    },
  ],
};

export default config;
