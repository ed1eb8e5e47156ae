import { Button } from '@arbolitos/ui/primitives/Button/Button.tsx';
import type { ButtonLook } from '@arbolitos/ui/primitives/Button/buttonStyles.ts';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';

interface OpeningProps extends Pick<ButtonLook, 'variant'> {
  label: string;
  icon?: ReactNode;
  children: (close: () => void) => ReactNode;
}

const Opened = styled.div`
  width: 100%;
  outline: none;
`;

/** A button that gives its place, and the focus, to a form. */
export function Opening({ label, icon, variant, children }: OpeningProps): ReactElement {
  const [isOpen, setIsOpen] = useState<boolean>();
  const opened = useRef<HTMLDivElement>(null);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isOpen !== undefined) (opened.current ?? button.current)?.focus();
  }, [isOpen]);

  return isOpen ? (
    <Opened ref={opened} role="group" aria-label={label} tabIndex={-1}>
      {children(() => setIsOpen(false))}
    </Opened>
  ) : (
    <Button ref={button} variant={variant} onClick={() => setIsOpen(true)}>
      {icon}
      {label}
    </Button>
  );
}
