import type { Organization } from '@arbolitos/domain/content/organization.ts';
import type { PageAddress } from '@arbolitos/domain/routes.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { MAIN_ID, PageStart } from '../PageStart/PageStart.tsx';
import { SiteFooter } from '../SiteFooter/SiteFooter.tsx';
import { SiteHeader } from '../SiteHeader/SiteHeader.tsx';

/** What every screen takes. */
export interface ScreenProps {
  /** Name, contact, bank details and links, for the header and footer. */
  organization: Organization;
}

export interface PageLayoutProps extends ScreenProps, PageAddress {
  /** Where the header's donate button leads, if not to the plain donation page. */
  donateHref?: string;
  /** The page's sections. */
  children: ReactNode;
}

const Page = styled.div`
  display: flex;
  flex-direction: column;
  min-height: 100vh;

  > main {
    flex: 1;
    outline: none;
  }
  @media print {
    display: block;
  }
`;

/**
 * The frame of a page: skip link, header, main content and footer.
 *
 * **Use something else** for a standalone page: `PageStart`, with a header and footer of its own.
 *
 * **Keyboard and screen readers:** gives the banner, main and content-info landmarks.
 */
export function PageLayout({
  organization,
  route,
  slug,
  donateHref,
  children,
}: PageLayoutProps): ReactElement {
  const page = { route, slug };
  return (
    <Page>
      <PageStart hasSamples={organization.hasSamples} />
      <SiteHeader name={organization.name} page={page} donateHref={donateHref} />
      <main id={MAIN_ID} tabIndex={-1}>
        {children}
      </main>
      <SiteFooter organization={organization} page={page} />
    </Page>
  );
}
