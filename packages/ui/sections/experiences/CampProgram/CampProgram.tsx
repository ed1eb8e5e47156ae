import type { CampPage } from '@arbolitos/domain/content/camp.ts';
import { BookOpen, Footprints, MapPin, Shovel } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { eyebrow, row } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, fontSize, media, radius, space } from '../../../tokens/tokens.ts';

export interface CampProgramProps {
  /** The heading, and what each site offers. */
  program: CampPage['program'];
}

const GROUPS = [
  { key: 'activities', Icon: Shovel },
  { key: 'courses', Icon: BookOpen },
  { key: 'excursions', Icon: Footprints },
] as const;

const Site = styled.div`
  display: grid;
  align-items: start;
  gap: ${space[5]} ${space[6]};

  & + & {
    margin-top: ${space[6]};
    padding-top: ${space[6]};
    border-top: 2px dashed ${tone.line};
  }
  ${media.lg} {
    grid-template-columns: 18rem minmax(0, 1fr);
  }
`;

// Cut like a trail's signpost, pointing at what the site offers.
const Signpost = styled.div`
  ${surface('forest')}
  max-width: 18rem;
  padding: ${space[5]} ${space[6]} ${space[5]} ${space[5]};
  border-radius: ${radius.md} 0 0 ${radius.md};
  background-color: ${color.clay};
  clip-path: polygon(0 0, calc(100% - ${space[6]}) 0, 100% 50%, calc(100% - ${space[6]}) 100%, 0 100%);

  h3 {
    font-size: ${fontSize.xxl};
  }
  p {
    ${row(space[2])}
    margin-top: ${space[1]};
    font-weight: 700;
  }
`;

const Groups = styled.div`
  display: grid;
  gap: ${space[5]};

  h4 {
    ${eyebrow}
    ${row(space[2])}
  }
  ul {
    margin: 0;
    padding-left: calc(${space[5]} + ${space[1]});
  }
  li {
    margin-top: ${space[2]};
    line-height: 1.35;

    &::marker {
      color: ${color.clay};
    }
  }
  ${media.md} {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
`;

/**
 * The activities, courses and excursions of the camp in each state.
 *
 * **Use something else** for a bare list of places: `KeyFacts`.
 *
 * **Keyboard and screen readers:** a level 3 heading for each state, and a level 4 heading for each of its lists.
 */
export function CampProgram({ program: { sites, ...heading } }: CampProgramProps): ReactElement {
  const { t } = useTranslation('experiences');
  return (
    <Section surface="sand" heading={heading}>
      {sites.map((site) => (
        <Site key={site.place}>
          <Signpost>
            <h3>{site.state}</h3>
            <p>
              <MapPin size={18} />
              {site.place}
            </p>
          </Signpost>
          <Groups>
            {GROUPS.map(({ key, Icon }) => (
              <div key={key}>
                <h4>
                  <Icon size={20} />
                  {t(`camp.${key}`)}
                </h4>
                <ul>
                  {site[key].map((item) => (
                    <li key={item}>{item}</li>
                  ))}
                </ul>
              </div>
            ))}
          </Groups>
        </Site>
      ))}
    </Section>
  );
}
