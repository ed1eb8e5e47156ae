import type { RouteKey } from '@arbolitos/domain/routes.ts';
import { useEffect, useId, useRef, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, shadow, space } from '../../../tokens/tokens.ts';
import { MenuList } from './MenuList.tsx';
import { menuStyles } from './menuStyles.ts';

const Nav = styled.nav`
  display: none;

  ${media.lg} {
    display: block;
  }
`;

const List = styled(MenuList)`
  ${menuStyles}
  display: flex;
  font-size: ${fontSize.sm};
  font-weight: 700;
  white-space: nowrap;

  a,
  summary {
    padding-inline: ${space[3]};
    border-radius: ${radius.md};

    &:hover {
      background: ${color.sand};
    }
  }
  details {
    position: relative;
  }
  details ul {
    ${surface('white')}
    position: absolute;
    top: calc(100% + ${space[1]});
    min-width: 15rem;
    padding: ${space[2]};
    border: 1px solid ${tone.line};
    border-radius: ${radius.lg};
    box-shadow: ${shadow.raised};
  }
`;

export function MenuBar({ shown }: { shown: RouteKey }): ReactElement {
  const { t } = useTranslation('common');
  const nav = useRef<HTMLElement>(null);

  useEffect(() => {
    const dismiss = (event: Event): void => {
      const group = nav.current?.querySelector<HTMLDetailsElement>('details[open]');
      // Heard on the document, `event.target` stops at a scoped provider's edge.
      const [target] = event.composedPath();
      if (!group || !(target instanceof Element)) return;
      const isInside = group.contains(target);
      if (event instanceof KeyboardEvent) {
        if (event.key !== 'Escape') return;
        if (isInside) group.querySelector('summary')?.focus();
      } else if (isInside && !(event.type === 'click' && target.closest('a'))) return;
      group.open = false;
    };
    const types = ['click', 'focusin', 'keydown'];
    types.forEach((type) => document.addEventListener(type, dismiss));
    return () => types.forEach((type) => document.removeEventListener(type, dismiss));
  }, []);

  return (
    <Nav ref={nav} aria-label={t('nav.main')}>
      <List shown={shown} groupName={useId()} />
    </Nav>
  );
}
