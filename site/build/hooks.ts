import { organization } from '@arbolitos/content-loader/generated/organization.ts';
import { DEFAULT_LANGUAGE, LANGUAGES } from '@arbolitos/domain/language.ts';
import { pathOf } from '@arbolitos/domain/routes.ts';
import type { GatsbyNode } from 'gatsby';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { NOT_FOUND_FILE } from '../fallbacks.ts';
import type { PageContext } from '../pageContext.ts';
import { Assets } from './assets.ts';
import { deskWorkerFile, noteDeskScripts } from './deskWorker.ts';
import { feedFiles } from './feed.ts';
import { builtChunks, fetchAhead } from './fetchAhead.ts';
import { requireInternals } from './gatsbyInternals.ts';
import { headOf } from './head.ts';
import { headersFile, inlineScriptHashes } from './headers.ts';
import { iconFiles } from './icons.ts';
import { listPages } from './listPages.ts';
import { copyPagesForHosts, removeEarlierPages } from './pageFiles.ts';
import { redirectsFile } from './redirects.ts';
import { sitemapFiles } from './sitemap.ts';
import { absolute, siteUrl } from './siteUrl.ts';
import { headScripts } from './headScript.ts';
import { UploadedPictures } from './UploadedPictures.ts';
import { onCreateWebpackConfig as trimBundles } from './webpack.ts';
import { widgetFiles } from './widget.ts';

function writePublic(files: Record<string, string | Buffer>): void {
  for (const [path, content] of Object.entries(files)) {
    const file = join('public', path);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, content);
  }
}

export const createPages: GatsbyNode['createPages'] = async ({ actions, graphql }) => {
  requireInternals();
  const assets = new Assets(graphql);
  const uploads = new UploadedPictures(process.env.GATSBY_SUPABASE_URL);
  writePublic({ ...(await iconFiles()), ...widgetFiles() });

  for (const page of listPages()) {
    const { language, path } = page;
    const props = { organization: organization[language], ...page.props };
    const sharePicture = (page.uploadedPicture && (await uploads.share(page.uploadedPicture))) || {
      url: absolute(await assets.sharePicture(page.seo.picture.src)),
      isCropped: true,
    };
    const context: PageContext = {
      language,
      props: { ...props, ...page.fromDatabase },
      head: headOf(page, sharePicture),
      pictures: await assets.publish(props),
    };
    const isRootFallback = path === pathOf('notFound', DEFAULT_LANGUAGE);
    for (const address of isRootFallback ? [path, NOT_FOUND_FILE] : [path]) {
      actions.createPage({
        path: address,
        matchPath: isRootFallback ? undefined : page.fallbackFor,
        component: resolve('site/templates', `${page.template}.tsx`),
        context: {
          ...context,
          namespaces: ['common', ...(page.namespaces ?? [])],
          // With this present, the i18next plugin leaves our translated paths alone.
          i18n: {
            language,
            languages: LANGUAGES,
            defaultLanguage: DEFAULT_LANGUAGE,
            generateDefaultLanguagePage: false,
            routed: language !== DEFAULT_LANGUAGE,
            originalPath: address,
            path: address,
          },
        },
      });
    }
  }
};

export const onCreateWebpackConfig: GatsbyNode['onCreateWebpackConfig'] = (build, ...rest) => {
  const { stage, actions, plugins } = build;
  if (stage.endsWith('html')) {
    const define = plugins.define({ HEAD_SCRIPTS: JSON.stringify(headScripts()) });
    actions.setWebpackConfig({ plugins: [define] });
  }
  if (stage === 'build-javascript') actions.setWebpackConfig({ plugins: [noteDeskScripts] });
  return trimBundles?.(build, ...rest);
};

export const onPostBuild: GatsbyNode['onPostBuild'] = () => {
  const pages = listPages();
  removeEarlierPages(pages);
  writePublic({ ...redirectsFile(pages), ...sitemapFiles(pages), ...feedFiles(pages) });

  const chunks = builtChunks();
  const scriptHashes = readdirSync('public', { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.html') && !file.startsWith('page-data'))
    .flatMap((file) => {
      const html = fetchAhead(readFileSync(join('public', file), 'utf8'), chunks);
      writePublic({ [file]: html });
      return inlineScriptHashes(html);
    });
  writePublic({
    '/_headers': headersFile({
      siteUrl,
      supabaseUrl: process.env.GATSBY_SUPABASE_URL,
      sentryDsn: process.env.GATSBY_SENTRY_DSN,
      scriptHashes: [...new Set(scriptHashes)].sort(),
    }),
  });
  copyPagesForHosts(pages);
  writePublic(deskWorkerFile());
};
