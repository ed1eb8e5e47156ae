import { CONDITIONS, type Condition } from '@arbolitos/domain/life/conditions.ts';
import { coverParent, equalColumns, focusRing } from '@arbolitos/ui/tokens/mixins.ts';
import { color, fontSize, radius, space } from '@arbolitos/ui/tokens/tokens.ts';
import { CircleOff, SearchX, Sprout } from 'lucide-react';
import { useId, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';

const ICONS = { alive: <Sprout />, dead: <CircleOff />, not_found: <SearchX /> };

const Group = styled.div`
  display: grid;
  ${equalColumns}
  gap: ${space[2]};

  label {
    position: relative;
    display: grid;
  }
  input {
    ${coverParent}
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  span {
    display: grid;
    place-content: center;
    justify-items: center;
    min-height: 4.5rem;
    padding: ${space[1]};
    border: 2px solid ${color.forest};
    border-radius: ${radius.md};
    color: ${color.forest};
    font-size: ${fontSize.sm};
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  :checked + span {
    background: ${color.forest};
    color: ${color.paper};
  }
  [value='dead']:checked + span {
    border-color: ${color.danger};
    background: ${color.danger};
  }
  :focus-visible + span {
    ${focusRing}
  }
`;

interface ConditionChoiceProps {
  value?: Condition;
  onChange: (condition: Condition) => void;
}

/** Nothing is chosen at first, so that a tree is never called alive by a hurried thumb. */
export function ConditionChoice({ value, onChange }: ConditionChoiceProps): ReactElement {
  const { t } = useTranslation('field');
  const name = useId();
  return (
    <Group role="radiogroup" aria-label={t('record.found')}>
      {CONDITIONS.map((condition) => (
        <label key={condition}>
          <input
            type="radio"
            name={name}
            value={condition}
            checked={condition === value}
            onChange={() => onChange(condition)}
          />
          <span>
            {ICONS[condition]}
            {t(`conditions.${condition}`)}
          </span>
        </label>
      ))}
    </Group>
  );
}
