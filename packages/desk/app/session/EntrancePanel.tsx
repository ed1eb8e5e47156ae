import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { fontSize } from '@arbolitos/ui/tokens/tokens.ts';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';

const Title = styled.h2`
  outline: none;
  font-size: ${fontSize.xl};
`;

/** Stands where the sign-in form was, so its title takes the focus. */
export function EntrancePanel({ title, children }: { title: string; children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus(), [title]);
  return (
    <Panel $dense>
      <Title ref={heading} tabIndex={-1}>
        {title}
      </Title>
      {children}
    </Panel>
  );
}
