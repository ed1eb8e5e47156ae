import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { usePath } from '@arbolitos/ui/provider/UiContext.ts';
import { ForestProgress } from '@arbolitos/ui/sections/forests/ForestProgress/ForestProgress.tsx';
import { wrappingRow } from '@arbolitos/ui/tokens/mixins.ts';
import { space } from '@arbolitos/ui/tokens/tokens.ts';
import { Pencil } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { styled } from 'styled-components';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import { mailLink } from '../../kit/DeskPage/facts.ts';
import { Actions, Columns } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { DeskError } from '../../port/errors.ts';
import { ForestPlantings } from './ForestPlantings.tsx';
import { ForestReview } from './ForestReview.tsx';
import type { ForestPanelProps } from './panelProps.ts';
import { ReportForm } from './ReportForm.tsx';
import { useForestWords } from './useForestWords.ts';
import { WidgetPanel } from './WidgetPanel.tsx';

const Links = styled.div`
  ${wrappingRow('0', space[5])}
`;

function Standing({ forests, forest }: ForestPanelProps): ReactElement {
  const { t } = useTranslation('deskForests');
  const { t: tDesk } = useTranslation('desk');
  const { href } = useRoute();
  const path = usePath();
  const { id, kind, closedAt, hasEnded, isHidden, trees, goal } = forest;
  const facts = { ...useForestWords().facts(forest), title: null, status: null, trees: null, goal: null };
  return (
    <Panel $dense>
      <ForestProgress compact {...{ trees, goal }} />
      <FactList facts={{ ...facts, owner: mailLink(forest.ownerEmail) }} />
      {isHidden && <Notice>{t('record.isHidden')}</Notice>}
      {hasEnded && <Notice>{t(kind === 'personal' ? 'record.hasEndedPersonal' : 'record.hasEnded')}</Notice>}
      <Links>
        {!isHidden && (
          <ArrowLink href={path('forest', forest.slug)} target="_blank">
            {tDesk('viewOnSite')}
          </ArrowLink>
        )}
        <ArrowLink href={href('donations', { forest: id })}>{t('record.gifts')}</ArrowLink>
      </Links>
      <Actions>
        {kind !== 'personal' && (
          <ButtonLink href={href('forestForm', { id })}>
            <Pencil />
            {t('record.edit')}
          </ButtonLink>
        )}
        {(closedAt || !hasEnded) && (
          <DeskAction
            label={t(closedAt ? 'record.reopen' : 'record.close')}
            confirm={closedAt ? undefined : t('record.closeQuestion')}
            run={() => forests.setClosed(id, !closedAt)}
            done={t(closedAt ? 'record.reopened' : 'record.closed')}
          />
        )}
        <DeskAction
          label={t(isHidden ? 'record.show' : 'record.hide')}
          confirm={isHidden ? undefined : t('record.hideQuestion')}
          run={() => forests.setHidden(id, !isHidden)}
          done={t(isHidden ? 'record.shown' : 'record.hidden')}
        />
      </Actions>
    </Panel>
  );
}

function Money({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('deskForests');
  const { href } = useRoute();
  return (
    <Panel $dense>
      <h2>{t('money.title')}</h2>
      <Actions>
        <ButtonLink variant="outline" href={href('newGift', { forest: id })}>
          {t('money.transfer')}
        </ButtonLink>
        <ButtonLink variant="outline" href={href('newBatch', { forest: id })}>
          {t('money.codes')}
        </ButtonLink>
      </Actions>
    </Panel>
  );
}

export function ForestRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { forests } = useDesk().desk;
  const words = useForestWords();
  const loaded = useDeskQuery(() => forests?.get(id) ?? Promise.reject(new DeskError('not_found')));
  const { data } = loaded;
  return (
    <DeskPage title={data ? words.title(data) : t('fields.forest')} status={data && words.status(data)}>
      <WhenLoaded loaded={loaded}>
        {(forest) =>
          forests && (
            <>
              {forest.kind === 'personal' && <ForestReview {...{ forests, forest }} />}
              <Standing {...{ forests, forest }} />
              <Columns>
                <Stack $gap={5}>
                  <Money id={id} />
                  <ForestPlantings {...{ forests, forest }} />
                </Stack>
                <Stack $gap={5}>
                  <ReportForm slug={forest.slug} isReadable={!forest.isHidden} />
                  {!forest.isHidden && <WidgetPanel {...forest} />}
                </Stack>
              </Columns>
            </>
          )
        }
      </WhenLoaded>
    </DeskPage>
  );
}
