import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { space } from '../../tokens/tokens.ts';

export interface CheckListProps {
  /** Plain text, one entry a line. */
  lines: string[];
  /** In pixels. It makes the ticks smaller, for small text. */
  tickSize?: number;
}

const List = styled.ul<{ $isSmall: boolean }>`
  ${bareList}

  li {
    display: flex;
    gap: ${({ $isSmall }) => space[$isSmall ? 2 : 3]};
  }
  svg {
    color: ${tone.accent};
  }
`;

/**
 * Lines of plain text, each after a tick. The section around it sets the space between them.
 *
 * **Use something else** for things that the visitor ticks: `Checkbox`.
 *
 * **Keyboard and screen readers:** an ordinary list. The ticks are not read out.
 */
export function CheckList({ lines, tickSize }: CheckListProps): ReactElement {
  return (
    <List $isSmall={!!tickSize}>
      {lines.map((line) => (
        <li key={line}>
          <Check size={tickSize} />
          {line}
        </li>
      ))}
    </List>
  );
}
