import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useDesk } from '../../app/DeskProvider/DeskContext.ts';
import { DeskAction } from '../../kit/DeskAction/DeskAction.tsx';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import { DeskPage } from '../../kit/DeskPage/DeskPage.tsx';
import { day } from '../../kit/DeskPage/facts.ts';
import { Actions, Help } from '../../kit/DeskPage/parts.ts';

export function FailedMail(): ReactElement {
  const { t } = useTranslation('desk');
  const { desk } = useDesk();
  const kinds: Record<string, string> = t('mail.kinds', { returnObjects: true });
  return (
    <DeskPage title={t('tabs.mail')} intro={t('mail.intro')}>
      <DeskList
        name={t('tabs.mail')}
        list={desk.today.failedMail}
        searchLabel={t('search.mail')}
        shown={['subject', 'createdAt', 'attempts', 'lastError']}
        facts={({ recipient, kind, status, hasBounced, createdAt, attempts, lastError }) => ({
          email: recipient,
          subject: kinds[kind] ?? kind,
          status: t(`mail.${hasBounced ? 'bounced' : status}`),
          createdAt: day(createdAt),
          attempts,
          lastError,
        })}
        card={({ id, kind, recipient, status, hasBounced, isPruned }) => ({
          id,
          title: recipient ?? t('mail.organization'),
          status: {
            text: t(`mail.${hasBounced ? 'bounced' : status}`),
            mood: status === 'failed' ? 'bad' : 'waiting',
          },
          body: (
            <>
              {isPruned && <Help>{t('mail.prunedHint')}</Help>}
              {hasBounced && (
                <Help>{t(kind === 'gift-code' ? 'mail.bouncedCodeHint' : 'mail.bouncedHint')}</Help>
              )}
              <Actions>
                {!isPruned && (
                  <DeskAction
                    label={t('mail.retry')}
                    done={t('mail.retried')}
                    run={() => desk.today.retryMail(id)}
                  />
                )}
                <DeskAction
                  variant="quiet"
                  label={t('mail.discard')}
                  confirm={t('mail.discardQuestion')}
                  done={t('mail.discarded')}
                  run={() => desk.today.discardMail(id)}
                />
              </Actions>
            </>
          ),
        })}
      />
    </DeskPage>
  );
}
