import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { fontSize } from '@arbolitos/ui/tokens/tokens.ts';
import { useEffect, useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Actions } from '../../kit/DeskPage/parts.ts';
import { Lines } from '../imports/parts.ts';

const AT_FIRST = 10;
const AT_A_TIME = 50;

const Root = styled(Stack).attrs({ $gap: 2 })`
  h3 {
    font-size: ${fontSize.lg};
  }
  li {
    outline: none;
    overflow-wrap: anywhere;
  }
`;

/** A titled list that starts short, so that hundreds of invoices do not bury the button below them. */
export function Group({ title, children }: { title: string; children: ReactElement[] }): ReactElement | null {
  const { t } = useTranslation('cfdiDrop');
  const [shown, setShown] = useState(AT_FIRST);
  const firstAdded = useRef<HTMLLIElement>(null);
  useEffect(() => firstAdded.current?.focus(), [shown]);

  if (children.length === 0) return null;
  return (
    <Root>
      <h3>{t('groups.counted', { title, count: children.length })}</h3>
      <Lines as="ul" aria-label={title}>
        {children.slice(0, shown).map((child, index) => (
          <li key={child.key} tabIndex={-1} ref={index === shown - AT_A_TIME ? firstAdded : undefined}>
            {child}
          </li>
        ))}
      </Lines>
      {children.length > shown && (
        <Actions>
          <Button variant="outline" onClick={() => setShown(shown + AT_A_TIME)}>
            {t('groups.more', { count: Math.min(children.length - shown, AT_A_TIME) })}
          </Button>
        </Actions>
      )}
    </Root>
  );
}
