import { ChevronDown } from 'lucide-react';
import { useEffect, useRef, type ReactElement, type ReactNode } from 'react';
import { css, styled } from 'styled-components';
import { spreadRow } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { duration, fontSize, radius, size, space } from '../../tokens/tokens.ts';
import { Stack } from '../Stack/Stack.tsx';

export interface FoldProps {
  /** What is inside. */
  title: string;
  /** A few more words, under the title. */
  summary?: string;
  /** Opens it on turning true, as when a field inside has a value. Only the visitor closes it. */
  reveal?: boolean;
  /** `boxed` (the default) has a border all round. `ruled` has a line above, for a rare task at the foot of a panel. */
  variant?: 'boxed' | 'ruled';
  /** What is folded away. */
  children: ReactNode;
}

const boxed = css`
  border: 1px solid ${tone.line};
  border-radius: ${radius.md};

  > summary {
    padding: ${space[3]} ${space[4]};
    border-radius: ${radius.md};
    font-weight: 700;

    svg {
      color: ${tone.accent};
      transition: rotate ${duration.base};
    }
  }
  > div {
    padding: ${space[2]} ${space[4]} ${space[4]};
  }
`;

const ruled = css`
  border-top: 1px solid ${tone.line};

  > summary {
    min-height: ${size.control};
    padding-top: ${space[2]};
    font-weight: 800;
  }
  > div {
    margin-top: ${space[3]};
  }
`;

const Root = styled.details<{ $isRuled: boolean }>`
  ${({ $isRuled }) => ($isRuled ? ruled : boxed)}

  > summary {
    ${spreadRow(space[3])}
    color: ${tone.heading};

    &::-webkit-details-marker {
      display: none;
    }
    small {
      display: block;
      color: ${tone.muted};
      font-size: ${fontSize.xs};
      font-weight: 400;
    }
  }
  &[open] > summary svg {
    rotate: 180deg;
  }
`;

/**
 * Keeps optional fields or details out of the way until they are asked for.
 *
 * **Use something else** for a list of questions and answers: `Accordion`.
 *
 * **Keyboard and screen readers:** a native disclosure, opened with Enter or Space.
 */
export function Fold({ title, summary, reveal, variant, children }: FoldProps): ReactElement {
  const isRuled = variant === 'ruled';
  const details = useRef<HTMLDetailsElement>(null);
  useEffect(() => {
    if (reveal && details.current) details.current.open = true;
  }, [reveal]);

  return (
    <Root ref={details} $isRuled={isRuled}>
      <summary>
        <span>
          {title} {summary && <small>{summary}</small>}
        </span>
        <ChevronDown size={isRuled ? 24 : 20} />
      </summary>
      <Stack>{children}</Stack>
    </Root>
  );
}
