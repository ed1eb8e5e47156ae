import type { PageAddress } from '@arbolitos/domain/routes.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Container } from '../../../primitives/Container/Container.tsx';
import { Logo } from '../../../primitives/Logo/Logo.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, size, space } from '../../../tokens/tokens.ts';
import { LanguageToggle } from '../LanguageToggle/LanguageToggle.tsx';
import { MenuBar } from './MenuBar.tsx';
import { MenuDrawer } from './MenuDrawer.tsx';

export interface SiteHeaderProps {
  /** The organisation's name. */
  name: string;
  /** The page being shown, which the menu marks and the language toggle translates. */
  page: PageAddress;
  /** Where the donate button leads, if not to the plain donation page. */
  donateHref?: string;
}

const Root = styled.header`
  ${surface('paper')}
  position: sticky;
  z-index: 10;
  top: 0;
  box-shadow: 0 1px ${tone.line};

  /* Zoomed in, or on a phone on its side, it would take too much of the view. */
  @media (max-height: 30rem) {
    position: relative;
  }
  @media print {
    display: none;
  }
`;

const Bar = styled(Container)`
  display: flex;
  align-items: center;
  min-height: ${size.header};
  padding-right: ${space[2]};

  > :first-child {
    margin-right: auto;
  }
  ${media.lg} {
    gap: ${space[2]};
    padding-right: ${space.gutter};
  }
`;

const compact = `
  flex: none;
  min-height: calc(${size.control} - ${space[2]});
  padding-inline: ${space[3]};
  font-size: ${fontSize.sm};
`;

const Toggle = styled(LanguageToggle)`
  ${compact}
  padding-inline: ${space[2]};

  svg {
    display: none;
  }
  ${media.sm} {
    padding-inline: ${space[3]};
    svg {
      display: block;
    }
  }
`;

const Donate = styled(ButtonLink)`
  ${compact}
  margin-left: ${space[1]};

  /* The narrowest phones find it in the drawer. */
  @media (max-width: 22rem) {
    display: none;
  }
  ${media.sm} {
    padding-inline: ${space[5]};
  }
`;

/**
 * The bar at the top of every page: logo, menus, language and the donate button. Below 1024 px the menus move into a drawer.
 *
 * **Use something else** for a whole page: `PageLayout`, which includes it.
 *
 * **Keyboard and screen readers:** a banner with a navigation. Groups open with Enter or Space, and close with Escape or when focus leaves.
 */
export function SiteHeader({ name, page, donateHref }: SiteHeaderProps): ReactElement {
  const { t } = useTranslation('common');
  const path = usePath();
  const href = donateHref ?? path('donate');
  return (
    <Root>
      <Bar>
        <Logo name={name} />
        <MenuBar shown={page.route} />
        <Toggle page={page} />
        <Donate href={href}>{t('nav.donate')}</Donate>
        <MenuDrawer shown={page.route} donateHref={href} />
      </Bar>
    </Root>
  );
}
