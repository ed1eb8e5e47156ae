import { useEffect, useRef, type ReactElement } from 'react';

interface FocusedHeadingProps {
  /** False for one that is there when the page opens. */
  takesFocus?: boolean;
  children: string;
}

/** The heading of a panel that replaces the button which was just pressed, so that the focus is not lost. */
export function FocusedHeading({ takesFocus = true, children }: FocusedHeadingProps): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    if (!takesFocus) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView({ block: 'center' });
  }, [takesFocus, children]);
  return (
    <h2 ref={heading} tabIndex={-1} style={{ outline: 'none' }}>
      {children}
    </h2>
  );
}
