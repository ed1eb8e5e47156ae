import type { Invitation } from '@arbolitos/domain/content/invitation.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { space } from '../../../tokens/tokens.ts';

export interface NextStepProps extends Invitation {
  /** Where the button leads. */
  href: string;
}

const Action = styled.div`
  margin-top: calc(${space[6]} - ${space.section} / 2);
  padding-bottom: ${space[5]};
  text-align: center;
`;

/**
 * Closes a page of reading with its one main action.
 *
 * **Use something else** when the page has a main action already: `ArrowLink`.
 *
 * **Keyboard and screen readers:** a named region with one link.
 */
export function NextStep({ title, text, button, href }: NextStepProps): ReactElement {
  return (
    <Section surface="sage" ridge heading={{ title, intro: text, centered: true }}>
      <Action>
        <ButtonLink variant="primary" size="large" href={href}>
          {button}
        </ButtonLink>
      </Action>
    </Section>
  );
}
