import type { SpeciesNote } from '@arbolitos/domain/content/species.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Section } from '../../../primitives/Section/Section.tsx';
import { SectionHeading } from '../../../primitives/SectionHeading/SectionHeading.tsx';
import { Split } from '../../../primitives/Split/Split.tsx';
import { gridList, row } from '../../../tokens/mixins.ts';
import { tone } from '../../../tokens/surfaces.ts';
import { fontSize, space } from '../../../tokens/tokens.ts';
import { Plant } from '../TreeDrawing/TreeDrawing.tsx';

export interface TreeSpeciesProps {
  /** The species, with a few lines about it. */
  species: SpeciesNote;
}

const GROWN_CM = 500;

const Naming = styled.div`
  ${row(space[5])}

  > div {
    flex: 1;
    min-width: 0;
  }
  svg {
    width: clamp(6rem, 13vw, 10rem);
    overflow: visible;
  }
`;

const ScientificName = styled.i`
  display: block;
  margin-top: ${space[1]};
  color: ${tone.muted};
  font-size: ${fontSize.lg};
`;

const Facts = styled.ul`
  ${gridList(space[4])}
  font-size: ${fontSize.lg};
  line-height: 1.5;

  li + li {
    padding-top: ${space[4]};
    border-top: 1px solid ${tone.line};
  }
`;

/**
 * A few true lines about a tree's species.
 *
 * **Use something else** for all the species of a place: `PlaceFacts`.
 *
 * **Keyboard and screen readers:** a level 2 heading and a list.
 */
export function TreeSpecies({ species }: TreeSpeciesProps): ReactElement {
  const { t } = useTranslation('treeStory');
  return (
    <Section surface="sage" ridge>
      <Split>
        <Naming>
          <svg viewBox="-42 -102 84 108" aria-hidden>
            <ellipse rx="36" ry="5" fill={tone.line} />
            <Plant form={species.form} heightCm={GROWN_CM} />
          </svg>
          <div>
            <SectionHeading eyebrow={t('species.eyebrow')} title={species.name} />
            <ScientificName lang="la" translate="no">
              {species.scientificName}
            </ScientificName>
          </div>
        </Naming>
        <Facts>
          {species.facts.map((fact) => (
            <li key={fact}>{fact}</li>
          ))}
        </Facts>
      </Split>
    </Section>
  );
}
