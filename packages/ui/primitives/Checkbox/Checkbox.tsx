import { useId, type InputHTMLAttributes, type ReactElement } from 'react';
import { styled } from 'styled-components';
import { smallPrint } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { color, space } from '../../tokens/tokens.ts';

export interface CheckboxProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'type' | 'id'> {
  /** What ticking it says. */
  label: string;
  /** What follows from ticking it. */
  hint?: string;
}

const Root = styled.div`
  display: grid;
  grid-template-columns: auto minmax(0, 1fr);
  gap: ${space[1]} ${space[3]};

  input {
    width: ${space[5]};
    height: ${space[5]};
    margin: 0;
    accent-color: ${color.forest};
  }
  label {
    color: ${tone.heading};
    font-weight: 700;
    line-height: 1.4;
  }
  p {
    grid-column: 2;
    ${smallPrint}
  }
`;

/**
 * A yes or no that is sent with its form.
 *
 * **Use something else** to choose between named things: `RadioCards`.
 *
 * **Keyboard and screen readers:** a native checkbox, ticked with Space and described by its hint.
 */
export function Checkbox({ label, hint, className, ...props }: CheckboxProps): ReactElement {
  const id = useId();
  return (
    <Root className={className}>
      <input id={id} type="checkbox" aria-describedby={hint && `${id}-hint`} {...props} />
      <label htmlFor={id}>{label}</label>
      {hint && <p id={`${id}-hint`}>{hint}</p>}
    </Root>
  );
}
