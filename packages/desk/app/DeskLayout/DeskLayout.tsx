import { Logo } from '@arbolitos/ui/primitives/Logo/Logo.tsx';
import { LanguageToggle } from '@arbolitos/ui/sections/layout/LanguageToggle/LanguageToggle.tsx';
import { MAIN_ID, PageStart } from '@arbolitos/ui/sections/layout/PageStart/PageStart.tsx';
import { surface } from '@arbolitos/ui/tokens/surfaces.ts';
import { media, size, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import type { Tab } from '../routes/places.ts';
import { AreaMenu } from './DeskMenu.tsx';

export interface DeskLayoutProps {
  /** The organisation's name. */
  name: string;
  /** Shows the menu of areas, which is of no use before signing in. */
  hasMenu: boolean;
  /** The tabs that the menu offers. By default, those of the member in the `DeskProvider` above. */
  tabs?: Tab[];
  /** The view takes a phone's whole screen, so the banner is left out there. */
  isFullScreen?: boolean;
  /** The view. */
  children: ReactNode;
}

const Page = styled.div<{ $isFullScreen?: boolean }>`
  > header {
    ${surface('forest')}
    ${({ $isFullScreen }) => $isFullScreen && 'display: none;'}
  }
  > main {
    min-width: 0;
    max-width: ${size.page};
    padding: ${space[3]} ${space.gutter} ${space[9]};
    outline: none;
  }
  ${media.lg} {
    display: grid;
    grid-template-columns: 17rem minmax(0, 1fr);
    min-height: 100vh;

    > header {
      display: block;
    }
  }
  @media print {
    display: block;

    > header {
      display: none;
    }
    > main {
      padding: 0;
    }
  }
`;

const Brand = styled.div`
  display: flex;
  align-items: center;
  justify-content: space-between;
  padding: ${space[2]} ${space[1]} ${space[2]} ${space[4]};

  ${media.lg} {
    padding-block: ${space[4]};
  }
`;

/**
 * The frame of the desk: the member's areas in a row on a phone and down the side on a wide screen. It does not print.
 *
 * **Use something else** for a public page: `PageLayout`.
 *
 * **Keyboard and screen readers:** a skip link, then the banner with its navigation, and the main landmark.
 */
export function DeskLayout({ name, hasMenu, tabs, isFullScreen, children }: DeskLayoutProps): ReactElement {
  return (
    <Page $isFullScreen={isFullScreen}>
      <PageStart hasSamples={false} />
      <header>
        <Brand>
          <Logo name={name} />
          <LanguageToggle page={{ route: 'admin' }} />
        </Brand>
        {hasMenu && <AreaMenu tabs={tabs} />}
      </header>
      <main id={MAIN_ID} tabIndex={-1}>
        {children}
      </main>
    </Page>
  );
}
