import type { ProjectName } from '@arbolitos/domain/content/donate.ts';
import type { ForestPlanted } from '@arbolitos/domain/forests/records.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { Section } from '../../../primitives/Section/Section.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { column, gridList } from '../../../tokens/mixins.ts';
import { media, radius, space } from '../../../tokens/tokens.ts';
import { SurvivalNote } from '../../trees/SurvivalNote/SurvivalNote.tsx';
import { TreeMap } from '../../trees/TreeMap/TreeMap.tsx';

export interface ForestTreesProps {
  /** The forest's trees that are in the ground. */
  planted: ForestPlanted;
  /** Gives a project's slug its name. */
  projects: ProjectName[];
}

const Columns = styled.div`
  ${column(space[6])}

  ${media.md} {
    grid-template-columns: minmax(0, 1fr) min(46%, 29rem);
    align-items: start;
    gap: ${space[7]};
  }
`;

const Photos = styled.ul`
  ${gridList(space[2])}
  grid-template-columns: 1fr 1fr;

  li {
    overflow: hidden;
    border-radius: ${radius.md};
  }
  /* Of an odd number, the first takes a whole row, so that none is left over. */
  li:first-child:nth-last-child(odd) {
    grid-column: 1 / -1;
  }
`;

/**
 * What has been planted of a forest: its trees on a map, photos of their plantings, and how many survive.
 *
 * **Use something else** for the trees of one gift: `TreesWhere`.
 *
 * **Keyboard and screen readers:** a region named by how many trees were planted, with a `TreeMap` and a list of photos.
 */
export function ForestTrees({ planted, projects }: ForestTreesProps): ReactElement {
  const { t } = useTranslation('forestPage');
  const { trees, map, roundedToMetres, survival, photoUrls } = planted;
  return (
    <Section
      surface="forest"
      ridge
      heading={{ eyebrow: t('planted.eyebrow'), title: t('planted.title', { count: trees }) }}
    >
      <Columns>
        <TreeMap trees={map} projects={projects} label={t('planted.map')} roundedToMetres={roundedToMetres} />
        <Stack $gap={5}>
          <SurvivalNote survival={survival} />
          {photoUrls.length > 0 && (
            <Photos>
              {photoUrls.map((src, index) => (
                <li key={src}>
                  <Image picture={{ src, alt: t('planted.photo', { number: index + 1 }) }} ratio="16 / 10" />
                </li>
              ))}
            </Photos>
          )}
        </Stack>
      </Columns>
    </Section>
  );
}
