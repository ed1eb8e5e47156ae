import { useId, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { fieldGroup } from '../../tokens/fieldGroup.ts';
import { coverParent, equalColumns, row } from '../../tokens/mixins.ts';
import { surface, tone } from '../../tokens/surfaces.ts';
import { color, duration, fontSize, radius, size, space } from '../../tokens/tokens.ts';

export interface RadioCard<Value> {
  value: Value;
  label: string;
  /** What it means, or why it cannot be chosen. */
  hint?: string;
  icon?: ReactNode;
  disabled?: boolean;
}

export interface RadioCardsProps<Value> {
  /** The question. */
  legend: string;
  /** The answers. */
  options: RadioCard<Value>[];
  /** The chosen answer, if any. */
  value?: Value;
  /** Called when another is chosen. */
  onChange: (value: Value) => void;
  /** Side by side, for a few short answers. */
  inline?: boolean;
}

const Group = styled.fieldset`
  ${fieldGroup}
  > div {
    display: grid;
    gap: ${space[2]};
  }
  > .inline {
    ${equalColumns}
  }
`;

const Card = styled.label`
  ${surface('white')}
  position: relative;
  ${row(space[3])}
  min-height: ${size.control};
  padding: ${space[3]} ${space[4]};
  border: 1px solid ${color.stone};
  border-radius: ${radius.md};
  line-height: 1.3;
  cursor: pointer;
  transition: background-color ${duration.fast};

  input {
    flex: none;
    width: ${space[5]};
    height: ${space[5]};
    margin: 0;
    accent-color: ${color.forest};
    cursor: inherit;
  }
  > span {
    flex: 1;
    min-width: 0;
  }
  b {
    color: ${tone.heading};
  }
  small {
    display: block;
    margin-top: ${space[1]};
    color: ${tone.muted};
    font-size: ${fontSize.xs};
  }
  svg {
    color: ${tone.accent};
  }
  &.chosen {
    ${surface('sage')}
    border-color: ${color.forest};
    box-shadow: inset 0 0 0 1px ${color.forest};
  }
  &.disabled {
    ${surface('sand')}
    border-style: dashed;
    cursor: not-allowed;
  }

  .inline > & {
    padding: ${space[1]};
    font-size: ${fontSize.sm};
    text-align: center;

    small {
      margin: 0;
    }
    /* The input covers the card and draws nothing but its focus ring. */
    input {
      ${coverParent}
      border-radius: inherit;
      appearance: none;
    }
    &.chosen {
      ${surface('forest')}
      @media (forced-colors: active) {
        text-decoration: underline;
      }
    }
  }
`;

/**
 * One choice among a few, each a large target with room for an explanation.
 *
 * **Use something else** for a long list (`Select`) or a yes or no (`Checkbox`).
 *
 * **Keyboard and screen readers:** native radio buttons in a named group: one tab stop, and arrows to choose. A hint describes its option.
 */
export function RadioCards<Value extends string | number>({
  legend,
  options,
  value,
  onChange,
  inline,
}: RadioCardsProps<Value>): ReactElement {
  const name = useId();
  return (
    <Group>
      <legend>{legend}</legend>
      <div className={inline ? 'inline' : undefined}>
        {options.map(({ value: option, label, hint, icon, disabled }) => (
          <Card key={option} className={disabled ? 'disabled' : option === value ? 'chosen' : undefined}>
            <input
              type="radio"
              name={name}
              value={option}
              checked={option === value}
              disabled={disabled}
              aria-labelledby={name + option}
              aria-describedby={hint && `${name + option}-hint`}
              onChange={() => onChange(option)}
            />
            <span>
              <b id={name + option}>{label}</b>
              {hint && <small id={`${name + option}-hint`}>{hint}</small>}
            </span>
            {icon}
          </Card>
        ))}
      </div>
    </Group>
  );
}
