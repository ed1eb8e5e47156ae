import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { dayOrNone } from '../../app/routes/places.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { ListControls } from '../../kit/DeskList/ListControls.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Columns, Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import type { GiftSources, SourcesDesk } from '../../port/sources.ts';
import { ShareTable, type Share } from './ShareTable.tsx';

interface Period {
  from?: string;
  to?: string;
}

function Tables({ byForest, bySource, from, to }: GiftSources & Period): ReactElement {
  const { t } = useTranslation('sources');
  const { t: ofForests } = useTranslation('deskForests');
  const period = { from: from && { day: from }, to: to && { day: to } };
  const forests = byForest.map(({ forest, ...figures }): Share => {
    const name = forest?.title ?? t('noForest');
    const kind = forest ? ofForests(`kinds.${forest.kind}`) : undefined;
    return { ...figures, name, detail: kind, facts: { ...period, forest: name, slug: forest?.slug, kind } };
  });
  const sources = bySource.map(({ gifts, trees, income, ...source }): Share => {
    const { utmSource, utmMedium, utmCampaign, referringSite } = source;
    const link = [utmSource, utmMedium, utmCampaign].filter(Boolean).join(' / ');
    return {
      ...{ gifts, trees, income },
      name: link || (referringSite ?? t('noSource')),
      detail: link && referringSite ? t('through', { site: referringSite }) : undefined,
      facts: { ...period, utmSource, utmMedium, utmCampaign, referringSite },
    };
  });
  return (
    <Columns>
      <ShareTable title={t('byForest')} heading={t('forest')} fileName={t('forestFile')} shares={forests} />
      <ShareTable title={t('bySource')} heading={t('source')} fileName={t('sourceFile')} shares={sources} />
    </Columns>
  );
}

function Figures({ sources, ...period }: { sources: SourcesDesk } & Period): ReactElement {
  const { t } = useTranslation('sources');
  const loaded = useDeskQuery(() => sources.load(period), period);
  return (
    <WhenLoaded loaded={loaded}>
      {(figures) =>
        figures.byForest.length > 0 ? <Tables {...figures} {...period} /> : <Notice>{t('empty')}</Notice>
      }
    </WhenLoaded>
  );
}

/**
 * The trees and pesos of a period, by the forest that they were given to and by the link or site that brought
 * the donor. Each table can be exported.
 *
 * **Use something else** for single gifts (`DeskDonations`) or for the totals of each month (`DeskToday`).
 *
 * **Keyboard and screen readers:** two date fields, then two tables with headings for their rows and columns.
 */
export function DeskSources(): ReactElement {
  const { t } = useTranslation('sources');
  const { sources } = useDesk().desk;
  const { params } = useRoute().place;
  const [from, to] = [params.from, params.to].map(dayOrNone);
  return (
    <DeskPage title={t('title')} intro={t('intro')}>
      <ListControls filters={[{ name: 'from' }, { name: 'to' }]} search="" onSearch={() => undefined} />
      {from && to && from > to ? (
        <Notice>{t('backwards')}</Notice>
      ) : (
        sources && <Figures {...{ sources, from, to }} />
      )}
      <Help>{t('howCounted')}</Help>
    </DeskPage>
  );
}
