import { formatLongDate } from '@arbolitos/domain/dates.ts';
import { MESSAGE_MAX_LENGTH } from '@arbolitos/domain/limits.ts';
import { ArrowLink } from '@arbolitos/ui/primitives/ArrowLink/ArrowLink.tsx';
import { Notice } from '@arbolitos/ui/primitives/Notice/Notice.tsx';
import { Panel } from '@arbolitos/ui/primitives/Panel/Panel.tsx';
import { useLanguage } from '@arbolitos/ui/provider/UiContext.ts';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { useRoute } from '../../app/routes/useRoute.ts';
import { DeskForm } from '../../kit/DeskForm/DeskForm.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { Help } from '../../kit/DeskPage/parts.ts';
import { WhenLoaded } from '../../kit/DeskPage/WhenLoaded.tsx';
import { useDeskQuery } from '../../kit/useDeskQuery.ts';
import { NEWS_AT_ONCE, type NewsAudience, type NewsDesk } from '../../port/news.ts';

function Audience({ ready, tooSoon, nextFrom, stopped, lastSentAt }: NewsAudience): ReactElement {
  const { t } = useTranslation('news');
  const language = useLanguage();
  return (
    <Panel $dense>
      <p>
        <strong>{ready > 0 ? t('ready', { count: ready }) : t('nobody')}</strong>
      </p>
      {nextFrom && <Help>{t('tooSoon', { count: tooSoon, date: formatLongDate(nextFrom, language) })}</Help>}
      {stopped > 0 && <Help>{t('stopped', { count: stopped })}</Help>}
      {lastSentAt && <Help>{t('lastSent', { date: formatLongDate(lastSentAt, language) })}</Help>}
    </Panel>
  );
}

function NewsForm({ news }: { news: NewsDesk }): ReactElement {
  const { t } = useTranslation('news');
  const { href } = useRoute();
  const loaded = useDeskQuery(news.audience);
  return (
    <WhenLoaded loaded={loaded}>
      {(audience) => (
        <>
          <Audience {...audience} />
          {audience.untold > 0 && (
            <Notice actions={<ArrowLink href={href('toReplace')}>{t('toReplace')}</ArrowLink>}>
              {t('untold', { count: audience.untold })}
            </Notice>
          )}
          {audience.ready > NEWS_AT_ONCE && <Notice>{t('inParts', { count: NEWS_AT_ONCE })}</Notice>}
          {audience.ready > 0 && (
            <DeskForm
              variant="primary"
              fields={[
                {
                  name: 'message',
                  kind: 'text',
                  rows: 4,
                  max: MESSAGE_MAX_LENGTH,
                  optional: true,
                  hint: t('messageHint'),
                },
              ]}
              submitLabel={t('send')}
              confirm={() => t('confirm', { count: Math.min(audience.ready, NEWS_AT_ONCE) })}
              run={({ message }) => news.send(message)}
              done={(count) => (count > 0 ? t('sent', { count }) : t('noneSent'))}
            />
          )}
        </>
      )}
    </WhenLoaded>
  );
}

/**
 * Sends donors the news of their trees: how many have something new, a few lines from staff, and the button.
 *
 * **Use something else** to tell of a planting (`DeskPlanting`) or of a death (`TreesToReplace`).
 *
 * **Keyboard and screen readers:** a native form, which asks before it sends.
 */
export function DeskNews(): ReactElement {
  const { t } = useTranslation('news');
  const { news } = useDesk().desk;
  return (
    <DeskPage narrow title={t('title')} intro={t('intro')}>
      {news && <NewsForm news={news} />}
    </DeskPage>
  );
}
