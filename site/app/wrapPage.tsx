import { loadAtlas } from '@arbolitos/content-loader/loadAtlas.ts';
import { languageOfPath } from '@arbolitos/domain/language.ts';
import { matchPath } from '@arbolitos/domain/matchPath.ts';
import { GlobalStyle } from '@arbolitos/ui/provider/GlobalStyle.tsx';
import { applyNumberFormat } from '@arbolitos/ui/provider/numberFormat.ts';
import { loadPage, type Navigate, type RouterLinkProps } from '@arbolitos/ui/provider/UiContext.ts';
import { UiProvider } from '@arbolitos/ui/provider/UiProvider.tsx';
import { ErrorBoundary } from '@arbolitos/ui/sections/layout/ErrorBoundary/ErrorBoundary.tsx';
import { Link, navigate } from 'gatsby';
import { useContext, type ReactElement, type ReactNode } from 'react';
import { I18nContext } from 'react-i18next';
import { reportError } from '../errors/reporting.ts';
import { SHELL_ROUTES } from '../fallbacks.ts';
import type { PageContext } from '../pageContext.ts';
import { draftOf } from './drafts.ts';
import { carryPlaceTo } from './keepPlace.ts';
import { ROOT_ID } from './root.ts';
import { PicturesContext, SiteImage } from './SiteImage.tsx';

const pathIn = (href: string): string => href.replace(/[?#].*/, '');

// Only the host knows whether an article or a forest was built or lives in the database, so those links ask it.
const needsHost = (href: string): boolean =>
  SHELL_ROUTES.includes(matchPath(pathIn(href))?.route ?? 'notFound');

function SiteLink({ href, ...props }: RouterLinkProps): ReactElement {
  return needsHost(href) ? <a href={href} {...props} /> : <Link to={href} {...props} />;
}

const goTo: Navigate = (href, options) => {
  // Only the toggle leads to the other language.
  if (languageOfPath(pathIn(href)) !== languageOfPath(window.location.pathname)) carryPlaceTo(pathIn(href));
  return needsHost(href) ? loadPage(href, options) : void navigate(href, options);
};

function Root({ children }: { children: ReactNode }): ReactElement {
  applyNumberFormat(useContext(I18nContext).i18n);
  return <div id={ROOT_ID}>{children}</div>;
}

export function wrapPageElement({
  element,
  props,
}: {
  element: ReactElement;
  props: { pageContext: unknown; location: { pathname: string } };
}): ReactElement {
  const { language, pictures } = props.pageContext as Partial<PageContext>;
  // Gatsby's own development pages come with no context.
  if (!language || !pictures) return element;
  return (
    <Root>
      {/* So that an edit of the brand shows at once. A built page has these in its head. */}
      {process.env.NODE_ENV !== 'production' && <GlobalStyle />}
      <UiProvider
        language={language}
        linkComponent={SiteLink}
        imageComponent={SiteImage}
        navigate={goTo}
        drafts={draftOf}
        loadAtlas={loadAtlas}
      >
        <PicturesContext.Provider value={pictures}>
          <ErrorBoundary key={props.location.pathname} onError={reportError}>
            {element}
          </ErrorBoundary>
        </PicturesContext.Provider>
      </UiProvider>
    </Root>
  );
}
