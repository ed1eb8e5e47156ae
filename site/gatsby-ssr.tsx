import displayFont from '@arbolitos/content-loader/generated/brand/display-latin.woff2';
import textFont from '@arbolitos/content-loader/generated/brand/text-latin.woff2';
import type { GatsbySSR } from 'gatsby';
import { isValidElement } from 'react';
import { CALM_FONTS_SCRIPT } from './app/calmFonts.ts';

export { wrapPageElement } from './app/wrapPage.tsx';

/** Given by build/hooks.ts. */
declare const HEAD_SCRIPT: string;

export const onRenderBody: GatsbySSR['onRenderBody'] = ({ setHeadComponents }) => {
  setHeadComponents([
    ...[displayFont, textFont].map((href) => (
      <link key={href} rel="preload" as="font" type="font/woff2" href={href} crossOrigin="anonymous" />
    )),
    <script key="calm-fonts" dangerouslySetInnerHTML={{ __html: CALM_FONTS_SCRIPT }} />,
    <script key="head" dangerouslySetInnerHTML={{ __html: HEAD_SCRIPT }} />,
  ]);
};

/**
 * Gatsby writes each page's path into an inline script, which would need one hash a page in the
 * content security policy. With the path in an attribute, every page has the same script.
 */
export const onPreRenderHTML: GatsbySSR['onPreRenderHTML'] = ({
  pathname,
  getPostBodyComponents,
  replacePostBodyComponents,
}) => {
  replacePostBodyComponents(
    getPostBodyComponents().map((element) =>
      isValidElement(element) && element.key === 'script-loader' ? (
        <script
          key="script-loader"
          id="gatsby-script-loader"
          data-path={pathname}
          dangerouslySetInnerHTML={{ __html: 'window.pagePath=document.currentScript.dataset.path' }}
        />
      ) : (
        element
      ),
    ),
  );
};
