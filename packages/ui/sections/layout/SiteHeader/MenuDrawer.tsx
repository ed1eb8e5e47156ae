import type { RouteKey } from '@arbolitos/domain/routes.ts';
import { Menu } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Drawer } from '../../../primitives/Drawer/Drawer.tsx';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, space } from '../../../tokens/tokens.ts';
import { MenuList } from './MenuList.tsx';
import { menuStyles } from './menuStyles.ts';

const Nav = styled.nav`
  /* An open drawer stays when a tablet turns: hidden, it would leave the page inert. */
  ${media.lg} {
    &:not(:has(dialog[open])) {
      display: none;
    }
  }
`;

const List = styled(MenuList)`
  ${menuStyles}
  font-size: ${fontSize.lg};
  font-weight: 700;

  && {
    margin-bottom: ${space[6]};
  }
  > li {
    padding-block: ${space[1]};
    border-bottom: 1px solid ${tone.line};
  }
  ul {
    padding: 0 0 ${space[2]} ${space[4]};
    font-size: ${fontSize.md};
    font-weight: 500;
  }
`;

export function MenuDrawer({ shown, donateHref }: { shown: RouteKey; donateHref: string }): ReactElement {
  const { t } = useTranslation('common');
  return (
    <Nav aria-label={t('nav.menu')}>
      <Drawer title={t('nav.menu')} openLabel={t('nav.openMenu')} icon={<Menu />}>
        <List shown={shown} />
        <ButtonLink variant="primary" size="large" block href={donateHref}>
          {t('nav.donate').toUpperCase()}
        </ButtonLink>
      </Drawer>
    </Nav>
  );
}
