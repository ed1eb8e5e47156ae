import type { LabelledLink } from '@arbolitos/domain/content/organization.ts';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { Link } from '../../../primitives/Link/Link.tsx';
import { gridList, leafShape } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { color, duration, font, fontSize, radius, space } from '../../../tokens/tokens.ts';

export interface SignpostProps {
  /** The heading over the post. */
  title: string;
  /** From the top down. The first is the main action. */
  signs: LabelledLink[];
}

const Root = styled.div`
  ${surface('sky')}
  ${leafShape}
  position: relative;
  padding: ${space[7]} ${space[4]} 0;
  overflow: hidden;
  text-align: center;

  h2 {
    font-size: ${fontSize.xxl};
  }
  > svg {
    position: absolute;
    inset: auto 0 0;
    width: 100%;
  }
`;

const Post = styled.ul`
  ${gridList(space[4])}
  position: relative;
  grid-template-columns: minmax(0, 20rem);
  justify-content: center;
  margin-block: ${space[6]};
  padding-block: ${space[5]} ${space[9]};

  &::before {
    content: '';
    position: absolute;
    inset: 0 calc(50% - ${space[3]});
    border-radius: ${radius.sm};
    background: ${color.clay};
  }
`;

const Sign = styled.li`
  --board: ${color.forest};
  --lean: -2deg;
  --way: 1;
  margin-left: ${space[5]};

  &:nth-child(even) {
    --board: ${color.leaf};
    --lean: 1.5deg;
    --way: -1;
    margin-inline: 0 ${space[5]};
  }
  &:first-child {
    --board: ${color.lemon};
    --lettering: ${color.forest};
  }
  a {
    position: relative;
    display: block;
    padding: ${space[4]} ${space[5]};
    color: var(--lettering, ${color.paper});
    font: 600 ${fontSize.lg} / 1.25 ${font.display};
    text-decoration: none;
    rotate: var(--lean);
    transition: translate ${duration.base};
  }
  /* The board is drawn apart from the link, whose focus ring its outline would cut off. */
  a::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0;
    background: var(--board);
    clip-path: polygon(0 0, 90% 0, 100% 50%, 90% 100%, 0 100%, 3% 50%);
    scale: var(--way) 1;
  }
  a:hover {
    text-decoration: underline;
    translate: calc(var(--way) * ${space[2]});
  }
`;

/**
 * The site's main destinations as the boards of a trail signpost.
 *
 * **Use something else** for documents and other sites: `ResourceList`.
 *
 * **Keyboard and screen readers:** a heading and a list of links.
 */
export function Signpost({ title, signs }: SignpostProps): ReactElement {
  return (
    <Root>
      <svg viewBox="0 0 400 170" aria-hidden>
        <circle cx="368" cy="52" r="22" fill={color.lemonLight} />
        <path d="M0 70 60 26 130 78 190 52 270 92 350 60 400 84V170H0z" fill={color.mist} />
        <path d="M0 112Q110 84 220 108T400 100V170H0z" fill={color.sage} />
        <path d="M0 142Q200 100 400 142V170H0z" fill={color.leaf} />
        <path
          d="M44 62l20 62H47v14h-6v-14H24zM80 88l13 34H82v10h-4v-10H67zM352 80l16 46h-13v12h-6v-12h-13z"
          fill={color.forest}
        />
      </svg>
      <h2>{title}</h2>
      <Post>
        {signs.map(({ label, href }) => (
          <Sign key={href}>
            <Link href={href}>{label}</Link>
          </Sign>
        ))}
      </Post>
    </Root>
  );
}
