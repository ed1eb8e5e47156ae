import { formatCount } from '@arbolitos/domain/numbers.ts';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { bareList } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { font, fontSize, space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import type { Loaded } from '../../kit/useDeskQuery.ts';
import type { WaitingTrees as Group } from '../../port/planting.ts';

const Counts = styled.ul`
  ${bareList}
  display: flex;
  flex-wrap: wrap;
  gap: ${space[2]} ${space[6]};
  font-size: ${fontSize.sm};

  b {
    color: ${tone.heading};
    font: 600 ${fontSize.xl} ${font.display};
  }
`;

interface WaitingTreesProps {
  loaded: Loaded<Group[]>;
  /** Of the forest whose trees these are, when they are not the whole queue. */
  forestTitle?: string;
}

export function WaitingTrees({ loaded, forestTitle }: WaitingTreesProps): ReactElement {
  const { t } = useTranslation('desk');
  const { projectName } = useDesk();
  return (
    <Panel $dense $surface="sage">
      <h2>
        {t('planting.waiting')}
        {forestTitle && ` · ${forestTitle}`}
      </h2>
      <WhenLoaded loaded={loaded}>
        {(groups) =>
          groups.length === 0 ? (
            <p>{t('planting.noneWaiting')}</p>
          ) : (
            <Counts>
              {groups.map(({ projectSlug, count }) => (
                <li key={projectSlug ?? ''}>
                  <b>{formatCount(count)}</b>{' '}
                  {projectSlug
                    ? t('planting.waitingFor', { project: projectName(projectSlug) })
                    : t('planting.waitingForAny')}
                </li>
              ))}
            </Counts>
          )
        }
      </WhenLoaded>
    </Panel>
  );
}
