import type { LucideIcon } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { styled } from 'styled-components';
import { column, eyebrow } from '../../../tokens/mixins.ts';
import { surface, tone, type Surface } from '../../../tokens/surfaces.ts';
import { color, media, radius, space } from '../../../tokens/tokens.ts';

interface MomentProps {
  icon: LucideIcon;
  /** The colours of its knot on the line. */
  knot: Surface;
  when: string;
  title: string;
  photo?: ReactNode;
  children?: ReactNode;
}

const KNOT = '2.5rem';

// On a wide screen the line runs down the middle, with words and photo changing sides.
const Root = styled.li`
  position: relative;
  ${column(space[3])}
  padding: 0 0 ${space[6]} calc(${KNOT} + ${space[3]});

  &:last-child {
    padding-bottom: 0;
  }
  &:not(:last-child)::before {
    content: '';
    position: absolute;
    inset: 0 auto 0 calc(${KNOT} / 2 - 1px);
    border-left: 2px solid ${color.leaf};
  }
  ${media.md} {
    grid-template-columns: minmax(0, 1fr) minmax(0, 1fr);
    align-items: start;
    column-gap: calc(${KNOT} + 2 * ${space[5]});
    padding-left: 0;

    &:not(:last-child)::before {
      left: calc(50% - 1px);
    }
    &:nth-child(odd) > div:first-of-type {
      justify-items: end;
      text-align: right;
    }
    &:nth-child(even) > div {
      grid-area: 1 / 1;

      &:first-of-type {
        grid-column: 2;
      }
    }
  }
`;

const Knot = styled.span<{ $surface: Surface }>`
  ${({ $surface }) => surface($surface)}
  position: absolute;
  top: 0;
  left: 0;
  display: grid;
  place-items: center;
  width: ${KNOT};
  height: ${KNOT};
  border: 2px solid ${color.leaf};
  border-radius: ${radius.pill};
  color: ${tone.heading};

  ${media.md} {
    left: calc(50% - ${KNOT} / 2);
  }
`;

const Words = styled.div`
  ${column(space[1])}

  > * {
    max-width: 100%;
  }
  > :first-child {
    ${eyebrow}
  }
`;

/** One step of a tree's timeline. */
export function Moment({ icon: Icon, knot, when, title, photo, children }: MomentProps): ReactElement {
  return (
    <Root>
      <Knot $surface={knot}>
        <Icon size={20} />
      </Knot>
      <Words>
        <p>{when}</p>
        <h3>{title}</h3>
        {children}
      </Words>
      {photo}
    </Root>
  );
}
