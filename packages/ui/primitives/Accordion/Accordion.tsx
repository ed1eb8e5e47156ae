import { Plus } from 'lucide-react';
import { useId, type ReactElement, type ReactNode, type SyntheticEvent } from 'react';
import { styled } from 'styled-components';
import { spreadRow } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { duration, fontSize, size, space } from '../../tokens/tokens.ts';

export interface AccordionItem {
  title: string;
  content: ReactNode;
}

export interface AccordionProps {
  /** The rows, all closed at first. */
  items: AccordionItem[];
  /** For styling from outside. */
  className?: string;
}

const Item = styled.details`
  border-bottom: 1px solid ${tone.line};

  > summary {
    ${spreadRow(space[4])}
    margin-block: ${space[2]};
    padding-block: ${space[2]};
    color: ${tone.heading};
    font-size: ${fontSize.lg};
    font-weight: 700;
    line-height: 1.35;

    &::-webkit-details-marker {
      display: none;
    }
    svg {
      color: ${tone.accent};
      transition: rotate ${duration.base};
    }
  }
  &[open] > summary svg {
    rotate: 45deg;
  }
  > div {
    max-width: ${size.text};
    padding-bottom: ${space[5]};
  }
`;

// Before Safari 17.2 and Chrome 120, a shared `name` does not close the others.
function closeOthers({ currentTarget: toggled }: SyntheticEvent<HTMLDetailsElement>): void {
  if (!toggled.open) return;
  for (const item of toggled.parentElement?.children ?? [])
    if (item !== toggled) item.removeAttribute('open');
}

/**
 * Rows that open one at a time and can all be closed, such as questions and answers. Works without JavaScript.
 *
 * **Use something else** for text that most people need: show it.
 *
 * **Keyboard and screen readers:** each title is a native disclosure, opened with Enter or Space.
 */
export function Accordion({ items, className }: AccordionProps): ReactElement {
  const group = useId();
  return (
    <div className={className}>
      {items.map(({ title, content }) => (
        <Item key={title} name={group} onToggle={closeOthers}>
          <summary>
            {title}
            <Plus />
          </summary>
          <div>{content}</div>
        </Item>
      ))}
    </div>
  );
}
