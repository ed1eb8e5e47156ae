import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { SurvivalNote } from '@arbolitos/ui/sections/trees/SurvivalNote/SurvivalNote.tsx';
import { gridList } from '@arbolitos/ui/tokens/mixins.ts';
import { tone } from '@arbolitos/ui/tokens/surfaces.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { Actions, Help, TitleRow } from '../../kit/DeskPage/parts.ts';
import { StatusBadge } from '../../kit/DeskPage/StatusBadge.tsx';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { CareDesk, Count } from '../../port/care.ts';
import { readWhole } from '../../port/list.ts';
import type { Planting } from '../../port/planting.ts';
import { NewCount } from './NewCount.tsx';
import { Photos } from './Photos.tsx';

const Counts = styled.ul`
  ${gridList(space[3])}

  > li {
    padding-top: ${space[3]};
    border-top: 1px solid ${tone.line};
    overflow-wrap: anywhere;
  }
`;

function CountRow({ care, count }: { care: CareDesk; count: Count }): ReactElement {
  const { t } = useTranslation('care');
  const { id, on, alive, lookedAt, photoUrls, recordedBy, isWithdrawn } = count;
  return (
    <Stack as="li" $gap={2}>
      <TitleRow>
        <b>{t('counts.result', { alive, lookedAt })}</b>
        {isWithdrawn && <StatusBadge text={t('counts.isWithdrawn')} mood="plain" />}
      </TitleRow>
      <Help>{[formatLongDate(on, useLanguage()), recordedBy].filter(Boolean).join(' · ')}</Help>
      <Photos urls={photoUrls} on={on} />
      <Actions>
        <DeskAction
          variant="quiet"
          label={t(isWithdrawn ? 'counts.restore' : 'counts.withdraw')}
          run={() => care.setCountWithdrawn(id, !isWithdrawn)}
          done={t(isWithdrawn ? 'counts.restored' : 'counts.withdrawn')}
        />
      </Actions>
    </Stack>
  );
}

/** How many of a planting's trees live, and the counts that say so. */
export function SurvivalPanel({ care, planting }: { care: CareDesk; planting: Planting }): ReactElement {
  const { t } = useTranslation('care');
  const { t: tDesk } = useTranslation('desk');
  const { field } = useDesk().desk;
  const { href } = useRoute();
  const filter = { plantingId: planting.id };
  const counts = useDeskQuery(() => readWhole(care.counts, { filter }));
  const hasDead = useDeskQuery(() => care.toReplace({ filter, size: 1 })).data?.items.length;
  return (
    <Panel $dense>
      <h2>{tDesk('fields.survival')}</h2>
      <SurvivalNote survival={planting.survival ?? null} />
      {!!hasDead && (
        <div>
          <ArrowLink href={href('toReplace', { planting: planting.id })}>{t('planting.seeDead')}</ArrowLink>
        </div>
      )}
      <WhenLoaded loaded={counts}>
        {(all) =>
          all.length > 0 && (
            <Counts aria-label={t('counts.title')}>
              {all.map((count) => (
                <CountRow key={count.id} {...{ care, count }} />
              ))}
            </Counts>
          )
        }
      </WhenLoaded>
      {field && (
        <Fold variant="ruled" title={t('counts.add')}>
          <NewCount {...{ field, planting }} />
        </Fold>
      )}
    </Panel>
  );
}
