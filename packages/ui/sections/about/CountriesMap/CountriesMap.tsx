import type { CountryNote, RegionMap } from '@arbolitos/domain/content/about.ts';
import type { Heading } from '@arbolitos/domain/content/home.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { ButtonLink } from '../../../primitives/ButtonLink/ButtonLink.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { usePath } from '../../../provider/UiContext.ts';
import { eyebrow, gridList } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { color, media, space } from '../../../tokens/tokens.ts';

export interface CountriesMapProps extends Heading {
  /** The key beside the map. */
  countries: CountryNote[];
  /** Outlines and project points, projected beforehand. */
  map: RegionMap;
  /** The words of the link to the projects. */
  button: string;
}

const paler = (fill: string): string => `color-mix(in srgb, ${fill} 55%, ${color.paper})`;

/** Taken in turn, in the map's order. */
const FILLS = [color.leaf, color.clay, color.forest, paler(color.clay), color.stone, paler(color.leaf)];

const Drawing = styled.svg`
  display: block;
  width: 100%;
  stroke-linejoin: round;
`;

// The neighbours fade out instead of ending at the edge of the drawing.
// eslint-disable-next-line site/in-every-browser -- In an older Chrome they end there, which does no harm.
const Land = styled.svg<{ $fadesWest?: boolean }>`
  position: absolute;
  inset: 0;
  fill: ${color.paper};
  mask-image:
    linear-gradient(transparent, ${color.ink} 14% 88%, transparent),
    linear-gradient(
      90deg,
      transparent,
      ${color.ink} ${({ $fadesWest }) => ($fadesWest ? 16 : 0)}% 84%,
      transparent
    );
  mask-composite: intersect;

  + svg {
    position: relative;
  }
`;

const Figure = styled.div`
  position: relative;
  order: -1;

  ${media.md} {
    order: 0;
  }
`;

const Key = styled.ul`
  ${gridList(space[5])}
  margin-block: ${space[6]};

  li {
    padding-left: ${space[4]};
    border-left: ${space[2]} solid;
  }
  h3 span {
    ${eyebrow}
    margin-left: ${space[2]};
    white-space: nowrap;
  }
  p {
    margin-top: ${space[1]};
    color: ${tone.muted};
  }
`;

/**
 * A drawn map of the countries where the organisation works, with a point for each project.
 *
 * **Use something else** for a map to pan and zoom: `Embed`.
 *
 * **Keyboard and screen readers:** the map is one named image; the list beside it says the same in words.
 */
export function CountriesMap({ title, intro, countries, map, button }: CountriesMapProps): ReactElement {
  const { t } = useTranslation('about');
  const path = usePath();
  const viewBox = `0 0 ${map.width} ${map.height}`;
  const shown = countries.flatMap((note) =>
    map.countries.flatMap((shape, index) =>
      shape.country === note.country ? { ...note, ...shape, fill: FILLS[index % FILLS.length] } : [],
    ),
  );
  const names = shown.map(({ name }) => name).join(', ');

  return (
    <Section surface="sky" ridge>
      <Split $columns="5fr 6fr">
        <div>
          <SectionHeading title={title} intro={intro} />
          <Key>
            {shown.map(({ country, name, description, projects, fill }) => (
              <li key={country} style={{ borderColor: fill }}>
                <h3>
                  {name} <span>{t('map.projects', { count: projects.length })}</span>
                </h3>
                {description && <p>{description}</p>}
              </li>
            ))}
          </Key>
          <ButtonLink variant="primary" href={path('projects')}>
            {button}
          </ButtonLink>
        </div>
        <Figure>
          <Land $fadesWest={map.fadesWest} viewBox={viewBox} aria-hidden>
            <path d={map.land} />
          </Land>
          <Drawing viewBox={viewBox} role="img" aria-label={t('map.label', { countries: names })}>
            {shown.map(({ country, outline, fill }) => (
              <path key={country} d={outline} style={{ fill }} stroke={color.paper} strokeWidth={1.5} />
            ))}
            <g fill={color.lemon} stroke={color.forest} strokeWidth={1.5}>
              {shown
                .flatMap(({ projects }) => projects)
                .map(({ x, y }, index) => (
                  <circle key={index} cx={x} cy={y} r={7} />
                ))}
            </g>
          </Drawing>
        </Figure>
      </Split>
    </Section>
  );
}
