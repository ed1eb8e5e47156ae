import type { ProjectFigures } from '@arbolitos/domain/life/records.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Notice } from '../../../primitives/Notice/Notice.tsx';
import { Stack } from '../../../primitives/Stack/Stack.tsx';
import { gridList } from '../../../tokens/mixins.ts';
import { media, space } from '../../../tokens/tokens.ts';
import { TreeTallies } from '../../impact/TreeTallies/TreeTallies.tsx';
import { PlantingCard } from './PlantingCard.tsx';

const Plantings = styled.ul`
  ${gridList(space[5])}
  grid-template-columns: repeat(auto-fill, minmax(min(100%, 19rem), 1fr));

  /* In one column, three are long enough. */
  > :nth-child(n + 4) {
    display: none;

    ${media.md} {
      display: block;
    }
  }
`;

export function ProjectRecords({ figures, plantings }: ProjectFigures): ReactElement {
  const { t } = useTranslation('figures');
  if (figures.given + figures.planted + plantings.length === 0) return <Notice>{t('project.empty')}</Notice>;
  return (
    <Stack $gap={7}>
      <TreeTallies figures={figures} />
      {plantings.length > 0 ? (
        <Stack $gap={5}>
          <h3>{t('project.latest')}</h3>
          <Plantings>
            {plantings.map((planting) => (
              <PlantingCard key={planting.number} planting={planting} />
            ))}
          </Plantings>
        </Stack>
      ) : (
        figures.planted === 0 && <Notice>{t('project.noPlantings')}</Notice>
      )}
    </Stack>
  );
}
