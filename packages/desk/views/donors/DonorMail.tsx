import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { DeskList } from '../../kit/DeskList/DeskList.tsx';
import type { DonorsDesk } from '../../port/donors.ts';

const MOODS = { pending: 'waiting', sent: 'good', failed: 'bad', bounced: 'bad' } as const;

/** What was sent to a donor and what became of it, but never what it said. */
export function DonorMail({ donors, id }: { donors: DonorsDesk; id: string }): ReactElement {
  const { t } = useTranslation('donors');
  const { t: tDesk } = useTranslation('desk');
  const kinds: Record<string, string> = tDesk('mail.kinds', { returnObjects: true });
  return (
    <DeskList
      name={t('parts.mail')}
      list={donors.mail}
      filter={{ donorOf: id }}
      empty={t('mail.empty')}
      facts={({ kind, state, createdAt, sentAt, lastError }) => ({
        subject: kinds[kind] ?? kind,
        status: t(`mail.${state}`),
        createdAt: { instant: sentAt ?? createdAt },
        lastError,
      })}
      shown={['createdAt', 'lastError']}
      card={({ id: mailId, kind, state }) => ({
        id: mailId,
        title: kinds[kind] ?? kind,
        status: { text: t(`mail.${state}`), mood: MOODS[state] },
      })}
    />
  );
}
