import displayFont from '@arbolitos/content-loader/generated/brand/display-core.woff2';
import textFont from '@arbolitos/content-loader/generated/brand/text-core.woff2';
import { languageOfPath } from '@arbolitos/domain/language.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import type { GatsbySSR, RenderBodyArgs } from 'gatsby';
import { isValidElement, type ReactNode } from 'react';
import { UNLOADED_ID } from './app/unloaded.ts';
import { BASE_STYLES } from './build/baseStyles.tsx';
import type { HeadScripts } from './build/headScript.ts';
import { UNLOADED_TEMPLATE } from './build/unloadedTemplate.tsx';

export { wrapPageElement } from './app/wrapPage.tsx';

/** Given by build/hooks.ts. */
declare const HEAD_SCRIPTS: HeadScripts;

// Only a build gives it.
type WithData = RenderBodyArgs & { loadPageDataSync?: (path: string) => object };

const keyOf = (node: ReactNode): string => (isValidElement(node) && node.key) || '';

export const onRenderBody: GatsbySSR['onRenderBody'] = ({
  pathname,
  setHeadComponents,
  setPostBodyComponents,
  loadPageDataSync,
}: WithData) => {
  const isMyTrees = matchPath(pathname)?.route === 'myTrees';
  const scripts = [HEAD_SCRIPTS.everyPage, ...(isMyTrees ? [HEAD_SCRIPTS.myTrees] : [])];
  setHeadComponents([
    ...[displayFont, textFont].map((href) => (
      <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="anonymous" />
    )),
    // Half a page is not drawn: its picture and its menu would jump as the rest of the HTML arrived.
    // Chromium waits only until an element opens, so this names the one that follows the page.
    <link key="whole" rel="expect" href={`#${UNLOADED_ID}`} blocking="render" />,
    <style key="base" dangerouslySetInnerHTML={{ __html: BASE_STYLES }} />,
    ...scripts.map((__html, index) => <script key={`head-${index}`} dangerouslySetInnerHTML={{ __html }} />),
  ]);
  // In the page, its data costs no round trip, and is compressed together with the text that it repeats.
  const data = JSON.stringify(loadPageDataSync?.(pathname) ?? null).replaceAll('<', '\\u003c');
  setPostBodyComponents([
    UNLOADED_TEMPLATE[languageOfPath(pathname)],
    <script key="data" id="page-data" type="application/json" dangerouslySetInnerHTML={{ __html: data }} />,
  ]);
};

const HAND_OVER = `window.pagePath=document.currentScript.dataset.path;window.pageData=JSON.parse(document.getElementById("page-data").text)`;

export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = ({
  pathname,
  getHeadComponents,
  replaceHeadComponents,
  getPostBodyComponents,
  replacePostBodyComponents,
}) => {
  // They serve `GatsbyImage`, which no page uses.
  replaceHeadComponents(getHeadComponents().filter((node) => !keyOf(node).startsWith('gatsby-image-')));
  // Gatsby writes each page's path into an inline script, which would need one hash a page in the
  // content security policy. With the path in an attribute, every page has the same script.
  replacePostBodyComponents(
    getPostBodyComponents().map((node) =>
      keyOf(node) === 'script-loader' ? (
        <script
          key="script-loader"
          id="gatsby-script-loader"
          data-path={pathname}
          dangerouslySetInnerHTML={{ __html: HAND_OVER }}
        />
      ) : (
        node
      ),
    ),
  );
};
