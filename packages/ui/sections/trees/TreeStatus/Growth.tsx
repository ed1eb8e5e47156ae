import type { PlantForm } from '@arbolitos/domain/content/species.ts';
import { MONTHS } from '@arbolitos/domain/dates.ts';
import { formatHeight, type Measure } from '@arbolitos/domain/life/story.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useLanguage } from '../../../provider/UiContext.ts';
import { bareList, equalColumns, leafShape } from '../../../tokens/mixins.ts';
import { surface, tone } from '../../../tokens/surfaces.ts';
import { color, font, fontSize, space } from '../../../tokens/tokens.ts';
import { Plant } from '../TreeDrawing/TreeDrawing.tsx';

/** As many as stand side by side on a phone. The timeline has them all. */
const MOST_SHOWN = 5;
const GROUND = '2.75rem';

const Root = styled.div`
  ${surface('sky')}
  ${leafShape}
  --tallest: clamp(9.5rem, 20vw, 16rem);
  padding: ${space[5]} ${space[5]} 0;
  overflow: clip;
  background-image: linear-gradient(to top, ${color.sage} ${GROUND}, transparent 0);

  h3 {
    padding-left: ${space[2]};
  }
  ol {
    ${bareList}
    display: grid;
    ${equalColumns}
    align-items: end;
    margin-top: ${space[2]};
    text-align: center;
    white-space: nowrap;
  }
  li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  b {
    position: relative;
    color: ${tone.heading};
    font: 600 ${fontSize.md} / 1.8 ${font.display};
  }
  li:last-child b {
    font-size: ${fontSize.xl};
  }
  svg {
    width: 100%;
    overflow: visible;
  }
  time {
    font-size: ${fontSize.xs};
    font-weight: 700;
    line-height: ${GROUND};
  }
`;

/** The tree at each of its measurements, side by side and to one scale. */
export function Growth({ measures, form }: { measures: Measure[]; form?: PlantForm }): ReactElement {
  const { t } = useTranslation('treeStory');
  const months = MONTHS[useLanguage()].split(' ');
  const shown = measures.filter((_, index) => index === 0 || index > measures.length - MOST_SHOWN);
  const tallest = Math.max(...shown.map(({ heightCm }) => heightCm));

  return (
    <Root>
      <h3>{t('growth.title')}</h3>
      <ol>
        {shown.map(({ on, heightCm }, index) => (
          <li key={index}>
            <b>{formatHeight(heightCm)}</b>
            <svg
              viewBox="-1 -100 2 100"
              style={{ height: `calc(var(--tallest) * ${heightCm / tallest})` }}
              aria-hidden
            >
              <Plant form={form} heightCm={heightCm} />
            </svg>{' '}
            <time dateTime={on}>
              {months[Number(on.slice(5, 7)) - 1]?.slice(0, 3)} {on.slice(0, 4)}
            </time>
          </li>
        ))}
      </ol>
    </Root>
  );
}
