import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { eyebrow as eyebrowStyle, wrappingRow } from '../../tokens/mixins.ts';
import { tone } from '../../tokens/surfaces.ts';
import { fontSize, size, space } from '../../tokens/tokens.ts';

export interface SectionHeadingProps {
  /** The `h2`. */
  title: string;
  /** A sentence or two under the title. */
  intro?: string;
  /** A few small words over the title. */
  eyebrow?: string;
  /** Centred instead of flush left. */
  centered?: boolean;
  /** A link or control, beside the heading where there is room. */
  aside?: ReactNode;
  /** The `h2`'s id. */
  id?: string;
  /** For styling from outside. */
  className?: string;
}

const Root = styled.div<{ $centered?: boolean }>`
  ${wrappingRow(space[4], space[6])}
  align-items: end;
  justify-content: space-between;
  ${({ $centered }) => $centered && 'justify-content:center;text-align:center;'}
`;

const Words = styled.div`
  display: grid;
  gap: ${space[3]};
  grid-template-columns: minmax(0, ${size.text});
`;

const Eyebrow = styled.p`
  ${eyebrowStyle}
`;

const Intro = styled.p`
  color: ${tone.muted};
  font-size: ${fontSize.lg};
  line-height: 1.5;
  text-wrap: balance;
`;

/**
 * A section's title with its introduction.
 *
 * **Use something else** for a page's title: `PageHeader`.
 *
 * **Keyboard and screen readers:** a level 2 heading.
 */
export function SectionHeading({
  title,
  intro,
  eyebrow,
  centered,
  aside,
  id,
  className,
}: SectionHeadingProps): ReactElement {
  return (
    <Root $centered={centered} className={className}>
      <Words>
        {eyebrow && <Eyebrow>{eyebrow}</Eyebrow>}
        <h2 id={id}>{title}</h2>
        {intro && <Intro>{intro}</Intro>}
      </Words>
      {aside}
    </Root>
  );
}
