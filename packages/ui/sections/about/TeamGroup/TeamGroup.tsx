import type { MemberGroup } from '@arbolitos/domain/content/team.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { bareList, column, smallPrint } from '../../../tokens/mixins.ts';
import type { Surface } from '../../../tokens/surfaces.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, media, radius, space } from '../../../tokens/tokens.ts';
import { Portrait } from './Portrait.tsx';

export interface TeamGroupProps extends MemberGroup {
  /** The anchor that links to the group. */
  id: string;
  /** `gallery` is for the main team, `roster` for a compact list, and `spotlight` for a few people. */
  layout?: 'gallery' | 'roster' | 'spotlight';
}

type Layout = NonNullable<TeamGroupProps['layout']>;

const SURFACES: Record<Layout, Surface> = { gallery: 'paper', roster: 'sage', spotlight: 'paper' };

const SIZES: Record<Layout, string> = {
  gallery: '(min-width: 768px) 280px, 45vw',
  roster: '6rem',
  spotlight: '13rem',
};

const LAYOUTS: Record<Layout, string> = {
  gallery: `
    --portrait-radius: ${radius.xl} ${radius.sm};
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: ${space[6]} ${space[4]};
    li:nth-child(even) { --portrait-radius: ${radius.sm} ${radius.xl}; }
    ${media.md} { grid-template-columns: repeat(3, minmax(0, 1fr)); gap: ${space[7]} ${space[6]}; }
    ${media.lg} {
      grid-template-columns: repeat(4, minmax(0, 1fr));
      padding-bottom: ${space[6]};
      li:nth-child(even) { translate: 0 ${space[6]}; }
    }`,
  roster: `
    --portrait-radius: ${radius.pill};
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));
    gap: ${space[5]} ${space[6]};
    li { grid-template-columns: ${space[9]} minmax(0, 1fr); align-items: center; }`,
  spotlight: `
    --portrait-radius: 50% 50% ${radius.md} ${radius.md};
    grid-template-columns: repeat(auto-fit, 13rem);
    justify-content: center;
    gap: ${space[6]} ${space[8]};
    text-align: center;`,
};

const Members = styled.ul<{ $layout: Layout }>`
  ${bareList}
  --portrait-ring: ${tone.heading};
  display: grid;

  li {
    ${column(space[4])}
    align-content: start;
  }
  h3 {
    font-size: ${fontSize.lg};
  }
  p {
    margin-top: ${space[1]};
    ${smallPrint}
    line-height: 1.35;
  }
  ${({ $layout }) => LAYOUTS[$layout]}
`;

/**
 * A group of people with their roles. Initials stand in for a missing picture, and a video plays on hover.
 *
 * **Use something else** for one picture of everyone: `TeamPicture`.
 *
 * **Keyboard and screen readers:** a list with a heading for each person. A portrait with a video is a button: focus plays it and Escape stops it. Under reduced motion it plays only when pressed.
 */
export function TeamGroup({ id, title, intro, members, layout = 'gallery' }: TeamGroupProps): ReactElement {
  return (
    <Section
      id={id}
      surface={SURFACES[layout]}
      ridge={layout === 'roster'}
      heading={{ title, intro, centered: layout === 'spotlight' }}
    >
      <Members $layout={layout}>
        {members.map(({ role, ...person }, index) => (
          <li key={index}>
            <Portrait {...person} sizes={SIZES[layout]} />
            <div>
              <h3>{person.name}</h3>
              <p>{role}</p>
            </div>
          </li>
        ))}
      </Members>
    </Section>
  );
}
