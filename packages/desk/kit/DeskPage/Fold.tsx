import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { size, space } from '@arbolitos/ui/tokens/tokens.ts';
import { ChevronDown } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { Stack } from './parts.ts';

const Root = styled.details`
  border-top: 1px solid ${tone.line};

  > summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: ${space[3]};
    min-height: ${size.control};
    padding-top: ${space[2]};
    color: ${tone.heading};
    font-weight: 800;
    list-style: none;

    &::-webkit-details-marker {
      display: none;
    }
  }
  &[open] > summary {
    margin-bottom: ${space[3]};

    svg {
      rotate: 180deg;
    }
  }
`;

/** Keeps a rare task out of the way until it is asked for. */
export function Fold({ title, children }: { title: string; children: ReactNode }): ReactElement {
  return (
    <Root>
      <summary>
        {title}
        <ChevronDown />
      </summary>
      <Stack>{children}</Stack>
    </Root>
  );
}
