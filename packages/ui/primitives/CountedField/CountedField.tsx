import { useEffect, useRef, useState, type ReactElement } from 'react';
import { holdsFocus } from '../../holdsFocus.ts';
import { TextField, type TextFieldProps } from '../TextField/TextField.tsx';
import { VisuallyHidden } from '../VisuallyHidden/VisuallyHidden.tsx';

export interface CountedFieldProps extends Omit<TextFieldProps, 'hint' | 'maxLength'> {
  /** How much room is left, in words. */
  count: string;
}

const TYPING_PAUSE_MS = 1000;

/**
 * A line of text with a limit, and a count of what is left. It never cuts what is typed: give it an `error` instead.
 *
 * **Use something else** where few people come near the limit: `TextField`.
 *
 * **Keyboard and screen readers:** the count describes the field, and is read out when typing pauses, not at every key.
 */
export function CountedField({ count, className, ...props }: CountedFieldProps): ReactElement {
  const input = useRef<HTMLInputElement>(null);
  const [spoken, setSpoken] = useState('');
  useEffect(() => {
    if (!holdsFocus(input.current)) return;
    const timer = setTimeout(() => setSpoken(count), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [count]);

  return (
    <div className={className} style={{ position: 'relative' }}>
      <TextField ref={input} hint={count} {...props} />
      <VisuallyHidden aria-live="polite">{spoken}</VisuallyHidden>
    </div>
  );
}
