import { useId, type KeyboardEvent, type ReactElement, type ReactNode } from 'react';
import { styled } from 'styled-components';
import { useFindById } from '../../provider/UiContext.ts';
import { tone } from '../../tokens/surfaces.ts';
import { space } from '../../tokens/tokens.ts';
import { pillRowStyles } from './pillStyles.ts';

export interface Tab<Id extends string> {
  id: Id;
  label: string;
  content: ReactNode;
}

export interface TabsProps<Id extends string> {
  /** Names the row of tabs for screen readers. */
  label: string;
  /** The tabs and their panels. */
  tabs: Tab<Id>[];
  /** The id of the open tab. */
  selected: Id;
  /** Called when another tab is chosen. */
  onSelect: (id: Id) => void;
  /** Centres the row of tabs. */
  centered?: boolean;
  /** For styling from outside. */
  className?: string;
}

const List = styled.div<{ $centered?: boolean }>`
  ${pillRowStyles}
  ${({ $centered }) => $centered && 'justify-content:center;'}
`;

const Panel = styled.div`
  margin-top: ${space[6]};

  /* A carousel's pictures run out under the ring, where this second line shows. */
  &:focus-visible {
    position: relative;

    &::after {
      content: '';
      position: absolute;
      z-index: 1;
      inset: -3px;
      border: 3px solid ${tone.background};
      pointer-events: none;
    }
  }
  @media (scripting: none) {
    display: block;
  }
`;

/**
 * Shows one of a few panels at a time. All are in the HTML, and without JavaScript all are shown.
 *
 * **Use something else** for many questions and answers: `Accordion`.
 *
 * **Keyboard and screen readers:** one tab stop; arrows, Home and End move between tabs and open them.
 */
export function Tabs<Id extends string>({
  label,
  tabs,
  selected,
  onSelect,
  centered,
  className,
}: TabsProps<Id>): ReactElement {
  const prefix = useId();
  const findById = useFindById();
  // A space would split an id in two in `aria-controls`.
  const domId = (part: 'tab' | 'panel', id: Id): string => `${prefix}${part}-${encodeURIComponent(id)}`;

  const move = (event: KeyboardEvent): void => {
    const current = tabs.findIndex((tab) => tab.id === selected);
    const targets: Record<string, number> = {
      ArrowRight: current + 1,
      ArrowLeft: current - 1,
      Home: 0,
      End: -1,
    };
    const target = targets[event.key];
    const tab = target === undefined ? undefined : tabs.at(target % tabs.length);
    if (!tab) return;
    event.preventDefault();
    onSelect(tab.id);
    findById(domId('tab', tab.id))?.focus();
  };

  return (
    <div className={className}>
      <List role="tablist" aria-label={label} onKeyDown={move} $centered={centered}>
        {tabs.map(({ id, label }) => (
          <button
            key={id}
            id={domId('tab', id)}
            type="button"
            role="tab"
            aria-selected={id === selected}
            aria-controls={domId('panel', id)}
            tabIndex={id === selected ? 0 : -1}
            onClick={() => onSelect(id)}
          >
            {label}
          </button>
        ))}
      </List>
      {tabs.map(({ id, content }) => (
        <Panel
          key={id}
          id={domId('panel', id)}
          role="tabpanel"
          aria-labelledby={domId('tab', id)}
          hidden={id !== selected}
          tabIndex={0}
        >
          {content}
        </Panel>
      ))}
    </div>
  );
}
