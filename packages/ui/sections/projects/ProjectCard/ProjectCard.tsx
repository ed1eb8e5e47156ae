import type { ProjectSummary } from '@arbolitos/domain/content/project.ts';
import { MapPin } from 'lucide-react';
import type { ReactElement } from 'react';
import { styled } from 'styled-components';
import { usePlaceName } from '../../../hooks/usePlaceName.ts';
import { Card } from '../../../primitives/Card/Card.tsx';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Link } from '../../../primitives/Link/Link.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { smallPrint, stretchedLink } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, space } from '../../../tokens/tokens.ts';

export interface ProjectCardProps {
  /** The project's name, place and picture. */
  project: ProjectSummary;
}

const Body = styled.div`
  padding: ${space[4]} ${space[5]} ${space[5]};

  h3 {
    font-size: ${fontSize.lg};
  }
  a {
    ${stretchedLink}
    color: inherit;
    text-decoration: none;

    &:hover {
      color: ${tone.accent};
    }
  }
  p {
    display: flex;
    gap: ${space[1]};
    margin-top: ${space[1]};
    ${smallPrint}
  }
  svg {
    margin-top: ${space[1]};
    color: ${color.clay};
  }
`;

/**
 * One project's picture, name and place, leading to its page.
 *
 * **Use something else** for many: `ProjectGrid` or `ProjectCarousel`.
 *
 * **Keyboard and screen readers:** a level 3 heading that holds the card's only link.
 */
export function ProjectCard({ project }: ProjectCardProps): ReactElement {
  const { slug, name, state, country, countryLabel, picture } = project;
  const path = usePath();
  const place = usePlaceName({ state, country, countryLabel });
  return (
    <Card>
      <Image picture={picture} ratio="5 / 4" sizes="(min-width: 560px) 420px, 100vw" />
      <Body>
        <h3>
          <Link href={path('project', slug)}>{name}</Link>
        </h3>
        <p>
          <MapPin size={16} />
          {place}
        </p>
      </Body>
    </Card>
  );
}
