import { ArrowDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { bareList, wrappingRow } from '../../tokens/mixins.ts';
import { fontSize, space } from '../../tokens/tokens.ts';
import { ButtonLink } from '../ButtonLink/ButtonLink.tsx';

export interface JumpLinksProps {
  /** The parts of the page, each with the `id` of its section. */
  targets: { id: string; title: string }[];
}

const List = styled.ul`
  ${bareList}
  ${wrappingRow(space[2])}
  margin-top: ${space[2]};

  && a {
    padding-inline: ${space[4]};
    border-width: 1px;
    font-size: ${fontSize.sm};
  }
`;

/**
 * A row of links down to the few main parts of a long page.
 *
 * **Use something else** when only one part shows at a time: `Tabs`.
 *
 * **Keyboard and screen readers:** a list of native links to fragments.
 */
export function JumpLinks({ targets }: JumpLinksProps): ReactElement {
  return (
    <List>
      {targets.map(({ id, title }) => (
        <li key={id}>
          <ButtonLink variant="outline" href={`#${id}`}>
            {title}
            <ArrowDown />
          </ButtonLink>
        </li>
      ))}
    </List>
  );
}
