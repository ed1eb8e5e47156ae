import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { DEFAULT_LANGUAGE } from '@arbolitos/domain/language.ts';
import type { PublicPlanting } from '@arbolitos/domain/life/records.ts';
import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Image } from '../../../primitives/Image/Image.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { column, eyebrow, smallPrint } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, font, fontSize, radius, space } from '../../../tokens/tokens.ts';
import { SurvivalNote } from '../../trees/SurvivalNote/SurvivalNote.tsx';

const PHOTOS_SHOWN = 3;

const Root = styled.li`
  ${surface('white')}
  overflow: hidden;
  border-radius: ${radius.lg};
`;

// The first photo is large, and the others stand beside it.
const Photos = styled.div<{ $count: number }>`
  display: grid;
  grid-template-columns: ${({ $count }) => ($count > 1 ? '2fr 1fr' : '1fr')};
  grid-auto-rows: 1fr;
  gap: 2px;
  aspect-ratio: 16 / 10;

  > div {
    position: relative;
  }
  > :first-child {
    grid-row: span ${({ $count }) => Math.max(1, $count - 1)};
  }
  p {
    ${smallPrint}
    display: grid;
    place-content: center;
    justify-items: center;
    background: ${color.sage};
  }
`;

const Words = styled.div`
  ${column(space[1])}
  padding: ${space[5]};

  h4 {
    ${eyebrow}
  }
  > :last-child:not(:nth-child(2)) {
    margin-top: ${space[3]};
  }
`;

const Size = styled.p`
  color: ${tone.heading};
  font: 600 ${fontSize.xl} ${font.display};

  small {
    display: inline-block;
    font: 700 ${fontSize.sm} ${font.text};
  }
`;

export function PlantingCard({ planting }: { planting: PublicPlanting }): ReactElement {
  const { t } = useTranslation('figures');
  const { plantedOn, trees, replacements, species, place, survival } = planting;
  const day = formatLongDate(plantedOn, useLanguage());
  const photos = planting.photoUrls.slice(0, PHOTOS_SHOWN);
  const [size, extra] = [
    trees > 0 && t('project.trees', { count: trees }),
    replacements > 0 && t('project.replaced', { count: replacements }),
  ].filter(Boolean);
  const details = [species.join(', '), place].filter(Boolean).join(' · ');
  return (
    <Root>
      <Photos $count={photos.length}>
        {photos.map((src, index) => (
          <div key={src}>
            <Image
              picture={{ src, alt: t('project.photo', { number: index + 1, day }) }}
              sizes="24rem"
              fill
            />
          </div>
        ))}
        {photos.length === 0 && (
          <p>
            <Sprout size={40} strokeWidth={1.5} aria-hidden />
            {t('project.noPhotos')}
          </p>
        )}
      </Photos>
      <Words>
        <h4>{day}</h4>
        <Size>
          {size} {extra && <small>+ {extra}</small>}
        </Size>
        {details && <p lang={DEFAULT_LANGUAGE}>{details}</p>}
        {trees > 0 && <SurvivalNote survival={survival} />}
      </Words>
    </Root>
  );
}
