import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { space } from '../../tokens/tokens.ts';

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

/** Lines of plain text, each after a tick. `tickSize` makes the ticks smaller, for small text. */
export function CheckList({ lines, tickSize }: { lines: string[]; tickSize?: number }): ReactElement {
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
