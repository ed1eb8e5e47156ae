import { MONTHS } from '@arbolitos/domain/dates.ts';
import { monthStretches } from '@arbolitos/domain/life/story.ts';
import { Sprout } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { Panel } from '../../../primitives/Panel/Panel.tsx';
import { useLanguage } from '../../../provider/UiContext.ts';
import { equalColumns } from '../../../tokens/mixins.ts';
import { surface } from '../../../tokens/surfaces.ts';
import { fontSize, radius, space } from '../../../tokens/tokens.ts';

const Year = styled.div`
  display: grid;
  ${equalColumns}
  gap: 2px;
`;

const Month = styled.span<{ $isInSeason: boolean }>`
  ${({ $isInSeason }) => surface($isInSeason ? 'forest' : 'white')}
  display: grid;
  place-content: end center;
  justify-items: center;
  height: ${space[8]};
  padding-bottom: ${space[2]};
  border-radius: ${radius.pill};
  font-size: ${fontSize.xs};
  font-weight: 800;
  text-transform: uppercase;
`;

/** The months in which a project plants, in words and along a year. */
export function Season({ project, months }: { project: string; months: number[] }): ReactElement {
  const { t } = useTranslation('treeStory');
  const names = MONTHS[useLanguage()].split(' ');
  const stretches = monthStretches(months).map(([first, last]) =>
    t(first === last ? 'season.month' : 'season.stretch', { first: names[first - 1], last: names[last - 1] }),
  );

  return (
    <Panel $surface="sage">
      <h3>{t('season.title')}</h3>
      <p>{t('season.text', { project, months: stretches.join(` ${t('season.and')} `) })}</p>
      <Year aria-hidden translate="no">
        {names.map((name, index) => (
          <Month key={name} $isInSeason={months.includes(index + 1)}>
            {months.includes(index + 1) && <Sprout size={14} />}
            {name[0]}
          </Month>
        ))}
      </Year>
    </Panel>
  );
}
