import { formatCount } from '@arbolitos/domain/numbers.ts';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Link } from '@arbolitos/ui/primitives/Link/Link.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { ForestPanelProps } from './panelProps.ts';

/** The way to plant a forest's waiting trees, and the plantings that are credited to it. */
export function ForestPlantings({ forests, forest: { id } }: ForestPanelProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { projectName } = useDesk();
  const { href } = useRoute();
  const loaded = useDeskQuery(async () => {
    const [waiting, credited] = await Promise.all([forests.waitingTrees(id), forests.creditedPlantings(id)]);
    return { count: waiting.reduce((sum, { count }) => sum + count, 0), credited };
  });
  return (
    <Panel $dense>
      <h2>{t('planting.title')}</h2>
      <WhenLoaded loaded={loaded}>
        {({ count, credited }) => (
          <>
            <Help>
              {count > 0
                ? t('planting.waiting', { count, trees: formatCount(count) })
                : t('planting.nothingWaits')}
            </Help>
            <Actions>
              {count > 0 &&
                (['record', 'reserve'] as const).map((view) => (
                  <ButtonLink key={view} variant="outline" href={href(view, { forest: id })}>
                    {tDesk(`planting.${view}`)}
                  </ButtonLink>
                ))}
            </Actions>
            {credited.length > 0 && (
              <Stack $gap={2}>
                <b>{t('planting.credited')}</b>
                {credited.map((planting) => (
                  <Link key={planting.id} href={href('planting', { id: planting.id })}>
                    {tDesk('planting.title', { number: planting.number })} ·{' '}
                    {projectName(planting.projectSlug)}
                  </Link>
                ))}
              </Stack>
            )}
          </>
        )}
      </WhenLoaded>
    </Panel>
  );
}
