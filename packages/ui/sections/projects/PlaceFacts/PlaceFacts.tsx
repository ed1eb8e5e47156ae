import type { Project, Species } from '@arbolitos/domain/content/project.ts';
import { CloudSun, Leaf, Mountain, PawPrint } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { gridList, row, smallPrint } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { font, fontSize, media, space } from '../../../tokens/tokens.ts';

export interface PlaceFactsProps {
  /** The place's climate, altitude, flora and fauna. */
  project: Pick<Project, 'climate' | 'altitude' | 'flora' | 'fauna'>;
}

const Facts = styled.dl`
  display: grid;
  gap: ${space[6]};

  ${media.sm} {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  ${media.lg} {
    grid-template-columns: repeat(4, minmax(0, 1fr));
  }
  dt {
    ${row(space[3])}
    margin-bottom: ${space[4]};
    padding-bottom: ${space[3]};
    border-bottom: 1px solid ${tone.line};
    font: 600 ${fontSize.xl} ${font.display};
  }
  svg {
    color: ${tone.accent};
  }
  ul {
    ${gridList(space[3])}
    line-height: 1.35;
  }
  i {
    display: block;
    ${smallPrint}
  }
`;

const Caveat = styled.p`
  margin-top: ${space[7]};
  ${smallPrint}
`;

const speciesList = (species: Species[]): ReactElement => (
  <ul>
    {species.map(({ name, scientificName }) => (
      <li key={scientificName}>
        {name} <i lang="la">{scientificName}</i>
      </li>
    ))}
  </ul>
);

/**
 * A place's climate, altitude, and typical plants and animals.
 *
 * **Use something else** for what was planted there: `ProjectGallery` and its text.
 *
 * **Keyboard and screen readers:** a description list; scientific names are marked as Latin.
 */
export function PlaceFacts({ project }: PlaceFactsProps): ReactElement {
  const { t } = useTranslation('project');
  const facts = [
    { name: 'climate', Icon: CloudSun, value: project.climate },
    { name: 'altitude', Icon: Mountain, value: project.altitude },
    { name: 'flora', Icon: Leaf, value: speciesList(project.flora) },
    { name: 'fauna', Icon: PawPrint, value: speciesList(project.fauna) },
  ] as const;
  return (
    <Section surface="forest" ridge heading={{ title: t('facts.title') }}>
      <Facts>
        {facts.map(({ name, Icon, value }) => (
          <div key={name}>
            <dt>
              <Icon size={32} strokeWidth={1.5} />
              {t(`facts.${name}`)}
            </dt>
            <dd>{value}</dd>
          </div>
        ))}
      </Facts>
      <Caveat>{t('facts.caveat')}</Caveat>
    </Section>
  );
}
