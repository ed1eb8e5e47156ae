import { ButtonLink } from '@arbolitos/ui/primitives/ButtonLink/ButtonLink.tsx';
import { Fold } from '@arbolitos/ui/primitives/Fold/Fold.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { Stack } from '@arbolitos/ui/primitives/Stack/Stack.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import { Download, Printer, Send, Upload } from 'lucide-react';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { FactList } from '../../kit/DeskPage/FactList.tsx';
import type { Facts } from '../../kit/DeskPage/facts.ts';
import { Actions, Columns, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { saveCsv } from '../../kit/files.ts';
import { slugOf } from '../../kit/slug.ts';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { usePhotoQueue } from '../../offline/PhotoQueue.tsx';
import type { CareDesk } from '../../port/care.ts';
import { readWhole } from '../../port/list.ts';
import type { Planting } from '../../port/planting.ts';
import { plantingSheet } from '../../sheets/sheets.ts';
import { FieldPanel } from '../care/FieldPanel.tsx';
import { SurvivalPanel } from '../care/SurvivalPanel.tsx';
import { VisitList } from '../care/VisitList.tsx';
import { PlantingCredit } from '../forests/PlantingCredit.tsx';
import { TreeList } from '../trees/TreeList.tsx';
import { CorrectPlanting } from './CorrectPlanting.tsx';
import { detailFields, detailsOf } from './plantingFields.ts';
import { useExtras } from './useExtras.ts';
import { usePlantingWords } from './usePlantingWords.ts';

function usePhotoWarning(count: number): string {
  const { t } = useTranslation('desk');
  return count > 0 ? ` ${t('planting.photosLost', { count })}` : '';
}

function Reserved(planting: Planting): ReactElement {
  const { id, number, treeCount, plantedCount, photoCount } = planting;
  const extras = useExtras(planting);
  const { t } = useTranslation('desk');
  const { desk, projects } = useDesk();
  const { href } = useRoute();
  const language = useLanguage();
  const photoWarning = usePhotoWarning(photoCount);
  const saveSheet = async (): Promise<void> => {
    const trees = await readWhole(desk.trees.list, { filter: { plantingId: id } });
    saveCsv(slugOf(t('planting.title', { number })), plantingSheet(trees, projects, language));
  };
  return (
    <Panel $dense>
      <h2>{t('planting.beforeField')}</h2>
      <Actions>
        <ButtonLink variant={plantedCount > 0 ? 'outline' : 'primary'} href={href('tags', { id })}>
          <Printer />
          {t('tags.title')}
        </ButtonLink>
        <DeskAction icon={<Download />} label={t('planting.sheet')} run={saveSheet} />
      </Actions>
      <h2>{t('planting.afterField')}</h2>
      <Actions>
        <ButtonLink variant="outline" href={href('sheet')}>
          <Upload />
          {t('planting.uploadSheet')}
        </ButtonLink>
      </Actions>
      <Fold variant="ruled" title={t('planting.plantAll')}>
        <DeskForm
          fields={[...detailFields(), ...extras.fields]}
          submitLabel={t('planting.plantAllSubmit', { count: treeCount - plantedCount })}
          run={(values) => desk.plantings.plantReserved(id, { ...detailsOf(values), ...extras.of(values) })}
          done={t('saved')}
        />
      </Fold>
      {plantedCount === 0 && (
        <Actions>
          <DeskAction
            variant="quiet"
            label={t('planting.release')}
            confirm={t('planting.releaseQuestion') + photoWarning}
            run={() => desk.plantings.release(id)}
            done={t('planting.released')}
            next={() => href('plantings')}
          />
        </Actions>
      )}
    </Panel>
  );
}

function Unannounced(planting: Planting): ReactElement {
  const { t } = useTranslation('desk');
  const { t: tCare } = useTranslation('care');
  const { desk } = useDesk();
  const { href } = useRoute();
  const photos = usePhotoQueue();
  const { id, donorCount, photosOwed, replacements = 0 } = planting;
  const photoWarning = usePhotoWarning(planting.wasReserved ? 0 : planting.photoCount);
  const isSilent = !!desk.care && donorCount === 0;
  const words = isSilent
    ? {
        title: tCare('planting.nobodyToTell'),
        intro: tCare('planting.closeIntro'),
        label: tCare('planting.close'),
        confirm: tCare('planting.closeQuestion'),
        done: tCare('planting.closed'),
      }
    : {
        title: t('planting.notifyTitle'),
        // Only a backend with `care` can correct what donors were told.
        intro: desk.care ? tCare('planting.notifyIntro') : t('planting.notifyIntro'),
        label: t('planting.notify'),
        confirm: desk.care
          ? tCare('planting.notifyQuestion', { count: donorCount })
          : t('planting.notifyQuestion', { count: donorCount }),
        done: t('planting.notified'),
      };
  return (
    <Panel $dense>
      <h2>{words.title}</h2>
      <p>
        {words.intro}{' '}
        {!isSilent && replacements > 0 && tCare('planting.replacements', { count: replacements })}
      </p>
      {photosOwed > 0 && <Notice>{t('planting.photosFirst', { count: photosOwed })}</Notice>}
      <Actions>
        <DeskAction
          variant={photosOwed + photos.unsent.length > 0 ? 'outline' : 'primary'}
          icon={isSilent ? undefined : <Send />}
          label={words.label}
          confirm={words.confirm}
          run={() => desk.plantings.notify(id)}
          done={words.done}
        />
      </Actions>
      <Fold variant="ruled" title={t('planting.correct')}>
        <Help>{t('planting.correctHint')}</Help>
        <CorrectPlanting planting={planting} />
        <Actions>
          <DeskAction
            label={t('planting.undo')}
            confirm={t('planting.undoQuestion') + photoWarning}
            run={() => desk.plantings.undo(id)}
            refusals={desk.care && { already_notified: tCare('correction.cannotUndo') }}
            done={t('planting.undone')}
            next={(remaining) => (remaining ? undefined : href('plantings'))}
          />
        </Actions>
      </Fold>
    </Panel>
  );
}

function AfterPlanting({ care, planting }: { care: CareDesk; planting: Planting }): ReactElement {
  const { t } = useTranslation('care');
  const { id, status, plantedCount } = planting;
  if (status === 'reserved') return <FieldPanel {...{ care, planting }} />;
  return (
    <>
      <Columns>
        <SurvivalPanel {...{ care, planting }} />
        <FieldPanel {...{ care, planting }} />
      </Columns>
      <Stack $gap={3}>
        {plantedCount > 0 && (
          <Fold title={t('visits.ofTrees')}>
            <VisitList care={care} within={{ plantingId: id }} />
          </Fold>
        )}
        {status === 'notified' && (
          <Fold title={t('correction.title')}>
            <Help>{t('correction.hint')}</Help>
            <CorrectPlanting planting={planting} />
          </Fold>
        )}
      </Stack>
    </>
  );
}

export function PlantingRecord({ id }: { id: string }): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const { href } = useRoute();
  const words = usePlantingWords();
  const loaded = useDeskQuery(() => desk.plantings.get(id));
  const { data } = loaded;
  const factsOf = (planting: Planting): Facts => {
    const { project, trees, treesPlanted, withoutDonor, ...rest } = words.facts(planting);
    const counts = withoutDonor
      ? { withDonor: trees, withoutDonor, treesPlanted: treesPlanted === trees ? null : treesPlanted }
      : { trees, treesPlanted };
    return { project, ...counts, ...rest, number: null, status: null, survival: null };
  };
  return (
    <DeskPage title={data ? words.title(data) : t('areas.planting')} status={data && words.status(data)}>
      <WhenLoaded loaded={loaded}>
        {(planting) => {
          const hasReserved = planting.status !== 'notified' && planting.plantedCount < planting.treeCount;
          return (
            <>
              <FactList facts={factsOf(planting)} />
              {planting.status === 'planted' && <Unannounced {...planting} />}
              {hasReserved && <Reserved {...planting} />}
              {desk.care && <AfterPlanting care={desk.care} planting={planting} />}
              {desk.forests && <PlantingCredit forests={desk.forests} plantingId={id} />}
              {planting.treeCount > 0 && (
                <>
                  <h2>{t('tabs.trees')}</h2>
                  {!hasReserved && (
                    <Actions>
                      <ButtonLink variant="outline" href={href('tags', { id })}>
                        <Printer />
                        {t('tags.title')}
                      </ButtonLink>
                    </Actions>
                  )}
                  <TreeList within={{ plantingId: id }} />
                </>
              )}
            </>
          );
        }}
      </WhenLoaded>
    </DeskPage>
  );
}
