import type { ReactElement } from 'react';

interface ChoiceProps<Option> {
  label: string;
  options: Option[];
  value: Option;
  onChange: (value: Option) => void;
  countOf?: (option: Option) => number;
}

export function Choice<Option extends string>(props: ChoiceProps<Option>): ReactElement {
  const { label, options, value, onChange, countOf } = props;
  return (
    <div className="choice" role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option}>
          <input type="radio" name={label} checked={option === value} onChange={() => onChange(option)} />
          {option} {countOf && <small>{countOf(option)}</small>}
        </label>
      ))}
    </div>
  );
}
