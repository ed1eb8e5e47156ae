import type { RouteKey } from '@arbolitos/domain/routes.ts';
import { ChevronDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from '../../../primitives/Link/Link.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { currentState, MENU_GROUPS, MENU_LINKS, type MenuRoute } from './menu.ts';

export interface MenuListProps {
  shown: RouteKey;
  /** Groups that share a name open one at a time. */
  groupName?: string;
  className?: string;
}

/** The markup that the bar and the drawer share. Native disclosures work before JavaScript. */
export function MenuList({ shown, groupName, className }: MenuListProps): ReactElement {
  const { t } = useTranslation('common');
  const path = usePath();
  const item = (route: MenuRoute): ReactElement => (
    <li key={route}>
      <Link href={path(route)} aria-current={currentState(route, shown)}>
        {t(`nav.${route}`)}
      </Link>
    </li>
  );

  return (
    <ul className={className}>
      {MENU_GROUPS.map(({ name, routes }) => (
        <li key={name}>
          <details name={groupName}>
            <summary className={routes.some((route) => currentState(route, shown)) ? 'current' : undefined}>
              {t(`nav.${name}`)}
              <ChevronDown size={18} />
            </summary>
            <ul>{routes.map(item)}</ul>
          </details>
        </li>
      ))}
      {MENU_LINKS.map(item)}
    </ul>
  );
}
