import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';

/** Takes the focus, since the button that led to its step is gone. */
export function StepTitle({ children }: { children: ReactNode }): ReactElement {
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => heading.current?.focus({ preventScroll: true }), []);
  return (
    <h2 ref={heading} tabIndex={-1}>
      {children}
    </h2>
  );
}
